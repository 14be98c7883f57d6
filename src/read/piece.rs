//! A line that holds no whole puzzle: a row, part of a wrapped puzzle, or prose.

use std::ops::Range;

use super::sign::{Sign, Value};
use super::text::Text;
use super::{fields, tokens};

/// With this many cells, a line is no row, however damaged.
pub const WIDE: usize = 20;

/// What came between a piece and the one before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gap {
    /// An empty line, a comment or a rule.
    pub any: bool,
    /// The lines of a frame.
    pub rules: u8,
    /// Whether one was the `*---*` with which Simple Sudoku frames a grid.
    pub starred: bool,
    /// Whether the piece before ended with a comma, as the items of a list do.
    comma: bool,
}

#[derive(Clone)]
pub struct Piece {
    pub text: Text,
    /// None for prose.
    pub signs: Vec<Sign>,
    pub gap: Gap,
    /// Whether words stand before the cells, as in a title with a number.
    has_prefix: bool,
}

impl Piece {
    /// The piece in a line. If there is none, the line widens `gap`.
    pub fn new(mut text: Text, words: &[Range<usize>], gap: &mut Gap) -> Option<Self> {
        let line = &text.plain[..];
        let (mut signs, has_prefix) = cells(line, words, gap.comma);
        if is_rule(line, &signs) {
            gap.rules = gap.rules.saturating_add(1);
            gap.starred |= line.trim_ascii_start().starts_with(b"*-");
        } else if !signs.is_empty() || !words.is_empty() {
            // A title's numbers are a row only if there are just enough of them.
            let is_title = has_prefix && signs.len() < WIDE && !matches!(signs.len(), 9 | 10);
            if is_title || is_prose(words, &signs) {
                signs = Vec::new();
            }
            let next_gap = Gap {
                comma: line.trim_ascii_end().ends_with(b","),
                ..Gap::default()
            };
            text.shorten();
            return Some(Self {
                text,
                signs,
                gap: std::mem::replace(gap, next_gap),
                has_prefix,
            });
        }
        gap.any = true;
        None
    }

    pub fn width(&self) -> usize {
        self.signs.len()
    }

    pub fn values(&self) -> impl Iterator<Item = Value> + Clone {
        self.signs.iter().map(|sign| sign.value)
    }

    /// Whether it has nine cells, give or take labels and a slip.
    pub fn is_row(&self) -> bool {
        matches!(self.width(), 7..=12)
    }

    pub fn has_digit(&self) -> bool {
        self.values().any(Value::has_digit)
    }

    /// The blank that fills it, if that could as well be a rule or a spacer.
    pub fn filler(&self) -> Option<Value> {
        let first = self.values().next()?;
        let could_be_rule = matches!(first, Value::Blank(b'-' | b'_' | b'*' | b' '));
        (could_be_rule && self.values().all(|value| value == first)).then_some(first)
    }

    /// Whether it counts up like the labels of columns.
    pub fn counts_up(&self) -> bool {
        let written = self
            .values()
            .filter(|&value| value != Value::NOTHING && value != Value::Stray);
        written.clone().count() == 9 && labels_in_place(written) == 9
    }

    /// Whether a grid with rows to spare can do without it.
    pub fn is_spare(&self) -> bool {
        let could_have_labels = self
            .signs
            .windows(2)
            .any(|pair| pair[0].span().end < pair[1].span().start);
        let is_sound = (self.width() == 9
            || (matches!(self.width(), 10..=12) && could_have_labels))
            && self.values().skip(1).all(Value::is_cell)
            && !self.has_prefix;
        !is_sound || self.counts_up() || self.filler().is_some()
    }

    /// The whole line, to point at.
    pub fn span(&self) -> Range<usize> {
        let line = &self.text.plain;
        let end = line.trim_ascii_end().len();
        end - line.trim_ascii().len()..end
    }
}

/// How many of nine values are in their place in the best-fitting series of labels.
pub fn labels_in_place(values: impl Iterator<Item = Value> + Clone) -> usize {
    let series = [
        b"123456789",
        b"012345678",
        b"987654321",
        b"ABCDEFGHI",
        b"ABCDEFGHJ",
        b"ABCDEFGHK",
        b"JKLMNOPQR",
    ];
    let is_label = |value: Value, label: u8| {
        value == Value::of_byte(label) || value == Value::of_byte(label.to_ascii_lowercase())
    };
    let in_place = |labels: &[u8; 9]| {
        values
            .clone()
            .zip(labels)
            .filter(|&(value, &label)| is_label(value, label))
            .count()
    };
    series.into_iter().map(in_place).max().unwrap_or(0)
}

/// The cells of a line, and whether prose stands before them.
fn cells(line: &[u8], words: &[Range<usize>], is_item: bool) -> (Vec<Sign>, bool) {
    if let Some(signs) =
        fields::delimited(line).or_else(|| fields::by_width(line, 9).filter(|_| !is_item))
    {
        return (signs, false);
    }
    let mut words = words;
    let framed;
    if let Ok(boxes) = <[_; 3]>::try_from(fields::between_bars(line)) {
        if let Some(signs) = fields::in_boxes(line, &boxes) {
            return (signs, false);
        }
        framed = tokens::words(line, boxes[0].start..boxes[2].end);
        words = &framed;
    }
    if let Some(signs) = letters(line, words) {
        return (signs, false);
    }
    let stretches = tokens::stretches(line, words)
        .map(|stretch| (tokens::signs(line, stretch), stretch[0] != words[0]));
    stretches
        .max_by_key(|(signs, _)| signs.len())
        .unwrap_or_default()
}

/// A row with letters of one case for its symbols.
fn letters(line: &[u8], words: &[Range<usize>]) -> Option<Vec<Sign>> {
    if words.iter().map(Range::len).sum::<usize>() != 9
        || words.iter().any(|word| 9 % word.len().max(1) != 0)
    {
        return None;
    }
    let signs: Vec<_> = words
        .iter()
        .flat_map(|word| tokens::packed(line, word.clone()))
        .collect();
    let all = |case: fn(&u8) -> bool| {
        signs.iter().all(|sign| {
            sign.value.is_blank() || matches!(sign.value, Value::Letter(letter) if case(&letter))
        })
    };
    (all(u8::is_ascii_lowercase) || all(u8::is_ascii_uppercase)).then_some(signs)
}

/// Whether the line is part of a frame. Nine dashes may be a row, which the block decides.
fn is_rule(line: &[u8], signs: &[Sign]) -> bool {
    let has = |bytes: &[u8]| line.iter().any(|byte| bytes.contains(byte));
    let is_uniform = signs.len() == 9 && signs.iter().all(|sign| sign.value == signs[0].value);
    !line.iter().any(u8::is_ascii_alphanumeric) && (has(b"+=~") || (has(b"-_*:") && !is_uniform))
}

fn is_prose(words: &[Range<usize>], signs: &[Sign]) -> bool {
    let count = |test: fn(Value) -> bool| signs.iter().filter(|sign| test(sign.value)).count();
    let is_title_row = count(Value::has_digit) == 0
        && signs.len() < 10
        && signs.iter().any(|sign| sign.value == Value::Stray);
    let is_inside = |word: &&Range<usize>| {
        signs
            .first()
            .is_some_and(|first| first.span().start < word.end)
            && signs
                .last()
                .is_some_and(|last| word.start < last.span().end)
    };
    let has_words = words
        .iter()
        .any(|word| !word.is_empty() && !is_inside(&word));
    let is_few =
        signs.len() < 7 && (has_words || count(Value::is_cell) < signs.len() - signs.len() / 6);
    // A date has zeros and two dots or dashes, but a row has one kind of blank.
    let has = |blank: u8| {
        signs
            .iter()
            .filter(|sign| sign.value == Value::Blank(blank))
            .count()
    };
    let is_date =
        signs.len() < WIDE && words.len() < 5 && has(b'0') > 0 && has(b'.') + has(b'-') == 2;
    is_title_row || is_few || is_date
}
