//! What the page keeps to come back to its screen after a reload. It names no file.

use serde::{Deserialize, Serialize};

use super::tab::Tab;
use crate::board::{Cell, CellSet, Puzzle};
use crate::input::saved_game::Position;
use crate::tutor::game::{Draft, Question, saved};
use crate::tutor::{Action, Activity, Mode, Shelf, Start, View};

#[derive(Serialize, Deserialize)]
#[serde(tag = "screen", rename_all = "kebab-case")]
pub enum Bookmark {
    Menu,
    Course,
    Game {
        /// The line of its puzzle.
        puzzle: String,
        /// The whole game, while it cannot be saved.
        unsaved: Option<String>,
        /// The selected cells, the cursor's last.
        cells: Vec<String>,
        mode: Mode,
    },
    Draft {
        position: Box<Position>,
        /// The cells whose digit, whose sum and whose borders are in doubt.
        doubtful: [Vec<String>; 3],
        photo: Option<String>,
    },
}

fn names(cells: impl IntoIterator<Item = Cell>) -> Vec<String> {
    cells.into_iter().map(|cell| cell.to_string()).collect()
}

fn named(names: &[String]) -> impl Iterator<Item = Cell> {
    names.iter().filter_map(|name| Cell::from_name(name))
}

impl<S: Shelf> Tab<S> {
    pub(super) fn bookmark(&self, view: &View, is_unsaved: bool) -> Bookmark {
        if let Some(game) = self.session.game() {
            let board = view.diagram.iter();
            return Bookmark::Game {
                puzzle: game.puzzle().line(),
                unsaved: is_unsaved.then(|| saved::write(game)),
                cells: names(board.flat_map(|board| board.selected.iter().chain(board.cursor))),
                mode: match self.session.activity() {
                    Activity::Playing(mode) => mode,
                    _ => Mode::Write,
                },
            };
        }
        match self.session.draft() {
            Some(draft) => {
                let Puzzle { layout, digits, .. } = draft.puzzle();
                let givens = draft.puzzle().givens_alone().digits;
                Bookmark::Draft {
                    position: Box::new(Position::of_digits(layout, &givens, digits)),
                    doubtful: Question::ALL.map(|question| names(draft.doubtful_of(question))),
                    photo: self.photo.clone(),
                }
            }
            None if self.is_in_course => Bookmark::Course,
            None => Bookmark::Menu,
        }
    }

    /// From the menu, which stays if the screen is no longer there.
    pub(super) fn go_back_to(&mut self, bookmark: Bookmark) {
        match bookmark {
            Bookmark::Menu => {}
            Bookmark::Course => self.host.open_course(&mut self.session),
            Bookmark::Game {
                puzzle,
                unsaved,
                cells,
                mode,
            } => {
                match unsaved.and_then(|text| saved::read(text.as_bytes()).ok()) {
                    Some(game) => self.go_on_with(game),
                    None if self.resume(|game| game.puzzle().line() == puzzle) => {}
                    None => return self.open_menu(),
                }
                let selection = named(&cells).enumerate().map(|(index, cell)| match index {
                    0 => Action::Select(cell),
                    _ => Action::Extend(cell),
                });
                let notice = self.session.view().notice;
                for action in selection.chain(mode.toggle()) {
                    self.session.act(action);
                }
                self.session.notify(notice);
            }
            Bookmark::Draft {
                position,
                doubtful,
                photo,
            } => {
                if let Some(draft) =
                    draft_of(&position, doubtful.map(|cells| named(&cells).collect()))
                {
                    let start = if photo.is_some() {
                        Start::Draft
                    } else {
                        Start::Typed
                    };
                    self.session.open(start(Box::new(draft)));
                    self.photo = photo;
                }
            }
        }
    }
}

fn draft_of(position: &Position, doubtful: [CellSet; 3]) -> Option<Draft> {
    let (set, played) = position.decode()?;
    let givens = set.digits.filled() & played.digits.filled();
    let puzzle = Puzzle {
        givens: (givens != played.digits.filled()).then_some(givens),
        ..Puzzle::new(set.layout, played.digits)
    };
    Some(Draft::asking(puzzle, doubtful))
}
