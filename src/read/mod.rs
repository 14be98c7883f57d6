//! Bytes to puzzles, streaming.

mod library;

use crate::board::{Digits, Puzzle};

/// A puzzle, or why there is none, with the line on which it starts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub line: u64,
    pub puzzle: Result<Puzzle, ReadError>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    #[error("{0} cells instead of 81")]
    Length(usize),
    #[error("more than one puzzle")]
    Several,
}

/// Every record of a whole input. There is at least one.
pub fn all(bytes: &[u8]) -> Vec<Record> {
    let mut records = Vec::new();
    let mut cells = Vec::new();
    for (line, text) in (1..).zip(String::from_utf8_lossy(bytes).lines()) {
        if let Some(puzzle) = library::read(text) {
            records.push(Record {
                line,
                puzzle: Ok(puzzle),
            });
            continue;
        }
        let before = cells.len();
        cells.extend(
            text.bytes()
                .filter(|byte| matches!(byte, b'.' | b'0'..=b'9')),
        );
        if cells.len() >= 81 || cells.len() - before > 9 {
            let puzzle =
                <&[u8; 81]>::try_from(&cells[..]).map(|cells| Digits::from_ascii(cells).into());
            records.push(Record {
                line,
                puzzle: puzzle.map_err(|_| ReadError::Length(cells.len())),
            });
            cells.clear();
        }
    }
    if records.is_empty() || !cells.is_empty() {
        records.push(Record {
            line: 1,
            puzzle: Err(ReadError::Length(cells.len())),
        });
    }
    records
}
