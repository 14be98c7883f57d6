//! Take cells where a box and a line cross, and more from the rest of each. If they are as
//! many as their digits, and no digit can stand twice among them, every digit is used.

use super::combinations::{count, positions};
use super::{Findings, Survey};
use crate::board::{Cell, CellSet, Constraint, DigitSet, Grid, House, HouseSet};
use crate::step::{Cover, Proof};

/// Some empty cells with their digits.
#[derive(Clone, Copy)]
struct Part {
    cells: CellSet,
    size: usize,
    digits: DigitSet,
}

pub fn find(at: &Survey, out: &mut Findings) {
    let grid = at.grid;
    for block in HouseSet::BOXES {
        for line in HouseSet::LINES {
            let crossing = block.cells() & line.cells() & grid.empty_cells();
            if !crossing.several() {
                continue;
            }
            for core in parts(grid, crossing)
                .filter(|core| core.size > 1 && core.digits.len() >= core.size + 2)
            {
                let [in_box, in_line] = [block, line].map(|house| wings(grid, house, core));
                for &box_part in &in_box {
                    for &line_part in &in_line {
                        if fits(core, box_part, line_part) {
                            out.add(proof(core, (block, box_part), (line, line_part)));
                        }
                    }
                }
            }
        }
    }
}

/// The parts of `house` that bring the `core` more cells than new digits.
fn wings(grid: &Grid, house: House, core: Part) -> Vec<Part> {
    let rest = (house.cells() & grid.empty_cells()) - core.cells;
    let helps = |part: &Part| {
        part.size > count((part.digits - core.digits).bits())
            && count(part.digits.bits()) > part.size
    };
    parts(grid, rest).filter(helps).collect()
}

fn parts(grid: &Grid, cells: CellSet) -> impl Iterator<Item = Part> {
    let cells: Vec<Cell> = cells.iter().collect();
    (1..1_u16 << cells.len()).map(move |choice| {
        let cells: CellSet = positions(choice).map(|position| cells[position]).collect();
        Part {
            cells,
            size: count(choice),
            digits: grid.candidates_in(cells),
        }
    })
}

fn fits(core: Part, a: Part, b: Part) -> bool {
    let slots = a.digits.len() + b.digits.len() + (core.digits - a.digits - b.digits).len();
    !(a.digits & b.digits).meets(core.digits)
        && !a.cells.meets(b.cells)
        && slots == core.size + a.size + b.size
}

fn proof(core: Part, (block, in_box): (House, Part), (line, in_line): (House, Part)) -> Proof {
    let line_digits = in_line.digits | (core.digits - in_box.digits);
    let covers = line_digits
        .iter()
        .map(|digit| Constraint::House(line, digit));
    let covers = covers.chain(
        in_box
            .digits
            .iter()
            .map(|digit| Constraint::House(block, digit)),
    );
    let bases = [core, in_line, in_box]
        .into_iter()
        .flat_map(|part| part.cells)
        .map(Constraint::Cell);
    Proof::Cover(Cover {
        bases: bases.collect(),
        covers: covers.collect(),
    })
}
