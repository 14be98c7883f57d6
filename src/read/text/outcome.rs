//! What the readers of blocks hand back.

use super::piece::Piece;
use crate::read::token::{self, Token};
use crate::read::{Outcome, Problem, Stated};

/// The puzzles of a block, each with the index of its first line. None if the block is prose.
pub type Puzzles = Vec<(usize, Outcome)>;

/// The refusal of a block in which it is in doubt where one puzzle ends and the next starts.
pub fn unparted(block: &[Piece]) -> Puzzles {
    let error = block[0].line.refusal(Problem::Unparted(block.len()));
    vec![(0, Err(error))]
}

/// The puzzle of tokens that are spread over some lines.
pub fn spread_puzzle<'a>(
    side: usize,
    stated: &Stated,
    token: impl Fn(usize) -> (&'a Piece, Token),
) -> Outcome {
    let values: Vec<_> = (0..side * side).map(|at| token(at).1.value).collect();
    let outcome = token::puzzle(&values, stated);
    outcome.map_err(|(problem, at)| token(at).0.line.error(problem, token(at).1.span()))
}
