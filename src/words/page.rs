//! What only web pages say: titles, buttons, and grids read aloud.

use super::{Language, Or, Role, Sentence, phrases};
use crate::board::{CandidateSet, Cell, CellSet, Digit, DigitSet, Digits, Grid, House};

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

/// A step's picture for a screen reader: what the `cells` that it is about can hold.
pub fn picture(language: Language, grid: &Grid, cells: CellSet) -> Sentence {
    let contents = cells.iter().map(|cell| match grid.digits()[cell] {
        Some(digit) => holds(language, cell, Or(DigitSet::of(digit))),
        None => holds(language, cell, Or(grid.candidates(cell))),
    });
    before_the_step(language, Sentence::join(contents, "; "))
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
        de: "hier geht es nicht weiter",
    }
    fn holds(cell: Cell, digits: Or<DigitSet>) {
        en: "{cell} is {digits}",
        de: "in {cell} steht {digits}",
    }
    fn before_the_step(cells: Sentence) {
        en: "The grid before this step: {cells}.",
        de: "Das Gitter vor diesem Schritt: {cells}.",
    }
    pub fn step_by_step() {
        en: "Sudoku, step by step",
        de: "Sudoku, Schritt für Schritt",
    }
    pub fn the_puzzle() {
        en: "The puzzle",
        de: "Das Rätsel",
    }
    pub fn singles() {
        en: "Singles",
        de: "Einer",
    }
    pub fn not_proper() {
        en: "This puzzle has a flaw",
        de: "Dieses Rätsel hat einen Fehler",
    }
    pub fn unreadable() {
        en: "No puzzle could be read",
        de: "Es ließ sich kein Rätsel lesen",
    }
    pub fn cell_names() {
        en: "r2c7 is the cell in row 2 and column 7. Boxes count from 1 to 9 in reading order.",
        de: "r2c7 ist das Feld in Zeile 2 und Spalte 7. Die Blöcke sind in Leserichtung von 1 bis 9 nummeriert.",
    }
    pub fn how_to_step() {
        en: "Step through with the buttons below or the keys ← and →. To see the cells of a line in the grid, point at it, tap it, or reach it with ↓ and ↑.",
        de: "Blättere mit den Schaltflächen unten oder den Tasten ← und →. Um die Felder einer Textzeile im Gitter zu sehen, zeige oder tippe darauf oder wähle sie mit ↓ und ↑.",
    }
    pub fn back() {
        en: "Back",
        de: "Zurück",
    }
    pub fn next() {
        en: "Next",
        de: "Weiter",
    }
    pub fn show_all() {
        en: "Show all",
        de: "Alles",
    }
    pub fn go_to() {
        en: "Go to",
        de: "Gehe zu",
    }
    pub fn small_numbers() {
        en: "Small numbers are step numbers.",
        de: "Die kleinen Zahlen sind die Nummern der Schritte.",
    }
    pub fn marks_only_for(digit: Digit) {
        en: "Pencil marks for {digit} only.",
        de: "Nur die Kandidaten für die {digit} sind eingetragen.",
    }
    pub fn strong_link() {
        en: "if not this, then that",
        de: "gilt dieses nicht, so gilt jenes",
    }
    pub fn weak_link() {
        en: "if this, then not that",
        de: "gilt dieses, so gilt jenes nicht",
    }
    pub fn leads_to() {
        en: "leads to",
        de: "führt zu",
    }
    pub fn point_for_arrows() {
        en: "Point at a line to see its arrows.",
        de: "Zeige auf eine Textzeile, um ihre Pfeile zu sehen.",
    }
    pub fn group() {
        en: "taken together",
        de: "zusammengefasst",
    }
    pub fn supposed() {
        en: "supposed",
        de: "angenommen",
    }
    pub fn deduced() {
        en: "follows from that",
        de: "daraus gefolgert",
    }
    /// `count` is at least 2.
    pub fn forced_moves(count: usize, first: &Sentence, last: &Sentence) {
        en: "{count} forced moves ({first} to {last})",
        de: "{count} erzwungene Züge ({first} bis {last})",
    }
    pub fn later_wave() {
        en: "only digit for its cell, after an earlier wave",
        de: "einzige Ziffer für das Feld, nach einer früheren Welle",
    }
    pub fn other_order_is_ahead() {
        en: "The other order has placed these digits already.",
        de: "In der anderen Reihenfolge sind diese Ziffern schon gesetzt.",
    }
    pub fn needs_html(flag: &str) {
        en: "'{flag}' is for a sheet to print; add --format html",
        de: "'{flag}' gilt nur für ein Rätselblatt; gib dazu --format html an",
    }
    pub fn makes_a_sheet(flag: &str) {
        en: "'{flag}' makes a sheet without explanations, so it cannot be used with --steps, --why or --compare",
        de: "'{flag}' ergibt ein Rätselblatt ohne Erklärungen und lässt sich daher nicht mit --steps, --why oder --compare kombinieren",
    }
    pub fn needs_one_puzzle() {
        en: "with --format html, several puzzles make a sheet without explanations; give one puzzle for --steps, --why or --compare",
        de: "mit --format html ergeben mehrere Rätsel ein Blatt ohne Erklärungen; gib für --steps, --why oder --compare nur ein Rätsel an",
    }
}
