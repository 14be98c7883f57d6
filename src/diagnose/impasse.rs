use super::Blockade;
use crate::board::{Grid, Puzzle};
use crate::step::Sequel;
use crate::techniques;

/// A short proof that a puzzle without a clash has no solution.
#[derive(Clone, Debug)]
pub enum Impasse {
    Blockade(Blockade),
    /// The puzzle's position, and moves from there to a dead end.
    Refutation(Box<Grid>, Sequel),
}

impl Impasse {
    /// None if there is no proof of readable size.
    pub fn find(puzzle: &Puzzle) -> Option<Self> {
        Blockade::find(puzzle).map(Self::Blockade).or_else(|| {
            let grid = Grid::new(puzzle).ok()?;
            let sequel = techniques::dead_end(&grid)?;
            Some(Self::Refutation(Box::new(grid), sequel))
        })
    }
}
