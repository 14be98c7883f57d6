//! HoDoKu's library line: `:technique:digits:cells:struck candidates:...`.

use crate::board::{Candidate, CandidateSet, Cell, CellSet, Digit, Digits, Puzzle};

pub fn read(text: &str) -> Option<Puzzle> {
    let mut fields = text.trim().strip_prefix(':')?.split(':').skip(2);
    let (mut digits, mut later, mut cells) =
        (Digits::EMPTY, CellSet::EMPTY, Cell::all().peekable());
    for byte in fields.next()?.bytes() {
        match byte {
            b'+' => later.insert(*cells.peek()?),
            _ => digits[cells.next()?] = Digit::from_ascii(byte),
        }
    }
    let mut marks = CandidateSet::ALL;
    for struck in fields.next()?.split_whitespace() {
        let [digit, row, column] = <[u8; 3]>::try_from(struck.as_bytes())
            .ok()?
            .map(Digit::from_ascii);
        marks.remove(Candidate::new(
            Cell::at(row?.index(), column?.index()),
            digit?,
        ));
    }
    Some(Puzzle {
        digits,
        givens: Some(digits.filled() - later),
        marks: Some(marks),
    })
}
