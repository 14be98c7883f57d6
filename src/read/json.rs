//! JSON: one value, one to a line, or lists of any length.
//!
//! `serde_json` says whether the text is JSON, and parses its keys, strings and arrays of cells.
//! The containers around them are followed here, so that they need not fit in memory.

use lazy_regex::{regex_find, regex_is_match};
use serde::de::{Deserialize, IgnoredAny};
use serde_json::value::RawValue;
use serde_json::{Deserializer, Result};

use super::cells::{LONG, plain_cells};
use super::fields::{Field, Role};
use super::input::Input;
use super::sequence::Sequence;
use super::tree::{Node, Tree};
use super::{LINE_LIMIT, Problem, Record, line, programs, text};

/// Room for any one grid, however it is indented.
const GRID_BYTES: usize = 1 << 15;

/// What an array or an object holds.
#[derive(PartialEq, Eq)]
enum Shape {
    /// The cells of one grid, or of none.
    Cells,
    /// One record with unnamed fields, as in `[7, puzzle, solution]`.
    Record,
    Other,
}

/// Whether the next line starts JSON. A bare array of cells is left to free text, which reads it
/// as Python, NumPy and C write it too.
pub fn starts(input: &Input) -> Option<bool> {
    let (text, could_grow) = input.window(GRID_BYTES);
    let text = text.trim_start_matches([' ', '\t']);
    let is_final = !could_grow || text.ends_with('\n');
    match text.starts_with(['[', '{']).then(|| container(text, false)) {
        None => Some(false),
        Some(Ok((_, shape))) => Some(shape != Shape::Cells),
        Some(Err(error)) if error.is_eof() => {
            (!could_grow).then(|| text.contains('"') || text.len() > GRID_BYTES / 2)
        }
        // A damaged item must not cost the others their places.
        Some(Err(_)) => {
            is_final.then(|| regex_is_match!(r#"^\[[ \n]*(\{[ \n]*"|"[0-9.]{81})"#, text))
        }
    }
}

/// The shape of the array or object that `text` starts, and its length.
fn container(text: &str, is_item: bool) -> Result<(usize, Shape)> {
    let parsed = match text.starts_with('[') {
        true => parse(text).map(|(items, length): (Vec<_>, _)| (length, shape(&items, is_item))),
        false => parse::<IgnoredAny>(text).map(|(_, length)| (length, Shape::Other)),
    };
    match parsed {
        // Python writes `NaN` for a missing value.
        Err(error) if !error.is_eof() && text.contains("NaN") => {
            container(&text.replace("NaN", "0  "), is_item)
        }
        parsed => parsed,
    }
}

/// The value that `text` starts, and its length.
fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<(T, usize)> {
    let mut values = Deserializer::from_str(text).into_iter();
    let value = values.next().unwrap_or_else(|| serde_json::from_str(""))?;
    Ok((value, values.byte_offset()))
}

fn shape(items: &[&RawValue], is_item: bool) -> Shape {
    let count = |item: &str, bytes: &[u8]| item.bytes().filter(|byte| bytes.contains(byte)).count();
    let size = |item: &str| count(item, b".0123456789").max(count(item, b","));
    let items = || items.iter().map(|item| item.get());
    let is_long = |item: &&str| item.len() >= LONG && size(item) >= LONG;
    // As many items as each has cells are the rows of a grid that is too large.
    let is_row = |cells| {
        items().len() == cells
            && items().all(|item| item.starts_with('[') && !item[1..].contains('['))
    };
    let is_small = |item: &&str| {
        item.len() > 16 && text::small_cells(item).is_some_and(|cells| !is_row(cells))
    };
    let mut grids: Vec<_> = items().filter(is_long).collect();
    if grids.is_empty() {
        grids.extend(items().filter(is_small));
    }
    let has_blank = |grid: &&&str| grid.contains(['0', '.', 'n']);
    let has_id = items().next().is_some_and(|id| id.parse::<u64>().is_ok());
    match (grids.len(), grids.iter().filter(has_blank).count()) {
        _ if items().any(|item| item.contains('{')) => Shape::Other,
        (0, _) => Shape::Cells,
        (1 | 2, 1) if is_item || has_id || grids.len() == items().count() => Shape::Record,
        (1, 0) if is_item => Shape::Record,
        _ => Shape::Other,
    }
}

pub fn read(tree: &mut Tree, input: &mut Input, sequence: &mut Sequence) -> Option<()> {
    loop {
        let has_puzzles = |node: &Node| node.is_list && node.has_record && node.stated.is_empty();
        let in_list = tree.0.last().is_some_and(has_puzzles) && sequence.is_amid_list();
        take_plain(input, sequence, in_list);
        let is_sound = if input.rest.starts_with([']', '}']) {
            input.take(1);
            tree.close(sequence);
            true
        } else {
            let mut ahead = *input;
            let is_sound = member(tree, &mut ahead, sequence)?;
            *input = ahead;
            is_sound
        };
        if !is_sound {
            sequence.listed(line::refusal(input.place, "", Problem::Damaged("JSON")));
        }
        if !is_sound || tree.0.is_empty() {
            sequence.list_end = Some(input.place.line);
            return Some(());
        }
    }
}

/// Reads a member, or opens it. False if the text breaks off.
fn member(tree: &mut Tree, input: &mut Input, sequence: &mut Sequence) -> Option<bool> {
    let (mut key, mut ahead) = (String::new(), *input);
    if input.rest.starts_with(['#', '/']) {
        return scalar(input).map(|_| true);
    } else if input.rest.starts_with('"')
        && let (name, true) = scalar(&mut ahead)?
    {
        (key, *input) = (name.text, ahead);
    }
    // An object with numbers as its keys is a list.
    let (role, is_numbered) = (Role::of(&key), key.parse::<u64>().is_ok());
    if let Some(parent) = tree.0.last_mut().filter(|_| !key.is_empty()) {
        parent.is_list = is_numbered;
    }
    let is_item = tree.0.last().is_some_and(|parent| parent.is_list);
    let label = Field::new(role, if is_numbered { &key } else { "" }, input.place);
    let (text, could_grow) = input.window(GRID_BYTES);
    let mut field = match text.starts_with('[').then(|| container(text, is_item)) {
        _ if text.is_empty() => return (!could_grow).then_some(false),
        Some(Err(error)) if error.is_eof() && could_grow => return None,
        Some(Ok((length, _)))
            if let Some(saved) = programs::gnome(&text[..length], &sequence.context.stated) =>
        {
            tree.emit(Record::new(label.place.line, saved), sequence);
            return Some(!input.take(length).is_empty());
        }
        Some(Ok((length, Shape::Cells))) => {
            Field::new(role, &input.take(length).replace('\n', " "), label.place)
        }
        array if text.starts_with(['[', '{']) => {
            input.take(1);
            return Some(tree.open(label, !matches!(array, None | Some(Ok((_, Shape::Record))))));
        }
        _ => scalar(input)?.0,
    };
    if input.is_last && input.rest == "\n" && field.is_unquoted {
        return Some(false);
    } else if is_item {
        tree.open(label, false);
        tree.add(field, sequence);
        tree.close(sequence);
    } else {
        field.role = role;
        tree.add(field, sequence);
    }
    Some(true)
}

/// A string or a number, and whether it is a key. What is no JSON, such as `NaN` or a comment,
/// reaches to the end of its item or line.
fn scalar(input: &mut Input) -> Option<(Field, bool)> {
    let (text, could_grow) = input.window(LINE_LIMIT);
    let string = text.starts_with('"').then(|| parse::<String>(text).ok());
    let (string, raw) = match string.flatten() {
        Some((string, length)) => (Some(string), &text[..length]),
        None => (None, regex_find!(r#"^([#/"][^\n]*|[^,\]}\n]*)"#, text)?),
    };
    let gap = text[raw.len()..].find(|c| !" \t\n:".contains(c));
    let gap = gap.or((!could_grow).then_some(0))?;
    let (place, is_key) = (input.place, text[raw.len()..][..gap].contains(':'));
    let mut field = Field::new(Role::Other, string.as_deref().unwrap_or(raw.trim()), place);
    field.place.indent += usize::from(string.is_some());
    field.is_unquoted = string.is_none();
    input.take(raw.len() + gap);
    Some((field, is_key))
}

/// The fast route: passes over commas and, in a list, over plain puzzles.
fn take_plain(input: &mut Input, sequence: &mut Sequence, in_list: bool) -> Option<()> {
    loop {
        let length = match input.rest.as_bytes() {
            [b' ' | b'\t' | b',', ..] => 1,
            [b'"', rest @ ..] if in_list && rest.get(81) == Some(&b'"') => {
                let cells = plain_cells(&rest[..81])?;
                sequence.plain(cells, input.place.line);
                83
            }
            [b'[', ..] if in_list => {
                let (cells, length) = plain_array(input.rest)?;
                sequence.plain(&cells, input.place.line);
                input.take(length);
                0
            }
            [b'\n', ..] => {
                (input.place.line, input.place.indent) = (input.place.line + 1, 0);
                input.rest = &input.rest[1..];
                0
            }
            _ => return None,
        };
        (input.rest, input.place.indent) = (&input.rest[length..], input.place.indent + length);
    }
}

/// Nine rows of nine digits or nulls, or 81 in a row; and their length.
fn plain_array(text: &str) -> Option<([u8; 81], usize)> {
    let text = &text[..text.floor_char_boundary(GRID_BYTES)];
    let (cells, length): (Vec<Option<u8>>, _) = match parse::<[[_; 9]; 9]>(text) {
        Ok((rows, length)) => (rows.concat(), length),
        Err(_) => parse(text).ok()?,
    };
    let ascii = |cell: Option<u8>| cell.unwrap_or(0).saturating_add(b'0');
    Some((*plain_cells(&cells.as_array::<81>()?.map(ascii))?, length))
}
