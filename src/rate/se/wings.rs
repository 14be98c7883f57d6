//! The wings from WXYZ up: ALS-XZ in which one set is a cell with two candidates.

use super::hints::{Hints, Tenths};
use super::position::Position;
use super::subsets::each_subset;
use crate::board::{CLASSIC, CandidateSet, CellSet, DigitSet, Grid};

/// Wings with `size` cells and as many digits.
pub fn find(at: &Position, size: usize, out: &mut Hints) {
    let grid = at.grid;
    let tips = at.bivalues();
    for house in CLASSIC.houses() {
        let empty = CLASSIC.cells_of(house) & grid.empty_cells();
        each_subset(
            grid,
            empty,
            DigitSet::EMPTY,
            size - 1,
            &mut |body, digits| {
                for tip in (tips - body)
                    .iter()
                    .filter(|&tip| grid.candidates(tip).is_subset(digits))
                {
                    let sees_all =
                        |&digit: &_| (body & grid.spots(digit)).is_subset(CLASSIC.peers(tip));
                    let joints: DigitSet = grid.candidates(tip).iter().filter(sees_all).collect();
                    // With both digits joined, the cells use up all their digits.
                    let certain = match joints.len() {
                        0 => continue,
                        1 => grid.candidates(tip) - joints,
                        _ => digits,
                    };
                    let mut victims = CandidateSet::EMPTY;
                    for digit in certain {
                        *victims.spots_mut(digit) =
                            CLASSIC.common_peers(body.with(tip) & grid.spots(digit));
                    }
                    out.remove(value(grid, body), victims);
                }
            },
        );
    }
}

fn value(grid: &Grid, body: CellSet) -> Tenths {
    let fullest = body.iter().map(|cell| grid.candidates(cell).len()).max();
    match (body.len() + 1, fullest) {
        (4, Some(3)) => 56,
        (4, _) => 55,
        (5, Some(3)) => 64,
        (5, Some(5)) => 62,
        (5, _) => 63,
        (6, _) => 66,
        _ => 75,
    }
}
