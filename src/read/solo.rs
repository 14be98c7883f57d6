//! Solo's game ids: `2x3:` for the rows and columns of a box or `6j:` for irregular ones, with
//! `x` for diagonals or `k` for cages; the givens; and after a comma the walls of irregular boxes.

use std::iter;

use lazy_regex::regex;

use super::line::Line;
use super::token::{Token, Value};
use super::{Outcome, Problem, Stated};
use crate::board::Layout;

pub fn read(line: &Line, stated: &Stated) -> Option<Outcome> {
    let id = regex!(
        r#"(?:^|[#" \t])([1-9][0-9]?)(?:x([1-9])|(j))([a-z]*):([0-9_]*[a-z][0-9a-z_]*)(?:,([a-z_]*))?"#
    )
    .captures(&line.plain)?;
    let text = |part| id.get(part).map_or("", |part| part.as_str());
    let [height, width] = [1, 2].map(|part| text(part).parse().unwrap_or(1));
    let side: usize = height * width;
    // `a` to `z` are 1 to 26 empty cells.
    let tokens = id.get(5)?.range().flat_map(|at| {
        let (value, times) = match line.plain.as_bytes()[at] {
            byte @ b'a'..=b'z' => (Value::NOTHING, byte - b'a' + 1),
            byte => (Value::of_byte(byte), u8::from(byte != b'_')),
        };
        iter::repeat_n(Token::new(value, at..at + 1), times.into())
    });
    let tokens: Vec<_> = tokens.take(1000).collect();
    // A title may start like an id: `9x9:easy`.
    (text(5).len() > 8 || tokens.len() == side * side).then_some(())?;
    let refusal = |problem| Some(Err(line.refusal(problem)));
    let regular_box = |at| at / side / height * height + at % side / width;
    let boxes = match side {
        _ if text(4).contains('k') => return refusal(Problem::Killer),
        _ if !Layout::SIZES.contains(&side) => return refusal(Problem::Size(side)),
        _ if text(3) == "j" || text(4).contains('j') => walled_boxes(side, text(6)),
        _ => Some((0..side * side).map(regular_box).collect()),
    };
    let Some(boxes) = boxes else {
        return refusal(Problem::Damaged("Solo"));
    };
    let label = |&number: &usize| char::from_digit(number.min(34) as u32 + 1, 36);
    let own = Stated {
        rules: text(4).contains('x').then(|| "diagonal".into()),
        regions: Some(boxes.iter().map(label).collect::<Option<String>>()?.into()),
    };
    Some(line.puzzle(side, &tokens, &own.or(stated)))
}

/// The box of each cell. The inner edges are listed row by row between left and right, then column
/// by column, then one wall. `_` is a wall, `a` to `y` so many open edges before one, `z` 25 alone.
fn walled_boxes(side: usize, code: &str) -> Option<Vec<usize>> {
    let edges = |byte: u8| {
        let open = byte.saturating_sub(b'a' - 1).min(25);
        iter::repeat_n(true, open.into()).chain((byte != b'z').then_some(false))
    };
    let half = side * (side - 1);
    let is_open: Vec<_> = code.bytes().flat_map(edges).take(2 * half + 2).collect();
    (is_open.len() == 2 * half + 1).then_some(())?;
    let mut firsts: Vec<_> = (0..side * side).collect();
    for edge in (0..2 * half).filter(|&edge| is_open[edge]) {
        let (line, at) = (edge % half / (side - 1), edge % (side - 1));
        let (cell, step) = match edge < half {
            true => (line * side + at, 1),
            false => (at * side + line, side),
        };
        let (a, b) = (firsts[cell], firsts[cell + step]);
        for first in firsts.iter_mut().filter(|first| **first == a.max(b)) {
            *first = a.min(b);
        }
    }
    let number = |&first: &usize| (0..first).filter(|&cell| firsts[cell] == cell).count();
    Some(firsts.iter().map(number).collect())
}
