use crate::board::{CandidateSet, Cell};
use crate::step::{Explanation, Step};

/// The indices of the steps that the digit in `cell` depends on, its own last.
/// Empty if no step fills the cell.
pub fn why(explanation: &Explanation, cell: Cell) -> Vec<usize> {
    let positions: Vec<_> = explanation.positions().collect();
    let fills_it =
        |(_, step): &(_, &Step)| step.effects.place.is_some_and(|placed| placed.cell == cell);
    let Some(last) = positions.iter().position(fills_it) else {
        return Vec::new();
    };
    let mut needed = vec![last];
    // Candidates of the start whose absence a needed step relies on, and which no needed step accounts for.
    let missing = |index: usize| {
        let (grid, step) = &positions[index];
        let placed: CandidateSet = grid.digits().placed().collect();
        (step.proof.relies_on() & explanation.start.open()) - grid.open() - placed
    };
    let mut owed = missing(last);
    for (index, (grid, step)) in positions[..last].iter().enumerate().rev() {
        let struck = step
            .effects
            .place
            .map_or(step.effects.remove, |placed| placed.rivals());
        if (struck & grid.open() & owed).any() {
            owed = (owed - struck) | missing(index);
            needed.push(index);
        }
    }
    needed.reverse();
    needed
}
