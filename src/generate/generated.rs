use crate::board::{Digits, Grid, Puzzle, SharedLayout};
use crate::solve;
use crate::step::{Technique, TechniqueSet};

/// A puzzle with one solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    pub givens: Digits,
    pub solution: Digits,
    pub layout: SharedLayout,
}

impl Generated {
    pub fn puzzle(&self) -> Puzzle {
        Puzzle::new(self.layout.clone(), self.givens)
    }

    pub fn grid(&self) -> Grid {
        Grid::new(&self.puzzle()).expect("digits of one solution do not clash")
    }

    /// The earliest rung of the ladder with which it can be finished.
    pub fn hardest(&self) -> Technique {
        solve::hardest(&self.grid(), TechniqueSet::ALL).expect("a trial finishes every puzzle")
    }
}
