//! A simulated player, who spots singles in boxes most easily.

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};

use super::se::Hurdle;
use super::singles::Singles;
use crate::board::{Cell, Digit, Grid};

/// How readily a single is seen: in a box, else in a line, else as a cell's only digit.
const VISIBILITY: [usize; 3] = [20, 6, 1];

/// With this many, the luck of the order moves an estimate by about 1%.
const GAMES: u32 = 32;

/// What the player goes through, as the mean of several games.
#[derive(Default)]
pub struct Effort {
    /// The sum, over the moves, of empty cells divided by open singles, those weighted.
    pub search: f64,
    /// How many of the nine digits are unfinished at an average move.
    pub unfinished: f64,
}

/// Plays a position with these `hurdles`. The same position always gives the same result.
pub fn effort(start: &Grid, hurdles: &[Hurdle]) -> Effort {
    let mut random = Pcg64Mcg::seed_from_u64(0);
    let (mut search, mut unfinished, mut moves) = (0.0, 0, 0);
    // In whatever order singles are played, they run out at the same position.
    for stretch in std::iter::once(start).chain(hurdles.iter().map(|hurdle| &hurdle.cleared)) {
        for _ in 0..GAMES {
            let (mut grid, mut singles) = (stretch.clone(), Singles::of(stretch));
            let mut empty = grid.empty_cells().len();
            while let Some((cell, visible)) = choose(&singles, &mut random) {
                search += (empty * VISIBILITY[0]) as f64 / visible as f64;
                unfinished += Digit::all()
                    .filter(|&digit| grid.spots(digit).any())
                    .count();
                (moves, empty) = (moves + 1, empty - 1);
                let changed = grid.candidates(cell);
                singles.play(&mut grid, cell);
                singles.update(&grid, changed);
            }
        }
    }
    Effort {
        search: search / f64::from(GAMES),
        unfinished: unfinished as f64 / f64::from(moves.max(1)),
    }
}

/// A single, drawn by its visibility, and the visibility of all together.
fn choose(singles: &Singles, random: &mut Pcg64Mcg) -> Option<(Cell, usize)> {
    let kinds = singles.by_kind();
    let weights = [0, 1, 2].map(|kind| kinds[kind].len() * VISIBILITY[kind]);
    let total: usize = weights.iter().sum();
    let mut lot = ((u64::from(random.next_u32()) * total as u64) >> 32) as usize;
    for kind in 0..kinds.len() {
        match lot.checked_sub(weights[kind]) {
            Some(rest) => lot = rest,
            None => return Some((kinds[kind].iter().nth(lot / VISIBILITY[kind])?, total)),
        }
    }
    None
}
