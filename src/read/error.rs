use std::io;

use crate::board::Cell;

/// Why some input is no puzzle, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{problem}")]
pub struct ReadError {
    pub problem: Problem,
    pub spot: Option<Box<Spot>>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("{1}")]
    Io(io::ErrorKind, String),
    #[error("not a text file")]
    Binary(FileKind),
    #[error("empty input")]
    Empty,
    #[error("no puzzle found")]
    NoPuzzle,
    #[error("a line in a list of puzzles holds none")]
    Intruder,
    #[error("more than one puzzle")]
    Several,
    #[error("line too long")]
    LongLine,
    /// So long that the rest of the input was not read.
    #[error("line without an end")]
    EndlessLine,
    #[error("{0} cells instead of 81")]
    Length(usize),
    /// Too few cells, in what a spreadsheet would take for a number.
    #[error("{0} cells instead of 81; leading zeros may be lost")]
    ZerosLost(usize),
    #[error("a puzzle rounded to a number")]
    Rounded,
    /// The side of a grid of another size.
    #[error("a {0}x{0} grid")]
    Size(usize),
    #[error("{0} holds neither a digit nor a blank")]
    Stray(Cell),
    /// `row` counts from 1.
    #[error("row {row} has {cells} cells")]
    RowLength { row: usize, cells: usize },
    #[error("{0} rows instead of 9")]
    RowCount(usize),
    #[error("empty rows or columns on both sides hide where the grid starts")]
    Margins,
    #[error("{0} holds several digits, but no other cell has pencil marks")]
    LoneMarks(Cell),
    /// The number of different letters.
    #[error("{0} different letters instead of 9")]
    Letters(usize),
    #[error("a struck candidate is not digit, row and column")]
    Struck,
}

/// What a file is, if it is not text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Picture,
    Pdf,
    Workbook,
    Compressed,
    Other,
}

/// A place in a line, with the text around it. All of it is safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spot {
    pub line: u64,
    /// In characters, from 1.
    pub column: usize,
    pub before: String,
    /// Empty where something is missing.
    pub culprit: String,
    pub after: String,
}

impl From<Problem> for ReadError {
    fn from(problem: Problem) -> Self {
        Self {
            problem,
            spot: None,
        }
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Problem::Io(error.kind(), error.to_string()).into()
    }
}

/// Text from outside, with a stand-in for whatever could steer a terminal.
pub fn printable(text: impl IntoIterator<Item = char>) -> String {
    let harmless = |character: char| match character {
        '\t' => ' ',
        // Marks that reorder or break the line.
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
            '\u{fffd}'
        }
        _ if character.is_control() => '\u{fffd}',
        _ => character,
    };
    text.into_iter().map(harmless).collect()
}
