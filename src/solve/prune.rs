//! Drops the steps that nothing later needs.

use super::ladder::fill_singles;
use crate::board::{CandidateSet, Grid};
use crate::step::{Step, TechniqueSet};

/// `path` without every step that the rest can do without, the last tried first.
/// It leads from `start` to the solution, with singles played between its steps.
pub fn prune(start: &Grid, mut path: Vec<Step>, techniques: TechniqueSet) -> Vec<Step> {
    let mut grid = start.clone();
    let mut entries = Vec::new();
    for step in &path {
        fill_singles(&mut grid, techniques);
        entries.push(Entry {
            before: grid.clone(),
            must_be_gone: gone(step, &grid),
            kept: true,
        });
        step.effects.apply(&mut grid);
    }
    for dropped in (0..path.len()).rev() {
        entries[dropped].kept = false;
        entries[dropped].kept = !finishes(
            entries[dropped].before.clone(),
            &path[dropped..],
            &entries[dropped..],
            techniques,
        );
    }
    let mut entries = entries.iter();
    let mut grid = start.clone();
    path.retain_mut(|step| {
        let kept = entries.next().is_some_and(|entry| entry.kept);
        if kept {
            // What a dropped step removed may now fall to this one.
            fill_singles(&mut grid, techniques);
            step.effects = step.proof.effects(&grid);
            step.effects.apply(&mut grid);
        }
        kept
    });
    path
}

struct Entry {
    before: Grid,
    must_be_gone: CandidateSet,
    kept: bool,
}

/// The candidates whose absence from `grid` the step relies on.
fn gone(step: &Step, grid: &Grid) -> CandidateSet {
    step.proof.relies_on() - grid.open()
}

/// Whether the kept steps still hold one after the other, and solve the puzzle.
fn finishes(mut grid: Grid, path: &[Step], entries: &[Entry], techniques: TechniqueSet) -> bool {
    for (step, entry) in path.iter().zip(entries).filter(|(_, entry)| entry.kept) {
        if (grid.open() & entry.must_be_gone).any() {
            return false;
        }
        step.proof.effects(&grid).apply(&mut grid);
        fill_singles(&mut grid, techniques);
    }
    grid.is_solved()
}
