//! A hint in words, level by level.

mod mistakes;
pub(super) mod path;
mod region;
mod reveal;

pub use mistakes::digits_right;
pub use reveal::Reveal;

use super::steps::summary;
use super::{Language, Sentence, phrases};
use crate::hint::{Advice, Hint, Level};

/// What the levels up to `level` say, without those at the end that have nothing to add.
pub fn reveals(language: Language, hint: &Hint, level: Level) -> Vec<Reveal<'_>> {
    let mut reveals = match &hint.advice {
        Advice::Mistakes(found) => mistakes::reveals(language, hint, found),
        Advice::Next(next) => path::reveals(language, hint, next),
        Advice::Finished => vec![vec![finished(language)].into()],
    };
    reveals.truncate(level.number());
    reveals
}

/// The same without pictures, as one text for each level.
pub fn plain_texts(language: Language, hint: &Hint, level: Level) -> Vec<String> {
    let text = |reveal: Reveal| {
        let steps = reveal.steps.iter().map(|turn| summary(language, turn));
        Sentence::join(steps.chain(reveal.text), " ").to_string()
    };
    reveals(language, hint, level)
        .into_iter()
        .map(text)
        .collect()
}

phrases! {
    pub fn finished() {
        en: "Finished, and every digit is right. Well done!",
        de: "Fertig, und jede Ziffer stimmt. Gut gemacht!",
    }
    pub fn argument() {
        en: "The argument:",
        de: "Die Begründung:",
    }
    pub fn more(level: usize) {
        en: "More: --level {level}",
        de: "Mehr: --level {level}",
    }
    pub fn both_from_stdin() {
        en: "the puzzle and --mine cannot both come from standard input",
        de: "das Rätsel und --mine können nicht beide von der Standardeingabe kommen",
    }
    pub fn try_mine() {
        en: "If some of these digits are your own, give the puzzle as it was printed, and your grid with --mine.",
        de: "Stammen einige der Ziffern von dir, so gib das Rätsel an, wie es gedruckt war, und deinen Stand mit --mine.",
    }
    pub fn no_move(word: &str, size: usize) {
        en: "--mine: '{word}' is no move on a {size} by {size} grid; write r2c3=4 for a digit, r2c3=0 to erase, or r2c3<>4 to strike",
        de: "--mine: '{word}' ist kein Zug in einem Gitter von {size} mal {size}; r2c3=4 setzt eine Ziffer, r2c3=0 löscht, r2c3<>4 streicht",
    }
    pub fn other_size(found: usize, size: usize) {
        en: "--mine is {found} by {found}, but the puzzle is {size} by {size}",
        de: "--mine hat {found} mal {found} Felder, das Rätsel aber {size} mal {size}",
    }
}
