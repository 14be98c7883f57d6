//! A position that is brought to a game of the same puzzle. Only what the game has never held is
//! new, so bringing the same position again undoes none of the moves made since.

use super::history::Content;
use super::{Draft, Game};
use crate::board::{Cell, Puzzle};

impl Game {
    /// Takes a new game to `position`, as one move.
    pub fn start_from(&mut self, position: &Puzzle) {
        self.go_to(position);
        self.help.head_start |= self.empty_cells() != self.own_cells();
    }

    /// Writes the new digits and marks of `position`, as one move. Its blanks erase nothing.
    pub fn take_in(&mut self, position: &Puzzle) {
        let (before, joined) = (self.digits(), self.joined_with(position));
        self.history.edit(|contents| *contents = joined);
        self.help.head_start |= self.digits() != before;
    }

    /// Whether `position` has anything new.
    pub fn lacks_any_of(&self, position: &Puzzle) -> bool {
        self.joined_with(position) != self.history.contents
    }

    fn joined_with(&self, position: &Puzzle) -> [Content; 81] {
        let brought = self.contents_of(position);
        // A mark that a digit hides on either side tells nothing.
        let visible = self.possible() & self.possible_with(&position.digits);
        let mut joined = self.history.contents;
        for cell in self.own_cells() {
            let (new, held) = (brought[cell.index()], self.history.all_held_by(cell));
            if new.digit.is_some() && held.iter().all(|old| old.digit != new.digit) {
                joined[cell.index()].digit = new.digit;
            }
            let shown = |content: &Content| content.marks & visible.digits_in(cell);
            if shown(&new).any() && held.iter().all(|old| shown(old) != shown(&new)) {
                joined[cell.index()].marks = new.marks;
            }
        }
        joined
    }

    /// Whether `draft` shows most of the givens, and so this puzzle, however well it was read.
    pub fn resembles(&self, draft: &Draft) -> bool {
        let (givens, read) = (&self.puzzle.digits, draft.puzzle());
        let shown = (givens.filled()).filter(|cell| read.digits[cell] == givens[cell]);
        let shows_most = shown == givens.filled() || 2 * shown.len() > givens.filled().len();
        read.layout == self.puzzle.layout && shows_most
    }

    /// Whether proofreading `draft` could bring nothing that this game lacks.
    pub fn has_settled(&self, draft: &Draft) -> bool {
        let is_settled = |cell: Cell| {
            let is_doubtful = draft.question(cell) == Some(super::Question::Digit);
            let fits = |known| is_doubtful || draft.puzzle().digits[cell] == Some(known);
            if let Some(given) = self.puzzle.digits[cell] {
                return fits(given);
            }
            let held = self.history.all_held_by(cell);
            draft.puzzle().digits[cell].is_none()
                || held.iter().filter_map(|old| old.digit).any(fits)
        };
        self.resembles(draft) && self.layout().cells().iter().all(is_settled)
    }
}
