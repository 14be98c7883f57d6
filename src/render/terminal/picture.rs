//! A step's picture in characters: a one-digit map, a unit's matrix, or the pencil marks.

use super::block::{columns, pad};
use super::frame::Frame;
use super::position::written;
use super::{Block, WIDTH, passage};
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, House};
use crate::words::picture::{self as words, Key, Picture, View};
use crate::words::{Language, Paragraph, Role, Sentence};

/// Where text starts beside a numbered grid.
pub(super) const BESIDE: usize = 39;

/// `shown` with its legend and `argument`, side by side if they fit.
pub fn illustrated(language: Language, shown: &Picture, argument: &[Paragraph]) -> Block {
    let drawing = picture(shown);
    let keys = keys(language, shown);
    let below = |top| Block::stacked([top, passage(argument, WIDTH - 2).indented(2)]);
    let View::Digit(digit) = shown.view else {
        return below(drawing.above(legend(&keys, WIDTH - 2).indented(2)));
    };
    let column = BESIDE.max(drawing.width() + 3);
    let width = WIDTH - column.min(WIDTH / 2);
    let note = Block::wrapped(
        &words::only_shown(language, digit).in_role(Role::Faint),
        width,
    );
    let prose = argument
        .iter()
        .flatten()
        .all(|line| line.label.is_empty() && line.aside.is_empty());
    let all = Block::stacked([note.clone(), passage(argument, width), legend(&keys, width)]);
    if column > WIDTH / 2 {
        below(drawing.above(note.above(legend(&keys, WIDTH - 2)).indented(2)))
    } else if prose && all.height() <= drawing.height() + 3 {
        drawing.beside(column, &all)
    } else {
        let keys = keys
            .iter()
            .map(|key| legend(std::slice::from_ref(key), width));
        below(drawing.beside(column, &Block::stacked([note, keys.collect()]).lowered(2)))
    }
}

/// The picture alone, without its legend.
pub fn picture(shown: &Picture) -> Block {
    match shown.view {
        View::Digit(digit) => {
            Frame::Numbered.draw(CellSet::EMPTY, |cell| on_map(shown, cell, digit))
        }
        View::Unit(house) => {
            lettered(shown, house).beside(BESIDE + 2, &matrix(shown, house).lowered(2))
        }
        View::Candidates => Frame::Numbered.draw(bracketed(shown), |cell| pencilled(shown, cell)),
    }
}

/// The cells to watch, unless their brackets would make the pencil marks too wide.
fn bracketed(shown: &Picture) -> CellSet {
    let fits = Frame::Numbered.fits(shown.cells, |cell| pencilled(shown, cell));
    if fits { shown.cells } else { CellSet::EMPTY }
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
fn keys(language: Language, shown: &Picture) -> Vec<Key> {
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
        View::Candidates if bracketed(shown).any() => {
            vec![key(Role::Plain, "[ ]", words::cells_to_watch(language))]
        }
        View::Candidates => Vec::new(),
    };
    let mut signs = shown.legend.iter().cloned();
    if shown.view == View::Candidates {
        let mut lone =
            Cell::all().filter(|&cell| pencilled(shown, cell).to_string().ends_with('.'));
        keys.extend(lone.next().map(|cell| {
            key(
                Role::Faint,
                &pencilled(shown, cell).to_string(),
                words::lone_candidate(language),
            )
        }));
        let lead = words::after_a_digit(language).to_string();
        keys.extend(
            signs
                .next()
                .map(|first| key(Role::Faint, &lead, entry(&first))),
        );
    }
    keys.extend(signs);
    keys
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

/// The signs on `candidate` in their colours, and the role of its last mark.
fn signs(shown: &Picture, candidate: Candidate) -> (Sentence, Option<Role>) {
    let (mut signs, mut role) = (Sentence::default(), None);
    for mark in shown.marks_on(candidate) {
        // Two labels would run together. No label has an x.
        if !signs.is_empty() && !matches!(mark.sign.as_str(), "" | "x" | "#") {
            signs.push(",", Role::Plain);
        }
        signs.push(&mark.sign, mark.role);
        role = Some(mark.role);
    }
    (signs, role)
}

/// An open candidate's sign, where its digit goes without saying.
fn spot(shown: &Picture, candidate: Candidate) -> Sentence {
    match signs(shown, candidate) {
        _ if !shown.grid.is_open(candidate) => Role::Faint.text('.'),
        (signs, role) if signs.is_empty() => role.unwrap_or_default().text('o'),
        (signs, _) => signs,
    }
}

fn on_map(shown: &Picture, cell: Cell, digit: Digit) -> Sentence {
    let candidate = Candidate::new(cell, digit);
    match shown.grid.digits()[cell] == Some(digit) {
        true => signs(shown, candidate).1.unwrap_or(Role::Given).text(digit),
        false => spot(shown, candidate),
    }
}

fn pencilled(shown: &Picture, cell: Cell) -> Sentence {
    if let Some(digit) = shown.grid.digits()[cell] {
        return on_map(shown, cell, digit);
    }
    let digits = shown.grid.candidates(cell);
    let unmarked = if shown.cells.contains(cell) {
        Role::Plain
    } else {
        Role::Faint
    };
    let mut text = Sentence::default();
    for digit in digits {
        let (signs, role) = signs(shown, Candidate::new(cell, digit));
        text.append(&role.unwrap_or(unmarked).text(digit));
        text.append(&signs);
    }
    // A lone candidate must not look like a placed digit.
    if text.to_string().len() < 2 {
        text.push(".", unmarked);
    }
    text
}

/// The empty cells of `house` with the letters that tie the grid to the matrix.
fn gaps(shown: &Picture, house: House) -> impl Iterator<Item = (Cell, Sentence)> {
    let gaps = (house.cells() & shown.grid.empty_cells()).iter().zip('A'..);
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
    Frame::Numbered.draw(CellSet::EMPTY, |cell| {
        let letter = gaps(shown, house).find(|gap| gap.0 == cell);
        letter.map_or_else(|| written(&shown.grid, cell), |gap| gap.1)
    })
}

fn matrix(shown: &Picture, house: House) -> Block {
    let held: DigitSet = house
        .cells()
        .iter()
        .filter_map(|cell| shown.grid.digits()[cell])
        .collect();
    let missing = DigitSet::ALL - held;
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
