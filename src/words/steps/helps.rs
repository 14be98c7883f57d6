//! What a step unlocks.

use super::single::role_within;
use crate::board::{Cell, CellSet, Constraint, Digit, DigitSet, Grid, House};
use crate::step::{Node, Proof, Step, Technique};
use crate::words::{Language, Or, Sentence, Tagged, phrases};

/// The single that `step` opens in `grid`, or else the first of the `later` steps, given with
/// their numbers, that builds on it.
pub fn helps(
    language: Language,
    step: &Step,
    grid: &Grid,
    later: &[(usize, &Step)],
) -> Option<Sentence> {
    let mut after = grid.clone();
    step.effects.apply(&mut after);
    let gone = grid.open() - after.open();
    let narrowed = |constraint: &Constraint| {
        (constraint.members() & gone).any() && after.options(*constraint).any()
    };
    let played_next = later.iter().map_while(|(_, next)| match next.proof {
        Proof::Single { within, .. } => Some(within),
        _ => None,
    });
    // The constraints of a candidate run cell, box, row, column.
    let any_other = gone.iter().flat_map(|candidate| candidate.constraints());
    let mut singles = played_next.chain(any_other).filter(narrowed);
    if let Some(within) = singles.find(|&within| after.options(within).len() == 1) {
        let only = after.options(within).iter().next()?;
        let placed = Tagged(role_within(within), Node::from(only));
        return Some(match within {
            Constraint::Cell(cell) => one_digit(language, cell, Or(grid.candidates(cell)), placed),
            Constraint::House(house, digit) => one_place(language, digit, house, placed),
        });
    }
    later.iter().find_map(|&(number, next)| {
        let relied_on = (next.proof.relies_on() & gone)
            .cells()
            .iter()
            .map(Constraint::Cell);
        let premise = next
            .proof
            .premises()
            .into_iter()
            .chain(relied_on)
            .find(narrowed)?;
        let left = after.options(premise);
        let news = match premise {
            Constraint::Cell(cell) => now_one_of(language, cell, Or(left.digits())),
            Constraint::House(house, digit) => now_fits(language, house, digit, Or(left.cells())),
        };
        Some(builds_on(language, news, number, next.technique))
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
    fn now_one_of(cell: Cell, digits: Or<DigitSet>) {
        en: "{cell} is now {digits}",
        de: "{cell} ist jetzt {digits}",
    }
    fn now_fits(house: House, digit: Digit, cells: Or<CellSet>) {
        en: "in {house}, the {digit} now fits only {cells}",
        de: "In {house} passt die {digit} nur noch nach {cells}",
    }
    fn builds_on(news: Sentence, number: usize, technique: Technique) {
        en: "{news}. Step {number} ({technique}) builds on that.",
        de: "{news}. Darauf baut Schritt {number} ({technique}) auf.",
    }
}
