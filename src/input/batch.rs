use std::ops::Range;
use std::sync::Arc;

use super::Outcome;
use crate::board::{CellSet, Digits};
use crate::search::Line;

/// A puzzle, or why there is none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Where the puzzle starts or the error lies, from 1; or 0 for the input as a whole.
    pub line: u64,
    pub puzzle: Outcome,
    pub extras: Extras,
}

/// What the input says about a puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Extras {
    pub id: Option<Id>,
    /// The solution that came with it, right or wrong, as [`Digits::to_ascii`] writes it. All dots
    /// if it is unreadable.
    pub solution: Option<[u8; 81]>,
    pub row: Option<Row>,
    /// Only for a puzzle that was read from a picture.
    pub doubts: Option<Doubts>,
}

impl Extras {
    /// Whether any of `cells` is known from a picture alone.
    pub fn may_misread(&self, cells: CellSet) -> bool {
        self.doubts
            .is_some_and(|doubts| !cells.is_subset(doubts.confirmed))
    }
}

/// The cells of a picture that a person should compare with it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Doubts {
    /// Those whose digit is in doubt.
    pub unsure: CellSet,
    /// Those of them that were changed to make the puzzle proper.
    pub corrected: CellSet,
    /// The cells of which the user has said what they hold. None of them is in doubt.
    pub confirmed: CellSet,
    /// The first cells of the cages whose sum is in doubt.
    pub sums: CellSet,
    /// The cells on both sides of each edge that may or may not part two boxes or cages.
    pub borders: CellSet,
    /// Those of all these in which a believable reading with another solution differs.
    pub undecided: CellSet,
}

impl Doubts {
    /// Each cell that has a doubt of any kind.
    pub fn cells(&self) -> CellSet {
        self.unsure | self.sums | self.borders
    }

    pub fn any(&self) -> bool {
        self.cells().any()
    }

    #[must_use]
    pub fn and(self, other: Self) -> Self {
        Self {
            unsure: self.unsure | other.unsure,
            corrected: self.corrected | other.corrected,
            confirmed: self.confirmed | other.confirmed,
            sums: self.sums | other.sums,
            borders: self.borders | other.borders,
            undecided: self.undecided | other.undecided,
        }
    }

    pub fn confirm(&mut self, cells: CellSet) {
        self.unsure -= cells;
        self.corrected -= cells;
        self.undecided -= cells - self.sums - self.borders;
        self.confirmed |= cells;
    }
}

/// What a record is called.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Id {
    Text(String),
    /// A number of JSON as it was written, however long.
    Number(String),
}

/// The names of a table's columns, and how its file is written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Header {
    pub names: Vec<String>,
    pub delimiter: u8,
    /// Whether the file starts with a byte order mark.
    pub has_bom: bool,
}

/// One row of a table as it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub header: Arc<Header>,
    pub fields: Vec<String>,
}

/// Which extras a command needs. Leaving out the others lets more input take a fast route.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Keep {
    #[default]
    None,
    Solutions,
    All,
}

impl Record {
    pub fn new(line: u64, puzzle: Outcome) -> Self {
        let spot = puzzle.as_ref().err().and_then(|error| error.spot.as_ref());
        Self {
            line: spot.map_or(line, |spot| spot.line),
            puzzle,
            extras: Extras::default(),
        }
    }
}

/// Records in input order. Plain puzzles are held as the batch engine takes them.
#[derive(Clone, Debug, Default)]
pub struct Batch {
    pub lines: Vec<Line>,
    /// The input line of each of `lines`.
    pub numbers: Vec<u64>,
    /// For those of `lines` that have any, by index.
    pub extras: Vec<(usize, Extras)>,
    /// Errors, half-played positions, pictures and other grids, each with the number of `lines` before it.
    pub others: Vec<(usize, Record)>,
}

impl Batch {
    pub fn len(&self) -> usize {
        self.lines.len() + self.others.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn clear(&mut self) {
        self.lines.clear();
        self.numbers.clear();
        self.extras.clear();
        self.others.clear();
    }

    pub fn push(&mut self, record: Record) {
        match &record.puzzle {
            Ok(puzzle)
                if puzzle.layout.is_classic()
                    && puzzle.givens.is_none()
                    && puzzle.marks.is_none()
                    && record.extras.doubts.is_none() =>
            {
                if record.extras != Extras::default() {
                    self.extras.push((self.lines.len(), record.extras));
                }
                self.push_cells(&puzzle.digits.to_ascii(), record.line);
            }
            _ => self.others.push((self.lines.len(), record)),
        }
    }

    /// Moves some lines of a batch in which all have extras, or none.
    pub(super) fn append_plain(&mut self, other: &mut Self, range: Range<usize>) {
        if !other.extras.is_empty() {
            let extras = other.extras.drain(range.clone()).map(|(_, extras)| extras);
            self.extras.extend((self.lines.len()..).zip(extras));
        }
        self.lines.extend_from_slice(&other.lines[range.clone()]);
        self.numbers.extend_from_slice(&other.numbers[range]);
    }

    /// Adds `lines`, which follow each other from the line `first` on.
    pub(super) fn append_lines(&mut self, lines: &[Line], first: u64) {
        self.lines.extend_from_slice(lines);
        self.numbers.extend(first..first + lines.len() as u64);
    }

    #[inline]
    pub(super) fn push_cells(&mut self, cells: &[u8; 81], number: u64) {
        self.lines.push_mut([b'\n'; 82])[..81].copy_from_slice(cells);
        self.numbers.push(number);
    }

    /// Takes out every record.
    pub fn drain(&mut self) -> impl Iterator<Item = Record> {
        let plain = self.lines.drain(..).zip(self.numbers.drain(..));
        let mut plain = plain.enumerate().peekable();
        let mut extras = self.extras.drain(..).peekable();
        let mut others = self.others.drain(..).peekable();
        std::iter::from_fn(move || {
            let next = plain.peek().map_or(usize::MAX, |line| line.0);
            if let Some((_, record)) = others.next_if(|other| other.0 <= next) {
                return Some(record);
            }
            let (_, ([cells @ .., _], line)) = plain.next()?;
            let mut record = Record::new(line, Ok(Digits::from_ascii(&cells).into()));
            record.extras = extras.next_if(|own| own.0 == next).unwrap_or_default().1;
            Some(record)
        })
    }
}
