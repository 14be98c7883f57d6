//! N cells of a house with only N digits use those digits up (naked).
//! N digits with only N cells in a house use those cells up (hidden).

use super::combinations::{intrudes, narrow_choices, transposed};
use super::{findings::Findings, survey::Survey};
use crate::board::{Constraint, DigitSet, Grid, House};
use crate::step::{Cover, Proof};

pub fn naked<const SIZE: usize>(at: &Survey, out: &mut Findings) {
    for house in roomy_houses(at.grid, SIZE) {
        let matrix = digits_by_cell(at.grid, house);
        narrow_choices(&matrix, SIZE, SIZE, &mut |cells, digits| {
            if intrudes(&matrix, cells, digits) {
                let (cells, digits) = constraints(at.grid, house, cells, digits);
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
                let (cells, digits) = constraints(at.grid, house, cells, digits);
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
    let layout = grid.layout();
    layout
        .houses()
        .iter()
        .filter(move |&house| grid.gaps(house).len() > size)
}

/// A row for each empty cell.
fn digits_by_cell(grid: &Grid, house: House) -> [u16; 9] {
    let mut matrix = [0; 9];
    for (row, cell) in matrix.iter_mut().zip(grid.gaps(house)) {
        *row = grid.candidates(cell).bits();
    }
    matrix
}

fn constraints(
    grid: &Grid,
    house: House,
    rows: u16,
    digits: u16,
) -> (Vec<Constraint>, Vec<Constraint>) {
    let gaps = grid.gaps(house).iter().enumerate();
    let cells = gaps
        .filter(|(row, _)| rows >> row & 1 != 0)
        .map(|(_, cell)| Constraint::Cell(cell));
    let digits = DigitSet::from_bits(digits)
        .iter()
        .map(|digit| Constraint::House(house, digit));
    (cells.collect(), digits.collect())
}
