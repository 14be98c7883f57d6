//! Lines in which an empty cell is nothing at all, so that only its place shows it.

use std::ops::Range;

use super::sign::{Sign, Value};
use super::tokens;

/// The cells of a spreadsheet row, or of a frame with a bar beside every cell.
pub fn delimited(line: &[u8]) -> Option<Vec<Sign>> {
    // In a program's list, commas also follow the last cell and stand between rows.
    let is_list = line.iter().any(|byte| b"[]{}".contains(byte));
    let by = |delimiter| cells_of(line, split(line, delimiter));
    let separated = || {
        b"\t;,"
            .iter()
            .filter(|_| !is_list)
            .find_map(|&delimiter| by(delimiter))
    };
    separated().or_else(|| {
        cells_of(
            line,
            Some(between_bars(line)).filter(|fields| fields.len() > 5)?,
        )
    })
}

fn split(line: &[u8], delimiter: u8) -> Vec<Range<usize>> {
    let mut start = 0;
    let ends = memchr::memchr_iter(delimiter, line).chain([line.len()]);
    ends.map(|end| std::mem::replace(&mut start, end + 1)..end)
        .collect()
}

/// The fields between bars, without what lies outside a closed frame.
pub fn between_bars(line: &[u8]) -> Vec<Range<usize>> {
    let mut fields = split(line, b'|');
    if let [_, inner @ .., _] = &fields[..]
        && !matches!(inner.len(), 7..=10)
        && matches!(
            inner.iter().filter(|field| !field.is_empty()).count(),
            1 | 3 | 9
        )
    {
        // Bars are doubled between boxes.
        let last = line.len();
        fields.retain(|field| !field.is_empty() || field.start == 0 || field.end == last);
    }
    let is_bare = |field: &Range<usize>| line[field.clone()].trim_ascii().is_empty();
    match &fields[..] {
        [first, inner @ .., last]
            if matches!(inner.len(), 3 | 9..)
                || (inner.len() != 7 && inner.len() != 1 && is_bare(first) && is_bare(last)) =>
        {
            inner.to_vec()
        }
        _ => fields,
    }
}

fn cells_of(line: &[u8], fields: Vec<Range<usize>>) -> Option<Vec<Sign>> {
    if fields.len() < 5 {
        return None;
    }
    let mut signs = Vec::with_capacity(fields.len());
    for field in fields {
        let content = &line[field.clone()];
        let sign = match &tokens::words(line, field.clone())[..] {
            [] if content.contains(&b'|') => continue,
            [] => Sign::new(Value::NOTHING, field),
            [word] if let Some(value) = Value::of_word(&line[word.clone()]) => {
                Sign::new(value, word.clone())
            }
            _ if tokens::cell_bytes(content) > 2
                && !content
                    .iter()
                    .any(|&byte| matches!(Value::of_byte(byte), Value::Letter(_))) =>
            {
                return None;
            }
            _ => Sign::new(Value::Stray, field),
        };
        signs.push(sign);
    }
    // Where blanks are written out, a delimiter at the end opens no field.
    if let [cells @ .., last] = &signs[..]
        && last.value == Value::NOTHING
        && cells.iter().any(|sign| sign.value.is_blank())
        && cells.iter().all(|sign| sign.value != Value::NOTHING)
    {
        signs.pop();
    }
    let strays = signs
        .iter()
        .filter(|sign| sign.value == Value::Stray)
        .count();
    (2 * strays < signs.len()).then_some(signs)
}

/// The cells of a row whose three boxes hold only digits and spaces.
pub fn in_boxes(line: &[u8], [left, middle, right]: &[Range<usize>; 3]) -> Option<Vec<Sign>> {
    let width = middle.len();
    // Where cells touch, one that is missing would pass for a blank.
    let is_exact = left.start > 0 || width == 3;
    if width < 3 || (is_exact && (left.len() != width || right.len() != width)) {
        return None;
    }
    let mut signs = vec![Sign::new(Value::NOTHING, left.start..left.start); 9];
    // Without an outer frame, the outer boxes are measured from the inner bars.
    for (index, (span, past_end)) in [
        (left, left.end),
        (middle, middle.end),
        (right, right.start + width),
    ]
    .into_iter()
    .enumerate()
    {
        for at in span.clone().filter(|&at| !b" :!".contains(&line[at])) {
            let offset = (at + width)
                .checked_sub(past_end)
                .filter(|&offset| offset < width)?;
            let is_between_cells = matches!((width, offset % 2), (5, 1) | (7, 0));
            let sign = &mut signs[3 * index + 3 * offset / width];
            let value = Value::of_byte(line[at]);
            if is_between_cells || sign.value != Value::NOTHING || !value.has_digit() {
                return None;
            }
            *sign = Sign::new(value, at..at + 1);
        }
    }
    Some(signs)
}

/// The cells of a line of digits and spaces that is exactly as wide as `cells` of them.
pub fn by_width(line: &[u8], cells: usize) -> Option<Vec<Sign>> {
    let step = (1..=2).find(|step| line.len() == step * (cells - 1) + 1)?;
    let fits = |(at, &byte): (usize, &u8)| {
        byte == b' ' || (at % step == 0 && Value::of_byte(byte).has_digit())
    };
    let sign = |at: usize| {
        let value = if line[at] == b' ' {
            Value::NOTHING
        } else {
            Value::of_byte(line[at])
        };
        Sign::new(value, at..at + 1)
    };
    line.iter()
        .enumerate()
        .all(fits)
        .then(|| (0..line.len()).step_by(step).map(sign).collect())
}
