//! The fast route for lists with one puzzle to a line.
//!
//! It takes only lines that `text` would read the same way, and checks every cell.

use super::input::Input;
use super::sequence::Sequence;
use super::{Keep, text::LONG};

/// Takes lines for as long as it can.
pub fn read(input: &mut Input, sequence: &mut Sequence) {
    let skips_solutions = sequence.keep == Keep::None;
    let bare = |text| Some((cells(line_of_81(text)?)?, 82));
    while let Some((cells, length)) =
        bare(input.rest.as_bytes()).or_else(|| with_notes(input.rest.as_bytes(), skips_solutions))
    {
        sequence.batch.push_cells(cells, input.place.line);
        sequence.list_end = Some(input.place.line);
        (input.rest, input.place.line) = (&input.rest[length..], input.place.line + 1);
    }
}

fn line_of_81(text: &[u8]) -> Option<&[u8]> {
    text.get(..82)?.strip_suffix(b"\n")
}

/// A puzzle after an id, and before its solution, a rating or a comment; and the line's length.
fn with_notes(text: &[u8], skips_solutions: bool) -> Option<(&[u8; 81], usize)> {
    let line = &text[..memchr::memchr(b'\n', &text[..text.len().min(1024)])?];
    let is_separator = |byte: &u8| b" \t,;|\"".contains(byte);
    let could_be_id = |byte: &&u8| byte.is_ascii_alphanumeric() || b" \t,._-\"".contains(byte);
    let id = line.iter().take(LONG - 1).take_while(could_be_id).count();
    let mut starts = (0..=id).filter(|&start| start == 0 || is_separator(&line[start - 1]));
    let (start, puzzle) = starts.find_map(|at| Some((at, cells(line.get(at..at + 81)?)?)))?;
    let mut notes = &line[start + 81..];
    let is_full = |grid| cells(grid).is_some_and(|grid| !has_blank(grid));
    if skips_solutions && notes.get(1..82).is_some_and(is_full) && is_separator(&notes[0]) {
        notes = &notes[82..];
    }
    let is_harmless = notes.len() < LONG && notes.first().is_none_or(is_separator);
    (has_blank(puzzle) && (is_harmless || notes.starts_with(b" # ")))
        .then_some((puzzle, line.len() + 1))
}

/// `bytes`, if they are 81 digits and dots.
#[inline(always)]
pub fn cells(bytes: &[u8]) -> Option<&[u8; 81]> {
    let is_other = |byte: u8| (byte.wrapping_sub(b'0') > 9) & (byte != b'.');
    bytes.as_array().filter(|cells| !any(cells, is_other))
}

fn has_blank(cells: &[u8; 81]) -> bool {
    any(cells, |byte| byte < b'1')
}

/// With no early exit, this compiles to vector instructions.
#[inline(always)]
fn any(cells: &[u8; 81], test: impl Fn(u8) -> bool) -> bool {
    cells.iter().fold(false, |found, &byte| found | test(byte))
}
