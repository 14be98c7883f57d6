//! `rate`, as a function and as a command.

mod command;
mod layouts;
mod properties;
mod scale;

use sudoku::internal::board::{Digits, Grid};

fn digits(puzzle: &str) -> Digits {
    Digits::from_ascii(puzzle.as_bytes().try_into().unwrap())
}

fn grid(puzzle: &str) -> Grid {
    Grid::new(&digits(puzzle).into()).unwrap()
}
