//! A digit confined to where two houses cross leaves the rest of the second.
//! Two boxes that hold it in the same two lines use both lines up.

use super::{Findings, Survey};
use crate::board::{Cell, Digit, House, HouseSet};
use crate::step::{Cover, Proof};

pub fn pointing(at: &Survey, out: &mut Findings) {
    confined(at, HouseSet::BOXES, out);
}

pub fn claiming(at: &Survey, out: &mut Findings) {
    confined(at, HouseSet::LINES, out);
}

fn confined(at: &Survey, bases: HouseSet, out: &mut Findings) {
    for digit in Digit::all() {
        let spots = at.grid.spots(digit);
        for base in bases {
            let homes = spots & base.cells();
            let Some(first) = homes.first().filter(|_| homes.several()) else {
                continue;
            };
            for cover in first.houses() {
                if homes.is_subset(cover.cells()) && spots & cover.cells() != homes {
                    out.add(Proof::Cover(Cover::of_digit(digit, [base], [cover])));
                }
            }
        }
    }
}

pub fn double_pair(at: &Survey, out: &mut Findings) {
    for digit in Digit::all() {
        let spots = at.grid.spots(digit);
        let pairs: [_; 9] = std::array::from_fn(|n| (spots & House::block(n).cells()).pair());
        for (first, pair) in pairs.iter().enumerate() {
            let Some([a, b]) = *pair else { continue };
            for (second, other) in pairs.iter().enumerate().skip(first + 1) {
                let Some([c, d]) = *other else { continue };
                let lines_of = |x: Cell| HouseSet::of(x.row()).with(x.column());
                let shared = (lines_of(a) | lines_of(b)) & (lines_of(c) | lines_of(d));
                if shared.len() == 2 {
                    let boxes = [first, second].map(House::block);
                    out.add(Proof::Cover(Cover::of_digit(digit, boxes, shared)));
                }
            }
        }
    }
}
