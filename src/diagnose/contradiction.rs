use super::EmptyConstraint;
use crate::board::{Grid, Puzzle};
use crate::step::Implications;
use crate::techniques;

/// A short proof that a puzzle without a clash has no solution.
#[derive(Clone, Debug)]
pub enum Contradiction {
    Direct(EmptyConstraint),
    /// The puzzle's position, and moves from there to a dead end.
    Refutation(Box<Grid>, Implications),
}

impl Contradiction {
    /// None if there is no proof of readable size.
    pub fn find(puzzle: &Puzzle) -> Option<Self> {
        EmptyConstraint::find(puzzle).map(Self::Direct).or_else(|| {
            let grid = Grid::new(puzzle).ok()?;
            let implications = techniques::dead_end(&grid)?;
            Some(Self::Refutation(Box::new(grid), implications))
        })
    }
}
