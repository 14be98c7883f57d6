//! What a step unlocks.

use super::single::role_within;
use crate::board::{Cell, CellSet, Constraint, Digit, DigitSet, House};
use crate::step::{Node, Proof, Technique, Turn};
use crate::words::{Language, Or, Role, Sentence, Tagged, phrases};

pub enum Payoff {
    /// A digit or an either-or, which is worth a paragraph.
    News(Sentence),
    /// Only the later step that needs it, to follow the conclusion.
    UsedBy(Sentence),
}

/// The single that the step of `turn` opens, or else the first of the `later` turns that needs it.
pub fn helps(language: Language, turn: &Turn, later: &[&Turn]) -> Option<Payoff> {
    let layout = turn.grid.layout();
    let (grid, after) = (&turn.grid, turn.after());
    let gone = grid.open() - after.open();
    let narrowed = |constraint: &Constraint| {
        (layout.members(*constraint) & gone).any() && after.options(*constraint).any()
    };
    let played_next = later.iter().map_while(|next| match next.step.proof {
        Proof::Single { within, .. } => Some(within),
        _ => None,
    });
    // The constraints of a candidate run cell, box, row, column.
    let any_other = gone
        .iter()
        .flat_map(|candidate| layout.constraints_of(candidate));
    let mut singles = played_next.chain(any_other).filter(narrowed);
    if let Some(within) = singles.find(|&within| after.options(within).len() == 1) {
        let only = after.options(within).iter().next()?;
        let placed = Tagged(role_within(within), Node::from(only));
        return Some(Payoff::News(match within {
            Constraint::Cell(cell) => one_digit(language, cell, Or(grid.candidates(cell)), placed),
            Constraint::House(house, digit) => one_place(language, digit, house, placed),
        }));
    }
    later.iter().find_map(|next| {
        let needed = next
            .uses()
            .iter()
            .find(|used| used.step == turn.number)?
            .candidates;
        let (number, technique) = (
            || Tagged(Role::StepNumber, next.number),
            next.step.technique,
        );
        let user = step_called(language, number(), technique);
        // Only a new either-or is worth knowing by itself.
        let mut premises = next.step.proof.premises().into_iter();
        let either_or = premises.find(|premise| {
            (layout.members(*premise) & needed).any() && after.options(*premise).len() == 2
        });
        let left = either_or
            .map(|premise| after.options(premise))
            .unwrap_or_default();
        Some(Payoff::News(match either_or {
            Some(Constraint::Cell(cell)) => now_one_of(language, cell, Or(left.digits()), user),
            Some(Constraint::House(house, digit)) => {
                now_fits(language, house, digit, Or(left.cells()), user)
            }
            None => return Some(Payoff::UsedBy(builds_on_it(language, number(), technique))),
        }))
    })
}

phrases! {
    fn one_digit(cell: Cell, before: Or<DigitSet>, placed: Tagged<Node>) {
        en: "{cell} was {before}, which leaves {placed}.",
        de: "{cell} war {before}, jetzt bleibt nur {placed}.",
    }
    fn one_place(digit: Digit, house: House, placed: Tagged<Node>) {
        en: "that leaves one place for {digit} in {house}: {placed}.",
        de: "Für die {digit} bleibt in {house} nur ein Platz: {placed}.",
    }
    fn step_called(number: Tagged<usize>, technique: Technique) {
        en: "step {number} ({technique})",
        de: "Schritt {number} ({technique})",
    }
    fn now_one_of(cell: Cell, digits: Or<DigitSet>, step: Sentence) {
        en: "{cell} is now {digits}, which {step} needs.",
        de: "{cell} ist jetzt {digits}; das braucht {step}.",
    }
    fn now_fits(house: House, digit: Digit, cells: Or<CellSet>, step: Sentence) {
        en: "in {house}, the {digit} now fits only {cells}, which {step} needs.",
        de: "In {house} passt die {digit} nur noch nach {cells}; das braucht {step}.",
    }
    fn builds_on_it(number: Tagged<usize>, technique: Technique) {
        en: "Step {number} ({technique}) builds on this.",
        de: "Darauf baut Schritt {number} ({technique}) auf.",
    }
}
