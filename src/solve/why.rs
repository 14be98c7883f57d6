use crate::board::{CandidateSet, Cell, Grid};
use crate::step::{Explanation, Step};

/// A step by the candidates that it needs gone, and those that it strikes.
struct Role {
    needs_gone: CandidateSet,
    strikes: CandidateSet,
}

/// The indices of the steps that the digit in `cell` depends on, its own last. None of them
/// can be left out. Empty if no step fills the cell.
pub fn why(explanation: &Explanation, cell: Cell) -> Vec<usize> {
    let fills_it = |step: &Step| step.effects.place.is_some_and(|placed| placed.cell == cell);
    let Some(last) = explanation.steps.iter().position(fills_it) else {
        return Vec::new();
    };
    let layout = explanation.start.layout();
    let role = |(grid, step): (Grid, &Step)| Role {
        needs_gone: (step.proof.relies_on(layout) & explanation.start.open())
            - grid.open()
            - grid.digits().placed().collect(),
        strikes: step
            .effects
            .place
            .map_or(step.effects.remove, |placed| layout.rivals(placed)),
    };
    let roles: Vec<Role> = explanation.positions().take(last + 1).map(role).collect();
    let mut needed: Vec<usize> = (0..=last).collect();
    // Late steps go first: they have the longest stories of their own.
    for spare in (0..last).rev() {
        if holds_together(
            needed
                .iter()
                .filter(|&&index| index != spare)
                .map(|&index| &roles[index]),
        ) {
            needed.remove(spare);
        }
    }
    needed
}

/// Whether earlier steps strike all that each step needs gone.
fn holds_together<'a>(mut roles: impl Iterator<Item = &'a Role>) -> bool {
    let strike = |gone: CandidateSet, role: &Role| {
        role.needs_gone
            .is_subset(&gone)
            .then(|| gone | role.strikes)
    };
    roles.try_fold(CandidateSet::EMPTY, strike).is_some()
}
