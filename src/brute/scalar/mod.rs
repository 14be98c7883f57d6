//! Depth-first search of one position, without vector instructions.

mod careful;
mod position;

use super::Solutions;
use crate::board::{Candidate, Cell, Grid};
use position::{DeadEnd, Position};

/// The dead ends that quick guessing may meet before the search turns careful.
/// Few proper puzzles have more.
const PATIENCE: u64 = 400;

pub fn solutions(grid: &Grid, limit: u64) -> Solutions {
    let mut search = Search {
        limit,
        found: Solutions::default(),
        dead_ends: 0,
    };
    search.explore(Position::new(grid));
    search.found
}

struct Search {
    limit: u64,
    found: Solutions,
    dead_ends: u64,
}

impl Search {
    /// Each level of recursion fills a cell, so there are at most 81.
    fn explore(&mut self, position: Position) {
        if self.branch(position).is_err() {
            self.dead_ends += 1;
        }
    }

    fn branch(&mut self, mut position: Position) -> Result<(), DeadEnd> {
        while self.found.count < self.limit {
            position.propagate()?;
            if position.open().is_empty() {
                self.found.record(|| position.digits());
                break;
            }
            let Candidate { cell, digit } = if self.dead_ends < PATIENCE + 2 * self.found.count {
                quick_guess(&position).ok_or(DeadEnd)?
            } else {
                careful::guess(&position)?
            };
            let mut guessed = position.clone();
            guessed.place(cell, digit);
            self.explore(guessed);
            position.strike(cell, digit);
        }
        Ok(())
    }
}

/// A candidate of a cell that has few, and that sees many open cells outside its mini-lines.
fn quick_guess(position: &Position) -> Option<Candidate> {
    let open = position.open();
    let [_, pairs, triples] = position.cells_with_at_most();
    let reach = |cell: &Cell| {
        let mini_lines = (cell.row().cells() | cell.column().cells()) & cell.block().cells();
        ((cell.peers() - mini_lines) & open).len()
    };
    let cell = pairs.iter().max_by_key(reach);
    let cell = cell.or(triples.first()).or(open.first())?;
    Some(Candidate::new(cell, position.first_digit(cell)?))
}
