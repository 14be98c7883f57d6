//! New puzzles: fill a grid at random, take away every given that can go, adjust their
//! number if one is asked for, and keep the puzzle if it rates as wanted.
//!
//! A seed stands for an endless row of attempts. Each has its own random numbers and asks the
//! engine only whether a solution is unique, so neither code path nor threads can change it.

mod bounds;
mod clues;
mod dig;
mod fill;
mod generator;
mod long_shot;
mod random;
mod regions;
mod repeats;
mod request;
mod shape;
mod shares;
mod symmetry;

use dig::Dig;
pub use generator::Generator;
pub use long_shot::LongShot;
pub use random::Random;
pub use request::{BadRequest, Criteria, Request};
pub use shape::Shape;
pub use shares::{Share, shares};
pub use symmetry::Symmetry;

use crate::board::{Digits, Grid, Puzzle, SharedLayout};
use crate::brute::{CodePath, Engine};
use crate::solve;
use crate::step::{Technique, TechniqueSet};

impl Request {
    /// The attempts in a batch: enough to keep the engine's lanes full, where it is used.
    pub fn batch_size(&self) -> u64 {
        if self.shape.is_classic() { 128 } else { 16 }
    }
}

/// A puzzle with one solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    pub givens: Digits,
    pub solution: Digits,
    pub layout: SharedLayout,
}

impl Generated {
    pub fn puzzle(&self) -> Puzzle {
        Puzzle::new(self.layout.clone(), self.givens)
    }

    pub fn grid(&self) -> Grid {
        Grid::new(&self.puzzle()).expect("digits of one solution do not clash")
    }

    /// The earliest rung of the ladder with which it can be finished.
    pub fn hardest(&self) -> Technique {
        solve::hardest(&self.grid(), TechniqueSet::ALL).expect("a trial finishes every puzzle")
    }
}

/// The first puzzle of `seed` that meets `request`. See [`Request::is_long_shot`].
pub fn puzzle(request: &Request, seed: u64) -> Generated {
    let mut engine = Engine::new(CodePath::fastest()).expect("the fastest path is available");
    (0..)
        .find_map(|number| batch(request, seed, number, &mut engine).into_iter().next())
        .expect("the attempts never run out")
}

/// The puzzles that meet `request` in one batch of the attempts of `seed`, in order.
pub fn batch(request: &Request, seed: u64, number: u64, engine: &mut Engine) -> Vec<Generated> {
    // Padding can turn one attempt into puzzles of several grades. Lest those share a solution,
    // each rung then has attempts of its own.
    let series = (request.clues.as_ref()).map_or(0, |_| request.easiest_rung() as u64);
    let first = (series << 48) + number * request.batch_size();
    let mut randoms: Vec<_> = (first..first + request.batch_size())
        .map(|attempt| Random::new(seed, attempt))
        .collect();
    let orbits: Vec<_> = request
        .symmetry
        .orbits(request.shape.cells(), request.shape.size())
        .collect();
    let start = |random: &mut Random| {
        let ((layout, solution), mut untried) = (request.shape.draw(random), orbits.clone());
        random.shuffle(&mut untried);
        Dig::new(layout, solution, untried)
    };
    let mut puzzles = dig::to_the_end(randoms.iter_mut().map(start).collect(), engine);
    if let Some(counts @ &[.., most]) = request.clues.as_deref() {
        clues::reduce(&mut puzzles, &mut randoms, request, most, engine);
        let padded = |(puzzle, random): (_, &mut Random)| {
            let target = counts[random.below(counts.len())];
            clues::pad(puzzle, request, target, random)
        };
        puzzles = puzzles
            .into_iter()
            .zip(&mut randoms)
            .filter_map(padded)
            .collect();
    }
    puzzles.retain(|puzzle| request.is_met_by(puzzle));
    puzzles
}
