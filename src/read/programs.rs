//! The formats of other programs. Each decoder gives None for text that is not in its format.

use std::iter;

use lazy_regex::{regex, regex_is_match};

use super::text::{Line, Sign, Value, packed, possible, puzzle};
use super::{Outcome, Problem};
use crate::board::{Candidate, Cell, Digit, DigitSet};

pub fn read(line: &Line) -> Option<Outcome> {
    let decoders = [hodoku, sudokuwiki, solo, opensudoku];
    (line.plain.len() > 81 || line.plain.contains(':'))
        .then(|| decoders.iter().find_map(|decoder| decoder(line)))?
}

/// HoDoKu's library line: `:technique:digits:cells:struck candidates:...`.
fn hodoku(line: &Line) -> Option<Outcome> {
    let parts = regex!(r#"^[ \t"'`]*:[0-9][^:]*:[^:]*:([^:]*):([^:]*)"#).captures(&line.plain)?;
    let signs: Vec<_> = packed(&line.plain, parts.get(1)?.range()).collect();
    let (mut outcome, struck) = (line.puzzle(&signs), parts.get(2)?);
    for word in regex!("[0-9A-Za-z]+").find_iter(struck.as_str()) {
        let digits: Vec<_> = word.as_str().bytes().map(Digit::from_ascii).collect();
        let [Some(digit), Some(row), Some(column)] = digits[..] else {
            let start = struck.start() + word.start();
            return Some(Err(line.error(Problem::Struck, start..start + word.len())));
        };
        if let Ok(puzzle) = &mut outcome {
            let marks = puzzle.marks.get_or_insert_with(|| possible(puzzle.digits));
            marks.remove(Candidate::new(Cell::at(row.index(), column.index()), digit));
        }
    }
    Some(outcome)
}

/// SudokuWiki's position: `S9B` and a number of two base-36 digits for each cell. Up to 9 it is
/// a given, up to 18 a digit filled in, and beyond that a mask of marks.
fn sudokuwiki(line: &Line) -> Option<Outcome> {
    if regex_is_match!(
        r"(?i-u:sudokux|jigsaw|killer|windoku)[^ ]*bd=|bd=[J-M]9B",
        &line.plain
    ) {
        return Some(Err(line.refusal(Problem::Variant)));
    }
    let code = regex!("(?:^|bd=)S9B([0-9a-zA-Z]*)")
        .captures(&line.plain)?
        .get(1)?;
    let sign = |at: usize| {
        let value = match u16::from_str_radix(line.plain.get(at..at + 2)?, 36).ok()? {
            0 => Value::NOTHING,
            number @ 1..=9 => Value::Digit(Digit::new(number as u8)?),
            number @ 10..=18 => Value::Later(Digit::new(number as u8 - 9)?),
            number => Value::Marks(DigitSet::from_bits((number < 530).then(|| number - 18)?)),
        };
        Some(Sign::new(value, at..at + 2))
    };
    let signs = code
        .range()
        .step_by(2)
        .map(sign)
        .collect::<Option<Vec<_>>>();
    Some(signs.map_or_else(
        || Err(line.refusal(Problem::Damaged("SudokuWiki"))),
        |signs| line.puzzle(&signs),
    ))
}

/// Solo's game id: `3x3:` and the givens, in which `a` to `z` are 1 to 26 empty cells.
fn solo(line: &Line) -> Option<Outcome> {
    let id = regex!(r#"(?:^|[#" \t])([1-9])(?:x([1-9])|j)([a-z]*):([0-9_]*[a-z][0-9a-z_]{8,})"#)
        .captures(&line.plain)?;
    let number = |part| {
        id.get(part).map_or(1, |number| {
            usize::from(number.as_str().as_bytes()[0] - b'0')
        })
    };
    let signs = id.get(4)?.range().flat_map(|at| {
        let (value, times) = match line.plain.as_bytes()[at] {
            byte @ b'a'..=b'z' => (Value::NOTHING, byte - b'a' + 1),
            byte => (Value::of_byte(byte), u8::from(byte != b'_')),
        };
        iter::repeat_n(Sign::new(value, at..at + 1), times.into())
    });
    Some(match (number(1), number(2), &id[3]) {
        (3, 3, "") => line.puzzle(&signs.collect::<Vec<_>>()),
        (rows, columns, _) if rows * columns == 9 => Err(line.refusal(Problem::Variant)),
        (rows, columns, _) => Err(line.refusal(Problem::Size(rows * columns))),
    })
}

/// OpenSudoku's saved game: three to five fields for each cell, from its digit to whether it may
/// be edited. The notes between them need not hold the true digit, so they are no pencil marks.
fn opensudoku(line: &Line) -> Option<Outcome> {
    let text = line.plain.as_bytes();
    let ends = memchr::memchr_iter(b'|', text).filter(|&at| at > 0 && text[at - 1] != b'|');
    let ends: Vec<_> = ends.collect();
    let fields = (3..=5).find(|fields| ends.len() == 81 * fields)?;
    let sign = |ends: &[usize]| {
        let value = match (Value::of_byte(text[ends[0] - 1]), &text[..ends[fields - 1]]) {
            (Value::Digit(digit), [.., b'|', b'1']) => Value::Later(digit),
            (value, [.., b'|', b'0' | b'1']) => value,
            _ => return None,
        };
        Some(Sign::new(value, ends[0] - 1..ends[0]))
    };
    Some(line.puzzle(&ends.chunks(fields).map(sign).collect::<Option<Vec<_>>>()?))
}

/// The `cells` of GNOME Sudoku's saved game: those in use. Its earmarks are only notes too.
pub fn gnome(json: &str) -> Option<Outcome> {
    #[derive(serde::Deserialize)]
    struct Saved {
        position: [usize; 2],
        value: u8,
        fixed: bool,
    }
    let cells: Vec<Saved> = json
        .contains("\"fixed\"")
        .then(|| serde_json::from_str(json).ok())??;
    let mut values = [Value::NOTHING; 81];
    for saved in cells {
        let (at, value) = match (saved.position, Digit::new(saved.value)) {
            (_, None) if saved.value == 0 => continue,
            ([row @ ..9, column @ ..9], Some(digit)) => (9 * row + column, digit),
            _ => return Some(Err(Problem::Damaged("GNOME Sudoku").into())),
        };
        values[at] = if saved.fixed {
            Value::Digit
        } else {
            Value::Later
        }(value);
    }
    puzzle(&values).ok().map(Ok)
}
