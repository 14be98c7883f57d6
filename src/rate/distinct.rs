//! Recognises a position that has come before, perhaps relabelled or shuffled.

use std::collections::HashSet;

use super::canonical::canonical;
use crate::board::{CandidateSet, Digits, Grid};

/// Standard labellings: the digits, and the candidates if pencil marks rule out any.
#[derive(Default)]
pub struct Seen(HashSet<(Digits, Option<Box<CandidateSet>>)>);

impl Seen {
    /// Adds a position with one solution, and says whether it is new.
    pub fn insert(&mut self, grid: &Grid) -> bool {
        let grid = canonical(grid);
        let is_unmarked = Grid::new(&(*grid.digits()).into()).is_ok_and(|bare| bare == grid);
        let marks = (!is_unmarked).then(|| Box::new(grid.open()));
        self.0.insert((*grid.digits(), marks))
    }
}
