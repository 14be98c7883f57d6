//! The formats of other programs. Each decoder gives None for text that is not in its format.

use lazy_regex::{regex, regex_captures, regex_is_match};

use super::cells::packed;
use super::line::Line;
use super::token::{Token, Value, possible, puzzle};
use super::{Outcome, Problem, Stated, solo};
use crate::board::{Candidate, Cell, Digit, DigitSet};

pub fn read(line: &Line, stated: &Stated) -> Option<Outcome> {
    let decoders = [hodoku, sudokuwiki, solo::read, opensudoku];
    (line.plain.len() > 81 || line.plain.contains(':'))
        .then(|| decoders.iter().find_map(|decoder| decoder(line, stated)))?
}

/// HoDoKu's library line: `:technique:digits:cells:struck candidates:...`.
fn hodoku(line: &Line, stated: &Stated) -> Option<Outcome> {
    let parts = regex!(r#"^[ \t"'`]*:[0-9][^:]*:[^:]*:([^:]*):([^:]*)"#).captures(&line.plain)?;
    let tokens: Vec<_> = packed(&line.plain, parts.get(1)?.range()).collect();
    let (mut outcome, struck) = (line.puzzle(9, &tokens, stated), parts.get(2)?);
    for word in regex!("[0-9A-Za-z]+").find_iter(struck.as_str()) {
        let digits: Vec<_> = word.as_str().bytes().map(Digit::from_ascii).collect();
        let [Some(digit), Some(row), Some(column)] = digits[..] else {
            let start = struck.start() + word.start();
            return Some(Err(line.error(Problem::Struck, start..start + word.len())));
        };
        if let Ok(puzzle) = &mut outcome {
            let marks = puzzle.marks.unwrap_or_else(|| possible(puzzle));
            let marks = puzzle.marks.insert(marks);
            marks.remove(Candidate::new(Cell::at(row.index(), column.index()), digit));
        }
    }
    Some(outcome)
}

/// SudokuWiki's links. The page or the header of the cells names the rules, `jigmap` the boxes.
fn sudokuwiki(line: &Line, stated: &Stated) -> Option<Outcome> {
    let text = &line.plain[..];
    let cells = regex!("(?:^([SX]9B)|bd=([A-Z]9B)?)([0-9a-zA-Z.]*)").captures(text)?;
    let (header, code) = (cells.get(1).or(cells.get(2)), cells.get(3)?);
    let header = header.map_or("", |header| header.as_str());
    let link = text[..cells.get(0)?.start()].rsplit(' ').next()?;
    let is_page = |name| link.to_ascii_lowercase().contains(name);
    let rules = match header {
        _ if is_page("killer") || regex_is_match!("bd=[LM]9B|bd=[0-9a-v]+,[0-9a-v]{162}", text) => {
            return Some(Err(line.refusal(Problem::Killer)));
        }
        _ if is_page("windoku") => Some("windoku".into()),
        _ => (is_page("sudokux") || header == "X9B").then(|| "diagonal".into()),
    };
    let regions = regex_captures!("jigmap=([0-9A-Za-z]*)", text).map(|(_, map)| map.into());
    let own = Stated { rules, regions };
    let stated = &own.or(stated);
    let is_jigsaw = is_page("jigsaw") || regex_is_match!("shape=[1-9]", text);
    if (is_jigsaw && stated.regions.is_none()) || header == "J9B" {
        return Some(Err(line.refusal(Problem::Shape)));
    }
    let pairs = |radix, value: fn(u16) -> Option<Value>| {
        let token = |at: usize| {
            let number = u16::from_str_radix(text.get(at..at + 2)?, radix).ok()?;
            Some(Token::new(value(number)?, at..at + 2))
        };
        code.range().step_by(2).map(token).collect()
    };
    let tokens: Option<Vec<_>> = match header {
        "S9B" | "X9B" => pairs(36, numbered_cell),
        "" if own.is_empty() && !is_jigsaw => return None,
        "" if code.len() == 162 => pairs(32, masked_cell),
        "" => Some(packed(text, code.range()).collect()),
        _ => None,
    };
    Some(tokens.map_or_else(
        || Err(line.refusal(Problem::Damaged("SudokuWiki"))),
        |tokens| line.puzzle(9, &tokens, stated),
    ))
}

/// Up to 9 a given, up to 18 a digit filled in, and beyond that a mask of marks.
fn numbered_cell(number: u16) -> Option<Value> {
    Some(match number {
        0 => Value::NOTHING,
        1..=9 => Value::Digit(Digit::new(number as u8)?),
        10..=18 => Value::Later(Digit::new(number as u8 - 9)?),
        _ => Value::Marks(DigitSet::from_bits((number < 530).then(|| number - 18)?)),
    })
}

/// The older form: a mask of marks, and below it a bit for a given.
fn masked_cell(number: u16) -> Option<Value> {
    let marks = DigitSet::from_bits(number >> 1);
    match (marks.only(), number & 1) {
        (Some(digit), 1) => Some(Value::Digit(digit)),
        (Some(digit), _) => Some(Value::Later(digit)),
        (None, given) => (given == 0).then_some(Value::Marks(marks)),
    }
}

/// OpenSudoku's saved game: three to five fields for each cell, from its digit to whether it may
/// be edited. The notes between them need not hold the true digit, so they are no pencil marks.
fn opensudoku(line: &Line, stated: &Stated) -> Option<Outcome> {
    let text = line.plain.as_bytes();
    let ends = memchr::memchr_iter(b'|', text).filter(|&at| at > 0 && text[at - 1] != b'|');
    let ends: Vec<_> = ends.collect();
    let fields = (3..=5).find(|fields| ends.len() == 81 * fields)?;
    let token = |ends: &[usize]| {
        let value = match (Value::of_byte(text[ends[0] - 1]), &text[..ends[fields - 1]]) {
            (Value::Digit(digit), [.., b'|', b'1']) => Value::Later(digit),
            (value, [.., b'|', b'0' | b'1']) => value,
            _ => return None,
        };
        Some(Token::new(value, ends[0] - 1..ends[0]))
    };
    let tokens: Vec<_> = ends.chunks(fields).map(token).collect::<Option<_>>()?;
    Some(line.puzzle(9, &tokens, stated))
}

/// The `cells` of GNOME Sudoku's saved game: those in use. Its earmarks are only notes too.
pub fn gnome(json: &str, stated: &Stated) -> Option<Outcome> {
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
        values[at] = match saved.fixed {
            true => Value::Digit(value),
            false => Value::Later(value),
        };
    }
    Some(puzzle(&values, stated).map_err(|(problem, _)| problem.into()))
}
