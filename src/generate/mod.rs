//! New puzzles: fill a grid at random, take away every given that can go, and keep the
//! puzzle if it rates as wanted.
//!
//! A seed stands for an endless row of attempts. Each has its own random numbers and asks the
//! engine only whether a solution is unique, so neither code path nor threads can change it.

mod dig;
mod fill;
mod random;
mod request;
mod symmetry;

pub use request::{BadRequest, Request};
pub use symmetry::Symmetry;

use crate::board::{Digits, Grid};
use crate::brute::{CodePath, Engine};
use crate::solve;
use crate::step::{Technique, TechniqueSet};
use dig::Dig;
use random::Random;

/// The attempts made side by side: enough to keep the engine's lanes full.
pub const BATCH: u64 = 128;

/// A puzzle with one solution and no given, or symmetric pair of givens, to spare.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Generated {
    pub givens: Digits,
    pub solution: Digits,
}

impl Generated {
    pub fn grid(&self) -> Grid {
        Grid::new(&self.givens.into()).expect("digits of one solution do not clash")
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
        .find_map(|number| batch(request, seed, number, &mut engine).first().copied())
        .expect("the attempts never run out")
}

/// The puzzles that meet `request` in one batch of the attempts of `seed`, in order.
pub fn batch(request: &Request, seed: u64, number: u64, engine: &mut Engine) -> Vec<Generated> {
    let start = |attempt| {
        let mut random = Random::new(seed, attempt);
        let solution = fill::solution(&mut random);
        Dig::new(solution, request.symmetry, &mut random)
    };
    let attempts = number * BATCH..(number + 1) * BATCH;
    let mut puzzles = dig::to_the_end(attempts.map(start).collect(), engine);
    puzzles.retain(|puzzle| request.is_met_by(puzzle));
    puzzles
}
