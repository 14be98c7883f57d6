//! The fast route for lists with one puzzle per line.
//!
//! It takes only lines that the general rules would read the same way, and checks every cell.

use super::Batch;

/// Fields this long might be a damaged puzzle, which the general rules must judge.
const LONG_FIELD: usize = 60;

/// Longer lines are left to the general route, which knows the limit.
const LONG_LINE: usize = 1024;

/// Moves lines from the start of `bytes` to `out` for as long as it can, and returns the rest.
pub fn take_lines<'a>(mut bytes: &'a [u8], first_number: u64, out: &mut Batch) -> &'a [u8] {
    for number in first_number.. {
        let Some((cells, rest)) = bare_line(bytes).or_else(|| line_with_fields(bytes)) else {
            break;
        };
        out.push_cells(cells, number);
        bytes = rest;
    }
    bytes
}

#[inline]
fn bare_line(bytes: &[u8]) -> Option<(&[u8; 81], &[u8])> {
    let (cells, rest) = bytes.split_first_chunk()?;
    let rest = after_line_end(rest)?;
    are_cells(cells).then_some((cells, rest))
}

/// One puzzle among short fields and perhaps its solution, then perhaps a comment.
fn line_with_fields(bytes: &[u8]) -> Option<(&[u8; 81], &[u8])> {
    let end = memchr::memchr2(b'\n', b'\r', &bytes[..bytes.len().min(LONG_LINE)])?;
    let (mut line, rest) = (&bytes[..end], after_line_end(&bytes[end..])?);
    if line.trim_ascii_start().starts_with(b";") {
        return None;
    }
    let mut puzzle = None;
    loop {
        let length = match line.first_chunk() {
            Some(cells) if are_cells(cells) => {
                if has_blank(cells) && puzzle.replace(cells).is_some() {
                    return None;
                }
                81
            }
            _ => short_field(line, puzzle.is_some())?,
        };
        match line[length..] {
            [] | [b' ' | b'\t', b'#', ..] => return Some((puzzle?, rest)),
            [separator, ref tail @ ..] if is_separator(separator) => line = tail,
            _ => return None,
        }
    }
}

/// The length of the field at the start of `line`, unless it could change how the line reads.
fn short_field(line: &[u8], after_puzzle: bool) -> Option<usize> {
    let harmless = |byte: &&u8| match byte {
        b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z' | b'.' | b'-' | b'_' | b'=' => true,
        // In Windows' Latin-1 this one byte is an ellipsis, so three cells.
        0x85 => false,
        b'/' | b':' | b'(' | b')' | 0x80.. => after_puzzle,
        _ => false,
    };
    let length = line.iter().take_while(harmless).count();
    (length < LONG_FIELD).then_some(length)
}

fn is_separator(byte: u8) -> bool {
    matches!(byte, b',' | b';' | b'\t' | b' ' | b'"' | b'|')
}

#[inline]
fn after_line_end(bytes: &[u8]) -> Option<&[u8]> {
    match bytes {
        [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] => Some(rest),
        _ => None,
    }
}

#[inline(always)]
fn are_cells(cells: &[u8; 81]) -> bool {
    !any(cells, |byte| (byte.wrapping_sub(b'0') > 9) & (byte != b'.'))
}

fn has_blank(cells: &[u8; 81]) -> bool {
    any(cells, |byte| byte < b'1')
}

/// With no early exit, this compiles to vector instructions.
#[inline(always)]
fn any(cells: &[u8; 81], test: impl Fn(u8) -> bool) -> bool {
    cells.iter().fold(false, |found, &byte| found | test(byte))
}
