//! N cells of a house with only N digits use those digits up (naked).
//! N digits with only N cells in a house use those cells up (hidden).

use super::combinations::{intrudes, narrow_choices, positions, transposed};
use super::{Findings, Survey};
use crate::board::{CellSet, Constraint, DigitSet, Grid, House};
use crate::step::{Cover, Proof};

pub fn naked<const SIZE: usize>(at: &Survey, out: &mut Findings) {
    for house in roomy_houses(at.grid, SIZE) {
        let matrix = digits_by_cell(at.grid, house);
        narrow_choices(&matrix, SIZE, SIZE, &mut |cells, digits| {
            if intrudes(&matrix, cells, digits) {
                let (cells, digits) = constraints(house, cells, digits);
                out.add(Proof::Cover(Cover {
                    bases: cells,
                    covers: digits,
                }));
            }
        });
    }
}

pub fn hidden<const SIZE: usize>(at: &Survey, out: &mut Findings) {
    for house in roomy_houses(at.grid, SIZE) {
        let matrix = transposed(&digits_by_cell(at.grid, house));
        narrow_choices(&matrix, SIZE, SIZE, &mut |digits, cells| {
            if intrudes(&matrix, digits, cells) {
                let (cells, digits) = constraints(house, cells, digits);
                out.add(Proof::Cover(Cover {
                    bases: digits,
                    covers: cells,
                }));
            }
        });
    }
}

/// The houses with an empty cell to spare beside a subset of `size`.
fn roomy_houses(grid: &Grid, size: usize) -> impl Iterator<Item = House> {
    House::all().filter(move |house| (house.cells() & grid.empty_cells()).len() > size)
}

fn digits_by_cell(grid: &Grid, house: House) -> [u16; 9] {
    std::array::from_fn(|position| grid.candidates(house.cell(position)).bits())
}

fn constraints(house: House, cells: u16, digits: u16) -> (Vec<Constraint>, Vec<Constraint>) {
    let cells: CellSet = positions(cells)
        .map(|position| house.cell(position))
        .collect();
    let digits = DigitSet::from_bits(digits)
        .iter()
        .map(|digit| Constraint::House(house, digit));
    (
        cells.iter().map(Constraint::Cell).collect(),
        digits.collect(),
    )
}
