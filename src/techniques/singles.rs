//! A cell with one digit left takes it. A digit with one place left in a house goes there.

use crate::board::{Candidate, Cell, Constraint, Digit, Grid, House, HouseSet};
use crate::step::{Proof, Technique, TechniqueSet};

/// The last empty cell of a house.
pub fn full_houses(grid: &Grid) -> impl Iterator<Item = Proof> {
    House::all().filter_map(|house| in_cell(grid, (house.cells() & grid.empty_cells()).only()?))
}

pub fn naked(grid: &Grid) -> impl Iterator<Item = Proof> {
    grid.empty_cells()
        .iter()
        .filter_map(|cell| in_cell(grid, cell))
}

/// Digit by digit, then box by box.
pub fn in_boxes(grid: &Grid) -> impl Iterator<Item = Proof> {
    Digit::all().flat_map(|digit| hidden(grid, digit, HouseSet::BOXES))
}

pub fn in_lines(grid: &Grid) -> impl Iterator<Item = Proof> {
    Digit::all().flat_map(|digit| hidden(grid, digit, HouseSet::LINES))
}

/// The houses in which `techniques` allow a hidden single.
pub fn houses_for(techniques: TechniqueSet) -> HouseSet {
    let kinds = [
        (Technique::HiddenSingleBox, HouseSet::BOXES),
        (Technique::HiddenSingleLine, HouseSet::LINES),
    ];
    let allowed = kinds.iter().filter(|kind| techniques.contains(kind.0));
    allowed.fold(HouseSet::EMPTY, |houses, kind| houses | kind.1)
}

pub fn hidden(grid: &Grid, digit: Digit, houses: HouseSet) -> impl Iterator<Item = Proof> + use<> {
    let spots = grid.spots(digit);
    houses.iter().filter_map(move |house| {
        let cell = (spots & house.cells()).only()?;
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
