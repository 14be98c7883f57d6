//! JSON: one value, one to a line, or lists of any length.
//!
//! `serde_json` says whether the text is JSON, and parses its keys, strings and arrays of cells.
//! The containers around them are followed here, so that they need not fit in memory.

use lazy_regex::{regex_find, regex_is_match};
use serde::de::IgnoredAny;
use serde_json::value::RawValue;
use serde_json::{Deserializer, Result};

use super::fields::{Field, Role};
use super::input::Input;
use super::sequence::Sequence;
use super::tree::Tree;
use super::{LINE_LIMIT, Problem, Record, plain, programs, text};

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

/// The shape of the array or object that `text` starts, and an array's length.
fn container(text: &str, is_item: bool) -> Result<(usize, Shape)> {
    let mut arrays = Deserializer::from_str(text).into_iter::<Vec<&RawValue>>();
    let mut objects = Deserializer::from_str(text).into_iter::<IgnoredAny>();
    let parsed = match text.starts_with('[') {
        true => arrays.next().transpose(),
        false => objects.next().transpose().map(|_| None),
    };
    let (items, raw) = match parsed {
        // Python writes `NaN` for a missing value.
        Err(error) if !error.is_eof() && text.contains("NaN") => {
            return container(&text.replace("NaN", "0  "), is_item);
        }
        parsed => (parsed?.unwrap_or_default(), &text[..arrays.byte_offset()]),
    };
    let cells = |item: &str| {
        item.matches(|c: char| c.is_ascii_digit() || c == '.')
            .count()
    };
    let is_large = |item: &&str| {
        item.len() >= text::LONG && cells(item).max(item.matches(',').count()) >= text::LONG
    };
    let large: Vec<_> = items
        .iter()
        .map(|item| item.get())
        .filter(is_large)
        .collect();
    let is_record = is_item
        || items.len() == large.len()
        || text[1..].trim_start().starts_with(char::is_numeric);
    let shape = match large
        .iter()
        .filter(|item| item.contains(['0', '.', 'n']))
        .count()
    {
        _ if raw.is_empty() || raw.contains('{') => Shape::Other,
        _ if large.is_empty() => Shape::Cells,
        1 if is_record && large.len() <= 2 => Shape::Record,
        0 if is_item && large.len() == 1 => Shape::Record,
        _ => Shape::Other,
    };
    Ok((raw.len(), shape))
}

pub fn read(tree: &mut Tree, input: &mut Input, sequence: &mut Sequence) -> Option<()> {
    loop {
        let is_plain = tree
            .0
            .last()
            .is_some_and(|node| node.is_list && node.has_record);
        take_plain(input, sequence, is_plain && sequence.is_amid_list());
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
            sequence.listed(text::refusal(
                input.place,
                input.rest,
                Problem::Damaged("JSON"),
            ));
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
        Some(Ok((length, _))) if let Some(saved) = programs::gnome(&text[..length]) => {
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
    if input.is_last && input.rest == "\n" && field.is_number {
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
    let mut strings = Deserializer::from_str(text).into_iter::<String>();
    let string = text
        .starts_with('"')
        .then(|| strings.next()?.ok())
        .flatten();
    let raw = match string {
        Some(_) => &text[..strings.byte_offset()],
        None => regex_find!(r#"^([#/"][^\n]*|[^,\]}\n]*)"#, text)?,
    };
    let gap = text[raw.len()..].find(|c| !" \t\n:".contains(c));
    let gap = gap.or((!could_grow).then_some(0))?;
    let mut field = Field::new(
        Role::Other,
        string.as_deref().unwrap_or(raw.trim_end()),
        input.place,
    );
    field.place.indent += usize::from(string.is_some());
    field.is_number = string.is_none();
    Some((
        field,
        input.take(raw.len() + gap)[raw.len()..].contains(':'),
    ))
}

/// The fast route: passes over commas and, in a list, over plain puzzles.
fn take_plain(input: &mut Input, sequence: &mut Sequence, in_list: bool) -> Option<()> {
    loop {
        let length = match input.rest.as_bytes() {
            [b' ' | b'\t' | b',', ..] => 1,
            [b'"', rest @ ..] if in_list && rest.get(81) == Some(&b'"') => {
                sequence
                    .batch
                    .push_cells(plain::cells(&rest[..81])?, input.place.line);
                83
            }
            [b'[', ..] if in_list => {
                let (cells, length) = plain_array(input.rest)?;
                sequence.batch.push_cells(&cells, input.place.line);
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
    let mut rows = Deserializer::from_str(text).into_iter::<[[Option<u8>; 9]; 9]>();
    let mut flat = Deserializer::from_str(text).into_iter::<Vec<Option<u8>>>();
    let (cells, length) = match text[1..].trim_start().starts_with('[') {
        true => (rows.next()?.ok()?.concat(), rows.byte_offset()),
        false => (flat.next()?.ok()?, flat.byte_offset()),
    };
    let cells = cells
        .as_array::<81>()?
        .map(|cell| cell.unwrap_or(0).saturating_add(b'0'));
    Some((*plain::cells(&cells)?, length))
}
