//! A digit in its corner can spoil a rectangle, so uniqueness steps are the only
//! ones whose order decides whether a puzzle can be finished. This tries every order.

use std::collections::HashSet;

use super::ladder::play;
use crate::board::{CandidateSet, Grid};
use crate::step::{Step, TechniqueSet};
use crate::techniques::{Memo, Survey, Wanted};

/// Steps beyond singles that finish the puzzle, with uniqueness steps only where the others run out.
pub fn path(start: &Grid, techniques: TechniqueSet) -> Option<Vec<Step>> {
    go_on(
        start.clone(),
        Memo::default(),
        techniques,
        Wanted::Smallest,
        &mut HashSet::new(),
    )
}

/// Whether there is such a path.
pub fn finish(start: &Grid, memo: &Memo, techniques: TechniqueSet) -> bool {
    go_on(
        start.clone(),
        memo.clone(),
        techniques,
        Wanted::ALL,
        &mut HashSet::new(),
    )
    .is_some()
}

fn go_on(
    mut grid: Grid,
    memo: Memo,
    techniques: TechniqueSet,
    wanted: Wanted,
    seen: &mut HashSet<CandidateSet>,
) -> Option<Vec<Step>> {
    let mut path = play(
        &mut grid,
        techniques - TechniqueSet::UNIQUENESS,
        wanted,
        &memo,
    );
    if grid.is_solved() {
        return Some(path);
    }
    if !seen.insert(grid.open()) {
        return None;
    }
    let survey = Survey::with_memo(&grid, &memo);
    let rungs = (techniques & TechniqueSet::UNIQUENESS).iter();
    let (step, rest) = rungs
        .flat_map(|rung| survey.find(rung, Wanted::ALL))
        .find_map(|step| {
            let mut next = grid.clone();
            step.effects.apply(&mut next);
            Some((step, go_on(next, memo.clone(), techniques, wanted, seen)?))
        })?;
    path.push(step);
    path.extend(rest);
    Some(path)
}
