//! A position in which one technique is the easiest step, and the judging of answers.

mod positions;
mod shuffle;

use std::time::Duration;

use crate::board::{Candidate, CandidateSet, Constraint, Digits, Grid};
use crate::checker::{self, Unproved};
use crate::generate::Random;
use crate::step::{Step, Technique, TechniqueSet};
use crate::techniques::{Survey, Wanted, tighten};
use crate::{brute, solve};

#[derive(Clone, Debug)]
pub struct Drill {
    pub grid: Grid,
    solution: Digits,
    /// The technique's instances, the smallest first. Never empty.
    steps: Vec<Step>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Strike(Candidate),
    Place(Candidate),
}

/// Why an answer does not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    /// The cell is filled, or lacks that candidate.
    NotOpen,
    /// It goes against the solution.
    False,
    /// The technique places a digit here, and strikes nothing.
    MustPlace,
    /// The struck candidate is one that the pattern is made of.
    PartOfPattern,
    /// No instance concludes anything about that digit.
    OtherDigit,
    /// It is true, but no instance shows it.
    NotShown,
}

impl Drill {
    /// For a search that the player waits for.
    pub const PATIENCE: Duration = Duration::from_millis(60);

    /// Searches new puzzles for as long as `patience` lasts, and then shuffles a stored one.
    pub fn find(technique: Technique, seed: u64, patience: Duration) -> Result<Self, Unproved> {
        let grid = positions::fresh(technique, seed, patience).unwrap_or_else(|| {
            shuffle::shuffled(&positions::stored(technique), &mut Random::new(seed, 0))
        });
        let mut steps = solve::open_steps(&grid, TechniqueSet::of(&[technique]))?;
        if steps.is_empty() {
            // A listing leaves out trials that nest deeply.
            steps = Survey::new(&grid).find(technique, Wanted::Smallest);
            steps.iter_mut().for_each(|step| tighten(step, &grid));
            checker::steps(steps.iter().map(|step| (&grid, step)))?;
        }
        let solution = brute::solutions(&grid, 1).first;
        Ok(Self {
            solution: solution.expect("drills come from proper puzzles"),
            grid,
            steps,
        })
    }

    /// The instance that hints lead to.
    pub fn smallest(&self) -> &Step {
        &self.steps[0]
    }

    /// The instance that bears `answer` out. A digit counts too if an instance leaves it a single.
    pub fn judge(&self, answer: Answer) -> Result<&Step, Miss> {
        let (Answer::Strike(candidate) | Answer::Place(candidate)) = answer;
        if !self.grid.is_open(candidate) {
            return Err(Miss::NotOpen);
        }
        let is_strike = answer == Answer::Strike(candidate);
        let found = self.steps.iter().find(|step| match is_strike {
            true => self.struck_by(step).contains(candidate),
            false => step.effects.place == Some(candidate) || self.opens(step, candidate),
        });
        let concluded =
            |step: &Step| step.effects.remove | step.effects.place.into_iter().collect();
        let is_about_digit = |step| concluded(step).digits().contains(candidate.digit);
        let layout = self.grid.layout();
        let is_premise = |step: &Step| step.proof.relies_on(layout).contains(candidate);
        let is_true = self.solution[candidate.cell] == Some(candidate.digit);
        found.ok_or(match is_strike {
            true if self.smallest().technique.is_single() => Miss::MustPlace,
            _ if is_true == is_strike => Miss::False,
            true if is_premise(self.smallest()) => Miss::PartOfPattern,
            true if !self.steps.iter().any(is_about_digit) => Miss::OtherDigit,
            _ => Miss::NotShown,
        })
    }

    /// A harder step that places a digit is often seen as ruling out the others of its cell.
    fn struck_by(&self, step: &Step) -> CandidateSet {
        match step.effects.place {
            Some(placed) if !step.technique.is_single() => {
                let others = self.grid.candidates(placed.cell).without(placed.digit);
                step.effects.remove | CandidateSet::in_cell(placed.cell, others)
            }
            _ => step.effects.remove,
        }
    }

    fn opens(&self, step: &Step, single: Candidate) -> bool {
        let mut after = self.grid.clone();
        after.strike(&step.effects.remove);
        let is_last = |within: Constraint| after.options(within).only() == Some(single);
        step.effects.remove.any() && self.grid.layout().constraints_of(single).any(is_last)
    }
}
