//! What is written in a cell, and the puzzle that 81 of them make.

use std::ops::Range;

use super::Problem;
use crate::board::{CandidateSet, Cell, CellSet, Digit, DigitSet, Digits, Grid, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// With its character: a space for an empty field.
    Blank(u8),
    Digit(Digit),
    /// A digit that the player filled in.
    Later(Digit),
    Marks(DigitSet),
    Letter(u8),
    Stray,
}

impl Value {
    pub const NOTHING: Self = Self::Blank(b' ');

    pub fn of_byte(byte: u8) -> Self {
        match byte {
            b'0' | b'.' | b'-' | b'_' | b'*' | b'x' | b'X' | b'?' => Self::Blank(byte),
            _ if byte.is_ascii_alphabetic() => Self::Letter(byte),
            _ => Digit::from_ascii(byte).map_or(Self::Stray, Self::Digit),
        }
    }

    /// The value of a word that stands for one cell, if it can.
    pub fn of_word(word: &[u8]) -> Option<Self> {
        match *word {
            [] => Some(Self::NOTHING),
            // Programs write 5 as `5.0` or `5.`, and Markdown makes it bold.
            [byte]
            | [byte @ b'0'..=b'9', b'.']
            | [byte @ b'0'..=b'9', b'.', b'0']
            | [b'*', b'*', byte @ b'1'..=b'9', b'*', b'*'] => Some(Self::of_byte(byte)),
            [b'u' | b'+', digit] => Digit::from_ascii(digit).map(Self::Later),
            _ if is_null(word) => Some(Self::Blank(b'0')),
            _ if word.is_sorted_by(|a, b| a < b) => {
                let marks = word.iter().map(|&byte| Digit::from_ascii(byte));
                marks.collect::<Option<_>>().map(Self::Marks)
            }
            _ => None,
        }
    }

    pub fn is_blank(self) -> bool {
        matches!(self, Self::Blank(_))
    }

    /// Whether it belongs in a puzzle of digits.
    pub fn is_cell(self) -> bool {
        !matches!(self, Self::Letter(_) | Self::Stray)
    }

    pub fn has_digit(self) -> bool {
        self.is_cell() && !self.is_blank()
    }
}

/// Whether `word` is some language's word for an empty cell.
pub fn is_null(word: &[u8]) -> bool {
    const NULLS: [&str; 8] = [
        "-1",
        "null",
        "none",
        "nil",
        "nan",
        "na",
        "undefined",
        "nothing",
    ];
    NULLS
        .iter()
        .any(|null| word.eq_ignore_ascii_case(null.as_bytes()))
}

/// A cell's value and its place in the line.
#[derive(Clone, Copy, Debug)]
pub struct Sign {
    pub value: Value,
    start: u32,
    end: u32,
}

impl Sign {
    pub fn new(value: Value, span: Range<usize>) -> Self {
        Self {
            value,
            start: span.start as u32,
            end: span.end as u32,
        }
    }

    pub fn span(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// The puzzle of 81 signs, or a problem and the cell to point at.
pub fn puzzle(signs: &[Sign]) -> Result<Puzzle, (Problem, Cell)> {
    let alphabet = alphabet(signs)?;
    let (mut digits, mut later, mut marks) = (Digits::EMPTY, CellSet::EMPTY, CandidateSet::EMPTY);
    for (cell, sign) in Cell::all().zip(signs) {
        match sign.value {
            Value::Blank(_) => {}
            Value::Digit(digit) => digits[cell] = Some(digit),
            Value::Later(digit) => {
                digits[cell] = Some(digit);
                later.insert(cell);
            }
            Value::Marks(written) => marks |= CandidateSet::in_cell(cell, written),
            Value::Letter(letter)
                if let Some(index) = alphabet.iter().position(|&known| known == letter) =>
            {
                digits[cell] = Some(Digit::from_index(index));
            }
            Value::Letter(_) | Value::Stray => return Err((Problem::Stray(cell), cell)),
        }
    }
    let unmarked = || CellSet::ALL - digits.filled() - marks.cells();
    // One cell with two digits among plain blanks is more likely a slip of the finger.
    if let Some(cell) = marks.cells().only().filter(|_| unmarked().any()) {
        return Err((Problem::LoneMarks(cell), cell));
    }
    Ok(Puzzle {
        digits,
        givens: later.any().then(|| digits.filled() - later),
        marks: marks.any().then(|| {
            marks | (possible(digits) & CandidateSet::in_cells(unmarked(), DigitSet::ALL))
        }),
    })
}

/// The pencil marks of a player who has struck none.
pub fn possible(digits: Digits) -> CandidateSet {
    Grid::new(&digits.into()).map_or(CandidateSet::ALL, |grid| grid.open())
}

/// The letters that stand for 1 to 9, if the puzzle has letters and no digits.
fn alphabet(signs: &[Sign]) -> Result<Vec<u8>, (Problem, Cell)> {
    let mut letters = Vec::new();
    for sign in signs {
        match sign.value {
            Value::Letter(letter) => letters.push(letter),
            Value::Blank(_) => {}
            _ => return Ok(Vec::new()),
        }
    }
    letters.sort_unstable();
    letters.dedup();
    // Some alphabets skip the letters that look like a 1.
    let usual = [b"abcdefghi", b"abcdefghj", b"abcdefghk"].into_iter();
    let mut usual = usual.flat_map(|lower| [lower.to_vec(), lower.to_ascii_uppercase()]);
    match usual.find(|usual| letters.iter().all(|letter| usual.contains(letter))) {
        Some(usual) if letters.len() != 1 => Ok(usual),
        _ if letters.len() == 9 => Ok(letters),
        _ => Err((Problem::Letters(letters.len()), Cell::from_index(0))),
    }
}

/// What is likely wrong with `signs`, which are not 81.
pub fn wrong_length(signs: &[Sign]) -> Problem {
    let cells = signs.len();
    let side = cells.isqrt();
    let fits = |sign: &Sign| !matches!(sign.value, Value::Digit(digit) if digit.index() >= side);
    let is_number = signs
        .iter()
        .all(|sign| matches!(sign.value, Value::Digit(_) | Value::Blank(b'0')))
        && signs.windows(2).all(|pair| pair[0].end == pair[1].start)
        && signs.iter().any(|sign| sign.value.is_blank());
    match cells {
        16 | 36 | 144 | 256 | 625 if signs.iter().all(fits) => Problem::Size(side),
        50..81 if is_number && signs[0].value.has_digit() => Problem::ZerosLost(cells),
        _ => Problem::Length(cells),
    }
}

/// Where to point if there should be `wanted` signs: at the surplus, or just past the last.
pub fn surplus(signs: &[Sign], wanted: usize) -> Range<usize> {
    let end = signs.last().map_or(0, |last| last.span().end);
    signs.get(wanted).map_or(end, |first| first.span().start)..end
}
