//! A house needs its digit, so a cell that sees all its places for it cannot have it: usually,
//! the rest of a second house in which they all lie.
//! Two boxes that hold it in the same two lines use both lines up.

use super::{findings::Findings, survey::Survey};
use crate::board::{Digit, House, HouseSet};
use crate::step::{Cover, Proof};

pub fn pointing(at: &Survey, out: &mut Findings) {
    let layout = at.grid.layout();
    confined(at, layout.boxes(), out);
}

pub fn claiming(at: &Survey, out: &mut Findings) {
    let layout = at.grid.layout();
    confined(at, layout.lines(), out);
}

fn confined(at: &Survey, bases: HouseSet, out: &mut Findings) {
    let layout = at.grid.layout();
    for digit in Digit::all() {
        let spots = at.grid.spots(digit);
        for base in bases {
            let homes = spots & layout.cells_of(base);
            if !homes.several() {
                continue;
            }
            let victims = layout.common_peers(homes) & spots;
            if victims.any() {
                let mut covers = layout.common_houses(homes).iter();
                let cover = covers.find(|&cover| layout.cells_of(cover).meets(victims));
                out.add(Proof::Cover(Cover::of_digit(digit, [base], cover)));
            }
        }
    }
}

pub fn double_pair(at: &Survey, out: &mut Findings) {
    let layout = at.grid.layout();
    for digit in Digit::all() {
        let spots = at.grid.spots(digit);
        let homes = |block| spots & layout.cells_of(block);
        let has_two = |&block: &House| homes(block).pair().is_some();
        let lines_of = |block| {
            let houses = homes(block).iter().map(|cell| layout.houses_of(cell));
            houses.fold(HouseSet::EMPTY, |all, own| all | own) & layout.lines()
        };
        let mut blocks: HouseSet = layout.boxes().iter().filter(has_two).collect();
        while let Some(first) = blocks.pop() {
            for second in blocks {
                let shared = lines_of(first) & lines_of(second);
                if shared.len() == 2
                    && !homes(first).meets(homes(second))
                    && (homes(first) | homes(second)).is_subset(layout.cells_of_all(shared))
                {
                    out.add(Proof::Cover(Cover::of_digit(
                        digit,
                        [first, second],
                        shared,
                    )));
                }
            }
        }
    }
}
