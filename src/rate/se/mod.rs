//! The Sudoku Explainer scale: take the first of its techniques that applies, again and
//! again, and report the highest value met.

mod chains;
mod deadly;
mod direct;
mod hints;
mod position;
mod scale;
mod strong_links;
mod subsets;
mod wings;

use super::singles::Singles;
use crate::board::{Candidate, Grid};
use crate::brute;
use hints::Hints;
pub use hints::Tenths;
use position::Position;
use scale::Rung;

/// The value of a position in which even nested chains find nothing.
const OFF_THE_SCALE: Tenths = 120;

/// A point where singles run out.
pub struct Hurdle {
    /// The highest value among the steps that it takes to get a digit.
    pub height: Tenths,
    /// The position after those steps.
    pub cleared: Grid,
}

/// The hurdles of a position with one solution, in the order met.
pub fn hurdles(start: &Grid) -> Vec<Hurdle> {
    let mut grid = start.clone();
    let mut hurdles = Vec::new();
    let mut highest = 0;
    loop {
        while Singles::of(&grid).play_all(&mut grid) {}
        let (empty, mut height) = (grid.empty_cells(), 0);
        while empty.any() && grid.empty_cells() == empty && Singles::of(&grid).cells().is_empty() {
            let Some(value) =
                advance(&mut grid, scale::BEYOND_SINGLES, highest).or_else(|| look_up(&mut grid))
            else {
                return hurdles;
            };
            highest = highest.max(value);
            height = height.max(value);
        }
        if height == 0 {
            return hurdles;
        }
        hurdles.push(Hurdle {
            height,
            cleared: grid.clone(),
        });
    }
}

/// The rating of a position with these `hurdles`.
pub fn rating(start: &Grid, hurdles: &[Hurdle]) -> Tenths {
    let mut highest = hurdles
        .iter()
        .map(|hurdle| hurdle.height)
        .max()
        .unwrap_or(0);
    if highest < scale::NAKED_SINGLE {
        // Now it matters which singles are needed, and the scale prefers some hurdles to a naked one.
        let mut grid = start.clone();
        while !grid.is_solved()
            && let Some(value) = advance(&mut grid, scale::UP_TO_SINGLES, highest)
        {
            highest = highest.max(value);
        }
    }
    highest
}

/// Applies the cheapest hints of the first rung that has any, and returns their value.
fn advance(grid: &mut Grid, rungs: &[Rung], highest: Tenths) -> Option<Tenths> {
    let (at, mut hints) = (Position::new(grid), Hints::new(grid, highest));
    let value = rungs.iter().find_map(|rung| {
        rung(&at, &mut hints);
        hints.value()
    })?;
    hints.apply(grid);
    Some(value)
}

/// Takes a digit from the solution, so that the rest of the puzzle still gets its hurdles.
fn look_up(grid: &mut Grid) -> Option<Tenths> {
    let cell = grid
        .empty_cells()
        .iter()
        .min_by_key(|&cell| grid.candidates(cell).len())?;
    let digit = brute::solutions(grid, 1).first?[cell]?;
    grid.place(Candidate::new(cell, digit));
    Some(OFF_THE_SCALE)
}
