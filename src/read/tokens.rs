//! A line's words, and the stretches of them that are cells rather than prose.

use std::ops::Range;

use super::sign::{Sign, Value, is_null};

/// The words in `span` of a line. An empty pair of quotes is an empty word.
pub fn words(line: &[u8], span: Range<usize>) -> Vec<Range<usize>> {
    let in_word = |at: usize| match line[at] {
        // HoDoKu puts a plus before a digit that the player filled in.
        b'+' => at + 1 < span.end && line[at + 1].is_ascii_digit(),
        byte => !is_separator(byte),
    };
    let mut words = Vec::new();
    let mut at = span.start;
    while at < span.end {
        let length = (at..span.end).take_while(|&at| in_word(at)).count();
        if length > 0 || opens_empty_quotes(line, at) {
            words.push(at..at + length);
        }
        at += length.max(1);
    }
    words
}

fn is_separator(byte: u8) -> bool {
    matches!(
        byte,
        b' ' | b'\t'
            | b','
            | b';'
            | b'|'
            | b'!'
            | b':'
            | b'='
            | b'&'
            | b'/'
            | b'\\'
            | b'('
            | b')'
            | b'['
            | b']'
            | b'{'
            | b'}'
            | b'<'
            | b'>'
            | b'"'
            | b'\''
            | b'`'
            | b'~'
            | b'^'
            | b'#'
    )
}

fn opens_empty_quotes(line: &[u8], at: usize) -> bool {
    let ends_item = |rest: &[u8]| matches!(rest, [] | [b',' | b']' | b'}' | b')' | b' ', ..]);
    let starts_item = at == 0 || b",[{( \t".contains(&line[at - 1]);
    match line[at..] {
        [open @ (b'"' | b'\''), b' ', close, ref rest @ ..]
        | [open @ (b'"' | b'\''), close, ref rest @ ..] => {
            starts_item && open == close && ends_item(rest)
        }
        _ => false,
    }
}

/// How many bytes of `word` could be cells.
pub fn cell_bytes(word: &[u8]) -> usize {
    word.iter()
        .filter(|&&byte| byte == b'+' || Value::of_byte(byte).is_cell())
        .count()
}

/// The runs of `words` between prose and labels.
pub fn stretches<'a>(
    line: &'a [u8],
    words: &'a [Range<usize>],
) -> impl Iterator<Item = &'a [Range<usize>]> {
    let is_prose = |span: &Range<usize>| {
        let word = &line[span.clone()];
        // `c12` names a column, unless its letter could be a slip for a digit.
        let is_name = matches!(word, [first, _, _] if first.is_ascii_alphabetic() && !b"OolIxX".contains(first));
        let mostly_cells = 5 * cell_bytes(word) >= 3 * word.len() && !is_name;
        !(word.len() == 1 || mostly_cells || is_null(word) || matches!(word, [b'u', b'1'..=b'9']))
    };
    without_labels(line, words)
        .split(is_prose)
        .filter(|stretch| !stretch.is_empty())
}

/// Drops a number such as `[1]`, `#1`, `1)`, `1.` or `1:` before the cells, `[1]` after them,
/// and what a program puts before a list.
fn without_labels<'a>(line: &[u8], mut words: &'a [Range<usize>]) -> &'a [Range<usize>] {
    let is_only = |byte: u8| memchr::memchr_iter(byte, line).count() == 1;
    let is_closed = |word: &Range<usize>, closers: &[u8]| {
        word.len() < 7
            && line
                .get(word.end)
                .is_some_and(|&next| closers.contains(&next) && is_only(next))
    };
    let is_ordinal = |word: &Range<usize>| {
        matches!(
            line[word.clone()],
            [b'1'..=b'9', b'.'] | [b'1'..=b'9', b'0'..=b'9', b'.']
        )
    };
    let opens_list = |at: &usize| matches!(line[at + 1..].trim_ascii_start(), [b'[' | b'{', ..]);
    if let Some(assignment) = memchr::memchr(b'=', line).filter(opens_list) {
        words = &words[words.partition_point(|word| word.start < assignment)..];
    }
    if let [first, second, ..] = words {
        let is_numbered = line[..first.start].ends_with(b"#")
            || (is_ordinal(first) && line[first.end] == b' ' && !matches!(second.len(), 2 | 3));
        let is_item = line[first.start..].starts_with(b"- [");
        if is_numbered || is_item || is_closed(first, b"]):") {
            words = &words[1..];
        }
    }
    match words {
        [rest @ .., last]
            if !rest.is_empty()
                && is_closed(last, b"])")
                && b"[(".contains(&line[last.start - 1]) =>
        {
            rest
        }
        _ => words,
    }
}

/// The cells of a stretch: one per word where they are spaced out, else one per character.
pub fn signs(line: &[u8], stretch: &[Range<usize>]) -> Vec<Sign> {
    let value = |word: &Range<usize>| Value::of_word(&line[word.clone()]);
    let singles = stretch.iter().filter_map(value).count();
    let is_spaced = match stretch {
        // A list printed with one item per line.
        [word] => word.is_empty() || is_null(&line[word.clone()]),
        _ => stretch.len() >= 7 && 3 * singles >= 2 * stretch.len(),
    };
    if is_spaced {
        let sign =
            |word: &Range<usize>| Sign::new(value(word).unwrap_or(Value::Stray), word.clone());
        stretch.iter().map(sign).collect()
    } else {
        stretch
            .iter()
            .flat_map(|word| packed(line, word.clone()))
            .collect()
    }
}

/// The cells of a word, one per character.
pub fn packed(line: &[u8], word: Range<usize>) -> impl Iterator<Item = Sign> {
    let start = word.start;
    word.filter(|&at| line[at] != b'+').map(move |at| {
        let value = match Value::of_byte(line[at]) {
            Value::Digit(digit) if at > start && line[at - 1] == b'+' => Value::Later(digit),
            value => value,
        };
        Sign::new(value, at..at + 1)
    })
}
