//! The easiest way to one more digit: no later rung than it takes, and then the least to read.

use crate::board::{Candidate, CandidateSet, Constraint, Grid, House};
use crate::solve;
use crate::step::{Proof, Step, Technique, TechniqueSet};
use crate::techniques::{Survey, Wanted, tighten};

/// Steps that end with a digit, and of which that digit needs every one.
#[derive(Clone, Debug)]
pub struct Way {
    /// Each with the position in which it is made. Only the last places a digit.
    steps: Vec<(Grid, Step)>,
}

/// A step with the candidates that must be gone before it holds.
#[derive(Clone)]
struct Finding {
    step: Step,
    gone: CandidateSet,
}

impl Finding {
    fn new(mut step: Step, grid: &Grid) -> Self {
        tighten(&mut step, grid);
        let gone = step.proof.relies_on() - grid.open();
        Self { step, gone }
    }
}

impl Way {
    /// `start` has exactly one solution. `None` if it is full.
    ///
    /// Climbs the ladder as a textbook would, but before each step looks for one, on any rung
    /// reached so far, that gives a digit at once.
    pub(super) fn easiest(start: &Grid) -> Option<Self> {
        if let Some(way) = Self::along(start, &[]) {
            return Some(way);
        }
        let ladder = solve::usable(start, TechniqueSet::ALL) - TechniqueSet::SINGLES;
        let (mut grid, mut path, mut reached) = (start.clone(), Vec::new(), Technique::FullHouse);
        loop {
            let survey = Survey::new(&grid);
            let smallest = |rung| survey.find(rung, Wanted::Smallest).pop();
            let next = ladder.iter().find_map(smallest)?;
            reached = reached.max(next.technique);
            let rungs = (ladder & TechniqueSet::up_to(reached)).iter();
            // A listing leaves out trials that nest deeply, so `next` may not be in it.
            let open = rungs
                .flat_map(|rung| survey.find(rung, Wanted::ALL))
                .chain([next.clone()]);
            let ways = open
                .filter(|step| gives_a_digit(step, &grid))
                .filter_map(|last| {
                    let mut path = path.clone();
                    path.push(Finding::new(last, &grid));
                    Self::pruned(start, path)
                });
            if let Some(way) = ways.min_by_key(Self::effort) {
                return Some(way);
            }
            let next = Finding::new(next, &grid);
            next.step.effects.apply(&mut grid);
            path.push(next);
        }
    }

    /// The way along `path` without every step that the rest can do without, the last tried first.
    fn pruned(start: &Grid, mut path: Vec<Finding>) -> Option<Self> {
        let mut way = Self::along(start, &path)?;
        for index in (0..path.len() - 1).rev() {
            let dropped = path.remove(index);
            match Self::along(start, &path) {
                Some(shorter) => way = shorter,
                None => path.insert(index, dropped),
            }
        }
        Some(way)
    }

    /// The way along `path`, if each of its steps holds in turn and a digit follows.
    fn along(start: &Grid, path: &[Finding]) -> Option<Self> {
        let mut grid = start.clone();
        let mut steps = Vec::new();
        for Finding { step, gone } in path {
            if (grid.open() & *gone).any() {
                return None;
            }
            // What a dropped step removed may now fall to this one.
            let step = Step::new(step.technique, step.proof.clone(), &grid)?;
            let effects = step.effects;
            steps.push((grid.clone(), step));
            if effects.place.is_some() {
                return Some(Self { steps });
            }
            effects.apply(&mut grid);
        }
        let single = easiest_single(&grid)?;
        steps.push((grid, single));
        Some(Self { steps })
    }

    /// Lesser is easier. Taking in a new pattern counts as much as two more premises.
    fn effort(&self) -> impl Ord + use<> {
        let steps = || self.steps.iter().map(|(_, step)| step);
        (
            steps().map(|step| step.technique).max(),
            steps().map(|step| step.size() + 2).sum::<usize>(),
            self.last().1.technique,
        )
    }

    /// Every step, with the position in which it is made.
    pub fn steps(&self) -> &[(Grid, Step)] {
        &self.steps
    }

    /// The steps that can be told without giving the digit away.
    pub fn lead_up(&self) -> &[(Grid, Step)] {
        let told = self
            .steps
            .iter()
            .take_while(|(grid, step)| !names_a_digit(step, grid));
        &self.steps[..told.count()]
    }

    /// The rest. Never empty.
    pub fn finale(&self) -> &[(Grid, Step)] {
        &self.steps[self.lead_up().len()..]
    }

    /// The step that places the digit.
    pub fn last(&self) -> &(Grid, Step) {
        &self.steps[self.steps.len() - 1]
    }

    pub fn digit(&self) -> Candidate {
        let placed = self.last().1.effects.place;
        placed.expect("a way ends with a digit")
    }
}

/// A deadly pattern with one escape only strikes candidates, but its argument is that escape.
fn names_a_digit(step: &Step, grid: &Grid) -> bool {
    match &step.proof {
        Proof::Deadly(deadly) => deadly.escapes(grid).len() == 1,
        _ => step.effects.place.is_some(),
    }
}

fn gives_a_digit(step: &Step, grid: &Grid) -> bool {
    let mut after = grid.clone();
    step.effects.apply(&mut after);
    let mut narrowed = step.effects.remove.iter().flat_map(Candidate::constraints);
    step.effects.place.is_some() || narrowed.any(|within| after.options(within).len() == 1)
}

/// Of the first kind on the ladder, the single whose house has the fewest gaps to look at.
fn easiest_single(grid: &Grid) -> Option<Step> {
    let gaps = |house: House| (house.cells() & grid.empty_cells()).len();
    let fewest_gaps = |step: &Step| match step.proof {
        Proof::Single {
            within: Constraint::House(house, _),
            ..
        } => Some(gaps(house)),
        _ => step
            .effects
            .place?
            .cell
            .houses()
            .map(gaps)
            .into_iter()
            .min(),
    };
    let survey = Survey::new(grid);
    TechniqueSet::SINGLES.iter().find_map(|kind| {
        let singles = survey.find(kind, Wanted::ALL);
        singles.into_iter().min_by_key(fewest_gaps)
    })
}
