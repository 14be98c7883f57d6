//! Depth-first search of one position, without vector instructions.

mod careful;
mod position;

use super::Solutions;
use crate::board::{Candidate, Cell, Grid};
use position::{DeadEnd, Position};

/// The dead ends that quick guessing may meet before the search turns careful.
/// Few proper puzzles have more.
const PATIENCE: u64 = 400;

/// So many solutions renew the patience, as a long count meets dead ends without being stuck.
const RENEWAL: u64 = 200;

pub fn solutions(grid: &Grid, limit: u64) -> Solutions {
    solutions_with(grid, limit, PATIENCE)
}

fn solutions_with(grid: &Grid, limit: u64, patience: u64) -> Solutions {
    let mut search = Search {
        limit,
        patience,
        found: Solutions::default(),
        dead_ends: 0,
    };
    search.explore(Position::new(grid));
    search.found
}

struct Search {
    limit: u64,
    patience: u64,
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
            let is_patient = self.dead_ends < self.patience * (1 + self.found.count / RENEWAL);
            let Candidate { cell, digit } = if is_patient {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Digit, Digits};

    #[test]
    fn careful_guessing_finds_what_quick_guessing_does() {
        let cells =
            b"895.....7..79...6...65..3.....34.6.9.....81...2.....4..7...5.....8......9..6....5";
        let four_solutions = Digits::from_ascii(cells);
        for cell in Cell::all() {
            let mut digits = four_solutions;
            // Blanks a given, or adds an 8.
            digits[cell] = digits[cell].xor(Digit::new(8));
            if let Ok(grid) = Grid::new(&digits.into()) {
                let [careful, quick] =
                    [0, 1 << 40].map(|patience| solutions_with(&grid, 300, patience));
                assert_eq!(careful.count, quick.count, "{digits}");
            }
        }
    }
}
