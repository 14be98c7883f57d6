//! Climbing the ladder: always the first technique that applies.

use super::rectangles;
use crate::board::{Candidate, Digit, Grid};
use crate::brute;
use crate::step::{Proof, Step, Technique, TechniqueSet};
use crate::techniques::{Survey, Wanted, singles, tighten};

/// `techniques`, without the uniqueness group unless the givens alone have exactly one
/// solution. Digits and marks added later prove nothing about that.
pub fn usable(grid: &Grid, techniques: TechniqueSet) -> TechniqueSet {
    let is_unique = || {
        let givens = Grid::new(&grid.givens_alone());
        givens.is_ok_and(|givens| brute::solutions(&givens, 2).count == 1)
    };
    let others = techniques - TechniqueSet::UNIQUENESS;
    if others == techniques || is_unique() {
        techniques
    } else {
        others
    }
}

/// The steps beyond singles in textbook order, until solved or stuck.
pub(super) fn plain_path(start: &Grid, techniques: TechniqueSet) -> Vec<Step> {
    play_plainly(&mut start.clone(), techniques)
}

pub(super) fn play_plainly(grid: &mut Grid, techniques: TechniqueSet) -> Vec<Step> {
    let mut path = Vec::new();
    while !fill_singles(grid, techniques)
        && let Some(mut step) = first_rung(grid, techniques, Wanted::Smallest).pop()
    {
        tighten(&mut step, grid);
        step.effects.apply(grid);
        path.push(step);
    }
    path
}

/// The earliest rung with which the position can be finished; None if `techniques` cannot.
/// The uniqueness group takes a unique solution on trust: see [`usable`].
pub fn hardest(start: &Grid, techniques: TechniqueSet) -> Option<Technique> {
    // Taking all of a rung's steps at once is fast, and blind to how the puzzle is labelled.
    let (used, finished) = climb(start, techniques, Wanted::ALL);
    let hardest = used.iter().last().filter(|_| finished);
    if used & TechniqueSet::UNIQUENESS == TechniqueSet::EMPTY {
        return hardest;
    }
    let finishes = |&rung: &Technique| {
        rectangles::path(start, techniques & TechniqueSet::up_to(rung)).is_some()
    };
    let mut rungs = (techniques & TechniqueSet::UNIQUENESS).iter();
    if rungs.clone().last().is_some_and(|last| finishes(&last)) {
        return rungs.find(finishes);
    }
    if hardest.is_some_and(|rung| TechniqueSet::UNIQUENESS.contains(rung)) {
        // Several rectangles at once got through, and no order of them does.
        let (used, finished) = climb(start, techniques, Wanted::Smallest);
        return used.iter().last().filter(|_| finished);
    }
    hardest
}

/// The rungs used by always taking the first that applies, and whether they finish the puzzle.
fn climb(start: &Grid, techniques: TechniqueSet, wanted: Wanted) -> (TechniqueSet, bool) {
    let only = |technique| TechniqueSet::of(&[technique]);
    let mut grid = start.clone();
    let mut used = TechniqueSet::EMPTY;
    for single in (techniques & TechniqueSet::SINGLES).iter() {
        used |= only(single);
        if fill_singles(&mut grid, used) {
            return (used, true);
        }
    }
    while !fill_singles(&mut grid, techniques) {
        // Once a forcing rung is needed, it saves asking the slow rungs below it.
        let mut steps = first_rung(
            &grid,
            used - TechniqueSet::up_to(Technique::PatternOverlay),
            wanted,
        );
        if steps.is_empty() {
            steps = first_rung(&grid, techniques - only(Technique::Trial), wanted);
        }
        let Some(first) = steps.first() else {
            return (
                used | only(Technique::Trial),
                techniques.contains(Technique::Trial),
            );
        };
        used |= only(first.technique);
        steps.iter().for_each(|step| step.effects.apply(&mut grid));
    }
    (used, true)
}

/// The steps of the first technique beyond singles that applies.
pub(super) fn first_rung(grid: &Grid, techniques: TechniqueSet, wanted: Wanted) -> Vec<Step> {
    let survey = Survey::new(grid);
    let mut findings = (techniques - TechniqueSet::SINGLES)
        .iter()
        .map(|technique| survey.find(technique, wanted));
    findings.find(|steps| !steps.is_empty()).unwrap_or_default()
}

/// Plays the allowed singles until none is left, and says whether the grid is full.
pub fn fill_singles(grid: &mut Grid, techniques: TechniqueSet) -> bool {
    let allows = |technique| techniques.contains(technique);
    let houses = singles::houses_for(techniques, grid.layout());
    let mut open = Vec::new();
    while !grid.is_solved() {
        if allows(Technique::NakedSingle) {
            open.extend(singles::naked(grid).filter_map(candidate_of));
        } else if allows(Technique::FullHouse) {
            open.extend(singles::full_houses(grid).filter_map(candidate_of));
        }
        if open.is_empty() {
            open.extend(
                Digit::all()
                    .flat_map(|digit| singles::hidden(grid, digit, houses))
                    .filter_map(candidate_of),
            );
        }
        if open.is_empty() {
            return false;
        }
        for candidate in open.drain(..) {
            if grid.is_open(candidate) {
                grid.place(candidate);
            }
        }
    }
    true
}

fn candidate_of(single: Proof) -> Option<Candidate> {
    if let Proof::Single { only, .. } = single {
        Some(only)
    } else {
        None
    }
}
