//! One JSON object per puzzle.

use std::fmt::Display;

use serde::{Serialize, Serializer};
use serde_json::Value;

use crate::board::{Candidate, CandidateSet, Cell, Constraint, Digit, House, Puzzle, Rules};
use crate::diagnose::Status;
use crate::read::Doubts;
use crate::step::{Proof, Technique, Turn};
use crate::words::Language;
use crate::words::steps::{notation, summary};

/// An object under construction: the fields that all commands share, then a command's own.
/// Each value is held as JSON.
#[must_use]
pub struct Record(Vec<(&'static str, String)>);

impl Record {
    /// Starts with `status`, `puzzle` and, where the input has them, `rules`, `regions`, `givens` and
    /// `candidates`.
    pub fn new(status: Status, puzzle: &Puzzle) -> Self {
        let layout = &puzzle.layout;
        let mut record = Self::start(status).text("puzzle", layout.spell(&puzzle.digits));
        if layout.rules() != Rules::NONE {
            record = record.text("rules", layout.rules());
        }
        if let Some(regions) = layout.regions() {
            record = record.text("regions", regions);
        }
        if let Some(givens) = puzzle.givens {
            record = record.text("givens", layout.spell(&puzzle.digits.within(givens)));
        }
        match puzzle.marks {
            Some(marks) => record.field("candidates", candidate_string(puzzle, &marks)),
            None => record,
        }
    }

    /// The record of input that holds no puzzle.
    pub fn unreadable(message: impl Display) -> Self {
        Self::start(Status::Error).message(message)
    }

    fn start(status: Status) -> Self {
        Self(Vec::new()).text("status", status)
    }

    pub fn field(mut self, name: &'static str, value: impl Serialize) -> Self {
        let json = serde_json::to_string(&value).expect("fields are plain data");
        self.0.push((name, json));
        self
    }

    /// Puts the input's `id` right after the status.
    pub fn with_id(mut self, id: Option<&Value>) -> Self {
        self.0.splice(1..1, id.map(|id| ("id", id.to_string())));
        self
    }

    /// Adds `unsure`, for a puzzle from a picture.
    pub fn with_doubts(self, doubts: Option<Doubts>) -> Self {
        match doubts {
            Some(doubts) => {
                self.field("unsure", doubts.unsure.iter().map(Text).collect::<Vec<_>>())
            }
            None => self,
        }
    }

    /// The value of a plain field, a string without its quotes. None for `null`.
    pub(super) fn plain(&self, name: &str) -> Option<String> {
        let (_, json) = self
            .0
            .iter()
            .find(|field| field.0 == name && field.1 != "null")?;
        Some(serde_json::from_str(json).unwrap_or_else(|_| json.clone()))
    }

    /// Adds a field whose value is a string.
    pub fn text(self, name: &'static str, value: impl Display) -> Self {
        self.field(name, Text(value))
    }

    pub fn message(self, message: impl Display) -> Self {
        self.text("message", message)
    }

    pub fn steps<'a>(self, language: Language, turns: impl IntoIterator<Item = Turn<'a>>) -> Self {
        let steps = turns
            .into_iter()
            .map(|turn| StepObject::new(language, &turn));
        self.field("steps", steps.collect::<Vec<_>>())
    }

    /// Appends the object as one line.
    pub fn write(self, out: &mut Vec<u8>) {
        for (index, (name, json)) in self.0.iter().enumerate() {
            let parts = [if index == 0 { "{\"" } else { ",\"" }, name, "\":", json];
            parts
                .iter()
                .for_each(|part| out.extend_from_slice(part.as_bytes()));
        }
        out.extend_from_slice(b"}\n");
    }
}

/// A character for each digit of each cell. A filled cell has its digit alone.
fn candidate_string(puzzle: &Puzzle, marks: &CandidateSet) -> String {
    let shown = |cell: Cell, digit: Digit| match puzzle.digits[cell] {
        Some(filled) => filled == digit,
        None => marks.contains(Candidate::new(cell, digit)),
    };
    let sign = |cell, digit: Digit| {
        if shown(cell, digit) {
            char::from(digit.ascii())
        } else {
            '.'
        }
    };
    let (cells, digits) = (puzzle.layout.cells(), puzzle.layout.digits());
    cells
        .iter()
        .flat_map(|cell| digits.iter().map(move |digit| sign(cell, digit)))
        .collect()
}

/// A value that is a string in JSON, such as a cell's name.
pub struct Text<T>(pub T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// A digit in a cell; 0 stands for none.
#[derive(Serialize)]
pub struct CellDigit {
    cell: Text<Cell>,
    digit: u8,
}

impl CellDigit {
    pub fn new(cell: Cell, digit: Option<Digit>) -> Self {
        Self {
            cell: Text(cell),
            digit: digit.map_or(0, Digit::value),
        }
    }

    pub fn in_reading_order(candidates: impl IntoIterator<Item = Candidate>) -> Vec<Self> {
        let mut candidates: Vec<_> = candidates.into_iter().collect();
        candidates.sort_unstable();
        let object = |Candidate { cell, digit }| Self::new(cell, Some(digit));
        candidates.into_iter().map(object).collect()
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum Premise {
    Cell { cell: Text<Cell> },
    Unit { unit: Text<House>, digit: u8 },
}

impl From<Constraint> for Premise {
    fn from(constraint: Constraint) -> Self {
        match constraint {
            Constraint::Cell(cell) => Self::Cell { cell: Text(cell) },
            Constraint::House(house, digit) => Self::Unit {
                unit: Text(house),
                digit: digit.value(),
            },
        }
    }
}

#[derive(Serialize)]
struct StepObject {
    technique: Text<Technique>,
    premises: Vec<Premise>,
    place: Vec<CellDigit>,
    remove: Vec<CellDigit>,
    #[serde(skip_serializing_if = "Option::is_none")]
    deadly: Option<Vec<CellDigit>>,
    uses: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    notation: Option<String>,
    text: String,
}

impl StepObject {
    fn new(language: Language, turn: &Turn) -> Self {
        let step = turn.step;
        Self {
            technique: Text(step.technique),
            premises: step
                .proof
                .premises()
                .into_iter()
                .map(Premise::from)
                .collect(),
            place: CellDigit::in_reading_order(step.effects.place),
            remove: CellDigit::in_reading_order(step.effects.remove.iter()),
            deadly: match &step.proof {
                Proof::Deadly(deadly) => Some(CellDigit::in_reading_order(deadly.pattern.iter())),
                _ => None,
            },
            uses: turn.uses().iter().map(|used| used.step).collect(),
            notation: (!step.technique.is_single()).then(|| notation(step, &turn.grid)),
            text: summary(language, turn).to_string(),
        }
    }
}
