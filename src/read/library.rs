//! Lines in which other programs save a position.

use super::sign::{Sign, Value};
use super::text::Text;
use super::{Problem, ReadError, sign, tokens, whole};
use crate::board::{Candidate, Cell, Digit, Puzzle};

/// HoDoKu's library line: `:technique:digits:cells:struck candidates:...`.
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

/// OpenSudoku's saved game: a version, then `digit|notes|editable|` for each cell. The notes
/// are jottings that need not hold the true digit, so they are no pencil marks.
pub fn saved_game(text: &Text) -> Option<Result<Puzzle, ReadError>> {
    let line = &text.plain[..];
    let bars: Vec<_> = memchr::memchr_iter(b'|', line).take(244).collect();
    if bars.len() != 243 || bars[0] == 0 {
        return None;
    }
    let cell = |bars: &[usize]| {
        let value = match (
            Value::of_byte(line[bars[0] - 1]),
            &line[bars[1] + 1..bars[2]],
        ) {
            (Value::Digit(digit), b"1") => Value::Later(digit),
            (value, b"0" | b"1") => value,
            _ => return None,
        };
        Some(Sign::new(value, bars[0] - 1..bars[0]))
    };
    let signs: Vec<_> = bars.chunks(3).map(cell).collect::<Option<_>>()?;
    Some(whole::from_signs(text, &signs))
}

fn candidate(word: &[u8]) -> Option<Candidate> {
    let [digit, row, column] = <[u8; 3]>::try_from(word).ok()?.map(Digit::from_ascii);
    Some(Candidate::new(
        Cell::at(row?.index(), column?.index()),
        digit?,
    ))
}
