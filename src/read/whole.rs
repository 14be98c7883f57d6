//! Puzzles that stand whole in one line, whatever stands around them.

use std::ops::Range;

use super::sequence::{continued, is_full};
use super::sign::{self, Sign, Value};
use super::text::Text;
use super::{Problem, ReadError, fields, library, tokens};
use crate::board::{Cell, Digit, DigitSet, Puzzle};

type Outcome = Result<Puzzle, ReadError>;

/// A word of this many cells, beside a good puzzle, is a damaged puzzle and no id.
const NEAR_MISS: usize = 70;

#[derive(Default)]
pub struct Found {
    pub outcomes: Vec<Outcome>,
    /// Whether a solution stood beside them.
    pub with_solution: bool,
}

/// The puzzles of a line and the errors of those that are damaged; none if it is a piece.
pub fn read(text: &Text, words: &[Range<usize>]) -> Found {
    let mut outcomes: Vec<_> = match library::read(text).or_else(|| library::saved_game(text)) {
        Some(outcome) => vec![outcome],
        None => in_words(text, words),
    };
    if outcomes.iter().all(is_solution) {
        outcomes.extend(spread_out(text, words));
    }
    if outcomes.iter().all(is_solution) {
        // A full grid must not stand in for the damaged puzzle beside it.
        let is_beside_solution = !outcomes.is_empty();
        outcomes.extend(
            rounded(text, words)
                .or_else(|| damaged(text, words, is_beside_solution))
                .map(Err),
        );
    }
    let with_solution = outcomes.iter().any(is_solution) && !outcomes.iter().all(is_solution);
    if with_solution {
        outcomes.retain(|outcome| !is_solution(outcome));
    }
    if let Some(position) = one_position(&outcomes) {
        outcomes = vec![Ok(position)];
    }
    Found {
        outcomes,
        with_solution,
    }
}

fn is_solution(outcome: &Outcome) -> bool {
    outcome.as_ref().is_ok_and(is_full)
}

/// The puzzle of `signs`, which should be 81 and all in this line.
pub fn from_signs(text: &Text, signs: &[Sign]) -> Outcome {
    if signs.len() != 81 {
        return Err(text.error(sign::wrong_length(signs), sign::surplus(signs, 81)));
    }
    sign::puzzle(signs).map_err(|(problem, cell)| text.error(problem, signs[cell.index()].span()))
}

fn in_words(text: &Text, words: &[Range<usize>]) -> Vec<Outcome> {
    // On its own, a word that is too short may be the start of a wrapped puzzle.
    let shortest = if words.iter().any(|word| word.len() >= 81) {
        NEAR_MISS
    } else {
        81
    };
    let long = || words.iter().filter(|word| word.len() >= shortest);
    let has_blank = |word: &Range<usize>| {
        text.plain[word.clone()]
            .iter()
            .any(|&byte| Value::of_byte(byte).is_blank())
    };
    let is_paired = long().count() == 2 && long().any(has_blank);
    // What stands beside a puzzle with no blank at all is its solution, even if damaged.
    let is_solution_damaged =
        |word: &Range<usize>| is_paired && word.len() != 81 && !has_blank(word);
    let wanted = long().filter(|word| !is_solution_damaged(word));
    wanted
        .filter_map(|word| in_word(text, word.clone()))
        .collect()
}

/// The puzzle that one word is or holds.
fn in_word(text: &Text, mut word: Range<usize>) -> Option<Outcome> {
    let line = &text.plain[..];
    if word.len() == 85
        && line[word.clone()].starts_with(b"**")
        && line[word.clone()].ends_with(b"**")
    {
        word = word.start + 2..word.end - 2;
    }
    let extensions = [".html", ".htm", ".php", ".png", ".txt"].iter();
    word.end -= extensions
        .filter(|extension| line[word.clone()].ends_with(extension.as_bytes()))
        .map(|extension| extension.len())
        .sum::<usize>();
    let signs: Vec<_> = tokens::packed(line, affixed(line, &word).unwrap_or(word)).collect();
    let count = |test: fn(Value) -> bool| signs.iter().filter(|sign| test(sign.value)).count();
    let is_rule = count(|value| matches!(value, Value::Blank(b'-' | b'_' | b'*'))) > 0
        && count(Value::is_blank) == signs.len();
    let is_prose = match signs.len() {
        81 => false,
        // Larger grids have letters among their digits.
        144 | 256 | 625 => 3 * count(Value::is_cell) < signs.len(),
        length => 10 * count(Value::is_cell) < 8 * length,
    };
    match signs.len() {
        _ if is_rule || is_prose => None,
        729 => Some(candidate_string(text, &signs)),
        _ => Some(from_signs(text, &signs)),
    }
}

/// The 81 cells in a word such as `play?0040…` or `id_0040…`.
fn affixed(line: &[u8], word: &Range<usize>) -> Option<Range<usize>> {
    let is_affix = |affix: &[u8]| {
        affix
            .iter()
            .filter(|byte| byte.is_ascii_alphabetic())
            .count()
            > 1
            || matches!(affix, [b'?'] | [b'?', b'a'..=b'z'])
            || affix.is_empty()
    };
    let run_of = |in_run: fn(&u8) -> bool| {
        let mut start = word.start;
        for run in line[word.clone()].split(|byte| !in_run(byte)) {
            if run.len() == 81
                && is_affix(&line[word.start..start])
                && is_affix(&line[start + 81..word.end])
            {
                return Some(start..start + 81);
            }
            start += run.len() + 1;
        }
        None
    };
    (word.len() < 200).then(|| {
        run_of(u8::is_ascii_digit).or_else(|| run_of(|&byte| byte == b'.' || byte.is_ascii_digit()))
    })?
}

/// Nine places per cell, each with its own digit or a blank.
fn candidate_string(text: &Text, places: &[Sign]) -> Outcome {
    let mut cells = Vec::new();
    for (cell, places) in Cell::all().zip(places.chunks(9)) {
        let mut marks = DigitSet::EMPTY;
        for (digit, place) in Digit::all().zip(places) {
            match place.value {
                Value::Blank(_) => {}
                Value::Digit(written) if written == digit => marks.insert(digit),
                Value::Digit(_) => return Err(text.error(Problem::Length(729), place.span())),
                _ => return Err(text.error(Problem::Stray(cell), place.span())),
            }
        }
        cells.push(Sign::new(
            marks.only().map_or(Value::Marks(marks), Value::Digit),
            places[0].span(),
        ));
    }
    from_signs(text, &cells)
}

/// Puzzles with separators between their cells, rows or boxes.
fn spread_out(text: &Text, words: &[Range<usize>]) -> Vec<Outcome> {
    let line = &text.plain[..];
    if line.len() < 81 {
        return Vec::new();
    }
    let by_place =
        fields::delimited(line).or_else(|| fields::by_width(line, 81).filter(|_| words.len() > 11));
    if let Some(signs) = by_place.filter(|signs| signs.len() >= NEAR_MISS) {
        return vec![from_signs(text, &signs)];
    }
    let mut outcomes = Vec::new();
    for stretch in tokens::stretches(line, words)
        .flat_map(|stretch| stretch.split(|word| word.len() >= NEAR_MISS))
    {
        let signs = tokens::signs(line, without_rating(stretch));
        let is_nested = |grid: &[Sign]| {
            line[grid[80].span().end..]
                .iter()
                .take(3)
                .any(|byte| b"]})".contains(byte))
        };
        if signs.len() < 81
            || !signs
                .iter()
                .any(|sign| sign.value.has_digit() || sign.value == Value::Blank(b'0'))
        {
            continue;
        } else if signs.len().is_multiple_of(81)
            && (signs.len() == 81 || signs.chunks(81).all(is_nested))
        {
            outcomes.extend(signs.chunks(81).map(|grid| with_even_rows(text, grid)));
        } else {
            outcomes.push(from_signs(text, &signs));
        }
    }
    outcomes
}

/// Nine rows of nine, without the numbers before and after them.
fn without_rating(stretch: &[Range<usize>]) -> &[Range<usize>] {
    let mut runs = stretch.chunk_by(|a, b| a.len() == b.len());
    runs.find(|run| run.len() == 9 && run[0].len() == 9 && stretch.len() < 14)
        .unwrap_or(stretch)
}

/// The puzzle of 81 signs, unless they come in nine groups that are not nine each.
fn with_even_rows(text: &Text, signs: &[Sign]) -> Outcome {
    let between = |a: &Sign, b: &Sign| &text.plain[a.span().end..b.span().start];
    let bracketed = signs.chunk_by(|a, b| !between(a, b).iter().any(|byte| b"]})".contains(byte)));
    let spaced = signs.chunk_by(|a, b| between(a, b).is_empty());
    for rows in [bracketed.collect::<Vec<_>>(), spaced.collect()] {
        if let Some(index) = rows
            .iter()
            .position(|row| row.len() != 9)
            .filter(|_| rows.len() == 9)
        {
            let problem = Problem::RowLength {
                row: index + 1,
                cells: rows[index].len(),
            };
            return Err(text.error(problem, sign::surplus(rows[index], 9)));
        }
    }
    from_signs(text, signs)
}

/// A number such as `8.3E+79`, which is what a spreadsheet leaves of 81 digits.
fn rounded(text: &Text, words: &[Range<usize>]) -> Option<ReadError> {
    let line = &text.plain[..];
    let is_rounded = |word: &&Range<usize>| {
        matches!(
            line[(*word).clone()],
            [b'0'..=b'9', .., b'E' | b'e', b'+', b'5'..=b'8', b'0'..=b'9']
        )
    };
    let word = words.iter().find(is_rounded)?;
    let has_decimal_comma = matches!(line[..word.start], [.., b'1'..=b'9', b','])
        && !line[word.clone()].contains(&b'.');
    let start = word.start - if has_decimal_comma { 2 } else { 0 };
    Some(text.error(Problem::Rounded, start..word.end))
}

/// A word of too few cells that cannot be the start of a wrapped puzzle, as more follows it.
fn damaged(text: &Text, words: &[Range<usize>], is_beside_solution: bool) -> Option<ReadError> {
    let line = &text.plain[..];
    let shortest = if is_beside_solution { 41 } else { NEAR_MISS };
    let share = |word: &Range<usize>| 10 * tokens::cell_bytes(&line[word.clone()]) / word.len();
    let is_lettered = |word: &Range<usize>| {
        word.len() >= NEAR_MISS
            && share(word) >= 4
            && !line[word.clone()].iter().any(u8::is_ascii_digit)
            && share(word) < 10
    };
    let word = words.iter().find(|word| {
        (shortest..81).contains(&word.len()) && (share(word) >= 9 || is_lettered(word))
    })?;
    let is_field = !line[word.end..].trim_ascii().is_empty()
        || line[..word.start].iter().any(|byte| b",;\t".contains(byte));
    let signs: Vec<_> = tokens::packed(line, word.clone()).collect();
    let has_cells = signs.iter().any(|sign| !sign.value.is_blank());
    from_signs(text, &signs)
        .err()
        .filter(|_| has_cells && (is_field || is_beside_solution || is_lettered(word)))
}

/// The one position that givens, digits so far and pencil marks describe between them.
fn one_position(outcomes: &[Outcome]) -> Option<Puzzle> {
    let stages = outcomes.iter().map(|outcome| outcome.as_ref().ok());
    let mut stages: Vec<_> =
        matches!(outcomes.len(), 2 | 3).then(|| stages.collect::<Option<_>>())??;
    stages.sort_by_key(|stage| (stage.marks.is_some(), stage.digits.filled().len()));
    let (first, rest) = stages.split_first()?;
    if rest.contains(first) && rest.iter().all(|stage| stage.marks.is_none()) {
        return None;
    }
    rest.iter().try_fold((*first).clone(), |position, stage| {
        continued(&position, stage, stage.marks.is_some())
    })
}
