//! What the generator says about its puzzles and its search.

use super::{Language, Sentence, phrases};
use crate::generate::{BadRequest, Generated};
use crate::step::{Grade, Technique};

pub fn bad_request(language: Language, bad: BadRequest) -> Sentence {
    match bad {
        BadRequest::Contradiction { grade, needs } => {
            contradiction(language, needs.name(), needs.grade().name(), grade.name())
        }
        BadRequest::FullHouse => full_house(language),
    }
}

/// `number` counts the puzzles of `seed` from 1.
pub fn heading(language: Language, puzzle: &Generated, number: u64, seed: u64) -> [Sentence; 2] {
    let (hardest, givens) = (puzzle.hardest(), puzzle.givens.filled().len());
    [
        numbered(language, number, seed),
        described(language, hardest.grade(), givens, hardest).capitalized(),
    ]
}

phrases! {
    fn numbered(number: u64, seed: u64) {
        en: "Puzzle {number} of --seed {seed}",
        de: "Rätsel {number} zu --seed {seed}",
    }
    fn described(grade: Grade, givens: usize, hardest: Technique) {
        en: "{grade}, {givens} givens. Hardest technique: {hardest}.",
        de: "{grade}, {givens} Vorgaben. Schwerste Technik: {hardest}.",
    }
    fn contradiction(needs: &str, actual: &str, asked: &str) {
        en: "a puzzle that needs {needs} is {actual}, not {asked}; leave out --grade",
        de: "ein Rätsel, das {needs} braucht, ist {actual}, nicht {asked}; lass --grade weg",
    }
    fn full_house() {
        en: "a puzzle that full houses alone finish has givens to spare; the easiest to be had is --needs hidden-single-box",
        de: "ein Rätsel aus lauter letzten Lücken hat überzählige Vorgaben; am leichtesten wird es mit --needs hidden-single-box",
    }
    pub fn long_shot(needs: &str) {
        en: "Hardly any puzzle needs {needs}, so this search may never end.\nCtrl-C stops it.",
        de: "Kaum ein Rätsel braucht {needs}; die Suche endet womöglich nie.\nStrg-C bricht sie ab.",
    }
    pub fn progress(found: u64, wanted: u64, tried: u64, seconds: u64) {
        en: "{found} of {wanted} found, {tried} tried, {seconds} s. Ctrl-C stops and loses none.",
        de: "{found} von {wanted} gefunden, {tried} probiert, {seconds} s. Strg-C: Ende ohne Verlust.",
    }
}
