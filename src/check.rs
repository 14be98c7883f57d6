//! Verifies steps from their premises alone.
//!
//! Nothing here knows how a technique works or what the solution is. A conclusion
//! holds when its premises cannot all be filled without it.

use crate::board::{Candidate, CandidateSet, Constraint, DigitSet, Grid};
use crate::step::{Deadly, Explanation, Proof, Step};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("it concludes nothing")]
    NoConclusion,
    #[error("{0} is not an open candidate")]
    NotOpen(Candidate),
    #[error("its premise {0:?} is settled already")]
    Settled(Constraint),
    #[error("its premises do not force {0}")]
    NotForced(Candidate),
    #[error("its premises do not rule out {0}")]
    NotRuledOut(Candidate),
    #[error("its deadly pattern cannot be swapped")]
    NotDeadly,
}

/// Proves each step in turn. A fault comes with the index of its step.
pub fn explanation(explanation: &Explanation) -> Result<(), (usize, Fault)> {
    let mut steps = explanation.positions().enumerate();
    steps.try_for_each(|(index, (grid, made))| step(&grid, made).map_err(|fault| (index, fault)))
}

/// Proves that `step` holds in `grid`.
pub fn step(grid: &Grid, step: &Step) -> Result<(), Fault> {
    let (placed, removed) = (step.effects.place, step.effects.remove);
    if !step.effects.any() {
        return Err(Fault::NoConclusion);
    }
    if let Some(closed) = removed
        .iter()
        .chain(placed)
        .find(|&candidate| !grid.is_open(candidate))
    {
        return Err(Fault::NotOpen(closed));
    }
    let choices = choices(grid, &step.proof)?;
    if let Some(placed) = placed
        && can_fill(&choices, grid.open() - CandidateSet::of(placed))
    {
        return Err(Fault::NotForced(placed));
    }
    let survivor = removed
        .iter()
        .find(|&candidate| can_fill_with(candidate, &choices, grid.open()));
    survivor.map_or(Ok(()), |candidate| Err(Fault::NotRuledOut(candidate)))
}

/// The sets of candidates of which the proof takes one each to be true.
fn choices(grid: &Grid, proof: &Proof) -> Result<Vec<CandidateSet>, Fault> {
    let mut choices = Vec::new();
    for premise in proof.premises() {
        if grid.is_settled(premise) {
            return Err(Fault::Settled(premise));
        }
        choices.push(premise.members());
    }
    if let Proof::Deadly(deadly) = proof {
        choices.push(escapes(grid, deadly)?);
    }
    Ok(choices)
}

fn escapes(grid: &Grid, deadly: &Deadly) -> Result<CandidateSet, Fault> {
    let (pattern, cells) = (*deadly.pattern, deadly.pattern.cells());
    let comes_in_pairs =
        Constraint::all().all(|constraint| matches!((pattern & constraint.members()).len(), 0 | 2));
    let fits_the_digits = grid
        .digits()
        .within(cells)
        .placed()
        .all(|placed| pattern.contains(placed));
    if comes_in_pairs && fits_the_digits && !cells.meets(grid.givens()) {
        Ok(CandidateSet::in_cells(cells, DigitSet::ALL) - pattern)
    } else {
        Err(Fault::NotDeadly)
    }
}

/// Whether one of the `open` candidates can be picked from each choice, no two of them rivals.
fn can_fill(choices: &[CandidateSet], open: CandidateSet) -> bool {
    let tightest = choices
        .iter()
        .map(|&choice| choice & open)
        .min_by_key(CandidateSet::len);
    tightest.is_none_or(|options| {
        options
            .iter()
            .any(|pick| can_fill_with(pick, choices, open))
    })
}

fn can_fill_with(pick: Candidate, choices: &[CandidateSet], open: CandidateSet) -> bool {
    let rest: Vec<_> = choices
        .iter()
        .copied()
        .filter(|choice| !choice.contains(pick))
        .collect();
    can_fill(&rest, open - pick.rivals())
}
