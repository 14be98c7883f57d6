//! One line, with its characters reduced to plain ASCII look-alikes.

use std::borrow::Cow;
use std::ops::Range;

use encoding_rs::WINDOWS_1252;

use super::{Problem, ReadError, Spot, printable};

/// Stands for any other character beyond ASCII, and for control codes.
const OTHER: u8 = b'@';

/// How much of a line a message may quote on each side of a spot.
const CONTEXT: usize = 100;

#[derive(Clone)]
pub struct Text {
    pub number: u64,
    /// The line in ASCII, without colour codes and comment.
    pub plain: Vec<u8>,
    /// For each byte of `plain`, its character in `source`.
    origins: Vec<u32>,
    source: Vec<char>,
}

impl Text {
    pub fn new(number: u64, bytes: &[u8]) -> Self {
        let decoded = str::from_utf8(bytes).map_or_else(
            |_| WINDOWS_1252.decode_without_bom_handling(bytes).0,
            Cow::Borrowed,
        );
        let is_link = decoded.contains("://");
        let source: Vec<char> = decoded.chars().collect();
        let mut plain = Vec::with_capacity(source.len());
        let mut origins = Vec::with_capacity(source.len());
        let mut at = 0;
        while at < source.len() {
            let (used, byte, times) = look_alike(&source[at..], is_link);
            for _ in 0..times {
                plain.push(byte);
                origins.push(at as u32);
            }
            at += used;
        }
        if has_hashes_for_blanks(plain.trim_ascii()) {
            plain
                .iter_mut()
                .filter(|byte| **byte == b'#')
                .for_each(|byte| *byte = b'.');
        }
        plain.truncate(comment_start(&plain));
        Self {
            number,
            plain,
            origins,
            source,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.source
            .iter()
            .all(|&character| character.is_whitespace() || character == '\u{feff}')
    }

    /// Whether the line has one of `words`, which are in lower case.
    pub fn mentions(&self, words: &[&str]) -> bool {
        let has = |word: &&str| {
            self.plain
                .windows(word.len())
                .any(|window| window.eq_ignore_ascii_case(word.as_bytes()))
        };
        words.iter().any(has)
    }

    /// Drops what lies beyond any row of a grid, so that lines can wait in little memory.
    pub fn shorten(&mut self) {
        fn keep_start<T>(items: &mut Vec<T>) {
            items.truncate(1024);
            items.shrink_to(1024);
        }
        keep_start(&mut self.plain);
        keep_start(&mut self.origins);
        keep_start(&mut self.source);
    }

    /// An error that points at `span` of `plain`.
    pub fn error(&self, problem: Problem, span: Range<usize>) -> ReadError {
        let length = self.source.len();
        let origin = |at: usize| {
            self.origins
                .get(at)
                .map_or(length, |&origin| length.min(origin as usize))
        };
        let start = origin(span.start);
        let end = span
            .last()
            .map_or(start, |last| length.min(origin(last) + 1))
            .min(start + CONTEXT);
        let quote = |range: Range<usize>| printable(self.source[range].iter().copied());
        let spot = Spot {
            line: self.number,
            column: start + 1,
            before: quote(start.saturating_sub(CONTEXT)..start),
            culprit: quote(start..end),
            after: quote(end..length.min(end + CONTEXT)),
        };
        ReadError {
            problem,
            spot: Some(Box::new(spot)),
        }
    }
}

/// How many characters at the start of `rest` belong together, their byte, and how often it stands.
fn look_alike(rest: &[char], is_link: bool) -> (usize, u8, usize) {
    match *rest {
        ['\u{1b}', '[', ref code @ ..] => {
            let length = code
                .iter()
                .take_while(|&&next| next.is_ascii_digit() || next == ';')
                .count();
            (length + 3, b' ', 0)
        }
        ['\\', 'n' | 'r' | 't', ..] => (2, b' ', 1),
        ['%', high, low, ..]
            if is_link
                && let (Some(high @ 0..8), Some(low)) = (high.to_digit(16), low.to_digit(16)) =>
        {
            (3, single(char::from((16 * high + low) as u8)), 1)
        }
        [
            '\u{ad}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'
            | '\u{fe0f}'
            | '\u{20e3}'
            | '\u{feff}',
            ..,
        ] => (1, b' ', 0),
        ['…', ..] => (1, b'.', 3),
        _ => (1, single(rest[0]), 1),
    }
}

fn single(character: char) -> u8 {
    match character {
        '\t' | ' '..='~' => character as u8,
        '\u{ff01}'..='\u{ff5e}' => (u32::from(character) - 0xfee0) as u8,
        '·' | '•' | '∙' | '⋅' | '‧' | '・' | '･' | '。' | '○' | '◦' | '〇' | '□' | '☐' | '▢'
        | '⬜' | '×' => b'.',
        '‐'..='―' | '−' | 'ー' => b'-',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' | '‖' => {
            b'|'
        }
        '─'..='╿' => b'=',
        '‘'..='‟' | '«' | '»' => b'"',
        '、' => b',',
        'ö' | 'Ö' => b'o',
        _ if character.is_whitespace() || character == '\u{1a}' => b' ',
        _ => OTHER,
    }
}

fn has_hashes_for_blanks(line: &[u8]) -> bool {
    let hashes = || memchr::memchr_iter(b'#', line).count();
    matches!(line.len(), 72..=90)
        && line.iter().all(|byte| matches!(byte, b'#' | b'1'..=b'9'))
        && (4..line.len()).contains(&hashes())
}

fn comment_start(plain: &[u8]) -> usize {
    let line = plain.trim_ascii_start();
    let from = match line {
        // A row of a spreadsheet may start with an empty field.
        [b';', rest @ ..]
            if !rest
                .trim_ascii_end()
                .iter()
                .skip_while(|&&byte| byte == b';')
                .any(|&byte| byte == b';')
                && !line.starts_with(b";;;;") =>
        {
            return 0;
        }
        [b'%', ..] => return 0,
        // `#12` numbers a puzzle.
        [b'#', rest @ ..] if matches!(rest.iter().position(|byte| !byte.is_ascii_digit()), Some(end @ 1..7) if b" \t:".contains(&rest[end])) => {
            plain.len() - rest.len()
        }
        _ => 0,
    };
    let starts_comment = |&at: &usize| {
        let is_word_start = at == 0 || plain[at - 1].is_ascii_whitespace();
        is_word_start && matches!(plain[at..], [b'#', ..] | [b'/', b'/', ..])
    };
    (from..plain.len())
        .find(starts_comment)
        .unwrap_or(plain.len())
}
