//! Why input could not be read.

use crate::read::ReadError;
use crate::words::{Language, Sentence, phrases};

pub fn error(language: Language, error: &ReadError) -> Sentence {
    match error {
        ReadError::Length(cells) => length(language, *cells),
        ReadError::Several => several(language),
    }
}

phrases! {
    fn length(cells: usize) {
        en: "found {cells} cells, but a puzzle has 81",
        de: "{cells} Felder gefunden, aber ein Rätsel hat 81",
    }
    fn several() {
        en: "a second puzzle starts here, but this command takes one",
        de: "hier beginnt ein zweites Rätsel, aber dieser Befehl nimmt nur eines",
    }
}
