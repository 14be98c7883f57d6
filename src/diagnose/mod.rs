//! Whether a puzzle is proper, and if not, why.

mod ambiguity;
mod contradiction;
mod counts;
mod diagnosis;
mod empty_constraint;
mod fixes;
mod missing_rules;
mod mistakes;
mod shifts;
mod spare;

use std::fmt;

pub use ambiguity::Ambiguity;
pub use contradiction::Contradiction;
pub use diagnosis::{Count, Diagnosis};
pub use empty_constraint::EmptyConstraint;
pub use fixes::Fix;
pub use missing_rules::MissingRules;
pub use mistakes::{Fault, Mistake, mistakes};
pub use shifts::Shift;
pub use spare::spare_givens;

use crate::board::{Clash, Digits, Grid, Puzzle};
use crate::brute;

/// How a puzzle ended. Displays as its word in `line` and JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Solved,
    Stuck,
    Multiple,
    Unsolvable,
    Invalid,
    /// The puzzle is proper, but the solution that came with it is not its own.
    Wrong,
    Error,
}

impl Status {
    pub const ALL: [Self; 7] = [
        Self::Solved,
        Self::Stuck,
        Self::Multiple,
        Self::Unsolvable,
        Self::Invalid,
        Self::Wrong,
        Self::Error,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::Stuck => "stuck",
            Self::Multiple => "multiple",
            Self::Unsolvable => "unsolvable",
            Self::Invalid => "invalid",
            Self::Wrong => "wrong",
            Self::Error => "error",
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A position with exactly one solution.
#[derive(Clone, Debug)]
pub struct Proper {
    pub grid: Grid,
    pub solution: Digits,
}

/// What keeps a puzzle from being proper.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    /// Never empty.
    #[error("{}", .0[0])]
    Invalid(Vec<Clash>),
    #[error("no solution")]
    Unsolvable,
    #[error("more than one solution")]
    Multiple,
}

impl Flaw {
    /// The flaw of digits that are known to have no solution.
    pub fn without_solution(puzzle: &Puzzle) -> Self {
        match puzzle.clashes() {
            clashes if clashes.is_empty() => Self::Unsolvable,
            clashes => Self::Invalid(clashes),
        }
    }

    pub const fn status(&self) -> Status {
        match self {
            Self::Invalid(_) => Status::Invalid,
            Self::Unsolvable => Status::Unsolvable,
            Self::Multiple => Status::Multiple,
        }
    }
}

/// Checks that `puzzle`, its pencil marks honoured, has exactly one solution.
pub fn examine(puzzle: &Puzzle) -> Result<Proper, Flaw> {
    let grid = Grid::new(puzzle).map_err(|_| Flaw::Invalid(puzzle.clashes()))?;
    let found = brute::solutions(&grid, 2);
    match found.first {
        None => Err(Flaw::Unsolvable),
        Some(_) if found.count > 1 => Err(Flaw::Multiple),
        Some(solution) => Ok(Proper { grid, solution }),
    }
}
