//! How a picture was read, or why it was not.

use crate::analysis::diagnose::Mistake;
use crate::board::{Candidate, Cell, CellSet, Digit};
use crate::explain::{And, Language, Part, Role, Sentence, Tagged, phrases};
use crate::input::{Doubts, PictureFault};

pub fn fault(language: Language, fault: PictureFault) -> Sentence {
    match fault {
        PictureFault::NotBuilt => not_built(language),
        PictureFault::Damaged => damaged(language),
        PictureFault::TooLarge => too_large(language),
        PictureFault::NoGrid => no_grid(language),
        PictureFault::CutOff => cut_off(language),
        PictureFault::FewDigits => few_digits(language),
        PictureFault::Illegible => illegible(language),
        PictureFault::Borders => borders(language),
        PictureFault::Cages => cages(language),
        PictureFault::TwoReadings { row, column } => {
            two_readings(language, format!("r{row}c{column}"))
        }
    }
}

pub fn two_readings_of(language: Language, cells: CellSet) -> Sentence {
    two_readings(language, And(cells.iter().collect::<Vec<_>>()))
}

pub fn advice(language: Language, fault: PictureFault) -> Sentence {
    match fault {
        PictureFault::NotBuilt => build_it(language),
        PictureFault::Damaged => save_again(language),
        PictureFault::TooLarge => make_smaller(language),
        PictureFault::NoGrid | PictureFault::CutOff => show_the_grid(language),
        PictureFault::FewDigits | PictureFault::Illegible => take_it_sharper(language),
        PictureFault::Borders | PictureFault::Cages => take_it_or_type_it(language),
        PictureFault::TwoReadings { .. } => let_it_ask(language),
    }
}

/// Names the cells to compare with the picture. Empty if there are none.
pub fn doubts(language: Language, doubts: &Doubts) -> Sentence {
    let names = |cells: CellSet| cells.any().then(|| And(cells.iter().collect::<Vec<_>>()));
    let sentences = [
        names(doubts.unsure - doubts.corrected).map(|cells| unsure(language, cells)),
        names(doubts.corrected).map(|cells| corrected(language, cells)),
        names(doubts.sums).map(|cells| unsure_sums(language, cells)),
        names(doubts.borders).map(|cells| unsure_borders(language, cells)),
    ];
    Sentence::join(sentences.into_iter().flatten(), " ")
}

/// That the wrong digits, as they were read, do not fit.
pub fn misfits(language: Language, mistakes: &[Mistake]) -> Sentence {
    let digits: Vec<_> = mistakes.iter().filter_map(Mistake::written).collect();
    let name = |cell| Tagged(Role::Wrong, cell);
    if let [Candidate { cell, digit }] = digits[..] {
        return misfit(language, name(cell), digit);
    }
    let readings = (digits.iter()).map(|read| read_as(language, name(read.cell), read.digit));
    several_misfits(language, And(readings))
}

/// The same for a command that has no `--mine`, with what to do about it.
pub fn misfits_to_mend(language: Language, mistakes: &[Mistake]) -> Sentence {
    let sentences = [
        misfits(language, mistakes),
        may_be_misread(language),
        how_to_mend(language),
    ];
    Sentence::join(sentences, " ")
}

phrases! {
    pub fn as_read() {
        en: "Read from the picture:",
        de: "Aus dem Bild gelesen:",
    }
    fn unsure(cells: impl Part) {
        en: "Not sure of {cells}: compare with the picture.",
        de: "Unsicher bei {cells}: Vergleiche mit dem Bild.",
    }
    fn corrected(cells: impl Part) {
        en: "Corrected {cells} to fit the rules: compare with the picture.",
        de: "Nach den Regeln berichtigt: {cells}. Vergleiche mit dem Bild.",
    }
    fn unsure_sums(cells: impl Part) {
        en: "Not sure of the sum in {cells}: compare with the picture.",
        de: "Unsicher bei der Summe in {cells}: Vergleiche mit dem Bild.",
    }
    fn unsure_borders(cells: impl Part) {
        en: "Not sure of the borders between {cells}: compare with the picture.",
        de: "Unsicher bei den Grenzen zwischen {cells}: Vergleiche mit dem Bild.",
    }
    pub fn how_to_mend() {
        en: "To mend a cell, open the picture with 'sudoku play'.",
        de: "Um ein Feld zu ändern, öffne das Bild mit 'sudoku play'.",
    }
    pub fn misfit(cell: Tagged<Cell>, digit: Digit) {
        en: "I read {cell} as {digit}, which does not fit.",
        de: "In {cell} lese ich eine {digit}, und die passt nicht.",
    }
    fn read_as(cell: Tagged<Cell>, digit: Digit) {
        en: "{cell} as {digit}",
        de: "in {cell} eine {digit}",
    }
    fn several_misfits(readings: impl Part) {
        en: "I read {readings}, which do not fit.",
        de: "Ich lese {readings}, und die passen nicht.",
    }
    fn may_be_misread() {
        en: "That may be my misreading.",
        de: "Vielleicht habe ich mich verlesen.",
    }
    pub fn how_to_correct(cell: Cell) {
        en: "If the picture shows something else, say so with --mine {cell}=N, where N is the digit, or 0 for none. Or open the picture with 'sudoku play'.",
        de: "Zeigt das Bild etwas anderes, so gib es mit --mine {cell}=N an; N ist die Ziffer, oder 0 für keine. Oder öffne das Bild mit 'sudoku play'.",
    }
    fn not_built() {
        en: "this is a picture, and this build of sudoku reads only text",
        de: "das ist ein Bild, und diese Fassung von sudoku liest nur Text",
    }
    fn damaged() {
        en: "this picture is damaged or incomplete",
        de: "dieses Bild ist beschädigt oder unvollständig",
    }
    fn too_large() {
        en: "this picture is too large",
        de: "dieses Bild ist zu groß",
    }
    fn no_grid() {
        en: "found no grid of a Sudoku in this picture",
        de: "in diesem Bild ist kein Sudoku-Gitter zu finden",
    }
    fn cut_off() {
        en: "the edge of this picture cuts off part of the grid",
        de: "der Rand dieses Bildes schneidet einen Teil des Gitters ab",
    }
    fn few_digits() {
        en: "found a grid in this picture, but too few digits for a puzzle",
        de: "dieses Bild zeigt ein Gitter, aber zu wenige Ziffern für ein Rätsel",
    }
    fn illegible() {
        en: "found a grid in this picture, but cannot read a puzzle in it",
        de: "dieses Bild zeigt ein Gitter, aber darin ist kein Rätsel zu entziffern",
    }
    fn borders() {
        en: "found a grid with irregular boxes in this picture, but cannot make out their borders",
        de: "dieses Bild zeigt ein Gitter mit unregelmäßigen Blöcken, aber ihre Grenzen sind nicht zu erkennen",
    }
    fn cages() {
        en: "found a killer in this picture, but cannot make out its cages and sums",
        de: "dieses Bild zeigt einen Killer, aber seine Käfige und Summen sind nicht zu erkennen",
    }
    fn two_readings(cells: impl Part) {
        en: "this picture can be read as two puzzles with different solutions; they differ at {cells}",
        de: "dieses Bild lässt sich als zwei Rätsel mit verschiedenen Lösungen lesen; sie unterscheiden sich bei {cells}",
    }
    pub fn heic() {
        en: "this is a HEIC or AVIF picture; only JPEG, PNG and WebP can be read",
        de: "das ist ein HEIC- oder AVIF-Bild; lesbar sind nur JPEG, PNG und WebP",
    }
    pub fn other_format() {
        en: "this is a picture, but only JPEG, PNG and WebP can be read",
        de: "das ist ein Bild, aber lesbar sind nur JPEG, PNG und WebP",
    }
    pub fn convert() {
        en: "Take a screenshot of it, or convert it: magick FILE photo.jpg",
        de: "Mach ein Bildschirmfoto davon oder wandle es um: magick DATEI foto.jpg",
    }
    pub fn convert_pdf() {
        en: "Take a screenshot of the grid, or convert the page: pdftoppm -png -singlefile FILE page",
        de: "Mach ein Bildschirmfoto vom Gitter oder wandle die Seite um: pdftoppm -png -singlefile DATEI seite",
    }
    fn build_it() {
        en: "Build it with the feature “pictures”, or type the digits.",
        de: "Baue es mit dem Feature „pictures“ oder tippe die Ziffern ab.",
    }
    fn save_again() {
        en: "Copy or save it again.",
        de: "Kopiere oder speichere es noch einmal.",
    }
    fn make_smaller() {
        en: "The limit is 100 megapixels, and less for some kinds of file. Crop it or scale it down.",
        de: "Die Grenze liegt bei 100 Megapixeln, für manche Dateiarten darunter. Schneide es zu oder verkleinere es.",
    }
    fn show_the_grid() {
        en: "Show the whole grid, from the front and filling most of the picture.",
        de: "Zeige das ganze Gitter, von vorn und möglichst bildfüllend.",
    }
    fn take_it_or_type_it() {
        en: "Take it closer, in focus and in even light, or type it in with 'sudoku play'.",
        de: "Nimm es näher, scharf und bei gleichmäßigem Licht auf oder tippe es mit 'sudoku play' ab.",
    }
    pub fn let_it_ask() {
        en: "Open it with 'sudoku play', which asks, or take a larger and sharper picture.",
        de: "Öffne es mit 'sudoku play', das nachfragt, oder nimm ein größeres und schärferes Bild auf.",
    }
    fn take_it_sharper() {
        en: "Take it closer, in focus and in even light, or type the digits.",
        de: "Nimm es näher, scharf und bei gleichmäßigem Licht auf oder tippe die Ziffern ab.",
    }
}
