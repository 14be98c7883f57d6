//! HoDoKu's library line: `:technique:digits:cells:struck candidates:...`.

use super::text::Text;
use super::{Problem, ReadError, sign, tokens, whole};
use crate::board::{Candidate, Cell, Digit, Puzzle};

/// The position of a library line, or `None` if this is another kind of line.
pub fn read(text: &Text) -> Option<Result<Puzzle, ReadError>> {
    let line = &text.plain[..];
    let mut colons = memchr::memchr_iter(b':', line);
    let [first, _, before_cells, after_cells] = [
        colons.next()?,
        colons.next()?,
        colons.next()?,
        colons.next()?,
    ];
    let is_bare = line[..first].iter().all(|byte| b" \t\"'`".contains(byte));
    if !is_bare || !line[first + 1].is_ascii_digit() {
        return None;
    }
    let signs: Vec<_> = tokens::packed(line, before_cells + 1..after_cells).collect();
    let struck = tokens::words(line, after_cells + 1..colons.next().unwrap_or(line.len()));
    Some(whole::from_signs(text, &signs).and_then(|mut puzzle| {
        for word in struck {
            let candidate =
                candidate(&line[word.clone()]).ok_or_else(|| text.error(Problem::Struck, word))?;
            puzzle
                .marks
                .get_or_insert_with(|| sign::possible(puzzle.digits))
                .remove(candidate);
        }
        Ok(puzzle)
    }))
}

fn candidate(word: &[u8]) -> Option<Candidate> {
    let [digit, row, column] = <[u8; 3]>::try_from(word).ok()?.map(Digit::from_ascii);
    Some(Candidate::new(
        Cell::at(row?.index(), column?.index()),
        digit?,
    ))
}
