//! The fast route for lists with one puzzle to a line.
//!
//! It takes only lines that `text` would read the same way, and checks every cell.

use super::cells::{LONG, has_blank, plain_cells};
use super::input::Input;
use super::sequence::Sequence;
use super::{Keep, Stated};

/// Takes lines for as long as it can.
pub fn read(input: &mut Input, sequence: &mut Sequence) {
    let skips_solutions = sequence.keep == Keep::None;
    let (mut text, mut line) = (input.rest.as_bytes(), input.place.line);
    while let Some((cells, length)) = bare(text).or_else(|| with_notes(text, skips_solutions)) {
        sequence.plain(cells, line);
        sequence.list_end = Some(line);
        let gap = usize::from(text.get(length) == Some(&b'\n'));
        (text, line) = (&text[length + gap..], line + 1 + gap as u64);
    }
    (input.rest, input.place.line) = (&input.rest[input.rest.len() - text.len()..], line);
}

/// A puzzle, and the length of its line.
fn bare(text: &[u8]) -> Option<(&[u8; 81], usize)> {
    Some((plain_cells(text.get(..82)?.strip_suffix(b"\n")?)?, 82))
}

/// The same after an id, and before a solution, a rating or a comment.
fn with_notes(text: &[u8], skips_solutions: bool) -> Option<(&[u8; 81], usize)> {
    let line = &text[..memchr::memchr(b'\n', &text[..text.len().min(1024)])?];
    let is_separator = |byte: &u8| matches!(byte, b' ' | b'\t' | b',' | b';' | b'|' | b'"');
    let is_id =
        |byte: &u8| matches!(byte, b'-' | b'.' | b'0'..=b'9' | b'_' | b'a'..=b'z' | b'A'..=b'Z');
    let mut start = 0;
    let puzzle = loop {
        match plain_cells(line.get(start..start + 81).filter(|_| start < LONG)?) {
            Some(puzzle) => break puzzle,
            None => start += 1 + line[start..].iter().position(|byte| !is_id(byte))?,
        }
        matches!(line[start - 1], b' ' | b'\t' | b',' | b'"').then_some(())?;
    };
    let mut notes = &line[start + 81..];
    let is_full = |grid| plain_cells(grid).is_some_and(|grid| !has_blank(grid));
    if skips_solutions && notes.get(1..82).is_some_and(is_full) && is_separator(&notes[0]) {
        notes = &notes[82..];
    }
    let is_harmless = notes.len() < LONG && notes.first().is_none_or(is_separator);
    let is_harmless = (is_harmless && !Stated::could_be_in(notes)) || notes.starts_with(b" # ");
    (has_blank(puzzle) && is_harmless).then_some((puzzle, line.len() + 1))
}
