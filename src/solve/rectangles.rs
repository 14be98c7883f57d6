//! A digit in its corner can spoil a rectangle, so uniqueness steps are the only
//! ones whose order decides whether a puzzle can be finished. This tries every order.

use std::collections::HashSet;

use super::ladder::play_plainly;
use crate::board::{CandidateSet, Grid};
use crate::step::{Step, TechniqueSet};
use crate::techniques::{Survey, Wanted};

/// Steps beyond singles that finish the puzzle, with uniqueness steps only where the others run out.
pub fn path(start: &Grid, techniques: TechniqueSet) -> Option<Vec<Step>> {
    go_on(start.clone(), techniques, &mut HashSet::new())
}

fn go_on(
    mut grid: Grid,
    techniques: TechniqueSet,
    seen: &mut HashSet<CandidateSet>,
) -> Option<Vec<Step>> {
    let mut path = play_plainly(&mut grid, techniques - TechniqueSet::UNIQUENESS);
    if grid.is_solved() {
        return Some(path);
    }
    if !seen.insert(grid.open()) {
        return None;
    }
    let survey = Survey::new(&grid);
    let rungs = (techniques & TechniqueSet::UNIQUENESS).iter();
    let (step, rest) = rungs
        .flat_map(|rung| survey.find(rung, Wanted::ALL))
        .find_map(|step| {
            let mut next = grid.clone();
            step.effects.apply(&mut next);
            Some((step, go_on(next, techniques, seen)?))
        })?;
    path.push(step);
    path.extend(rest);
    Some(path)
}
