//! A step's picture in characters: a one-digit map, a unit's matrix, or the pencil marks.

use super::block::{Block, WIDTH, columns, pad};
use super::frame::{Frame, sign_of};
use super::passage::passage;
use super::position::written;
use crate::board::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, House, Layout};
use crate::words::picture::{self as words, Key, Mark, PROVED, Picture, RULED_OUT, View};
use crate::words::{Language, Paragraph, Role, Sentence};

/// The columns in which text can start beside a grid: a legend must fit below it, and the text beside.
const NARROWEST_MAP: usize = 30;
const WIDEST_MAP: usize = 42;

/// `shown` with its legend and `argument`, side by side if they fit.
pub fn illustrated(language: Language, shown: &Picture, argument: &[Paragraph]) -> Block {
    let drawing = picture(shown);
    let keys = keys(language, shown);
    let below = |top| Block::stacked([top, passage(argument, WIDTH - 2).indented(2)]);
    let View::Digit(digit) = shown.view else {
        return below(drawing.above(legend(&keys, WIDTH - 2).indented(2)));
    };
    let column = NARROWEST_MAP.max(drawing.width() + 3);
    let width = WIDTH - column.min(WIDEST_MAP);
    let note = Block::wrapped(
        &words::only_shown(language, digit).in_role(Role::Faint),
        width,
    );
    if column > WIDEST_MAP {
        return below(drawing.above(note.above(legend(&keys, WIDTH - 2)).indented(2)));
    }
    let listed = keys
        .iter()
        .map(|key| legend(std::slice::from_ref(key), width));
    let listed = Block::stacked([note.clone(), listed.collect()]).lowered(2);
    let stacked = below(drawing.clone().beside(column, &listed));
    let mut lines = argument.iter().flatten();
    if lines.any(|line| !line.label.is_empty() || !line.aside.is_empty()) {
        return stacked;
    }
    // The legend takes whichever side leaves the fewest lines.
    let text = Block::stacked([note, passage(argument, width)]);
    let with_legend = Block::stacked([text.clone(), legend(&keys, width)]);
    let underlined = drawing.clone().above(legend(&keys, column - 4).indented(2));
    let layouts = [
        drawing.beside(column, &with_legend),
        underlined.beside(column, &text),
        stacked,
    ];
    layouts
        .into_iter()
        .min_by_key(Block::height)
        .unwrap_or_default()
}

/// The picture alone, without its legend.
pub fn picture(shown: &Picture) -> Block {
    match shown.view {
        View::Digit(digit) => Frame::Numbered.draw(shown.grid.layout(), CellSet::EMPTY, |cell| {
            on_map(shown, cell, digit)
        }),
        View::Unit(house) => {
            let grid = lettered(shown, house);
            let column = grid.width() + 5;
            grid.beside(column, &matrix(shown, house).lowered(2))
        }
        View::Candidates => Frame::Numbered.draw(shown.grid.layout(), CellSet::EMPTY, |cell| {
            pencilled(shown, cell)
        }),
    }
}

/// What the signs in the frame of `layout` mean.
pub(super) fn layout_keys(language: Language, layout: &Layout) -> Vec<Key> {
    let key = |house: House| {
        let meaning = match house.is_box() {
            true => words::windows(language),
            false => Sentence::of(language, house),
        };
        let sign = sign_of(house)?.to_string();
        Some(Key {
            role: Role::Plain,
            sign,
            meaning,
        })
    };
    let mut keys: Vec<_> = layout.houses().iter().filter_map(key).collect();
    keys.dedup();
    keys
}

pub fn legend(keys: &[Key], width: usize) -> Block {
    let entries = keys.iter().map(entry);
    let (short, long): (Vec<_>, Vec<_>) = entries.partition(|entry| columns(entry) <= width);
    Block::flowed(short, 3, width).above(
        long.iter()
            .map(|entry| Block::wrapped(entry, width))
            .collect(),
    )
}

/// The picture's own legend, and what its view adds.
pub(super) fn keys(language: Language, shown: &Picture) -> Vec<Key> {
    let key = |role, sign: &str, meaning| Key {
        role,
        sign: sign.to_owned(),
        meaning,
    };
    let possible = key(Role::Plain, "o", words::possible(language));
    let mut keys = match shown.view {
        View::Digit(digit) => vec![
            key(Role::Given, &digit.to_string(), words::placed(language)),
            possible,
        ],
        View::Unit(_) => vec![possible],
        View::Candidates => {
            let cells = shown
                .grid
                .layout()
                .cells()
                .iter()
                .map(|cell| pencilled(shown, cell).to_string());
            let lone = cells.filter(|text| text.ends_with('.')).take(1);
            lone.map(|text| key(Role::Faint, &text, words::lone_candidate(language)))
                .collect()
        }
    };
    keys.extend(shown.legend.iter().map(|own| match shown.view {
        View::Candidates => as_pencilled(shown, own),
        _ => own.clone(),
    }));
    keys.extend(layout_keys(language, shown.grid.layout()));
    keys
}

/// What stands before the digits that a step concludes about, at the end of their cell.
const RESULTS: [(&str, &str); 2] = [(RULED_OUT, "-"), (PROVED, "=")];

/// `key` with a sample from the pencil marks, if it is for a result.
fn as_pencilled(shown: &Picture, key: &Key) -> Key {
    let lead = RESULTS.iter().find(|result| result.0 == key.sign);
    let first = shown.marks.iter().find(|mark| mark.sign == key.sign);
    let sample = lead
        .zip(first)
        .map(|(&(sign, lead), mark)| format!("{lead}{}", signed(shown, mark.candidate.cell, sign)));
    Key {
        sign: sample.unwrap_or_else(|| key.sign.clone()),
        ..key.clone()
    }
}

fn entry(key: &Key) -> Sentence {
    Sentence::join(
        [
            key.role.text(&key.sign),
            key.meaning.clone().in_role(Role::Faint),
        ],
        " ",
    )
}

/// The names of `cell` and the signs of `marks`, each once. Commas part those that are letters.
pub(super) fn tags<'a>(
    shown: &'a Picture,
    cell: Cell,
    marks: impl Iterator<Item = &'a Mark>,
) -> Sentence {
    let names = shown.names_on(cell).map(|name| (&name.sign, name.role));
    let mut signs: Vec<(&String, Role)> = Vec::new();
    for (sign, role) in names.chain(marks.map(|mark| (&mark.sign, mark.role))) {
        if !sign.is_empty() && signs.iter().all(|known| known.0 != sign) {
            signs.push((sign, role));
        }
    }
    let is_label = |sign: &str| sign != RULED_OUT && sign.starts_with(char::is_alphabetic);
    let (labels, symbols): (Vec<_>, Vec<_>) = signs.into_iter().partition(|sign| is_label(sign.0));
    let [labels, symbols] =
        [labels, symbols].map(|signs| signs.into_iter().map(|(sign, role)| role.text(sign)));
    Sentence::join(
        [Sentence::join(labels, ","), Sentence::join(symbols, "")],
        "",
    )
}

/// The digits of `cell` that bear `sign`.
fn signed(shown: &Picture, cell: Cell, sign: &str) -> DigitSet {
    let marks = shown.marks.iter().filter(|mark| mark.sign == sign);
    let candidates: CandidateSet = marks.map(|mark| mark.candidate).collect();
    candidates.digits_in(cell)
}

/// The role of the last mark on `candidate`.
fn role(shown: &Picture, candidate: Candidate) -> Option<Role> {
    shown.marks_on(candidate).last().map(|mark| mark.role)
}

/// An open candidate's sign, where its digit goes without saying.
fn spot(shown: &Picture, candidate: Candidate) -> Sentence {
    match tags(shown, candidate.cell, shown.marks_on(candidate)) {
        _ if !shown.grid.is_open(candidate) => Role::Faint.text('.'),
        tags if tags.is_empty() => role(shown, candidate).unwrap_or_default().text('o'),
        tags => tags,
    }
}

pub(super) fn on_map(shown: &Picture, cell: Cell, digit: Digit) -> Sentence {
    let candidate = Candidate::new(cell, digit);
    let content = match shown.grid.digits()[cell] == Some(digit) {
        true => role(shown, candidate).unwrap_or(Role::Given).text(digit),
        false => spot(shown, candidate),
    };
    // A name alone stands for a place of the digit.
    match shown.grid.is_open(candidate) || shown.view == View::Candidates {
        true => content,
        false => Sentence::join([tags(shown, cell, std::iter::empty()), content], ""),
    }
}

/// A cell as forums write it: its tags, its digits, and those ruled out, as in `b:16-25`.
pub(super) fn pencilled(shown: &Picture, cell: Cell) -> Sentence {
    let marks = shown
        .marks
        .iter()
        .filter(|mark| mark.candidate.cell == cell);
    let is_result = |mark: &&Mark| RESULTS.iter().any(|result| result.0 == mark.sign);
    let mut text = tags(shown, cell, marks.clone().filter(|mark| !is_result(mark)));
    if text.to_string().ends_with(char::is_alphabetic) {
        text.push(":", Role::Faint);
    }
    if let Some(digit) = shown.grid.digits()[cell] {
        text.append(&on_map(shown, cell, digit));
        return text;
    }
    let unmarked = if shown.cells.contains(cell) || marks.clone().next().is_some() {
        Role::Plain
    } else {
        Role::Faint
    };
    for digit in shown.grid.candidates(cell) - signed(shown, cell, RULED_OUT) {
        let role = role(shown, Candidate::new(cell, digit));
        text.append(&role.unwrap_or(unmarked).text(digit));
    }
    for ((sign, lead), role) in RESULTS.into_iter().zip([Role::RuledOut, Role::Pattern]) {
        let digits = signed(shown, cell, sign);
        if !digits.is_empty() {
            text.append(&role.text(format_args!("{lead}{digits}")));
        }
    }
    // A lone candidate must not look like a placed digit.
    if text.to_string().len() < 2 {
        text.push(".", unmarked);
    }
    text
}

/// The empty cells of `house` with the letters that tie the grid to the matrix.
fn gaps(shown: &Picture, house: House) -> impl Iterator<Item = (Cell, Sentence)> {
    let gaps = shown.grid.gaps(house).iter().zip('A'..);
    gaps.map(|(cell, letter)| {
        (
            cell,
            if shown.cells.contains(cell) {
                Role::Pattern
            } else {
                Role::SecondCase
            }
            .text(letter),
        )
    })
}

fn lettered(shown: &Picture, house: House) -> Block {
    Frame::Numbered.draw(shown.grid.layout(), CellSet::EMPTY, |cell| {
        let letter = gaps(shown, house).find(|gap| gap.0 == cell);
        letter.map_or_else(|| written(&shown.grid, cell), |gap| gap.1)
    })
}

fn matrix(shown: &Picture, house: House) -> Block {
    let missing = shown.grid.layout().digits() - shown.grid.held_by(house);
    if missing.is_empty() {
        return Block::default();
    }
    let row = |mut line: Sentence, entry: &dyn Fn(Digit) -> Sentence| {
        pad(&mut line, 8);
        line.push("│", Role::Faint);
        for (digit, column) in missing.iter().zip((10..).step_by(3)) {
            pad(&mut line, column);
            line.append(&entry(digit));
        }
        line
    };
    let mut block = Block::from(row(Sentence::default(), &|digit| Role::Strong.text(digit)));
    block.push(Role::Faint.text(format_args!(
        "{}┼{}",
        "─".repeat(8),
        "─".repeat(3 * missing.len())
    )));
    for (cell, letter) in gaps(shown, house) {
        let name = Sentence::join([letter, Role::Plain.text(cell)], "  ");
        block.push(row(name, &|digit| spot(shown, Candidate::new(cell, digit))));
    }
    block
}
