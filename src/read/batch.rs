use std::iter;

use super::ReadError;
use crate::board::{Digits, Puzzle};
use crate::brute::Line;

/// A puzzle, or why there is none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Where the puzzle starts or the error lies, from 1. It is 0 for an error about the whole input.
    pub line: u64,
    pub puzzle: Result<Puzzle, ReadError>,
}

impl From<ReadError> for Record {
    fn from(error: ReadError) -> Self {
        Self {
            line: error.spot.as_ref().map_or(0, |spot| spot.line),
            puzzle: Err(error),
        }
    }
}

/// Records in input order. Plain puzzles are held as the batch engine takes them.
#[derive(Debug, Default)]
pub struct Batch {
    pub lines: Vec<Line>,
    /// The input line of each of `lines`.
    pub numbers: Vec<u64>,
    /// Errors and half-played positions, each with the number of `lines` before it.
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
        self.others.clear();
    }

    pub fn push(&mut self, record: Record) {
        match &record.puzzle {
            Ok(Puzzle {
                digits,
                givens: None,
                marks: None,
            }) => self.push_cells(&digits.to_ascii(), record.line),
            _ => self.others.push((self.lines.len(), record)),
        }
    }

    #[inline]
    pub(super) fn push_cells(&mut self, cells: &[u8; 81], number: u64) {
        self.lines.push_mut([b'\n'; 82])[..81].copy_from_slice(cells);
        self.numbers.push(number);
    }

    /// Takes out every record.
    pub fn drain(&mut self) -> impl Iterator<Item = Record> {
        let mut plain = self.lines.drain(..).zip(self.numbers.drain(..));
        let mut others = self.others.drain(..).peekable();
        let mut taken = 0;
        iter::from_fn(move || {
            if let Some((_, record)) = others.next_if(|other| other.0 == taken) {
                return Some(record);
            }
            taken += 1;
            let ([cells @ .., _], line) = plain.next()?;
            Some(Record {
                line,
                puzzle: Ok(Digits::from_ascii(&cells).into()),
            })
        })
    }
}

/// 81 cells as the batch engine takes them.
#[inline]
pub fn line_of(cells: &[u8; 81]) -> Line {
    let mut line = [b'\n'; 82];
    line[..81].copy_from_slice(cells);
    line
}
