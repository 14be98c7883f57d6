//! Whichever way the middle of a wing falls, one of its tips gets the same digit.
//! A cell that sees every tip cannot hold it.

use super::links::both_ways;
use super::{findings::Findings, survey::Survey};
use crate::board::{Candidate, Cell, CellSet, Constraint, Digit};
use crate::step::{Branch, Cases, Chain, Forced, Link, Move, Node, Proof, Reason, Sequel, Struck};

/// The middle is a cell with two candidates.
pub fn xy_wing(at: &Survey, out: &mut Findings) {
    at.bivalues()
        .iter()
        .for_each(|&middle| with_tips(at, middle, out));
}

/// The middle is a digit with two places, and the tips hold the same two digits.
pub fn w_wing(at: &Survey, out: &mut Findings) {
    Digit::all()
        .flat_map(|digit| at.conjugates(digit))
        .for_each(|&middle| with_tips(at, middle, out));
}

fn with_tips(at: &Survey, middle: Link, out: &mut Findings) {
    let layout = at.grid.layout();
    let inside = middle.off.cells | middle.on.cells;
    let tips_at = |node: Node| {
        let near = (layout.common_peers(node.cells) & at.grid.spots(node.digit)) - inside;
        near.iter()
            .filter_map(move |cell| tip(at, cell, node.digit))
    };
    for first in tips_at(middle.off) {
        for last in
            tips_at(middle.on).filter(|last| last.on.digit == first.on.digit && last.on != first.on)
        {
            if layout
                .common_peers(first.on.cells | last.on.cells)
                .meets(at.grid.spots(last.on.digit))
            {
                out.add(Proof::Chain(Chain::open(vec![
                    first.reversed(),
                    middle,
                    last,
                ])));
            }
        }
    }
}

/// The link of `cell` away from `lost`, if it has just one other candidate.
fn tip(at: &Survey, cell: Cell, lost: Digit) -> Option<Link> {
    let kept = at.grid.candidates(cell).without(lost).only()?;
    let [off, on] = [lost, kept].map(|digit| Candidate::new(cell, digit).into());
    Some(Link {
        off,
        on,
        reason: Reason::in_cell(cell),
    })
}

/// The middle is a cell with three candidates, one of them the tips' digit.
pub fn xyz_wing(at: &Survey, out: &mut Findings) {
    let layout = at.grid.layout();
    for pivot in at
        .grid
        .empty_cells()
        .iter()
        .filter(|&cell| at.grid.candidates(cell).len() == 3)
    {
        let digits = at.grid.candidates(pivot);
        let tips = both_ways(at.bivalues()).filter(|tip| {
            tip.off.cells.meets(layout.peers(pivot))
                && digits.contains(tip.off.digit)
                && digits.contains(tip.on.digit)
        });
        for first in tips.clone() {
            for second in tips
                .clone()
                .filter(|tip| tip.on.digit == first.on.digit && tip.off.digit > first.off.digit)
            {
                let holders = CellSet::of(pivot) | first.on.cells | second.on.cells;
                if layout
                    .common_peers(holders)
                    .meets(at.grid.spots(first.on.digit))
                {
                    out.add(split(at, pivot, &[first, second]));
                }
            }
        }
    }
}

/// A case for each digit of `stem`: it strikes the `off` of its petal, or has none and speaks for itself.
pub fn split(at: &Survey, stem: Cell, petals: &[Link]) -> Proof {
    let branch = |digit| {
        let suppose = Candidate::new(stem, digit);
        let moves = petals
            .iter()
            .filter(|petal| petal.off.digit == digit)
            .map(|petal| {
                let struck = petal.off.candidates().iter().map(|candidate| Struck {
                    candidate,
                    by: Some(suppose.into()),
                });
                Move::Forced(Forced {
                    holds: petal.on,
                    reason: petal.reason,
                    struck: struck.collect(),
                })
            });
        Branch {
            suppose,
            sequel: Sequel {
                moves: moves.collect(),
                dead_end: None,
            },
        }
    };
    let branches = at.grid.candidates(stem).iter().map(branch).collect();
    Proof::Cases(Cases::Split {
        on: Constraint::Cell(stem),
        branches,
    })
}
