//! One entry in several cells, as one move. Cells that cannot take it are passed over.

use super::{Game, Refusal};
use crate::board::{Candidate, Cell, CellSet, Digit};
use crate::explain::diagram::Colour;

impl Game {
    /// Notes `digit` in those of `cells` that lack it. If none does, takes it out of all.
    pub fn toggle_notes(&mut self, cells: CellSet, digit: Digit) {
        let has_it = |game: &Self, cell| {
            let notes = game.history.content(cell).jotting.notes;
            game.marks().digits_in(cell).contains(digit)
                || (!game.has_marks_in(cell) && notes.contains(digit))
        };
        self.toggle_in_all(cells, digit, has_it, Self::toggle_note);
    }

    /// The same for a candidate.
    pub fn toggle_marks(&mut self, cells: CellSet, digit: Digit) {
        let has_it = |game: &Self, cell| game.marks().digits_in(cell).contains(digit);
        self.toggle_in_all(cells, digit, has_it, Self::toggle_mark);
    }

    fn toggle_in_all(
        &mut self,
        cells: CellSet,
        digit: Digit,
        has_it: impl Fn(&Self, Cell) -> bool,
        toggle: fn(&mut Self, Candidate) -> Result<(), Refusal>,
    ) {
        let open = cells & self.possible().spots(digit) & self.empty_cells();
        let lacking = open.filter(|cell| !has_it(self, cell));
        let cells = if lacking.any() { lacking } else { open };
        self.in_each(cells, |game, cell| {
            toggle(game, Candidate::new(cell, digit))
        });
    }

    /// Gives `digit` the same colour in all of `cells`: the next of the first that can take one.
    pub fn colour_digits(&mut self, cells: CellSet, digit: Digit) {
        let colour_of = |game: &Self, cell| game.history.content(cell).jotting.colour_of(digit);
        let mut shared = None;
        self.in_each(cells, |game, cell| {
            game.colour_digit(Candidate::new(cell, digit))?;
            let colour = *shared.get_or_insert(colour_of(game, cell));
            (game.history).edit_cell(cell, |content| content.jotting.set_colour_of(digit, colour));
            Ok(())
        });
    }

    /// The same for the cells themselves.
    pub fn colour_cells(&mut self, cells: CellSet) {
        let cells = cells & self.own_cells();
        let first = cells.first().map(|cell| self.history.content(cell));
        let colour = Colour::after(first.and_then(|content| content.jotting.colour));
        self.history.edit(|contents| {
            for cell in cells {
                contents[cell.index()].jotting.colour = colour;
            }
        });
    }

    /// Takes out the digits, or if there are none, the marks.
    pub fn erase_all(&mut self, cells: CellSet) {
        let written = (cells & self.own_cells()) - self.empty_cells();
        self.in_each(if written.any() { written } else { cells }, Self::erase);
    }

    fn in_each(
        &mut self,
        cells: CellSet,
        mut change: impl FnMut(&mut Self, Cell) -> Result<(), Refusal>,
    ) {
        let mut changed = self.clone();
        for cell in cells {
            let _refusal = change(&mut changed, cell);
        }
        (self.history).edit(|contents| *contents = changed.history.contents);
    }
}
