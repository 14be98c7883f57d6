use std::io;

use super::{FileKind, Limit};
use crate::board::{BadLayout, Cell, CellSet, Puzzle};

pub type Outcome = Result<Puzzle, ReadError>;

/// Why some input is no puzzle, and where. `explain` has the sentences.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{problem:?}")]
pub struct ReadError {
    pub problem: Problem,
    pub spot: Option<Box<Spot>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    Io(io::ErrorKind, String),
    Binary(FileKind),
    Picture(PictureFault),
    /// A picture may show this puzzle, or one with another solution that differs in these cells.
    #[cfg_attr(not(all(feature = "cli", feature = "pictures")), allow(dead_code))]
    TwoReadings(Box<Puzzle>, CellSet),
    Empty,
    NoPuzzle,
    /// A record, or a line of a list, holds none.
    Missing,
    /// A record holds several.
    Ambiguous,
    /// The name of a format or program, whose rules the text breaks.
    Damaged(&'static str),
    Link,
    Cages(CageFault),
    /// The name of a rule that is not supported.
    Rule(String),
    OneDiagonal,
    Layout(BadLayout),
    /// A jigsaw without its map.
    Shape,
    /// The walls of a frame are irregular, and enclose no boxes of equal size.
    Walls,
    /// Rules or regions without a grid or cages.
    LoneWords,
    /// Rules or regions after puzzles that have been passed on without them.
    LateWords,
    LoneMoves,
    /// A move that cannot be made on this grid.
    Move,
    /// The name of a field that holds a position in a form that is not read.
    Position(String),
    /// An object or an element for each cell.
    CellByCell,
    /// The version of a game that a later release has saved.
    NewerGame(u64),
    /// The number above a list, which is not its count, and that count.
    Count(u64, u64),
    /// A small frame has spaces for blanks.
    Uncountable,
    /// A map of boxes in the place of a puzzle.
    LoneMap,
    KSudoku,
    Several,
    PastLimit(Limit),
    /// The same, and the rest of the input was not read.
    GivenUp(Limit),
    Length(usize),
    /// Too few cells, in what a spreadsheet would take for a number.
    ZerosLost(usize),
    Rounded,
    /// The side of a grid that is too large or too small.
    Size(usize),
    /// The side of a smaller grid, whose cells could as well be the start of a 9 by 9 one.
    CutOrSmall(usize),
    /// What is amiss in a smaller grid, and its side.
    Small(SizeMismatch, usize),
    Stray(Cell),
    /// A row from 1, and its cells.
    RowLength(usize, usize),
    RowCount(usize),
    /// So many lines touch, and where one puzzle ends and the next starts is in doubt.
    Unparted(usize),
    Drawing,
    /// A saved position does not keep its givens.
    Conflict,
    Margins,
    LoneMarks(Cell),
    /// The number of different letters.
    Letters(usize),
    Struck,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SizeMismatch {
    Length(usize),
    /// A row from 1, and its cells.
    RowLength(usize, usize),
    RowCount(usize),
    Digit(Cell),
}

/// What is amiss in the cages of a killer. A cage goes by its first cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CageFault {
    /// Only the rule's name is there.
    NoCages,
    NoMap,
    NoSums,
    TwoSets,
    Unreadable,
    /// What a cage of JSON has besides its sum and its cells.
    Key(String),
    /// Cells are numbers that could count from 0 or from 1.
    Counting,
    TwoSums(Cell),
    MapLength {
        found: usize,
        side: usize,
        /// The first cage that falls into pieces, as those after a lost sign do.
        broken: Option<Cell>,
    },
    FewSums {
        sums: usize,
        count: usize,
        lacking: Cell,
    },
    ManySums {
        sums: usize,
        count: usize,
        last: Cell,
    },
    /// This and the next have a cage and what stands for its sum.
    NoNumber(Cell, String),
    HugeSum(Cell, String),
    /// What stands for its sum.
    NoCells(String),
    NoCell {
        sum: String,
        text: String,
    },
    OffGrid {
        cage: Cell,
        cell: Cell,
        side: usize,
    },
    InTwo {
        cell: Cell,
        first: Cell,
        second: Cell,
    },
    Repeated {
        cage: Cell,
        cell: Cell,
    },
}

/// Why a JPEG, PNG or WebP gave no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PictureFault {
    /// The program was built without the feature `pictures`.
    NotBuilt,
    Damaged,
    TooLarge,
    NoGrid,
    CutOff,
    FewDigits,
    Illegible,
    /// Irregular boxes are seen, but cannot be made out.
    Borders,
    /// The same for the cages of a killer, or their sums.
    Cages,
    /// Two readings are proper puzzles with different solutions. They differ in the cell at this
    /// row and column, from 1.
    TwoReadings {
        row: usize,
        column: usize,
    },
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

impl Problem {
    /// The same, where a grid of `side` is expected. Cells beyond reach of it are a 9 by 9 grid's.
    pub(super) fn among(self, side: usize) -> Self {
        match self {
            Self::Length(cells) | Self::ZerosLost(cells)
                if side < 9 && (1..=side).contains(&cells.abs_diff(side * side)) =>
            {
                Self::Small(SizeMismatch::Length(cells), side)
            }
            other => other,
        }
    }
}

impl From<Problem> for ReadError {
    fn from(problem: Problem) -> Self {
        let spot = None;
        Self { problem, spot }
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
