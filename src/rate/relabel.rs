use std::array;

use crate::board::{Candidate, CellSet, Digit, Digits, Grid, Puzzle, SharedLayout};

/// The position on `layout` in which each digit and candidate is where `to` takes it.
pub fn moved(grid: &Grid, layout: SharedLayout, to: impl Fn(Candidate) -> Candidate) -> Grid {
    let mut puzzle = Puzzle::new(layout, Digits::EMPTY);
    for Candidate { cell, digit } in grid.digits().placed().map(&to) {
        puzzle.digits[cell] = Some(digit);
    }
    puzzle.marks = Some(grid.open().iter().map(to).collect());
    Grid::new(&puzzle).expect("relabelling makes no clash")
}

pub fn sort_key(grid: &Grid) -> ([u8; 81], [CellSet; 9]) {
    let spots = array::from_fn(|digit| grid.spots(Digit::from_index(digit)));
    (grid.digits().to_ascii(), spots)
}
