//! Tests readings for having one solution, within a bound on the time for all of them.

use std::collections::HashMap;

use super::layout::Proposal;
use crate::board::{Digits, Grid, Puzzle, SharedLayout};
use crate::search::{self, Solutions};

/// The effort for all readings, and that of a search with cages and on another grid than the
/// classic one. Any other reading takes an effort of 1.
const EFFORT: usize = 4000;
const EFFORT_FOR_KILLER: usize = 50;
const EFFORT_FOR_VARIANT: usize = 12;

/// The dead ends that a search may meet, without cages and with them.
const DEAD_ENDS: [u64; 2] = [2000, 10_000];

pub struct Solver {
    layouts: Vec<SharedLayout>,
    known: HashMap<(usize, Digits), Option<Digits>>,
    effort: usize,
}

impl Solver {
    pub fn new(proposals: &[Proposal]) -> Self {
        Self {
            layouts: proposals
                .iter()
                .map(|proposal| proposal.layout.clone().into())
                .collect(),
            known: HashMap::new(),
            effort: 0,
        }
    }

    pub fn is_spent(&self) -> bool {
        self.effort >= EFFORT
    }

    pub fn refresh(&mut self) {
        self.effort = 0;
    }

    /// Of the `givens` on the layout of this number, if they have just one.
    pub fn only_solution(&mut self, layout: usize, givens: Digits) -> Option<Digits> {
        self.effort += 1;
        *self.known.entry((layout, givens)).or_insert_with(|| {
            let puzzle = Puzzle::new(self.layouts[layout].clone(), givens);
            let found = two_solutions(&grid_of(&puzzle)?);
            self.effort += match &puzzle.layout {
                layout if layout.is_classic() => 0,
                // A killer this hard may well be the pictured one, so no other may stand in for it.
                layout if layout.is_killer() && found.is_none() => EFFORT,
                layout if layout.is_killer() => EFFORT_FOR_KILLER,
                _ => EFFORT_FOR_VARIANT,
            };
            found.filter(|found| found.count == 1)?.first
        })
    }
}

pub fn is_proper(givens: &Puzzle) -> bool {
    let found = grid_of(givens).and_then(|grid| two_solutions(&grid));
    found.is_some_and(|found| found.count == 1)
}

/// None if it is plain without a search that they are not proper.
fn grid_of(givens: &Puzzle) -> Option<Grid> {
    let is_enough = |grid: &Grid| !givens.layout.is_classic() || grid.givens().len() >= 17;
    Grid::new(givens).ok().filter(is_enough)
}

fn two_solutions(grid: &Grid) -> Option<Solutions> {
    search::solutions_within(grid, 2, DEAD_ENDS[usize::from(grid.layout().is_killer())])
}
