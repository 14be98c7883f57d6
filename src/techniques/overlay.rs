//! A digit stands once in every row, column and box. Try all ways to arrange it: a spot
//! that none uses is false. The proof supposes the spot and follows that digit alone.

use super::suppose::{self, Rules};
use super::{Findings, Survey};
use crate::board::{Candidate, CellSet, Constraint, Digit, Grid, HouseSet};
use crate::step::{Cases, Proof};

pub fn find(at: &Survey, out: &mut Findings) {
    for digit in Digit::all() {
        for cell in at.misfits(digit) {
            let victim = Candidate::new(cell, digit);
            let Some(branch) = suppose::refute(at.grid, victim, Rules::OneDigit(digit)) else {
                continue;
            };
            let in_house = |constraint: &Constraint| matches!(constraint, Constraint::House(..));
            for choice in suppose::two_way_choices(at.grid, victim).filter(in_house) {
                out.add(Proof::Cases(Cases::Refutation {
                    branch: branch.clone(),
                    choice: Some(choice),
                }));
            }
            out.add(Proof::Cases(Cases::Refutation {
                branch,
                choice: None,
            }));
        }
    }
}

/// The spots of `digit` that no arrangement of it uses.
pub fn misfits(grid: &Grid, digit: Digit) -> CellSet {
    let spots = grid.spots(digit);
    let rows: HouseSet = HouseSet::ROWS
        .iter()
        .filter(|row| row.cells().meets(spots))
        .collect();
    let (mut untried, mut misfits) = (spots, CellSet::EMPTY);
    while let Some(cell) = untried.pop() {
        match arrange(spots - cell.peers(), rows.without(cell.row()), untried) {
            Some(used) => untried -= used,
            None => misfits.insert(cell),
        }
    }
    misfits
}

/// One spot in each of `rows`, no two in a house. Spots in `untried` are preferred.
fn arrange(spots: CellSet, mut rows: HouseSet, untried: CellSet) -> Option<CellSet> {
    let Some(row) = rows.pop() else {
        return Some(CellSet::EMPTY);
    };
    let homes = spots & row.cells();
    let mut homes = (homes & untried).iter().chain(homes - untried);
    homes.find_map(|cell| Some(arrange(spots - cell.peers(), rows, untried)?.with(cell)))
}
