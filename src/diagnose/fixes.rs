//! Single changes to the givens that make a puzzle proper.

use crate::board::{CandidateSet, Cell, Digit, Grid, Puzzle};
use crate::brute::{self, Engine, Line};

/// A given changed to `digit`, or blanked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fix {
    pub cell: Cell,
    pub digit: Option<Digit>,
}

/// Every fix, in reading order.
pub fn find(puzzle: &Puzzle, engine: &mut Engine) -> Vec<Fix> {
    let blanks: Vec<_> = puzzle
        .given_cells()
        .iter()
        .map(|cell| Fix { cell, digit: None })
        .collect();
    let blanked: Vec<_> = blanks.iter().map(|&fix| apply(puzzle, fix)).collect();
    // Where blanking a given leaves no solution, no other digit in its cell can give one.
    let mut tries = Vec::new();
    for ((blank, rest), count) in blanks
        .into_iter()
        .zip(&blanked)
        .zip(counts(&blanked, 2, engine))
    {
        if let (1.., Ok(grid)) = (count, Grid::new(rest)) {
            let others = grid
                .candidates(blank.cell)
                .iter()
                .map(Some)
                .filter(|&digit| digit != puzzle.digits[blank.cell]);
            tries.extend(
                [None]
                    .into_iter()
                    .chain(others)
                    .map(|digit| Fix { digit, ..blank }),
            );
        }
    }
    let changed: Vec<_> = tries.iter().map(|&fix| apply(puzzle, fix)).collect();
    let tried = tries.into_iter().zip(counts(&changed, 2, engine));
    tried
        .filter_map(|(fix, count)| (count == 1).then_some(fix))
        .collect()
}

pub fn apply(puzzle: &Puzzle, Fix { cell, digit }: Fix) -> Puzzle {
    let mut changed = puzzle.clone();
    changed.digits[cell] = digit;
    changed.marks = puzzle
        .marks
        .map(|marks| marks | CandidateSet::in_cell(cell, puzzle.layout.digits()));
    changed
}

/// The solutions of each puzzle, up to `limit`. The engine takes only classic ones without marks.
pub fn counts(puzzles: &[Puzzle], limit: u64, engine: &mut Engine) -> Vec<u64> {
    if puzzles
        .iter()
        .any(|puzzle| puzzle.marks.is_some() || !puzzle.layout.is_classic())
    {
        let count = |puzzle| {
            Grid::new(puzzle).map_or(0, |grid| brute::search_warily(&grid, limit, &mut |_| {}))
        };
        return puzzles.iter().map(count).collect();
    }
    let mut lines: Vec<Line> = puzzles
        .iter()
        .map(|puzzle| brute::line_of(&puzzle.digits.to_ascii()))
        .collect();
    let mut counts = Vec::new();
    engine.solve(&mut lines, limit, &mut counts);
    counts
}
