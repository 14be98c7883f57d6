//! What only web pages say: titles, buttons, and grids read aloud.

use super::{Language, Or, Role, Sentence, phrases};
use crate::board::{CandidateSet, Cell, DigitSet, Digits, House};

/// A grid row by row, for a screen reader. Cells with `marks` are read with them.
pub fn position(language: Language, digits: &Digits, marks: &CandidateSet) -> Sentence {
    let content = |cell: Cell| match (digits[cell], marks.digits_in(cell)) {
        (Some(digit), _) => Role::Plain.text(digit),
        (None, DigitSet::EMPTY) => blank(language),
        (None, marks) => maybe(language, Or(marks)),
    };
    let rows = (0..9).map(House::row).map(|row| {
        let cells = Sentence::join(row.cells().iter().map(content), ", ");
        row_reads(language, row, cells).capitalized()
    });
    Sentence::join(rows, " ")
}

phrases! {
    fn blank() {
        en: "blank",
        de: "leer",
    }
    fn maybe(digits: Or<DigitSet>) {
        en: "(maybe {digits})",
        de: "(vielleicht {digits})",
    }
    fn row_reads(row: House, cells: Sentence) {
        en: "{row}: {cells}.",
        de: "{row}: {cells}.",
    }
    pub fn sudoku() {
        en: "Sudoku",
        de: "Sudoku",
    }
    pub fn numbered(number: u64) {
        en: "Puzzle {number}",
        de: "Rätsel {number}",
    }
    pub fn solutions() {
        en: "Solutions",
        de: "Lösungen",
    }
    pub fn stuck() {
        en: "stuck here",
        de: "festgefahren",
    }
}
