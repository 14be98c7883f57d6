//! Positions in which a technique is the easiest step.

use std::time::{Duration, Instant};

use crate::board::Grid;
use crate::brute::Engine;
use crate::generate::{self, Criteria, Request, Shape};
use crate::read;
use crate::step::{Technique, TechniqueSet};
use crate::techniques::{Survey, Wanted, example, singles};

macro_rules! practice_puzzles {
    ($($name:literal)*) => {
        &[$(($name, include_bytes!(concat!("../../../puzzles/practice/", $name, ".txt")))),*]
    };
}

const PRACTICE_PUZZLES: &[(&str, &[u8])] = practice_puzzles! {
    "aic" "als-chain" "als-xy-wing" "als-xz" "avoidable-rectangle" "bug-plus-one" "claiming"
    "complex-fish" "death-blossom" "double-pair" "empty-rectangle" "finned-jellyfish"
    "finned-swordfish" "finned-x-wing" "forcing-chain" "forcing-net" "grouped-aic"
    "hidden-pair" "hidden-quad" "hidden-rectangle" "hidden-single-box" "hidden-single-line"
    "hidden-triple" "jellyfish" "leftovers" "multi-colouring" "naked-pair" "naked-quad"
    "naked-single" "naked-triple" "pattern-overlay" "pointing" "remote-pair" "simple-colouring"
    "skyscraper" "sue-de-coq" "swordfish" "turbot-fish" "two-string-kite" "unique-rectangle"
    "w-wing" "x-chain" "x-wing" "xy-chain" "xy-wing" "xyz-wing"
};

/// Arto Inkala's puzzle of 2012. No generated puzzle needs a trial, and its lesson has easier steps.
const NEEDS_TRIAL: (&str, &[u8]) = (
    "trial",
    b"8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
);

/// From a new puzzle, if one turns up in time.
pub fn fresh(technique: Technique, seed: u64, patience: Duration) -> Option<Grid> {
    let start = Instant::now();
    let is_in_time = || start.elapsed() < patience;
    let regions = (technique == Technique::Leftovers).then_some("random");
    let request = Request::of(&Criteria {
        shape: Shape::new(None, Default::default(), regions).ok()?,
        ..Criteria::default()
    });
    // Random digging finds no puzzle that needs a trial.
    let request = request.ok().filter(|_| technique != Technique::Trial)?;
    let mut engine = Engine::fastest();
    (0..)
        .take_while(|_| is_in_time())
        .flat_map(|number| generate::batch(&request, seed, number, &mut engine))
        .take_while(|_| is_in_time())
        .find_map(|puzzle| climb_to(technique, puzzle.grid(), is_in_time))
}

/// From the technique's practice puzzle, or else from its lesson.
pub fn stored(technique: Technique) -> Grid {
    let from_practice = || {
        let mut puzzles = PRACTICE_PUZZLES.iter().chain([&NEEDS_TRIAL]);
        let (_, text) = puzzles.find(|(name, _)| *name == technique.name())?;
        let puzzle = read::all(text).pop()?.puzzle.ok()?;
        climb_to(technique, Grid::new(&puzzle).ok()?, || true)
    };
    from_practice().unwrap_or_else(|| example(technique))
}

/// Plays the easier rungs until none applies, and keeps the position if `technique` does.
fn climb_to(technique: Technique, mut grid: Grid, go_on: impl Fn() -> bool) -> Option<Grid> {
    let rungs = TechniqueSet::up_to(technique);
    let easier = rungs - TechniqueSet::of(&[technique]);
    // Full houses come up only once other singles are played.
    let rungs = match technique {
        Technique::FullHouse => TechniqueSet::SINGLES,
        _ => rungs,
    };
    while go_on() && !singles::fill(&mut grid, easier) {
        let survey = Survey::new(&grid);
        let step = (rungs.iter()).find_map(|rung| survey.find(rung, Wanted::Smallest).pop())?;
        if step.technique == technique {
            return Some(grid);
        }
        step.effects.apply(&mut grid);
    }
    None
}
