//! Takes givens out of a full grid, in random order, unless that lets in a second solution.
//!
//! One pass is enough: a given that is needed once is needed with fewer givens too.

use super::random::Random;
use super::{Generated, Symmetry};
use crate::board::{Candidate, CandidateSet, Cell, Digit, Digits};
use crate::brute::{Engine, Line};

/// A puzzle in the making.
pub struct Dig {
    solution: Digits,
    symmetry: Symmetry,
    /// The givens, as the engine reads them.
    line: Line,
    givens: CandidateSet,
    /// One cell of each symmetric pair that is still to be tried.
    untried: Vec<Cell>,
}

/// Digs them all side by side, so that the engine gets one question of each at a time.
pub fn to_the_end(mut digs: Vec<Dig>, engine: &mut Engine) -> Vec<Generated> {
    let (mut doubts, mut lines, mut counts) = (Vec::new(), Vec::new(), Vec::new());
    loop {
        lines.clear();
        for (index, dig) in digs.iter_mut().enumerate() {
            if let Some(cell) = dig.take_until_in_doubt() {
                doubts.push((index, cell));
                lines.push(dig.line);
            }
        }
        if doubts.is_empty() {
            return digs.iter().map(Dig::puzzle).collect();
        }
        engine.solve(&mut lines, 2, &mut counts);
        for ((index, cell), &count) in doubts.drain(..).zip(&counts) {
            if count > 1 {
                digs[index].put_back(cell);
            }
        }
    }
}

impl Dig {
    pub fn new(solution: Digits, symmetry: Symmetry, random: &mut Random) -> Self {
        let leads = |&cell: &Cell| cell <= symmetry.partner(cell);
        let mut untried: Vec<Cell> = Cell::all().filter(leads).collect();
        random.shuffle(&mut untried);
        let mut line = [b'\n'; 82];
        line[..81].copy_from_slice(&solution.to_ascii());
        Self {
            solution,
            symmetry,
            line,
            givens: solution.placed().collect(),
            untried,
        }
    }

    /// Takes givens out up to the first whose loss needs a search, and returns its cell.
    fn take_until_in_doubt(&mut self) -> Option<Cell> {
        loop {
            let cell = self.untried.pop()?;
            let pair = self.pair(cell);
            for given in pair {
                self.givens.remove(given);
                self.line[given.cell.index()] = b'.';
            }
            if !pair.into_iter().all(|given| self.is_naked_single(given)) {
                return Some(cell);
            }
        }
    }

    fn put_back(&mut self, cell: Cell) {
        for given in self.pair(cell) {
            self.givens.insert(given);
            self.line[given.cell.index()] = given.digit.ascii();
        }
    }

    fn pair(&self, cell: Cell) -> [Candidate; 2] {
        let solved = |cell| Candidate::new(cell, self.solution[cell].expect("the grid is full"));
        [cell, self.symmetry.partner(cell)].map(solved)
    }

    fn is_naked_single(&self, Candidate { cell, digit }: Candidate) -> bool {
        Digit::all().all(|other| other == digit || self.givens.spots(other).meets(cell.peers()))
    }

    fn puzzle(&self) -> Generated {
        Generated {
            givens: self.solution.within(self.givens.cells()),
            solution: self.solution,
        }
    }
}
