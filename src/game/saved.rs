//! A game as JSON. Every later release must read version 1: see docs/playing.md.
//!
//! `puzzle`, `rules`, `regions`, `mine` and `candidates` are fields that `read` knows, which
//! makes the file input to every command.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Game;
use super::history::{Change, Content, History, Move};
use crate::board::{CandidateSet, Cell, Digit, DigitSet, Digits, Layout, Puzzle, Rules};
use crate::step::Grade;

pub const VERSION: u64 = 1;
const FORMAT: &str = "sudoku-game";

/// Why some bytes give no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// Nothing says that they were ever a saved game.
    Foreign,
    Damaged,
    Newer(u64),
}

#[derive(Deserialize)]
struct Header {
    version: u64,
}

/// Marks by the name of their cell.
type Marks = BTreeMap<String, String>;

#[derive(Serialize, Deserialize)]
struct File {
    format: String,
    version: u64,
    puzzle: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    regions: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    given_marks: Option<Marks>,
    mine: String,
    /// For other commands. It follows from the rest.
    #[serde(skip_serializing_if = "Option::is_none")]
    candidates: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    grade: Option<String>,
    seconds: u64,
    marks: Marks,
    undo: Vec<Vec<SavedChange>>,
    redo: Vec<Vec<SavedChange>>,
}

/// A cell's content is written as its digit, a slash and its marks: `5/157`.
#[derive(Serialize, Deserialize)]
struct SavedChange {
    cell: String,
    from: String,
    to: String,
}

pub fn write(game: &Game) -> String {
    let (layout, digits) = (game.layout(), game.digits());
    let by_cell = |marks: &dyn Fn(Cell) -> DigitSet| -> Marks {
        let marked = game.own_cells().iter().filter(|&cell| marks(cell).any());
        (marked.map(|cell| (cell.to_string(), marks(cell).to_string()))).collect()
    };
    let candidates = game.candidates() | digits.placed().collect();
    let sign = |cell, digit: Digit| match candidates.digits_in(cell).contains(digit) {
        true => char::from(digit.ascii()),
        false => '.',
    };
    let signs = |cell| layout.digits().iter().map(move |digit| sign(cell, digit));
    let has_marks = game.marks().any() || game.puzzle.marks.is_some();
    let file = File {
        format: FORMAT.to_owned(),
        version: VERSION,
        puzzle: layout.spell(&game.puzzle.digits),
        rules: (layout.rules() != Rules::NONE).then(|| layout.rules().to_string()),
        regions: layout.regions(),
        given_marks: (game.puzzle.marks).map(|marks| by_cell(&|cell| marks.digits_in(cell))),
        mine: layout.spell(&digits),
        candidates: has_marks.then(|| layout.cells().iter().flat_map(signs).collect()),
        grade: game.grade.map(|grade| grade.name().to_owned()),
        seconds: game.seconds,
        marks: by_cell(&|cell| game.history.content(cell).marks),
        undo: write_moves(&game.history.undo),
        redo: write_moves(&game.history.redo),
    };
    serde_json::to_string(&file).expect("strings and numbers are JSON") + "\n"
}

fn write_moves(moves: &[Move]) -> Vec<Vec<SavedChange>> {
    let spelt = |Content { digit, marks }| match digit {
        Some(digit) => format!("{digit}/{marks}"),
        None => format!("/{marks}"),
    };
    let saved = |change: &Change| SavedChange {
        cell: change.cell.to_string(),
        from: spelt(change.from),
        to: spelt(change.to),
    };
    let all = |changes: &Move| changes.iter().map(saved).collect();
    moves.iter().map(all).collect()
}

pub fn read(bytes: &[u8]) -> Result<Game, Unreadable> {
    if memchr::memmem::find(bytes, format!("\"{FORMAT}\"").as_bytes()).is_none() {
        return Err(Unreadable::Foreign);
    }
    match serde_json::from_slice(bytes) {
        Ok(Header { version: VERSION }) => {
            let file = serde_json::from_slice(bytes).ok();
            file.and_then(game_of).ok_or(Unreadable::Damaged)
        }
        Ok(Header { version }) if version > VERSION => Err(Unreadable::Newer(version)),
        _ => Err(Unreadable::Damaged),
    }
}

fn game_of(file: File) -> Option<Game> {
    let rules = file.rules.as_deref().map(Rules::from_names).transpose();
    let (size, regions) = (file.puzzle.len().isqrt(), file.regions.as_deref());
    let layout = Layout::new(size, rules.ok()?.unwrap_or_default(), regions).ok()?;
    let (givens, mine) = (cells(&layout, &file.puzzle)?, cells(&layout, &file.mine)?);
    let given_marks = match &file.given_marks {
        Some(given) => Some(marks(&layout, given)?),
        None => None,
    };
    let mut game = Game::of_givens(Puzzle {
        marks: given_marks,
        ..Puzzle::new(layout.clone().into(), givens)
    })
    .ok()?;
    let position = Puzzle {
        digits: mine,
        marks: Some(marks(&layout, &file.marks)?),
        ..game.puzzle.clone()
    };
    game.history = History {
        contents: game.contents_of(&position),
        undo: read_moves(&game, &file.undo)?,
        redo: read_moves(&game, &file.redo)?,
    };
    let is_named = |grade: &Grade| Some(grade.name()) == file.grade.as_deref();
    (game.grade, game.seconds) = (Grade::ALL.into_iter().find(is_named), file.seconds);
    (game.digits() == mine && game.history.is_consistent()).then_some(game)
}

fn read_moves(game: &Game, moves: &[Vec<SavedChange>]) -> Option<Vec<Move>> {
    let (layout, own) = (game.layout(), game.own_cells());
    let content = |text: &str| {
        let (digit, marks) = text.split_once('/').filter(|parts| parts.0.len() < 2)?;
        Some(Content {
            digit: digit_set(layout, digit)?.first(),
            marks: digit_set(layout, marks)?,
        })
    };
    let change = |saved: &SavedChange| {
        Some(Change {
            cell: Cell::from_name(&saved.cell).filter(|&cell| own.contains(cell))?,
            from: content(&saved.from)?,
            to: content(&saved.to)?,
        })
    };
    let all = |changes: &Vec<_>| changes.iter().map(change).collect();
    moves.iter().map(all).collect()
}

fn digit(layout: &Layout, byte: u8) -> Option<Digit> {
    Digit::from_ascii(byte).filter(|&digit| layout.digits().contains(digit))
}

fn digit_set(layout: &Layout, text: &str) -> Option<DigitSet> {
    text.bytes().map(|byte| digit(layout, byte)).collect()
}

fn cells(layout: &Layout, text: &str) -> Option<Digits> {
    let mut digits = Digits::EMPTY;
    for (cell, byte) in layout.cells().iter().zip(text.bytes()) {
        digits[cell] = digit(layout, byte);
    }
    (layout.spell(&digits) == text).then_some(digits)
}

fn marks(layout: &Layout, marks: &Marks) -> Option<CandidateSet> {
    (marks.iter()).try_fold(CandidateSet::EMPTY, |all, (name, digits)| {
        let cell = Cell::from_name(name).filter(|&cell| layout.cells().contains(cell))?;
        Some(all | CandidateSet::in_cell(cell, digit_set(layout, digits)?))
    })
}
