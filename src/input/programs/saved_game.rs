//! The position in one of our own saved games. The tutor adds its history; docs/playing.md
//! has the format.

use std::collections::BTreeMap;

use lazy_regex::regex_is_match;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::board::{CandidateSet, Cell, Digit, DigitSet, Digits, Layout, Puzzle, Rules};
use crate::input::item::{Found, Standing};
use crate::input::written::Written;
use crate::input::{Problem, Stated, with_cages};

pub const FORMAT: &str = "sudoku-game";
pub const VERSION: u64 = 2;

/// Marks by the name of their cell.
pub type Marks = BTreeMap<String, String>;

#[derive(Deserialize)]
pub struct Header {
    pub version: u64,
}

/// The fields that say where a game stands.
#[derive(Serialize, Deserialize)]
pub struct Position {
    pub puzzle: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub regions: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cages: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sums: Option<Vec<u8>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub given_marks: Option<Marks>,
    pub mine: String,
    /// The candidates. Notes are no part of a position.
    pub marks: Marks,
}

impl Position {
    /// Without marks.
    pub fn of_digits(layout: &Layout, givens: &Digits, all: &Digits) -> Self {
        Self {
            puzzle: layout.spell(givens),
            rules: (layout.rules() != Rules::NONE).then(|| layout.rules().to_string()),
            regions: layout.regions(),
            cages: layout.cage_map(),
            sums: layout.is_killer().then(|| layout.sums()),
            given_marks: None,
            mine: layout.spell(all),
            marks: Marks::new(),
        }
    }

    /// The puzzle as it was set, and the same with the player's digits and all marks, hidden ones
    /// included. None if a field is damaged.
    pub fn decode(&self) -> Option<(Puzzle, Puzzle)> {
        let rules = self
            .rules
            .as_deref()
            .map(Rules::from_names)
            .transpose()
            .ok()?;
        let side = self.puzzle.len().isqrt();
        let mut layout =
            Layout::new(side, rules.unwrap_or_default(), self.regions.as_deref()).ok()?;
        if self.cages.is_some() || self.sums.is_some() {
            layout = with_cages(&layout, self.cages.as_ref()?, self.sums.as_ref()?).ok()?;
        }
        let mut set = Puzzle::new(layout.clone().into(), cells(&layout, &self.puzzle)?);
        if let Some(given) = &self.given_marks {
            set.marks = Some(marks(&layout, given)?);
        }
        let played = Puzzle {
            digits: cells(&layout, &self.mine)?,
            marks: Some(marks(&layout, &self.marks)?),
            ..set.clone()
        };
        Some((set, played))
    }
}

/// Whether the object that `json` is, or starts, is a saved game.
pub fn is_one(json: &str) -> bool {
    if !json.contains(FORMAT) {
        return false;
    }
    match serde_json::from_str::<Value>(json) {
        Ok(object) => object["format"] == FORMAT,
        Err(_) => regex_is_match!(r#"^\{[^{\[]*"format"\s*:\s*"sudoku-game""#, json),
    }
}

/// The digits and marks that the player sees.
pub fn read(json: &str, line: u64) -> Result<Found, Problem> {
    const DAMAGED: Problem = Problem::Damaged(FORMAT);
    let position: Position = match serde_json::from_str(json) {
        Ok(Header {
            version: 1..=VERSION,
        }) => serde_json::from_str(json).map_err(|_| DAMAGED)?,
        Ok(Header { version }) if version > VERSION => return Err(Problem::NewerGame(version)),
        _ => return Err(DAMAGED),
    };
    let (set, played) = position.decode().ok_or(DAMAGED)?;
    let side = set.layout.size();
    let (start, mine) = (
        Written::new(side, set.digits),
        Written::new(side, played.digits),
    );
    let cells = start.continued_by(&mine).filter(|_| mine.keeps(&start));
    let mut cells = cells.ok_or(Problem::Conflict)?;

    // A digit hides the marks that it rules out.
    let digits = played.digits;
    let possible = Puzzle { digits, ..set }.candidates();
    let seen = played.marks.unwrap_or_default() & possible;
    if seen.any() || position.given_marks.is_some() {
        cells.marks_mut().struck = CandidateSet::ALL - seen.or_unmarked(possible);
    }
    let mut found = Found::new(line, Ok(cells), Standing::Record);
    found.stated = Stated::of_layout(&played.layout);
    Ok(found)
}

fn digit(layout: &Layout, byte: u8) -> Option<Digit> {
    Digit::from_ascii(byte).filter(|&digit| layout.digits().contains(digit))
}

pub fn digit_set(layout: &Layout, text: &str) -> Option<DigitSet> {
    text.bytes().map(|byte| digit(layout, byte)).collect()
}

fn cells(layout: &Layout, text: &str) -> Option<Digits> {
    let mut digits = Digits::EMPTY;
    for (cell, byte) in layout.cells().iter().zip(text.bytes()) {
        digits[cell] = digit(layout, byte);
    }
    (layout.spell(&digits) == text).then_some(digits)
}

fn marks(layout: &Layout, marks: &Marks) -> Option<CandidateSet> {
    (marks.iter()).try_fold(CandidateSet::EMPTY, |all, (name, digits)| {
        let cell = Cell::from_name(name).filter(|&cell| layout.cells().contains(cell))?;
        Some(all | CandidateSet::in_cell(cell, digit_set(layout, digits)?))
    })
}
