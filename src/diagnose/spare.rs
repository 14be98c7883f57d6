//! The givens that a proper puzzle can do without.

use super::fixes::counts;
use crate::board::{CellSet, Puzzle};
use crate::brute::Engine;

/// The givens that could each go and leave one solution. None unless the givens alone have one.
///
/// Pencil marks and digits filled in later are ignored: they were derived from the givens, and
/// would stand in for them.
pub fn spare_givens(puzzle: &Puzzle, engine: &mut Engine) -> Option<CellSet> {
    let givens = puzzle.given_cells();
    let subsets = givens.iter().map(|cell| givens.without(cell));
    let puzzles: Vec<Puzzle> = std::iter::once(givens)
        .chain(subsets)
        .map(|cells| Puzzle::new(puzzle.layout.clone(), puzzle.digits.within(cells)))
        .collect();
    let [1, ref without_each @ ..] = counts(&puzzles, 2, engine)[..] else {
        return None;
    };
    let tried = givens.iter().zip(without_each);
    let spare = tried.filter_map(|(cell, &count)| (count == 1).then_some(cell));
    Some(spare.collect())
}
