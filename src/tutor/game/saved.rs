//! A game as JSON. Every later release must read versions 1 and 2: see docs/playing.md.
//!
//! `input` decodes its position, which makes the file input to every command.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::history::{Change, Content, Edit, History};
use super::{Game, Help};
use crate::board::{Cell, Digit, DigitSet, Layout, Puzzle};
use crate::explain::diagram::{Colour, Jotting};
pub use crate::input::saved_game::VERSION;
use crate::input::saved_game::{FORMAT, Header, Marks, Position, digit_set};
use crate::logic::step::{Grade, Technique};

/// Why some bytes give no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// Nothing says that they were ever a saved game.
    Foreign,
    Damaged,
    Newer(u64),
}

#[derive(Serialize, Deserialize)]
struct File {
    format: String,
    version: u64,
    #[serde(flatten)]
    position: Position,
    #[serde(default)]
    notes: Marks,
    #[serde(default)]
    colours: Marks,
    /// For other programs. It follows from the rest.
    #[serde(skip_serializing_if = "Option::is_none")]
    candidates: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    grade: Option<String>,
    seconds: u64,
    /// Version 1 has none.
    help: Option<SavedHelp>,
    undo: Vec<Vec<SavedChange>>,
    redo: Vec<Vec<SavedChange>>,
}

#[derive(Serialize, Deserialize)]
struct SavedHelp {
    hints: BTreeMap<String, usize>,
    mistakes: usize,
    told: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    hardest_told: Option<String>,
    explained: bool,
    head_start: bool,
}

/// A cell's content is written as its digit, a slash and its candidates: `5/157`. If it has notes
/// or colours, those follow: `/157/17/A`.
#[derive(Serialize, Deserialize)]
struct SavedChange {
    cell: String,
    from: String,
    to: String,
}

pub fn write(game: &Game) -> String {
    let (layout, digits) = (game.layout(), game.digits());
    let by_cell = |spelt: &dyn Fn(Cell) -> String| -> Marks {
        let all = game
            .own_cells()
            .iter()
            .map(|cell| (cell.to_string(), spelt(cell)));
        all.filter(|(_, text)| !text.is_empty()).collect()
    };
    let content = |cell| game.history.content(cell);
    let candidates = game.candidates() | digits.placed().collect();
    let sign = |cell, digit: Digit| {
        if candidates.digits_in(cell).contains(digit) {
            char::from(digit.ascii())
        } else {
            '.'
        }
    };
    let signs = |cell| layout.digits().iter().map(move |digit| sign(cell, digit));
    let has_marks = game.marks().any() || game.puzzle.marks.is_some();
    let file = File {
        format: FORMAT.to_owned(),
        version: VERSION,
        position: Position {
            given_marks: (game.puzzle.marks)
                .map(|marks| by_cell(&|cell| marks.digits_in(cell).to_string())),
            marks: by_cell(&|cell| content(cell).marks.to_string()),
            ..Position::of_digits(layout, &game.puzzle.digits, &digits)
        },
        notes: by_cell(&|cell| content(cell).jotting.notes.to_string()),
        colours: by_cell(&|cell| write_colours(&content(cell).jotting)),
        candidates: has_marks.then(|| layout.cells().iter().flat_map(signs).collect()),
        grade: game.grade.map(|grade| grade.name().to_owned()),
        seconds: game.seconds,
        help: Some(write_help(&game.help)),
        undo: write_moves(&game.history.undo),
        redo: write_moves(&game.history.redo),
    };
    serde_json::to_string(&file).expect("strings and numbers are JSON") + "\n"
}

/// `A3a7b` is a cell of the first colour, with its 3 in the first and its 7 in the second.
fn write_colours(jotting: &Jotting) -> String {
    let coloured = DigitSet::ALL.filter(|digit| jotting.colour_of(digit).is_some());
    String::from_iter(jotting.colour.map(Colour::cell_twin)) + &jotting.spell(coloured)
}

fn write_content(
    Content {
        digit,
        marks,
        jotting,
    }: Content,
) -> String {
    let digit = DigitSet::from_iter(digit);
    if jotting.is_empty() {
        return format!("{digit}/{marks}");
    }
    format!(
        "{digit}/{marks}/{}/{}",
        jotting.notes,
        write_colours(&jotting)
    )
}

fn write_help(help: &Help) -> SavedHelp {
    let named = |(technique, &count): (&Technique, _)| (technique.name().to_owned(), count);
    SavedHelp {
        hints: help.hints.iter().map(named).collect(),
        mistakes: help.mistakes,
        told: help.told.iter().map(|cell| cell.to_string()).collect(),
        hardest_told: help.hardest_told.map(|told| told.name().to_owned()),
        explained: help.explained,
        head_start: help.head_start,
    }
}

fn write_moves(moves: &[Edit]) -> Vec<Vec<SavedChange>> {
    let saved = |change: &Change| SavedChange {
        cell: change.cell.to_string(),
        from: write_content(change.from),
        to: write_content(change.to),
    };
    let all = |changes: &Edit| changes.iter().map(saved).collect();
    moves.iter().map(all).collect()
}

pub fn read(bytes: &[u8]) -> Result<Game, Unreadable> {
    if memchr::memmem::find(bytes, format!("\"{FORMAT}\"").as_bytes()).is_none() {
        return Err(Unreadable::Foreign);
    }
    match serde_json::from_slice(bytes) {
        Ok(Header {
            version: 1..=VERSION,
        }) => {
            let file = serde_json::from_slice(bytes).ok();
            file.and_then(game_of).ok_or(Unreadable::Damaged)
        }
        Ok(Header { version }) if version > VERSION => Err(Unreadable::Newer(version)),
        _ => Err(Unreadable::Damaged),
    }
}

fn game_of(file: File) -> Option<Game> {
    let (set, position) = file.position.decode()?;
    let mut game = Game::of_givens(set).ok()?;
    game.history = History {
        contents: read_contents(&game, &position, &file)?,
        undo: read_moves(&game, &file.undo)?,
        redo: read_moves(&game, &file.redo)?,
    };
    game.help = match &file.help {
        Some(help) => read_help(&game, help)?,
        // Nobody knows how the moves of version 1 were found.
        None => Help {
            head_start: game.is_begun() || !file.undo.is_empty() || !file.redo.is_empty(),
            ..Help::default()
        },
    };
    let is_named = |grade: &Grade| Some(grade.name()) == file.grade.as_deref();
    (game.grade, game.seconds) = (Grade::ALL.into_iter().find(is_named), file.seconds);
    (game.digits() == position.digits && game.history.is_consistent()).then_some(game)
}

fn own_cell(game: &Game, name: &str) -> Option<Cell> {
    Cell::from_name(name).filter(|&cell| game.own_cells().contains(cell))
}

fn read_contents(game: &Game, position: &Puzzle, file: &File) -> Option<[Content; 81]> {
    if !(file.notes.keys().chain(file.colours.keys())).all(|name| own_cell(game, name).is_some()) {
        return None;
    }
    let mut contents = [Content::default(); 81];
    for cell in game.own_cells() {
        let name = cell.to_string();
        let [notes, colours] =
            [&file.notes, &file.colours].map(|all| all.get(&name).map_or("", String::as_str));
        contents[cell.index()] = Content {
            digit: position.digits[cell],
            marks: position.marks.unwrap_or_default().digits_in(cell),
            jotting: read_jotting(game.layout(), notes, colours)?,
        };
    }
    Some(contents)
}

fn read_jotting(layout: &Layout, notes: &str, colours: &str) -> Option<Jotting> {
    let mut jotting = Jotting::default();
    jotting.notes = digit_set(layout, notes)?;
    for colour in Colour::ALL {
        if colours.starts_with(colour.cell_twin()) {
            jotting.colour = Some(colour);
        }
        for digit in layout.digits() {
            if colours.contains(&format!("{digit}{}", colour.digit_twin())) {
                jotting.set_colour_of(digit, Some(colour));
            }
        }
    }
    (write_colours(&jotting) == colours).then_some(jotting)
}

fn read_content(layout: &Layout, text: &str) -> Option<Content> {
    let (digit, marks, jotting) = match text.split('/').collect::<Vec<_>>()[..] {
        [digit, marks] => (digit, marks, Jotting::default()),
        [digit, marks, notes, colours] => (digit, marks, read_jotting(layout, notes, colours)?),
        _ => return None,
    };
    if digit.len() > 1 {
        return None;
    }
    Some(Content {
        digit: digit_set(layout, digit)?.first(),
        marks: digit_set(layout, marks)?,
        jotting,
    })
}

fn read_help(game: &Game, help: &SavedHelp) -> Option<Help> {
    // A technique of a later release must not cost the game.
    let known = |(name, &count): (&String, _)| Some((Technique::from_name(name)?, count));
    let told = help.told.iter().map(|name| own_cell(game, name));
    Some(Help {
        hints: help.hints.iter().filter_map(known).collect(),
        mistakes: help.mistakes,
        told: told.collect::<Option<_>>()?,
        hardest_told: help.hardest_told.as_deref().and_then(Technique::from_name),
        explained: help.explained,
        head_start: help.head_start,
    })
}

fn read_moves(game: &Game, moves: &[Vec<SavedChange>]) -> Option<Vec<Edit>> {
    let change = |saved: &SavedChange| {
        Some(Change {
            cell: own_cell(game, &saved.cell)?,
            from: read_content(game.layout(), &saved.from)?,
            to: read_content(game.layout(), &saved.to)?,
        })
    };
    let all = |changes: &Vec<_>| changes.iter().map(change).collect();
    moves.iter().map(all).collect()
}
