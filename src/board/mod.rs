//! The vocabulary: cells, digits, houses, sets of them, and the grid they make.

mod candidate;
mod cell;
mod digit;
mod grid;
mod house;
mod puzzle;
mod set;

pub use candidate::{Candidate, CandidateSet, Constraint};
pub use cell::{Cell, CellSet};
pub use digit::{Digit, DigitSet};
pub use grid::Grid;
pub use house::{House, HouseKind, HouseSet};
pub use puzzle::{Clash, Digits, Puzzle};
pub(crate) use set::set_operators;
