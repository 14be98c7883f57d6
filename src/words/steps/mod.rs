//! A step in words.

use super::{And, Language, Sentence, phrases};
use crate::board::{Candidate, Cell, Constraint, Digit, Grid, House};
use crate::step::{Proof, Step, Technique};

/// The step's argument in one paragraph. `grid` is the position before it.
pub fn summary(language: Language, step: &Step, _grid: &Grid) -> Sentence {
    match (&step.proof, step.effects.place) {
        (Proof::Single { only, within }, _) => match *within {
            Constraint::Cell(cell) => only_digit(language, cell, only.digit),
            Constraint::House(house, digit) => only_place(language, house, digit, only.cell),
        },
        (_, Some(placed)) => places(language, step.technique, placed),
        (_, None) => removes(
            language,
            step.technique,
            And(step.effects.remove.iter().collect()),
        ),
    }
}

phrases! {
    fn only_digit(cell: Cell, digit: Digit) {
        en: "Only {digit} fits {cell}.",
        de: "In {cell} passt nur noch die {digit}.",
    }
    fn only_place(house: House, digit: Digit, cell: Cell) {
        en: "In {house}, {digit} fits only {cell}.",
        de: "In {house} passt die {digit} nur nach {cell}.",
    }
    fn places(technique: Technique, placed: Candidate) {
        en: "{technique}: {placed}.",
        de: "{technique}: {placed}.",
    }
    fn removes(technique: Technique, struck: And<Vec<Candidate>>) {
        en: "{technique}: not {struck}.",
        de: "{technique}: nicht {struck}.",
    }
}
