//! A cell with one digit left takes it. A digit with one place left in a house goes there.

use crate::board::{Candidate, Cell, Constraint, Digit, Grid, HouseSet, Layout};
use crate::step::{Proof, Technique, TechniqueSet};

/// The last empty cell of a house.
pub fn full_houses(grid: &Grid) -> impl Iterator<Item = Proof> {
    let layout = grid.layout();
    layout
        .houses()
        .iter()
        .filter_map(|house| in_cell(grid, grid.gaps(house).only()?))
}

pub fn naked(grid: &Grid) -> impl Iterator<Item = Proof> {
    grid.empty_cells()
        .iter()
        .filter_map(|cell| in_cell(grid, cell))
}

/// Digit by digit, then box by box.
pub fn in_boxes(grid: &Grid) -> impl Iterator<Item = Proof> {
    let layout = grid.layout();
    Digit::all().flat_map(|digit| hidden(grid, digit, layout.boxes()))
}

pub fn in_lines(grid: &Grid) -> impl Iterator<Item = Proof> {
    let layout = grid.layout();
    Digit::all().flat_map(|digit| hidden(grid, digit, layout.lines()))
}

/// The houses in which `techniques` allow a hidden single.
pub fn houses_for(techniques: TechniqueSet, layout: &Layout) -> HouseSet {
    let kinds = [
        (Technique::HiddenSingleBox, layout.boxes()),
        (Technique::HiddenSingleLine, layout.lines()),
    ];
    let allowed = kinds.iter().filter(|kind| techniques.contains(kind.0));
    allowed.fold(HouseSet::EMPTY, |houses, kind| houses | kind.1)
}

pub fn hidden(grid: &Grid, digit: Digit, houses: HouseSet) -> impl Iterator<Item = Proof> {
    let layout = grid.layout();
    let spots = grid.spots(digit);
    houses.iter().filter_map(move |house| {
        let cell = (spots & layout.cells_of(house)).only()?;
        Some(Proof::Single {
            only: Candidate::new(cell, digit),
            within: Constraint::House(house, digit),
        })
    })
}

fn in_cell(grid: &Grid, cell: Cell) -> Option<Proof> {
    let digit = grid.candidates(cell).only()?;
    Some(Proof::Single {
        only: Candidate::new(cell, digit),
        within: Constraint::Cell(cell),
    })
}
