//! Why a puzzle is not proper.

use crate::board::{Cell, Digit, House};
use crate::diagnose::Flaw;
use crate::words::{Language, Sentence, phrases};

/// The flaw in one clause.
pub fn reason(language: Language, flaw: &Flaw) -> Sentence {
    match flaw {
        Flaw::Invalid(clashes) => {
            let first = clashes[0];
            clash(
                language,
                first.house,
                first.digit,
                first.cells[0],
                first.cells[1],
            )
        }
        Flaw::Unsolvable => no_solution(language),
        Flaw::Multiple => several_solutions(language),
    }
}

phrases! {
    fn clash(house: House, digit: Digit, first: Cell, second: Cell) {
        en: "{house} has two {digit}s, in {first} and {second}",
        de: "{house} enthält die {digit} zweimal, in {first} und {second}",
    }
    fn no_solution() {
        en: "no solution",
        de: "keine Lösung",
    }
    fn several_solutions() {
        en: "more than one solution",
        de: "mehr als eine Lösung",
    }
    pub fn stuck(empty: usize) {
        en: "the techniques allowed run out with {empty} of the 81 cells still empty",
        de: "die erlaubten Techniken reichen nicht; {empty} der 81 Felder bleiben leer",
    }
}
