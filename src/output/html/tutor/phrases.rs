//! What only the page says: its buttons, its troubles, and the board read aloud.

use crate::board::{Cell, Digit, DigitSet};
use crate::explain::{And, Sentence, phrases};

phrases! {
    pub fn quoted(label: Sentence) {
        en: "“{label}”",
        de: "„{label}“",
    }
    pub fn back() {
        en: "Back",
        de: "Zurück",
    }
    pub fn more() {
        en: "More",
        de: "Mehr",
    }
    pub fn undo() {
        en: "Undo",
        de: "Rückgängig",
    }
    pub fn redo() {
        en: "Redo",
        de: "Vor",
    }
    pub fn take_back() {
        en: "Take back",
        de: "Korrektur",
    }
    pub fn fill_marks() {
        en: "All candidates",
        de: "Alle Kandidaten",
    }
    pub fn go_back() {
        en: "Before the mistake",
        de: "Vor den Fehler",
    }
    pub fn restart() {
        en: "Start again",
        de: "Von vorn",
    }
    pub fn explain() {
        en: "Explain the rest",
        de: "Den Rest erklären",
    }
    pub fn next_doubt() {
        en: "Later",
        de: "Später",
    }
    pub fn next_step() {
        en: "Next step",
        de: "Nächster Schritt",
    }
    pub fn previous() {
        en: "Previous",
        de: "Davor",
    }
    pub fn next_hard_step() {
        en: "Hard step",
        de: "Schwerer Schritt",
    }
    pub fn size(size: usize) {
        en: "Size {size}×{size}",
        de: "Größe {size}×{size}",
    }
    pub fn to_place(count: usize) {
        en: "{count} to place",
        de: "{count} fehlen",
    }

    pub fn take_a_photo() {
        en: "Photo of a puzzle",
        de: "Foto eines Rätsels",
    }
    pub fn photo_gist() {
        en: "Half done is fine. I find your slip, or your next step.",
        de: "Auch halb gelöst. Ich finde deinen Fehler oder den nächsten Schritt.",
    }
    pub fn paste() {
        en: "Paste a puzzle",
        de: "Rätsel einfügen",
    }
    pub fn open_a_file() {
        en: "Open a file",
        de: "Datei öffnen",
    }
    pub fn what_to_paste() {
        en: "A line of digits, a drawn grid, or a link from another program:",
        de: "Eine Zeile Ziffern, ein gezeichnetes Gitter oder ein Link aus einem anderen Programm:",
    }
    pub fn open_it() {
        en: "Open",
        de: "Öffnen",
    }
    pub fn reading() {
        en: "Reading ...",
        de: "Ich lese ...",
    }
    pub fn first_of_several(count: usize) {
        en: "There were {count} puzzles. This is the first.",
        de: "Das waren {count} Rätsel. Dies ist das erste.",
    }
    pub fn imported(games: usize, lessons: usize) {
        en: "Imported. New games: {games}. Lessons: {lessons}.",
        de: "Importiert. Neue Spiele: {games}. Lektionen: {lessons}.",
    }
    pub fn would_lose_the_game() {
        en: "This game is not saved. Export it, or leave it, before you open another.",
        de: "Dieses Spiel ist nicht gespeichert. Exportiere oder verlasse es, bevor du ein anderes öffnest.",
    }
    pub fn share() {
        en: "Share the puzzle",
        de: "Rätsel teilen",
    }
    pub fn about_the_line() {
        en: "Others can paste this line into their own page, or into any solver:",
        de: "Andere können diese Zeile in ihre eigene Seite oder in jeden Löser einfügen:",
    }
    pub fn about_the_secret_link() {
        en: "Only for your own devices, as it opens all your games too:",
        de: "Nur für deine eigenen Geräte, denn dieser Link öffnet auch alle deine Spiele:",
    }
    pub fn about_the_link() {
        en: "This link opens the puzzle, without your digits:",
        de: "Dieser Link öffnet das Rätsel, ohne deine Ziffern:",
    }
    pub fn pass_it_on() {
        en: "Share or copy",
        de: "Teilen oder kopieren",
    }
    pub fn print() {
        en: "Print",
        de: "Drucken",
    }
    pub fn export_game() {
        en: "Export this game",
        de: "Spiel exportieren",
    }
    pub fn export_all() {
        en: "Export games and course",
        de: "Spiele und Kurs exportieren",
    }
    pub fn import() {
        en: "Import",
        de: "Importieren",
    }
    pub fn other_language() {
        en: "Deutsch",
        de: "English",
    }
    pub fn leave_it() {
        en: "Leave this grid?",
        de: "Dieses Gitter verlassen?",
    }
    pub fn is_not_saved() {
        en: "It is not saved.",
        de: "Es ist nicht gespeichert.",
    }
    pub fn stay() {
        en: "Stay",
        de: "Bleiben",
    }
    pub fn leave() {
        en: "Leave",
        de: "Verlassen",
    }
    pub fn unreachable() {
        en: "No answer from 'sudoku serve'. Every move that you see is saved, and I keep trying. If it was stopped, start it again and open its new address.",
        de: "'sudoku serve' antwortet nicht. Jeder Zug, den du siehst, ist gespeichert, und ich versuche es weiter. Wurde es beendet, starte es neu und öffne die neue Adresse.",
    }
    pub fn too_large(megabytes: usize) {
        en: "That is too large. The limit is {megabytes} MB.",
        de: "Das ist zu groß. Die Grenze liegt bei {megabytes} MB.",
    }

    pub fn grid() {
        en: "Sudoku grid",
        de: "Sudoku-Gitter",
    }
    pub fn tutor() {
        en: "Tutor",
        de: "Tutor",
    }
    pub fn text() {
        en: "What the tutor says",
        de: "Was der Tutor sagt",
    }
    pub fn controls() {
        en: "Tools and digits",
        de: "Werkzeuge und Ziffern",
    }
    pub fn photo() {
        en: "The grid in your photo",
        de: "Das Gitter in deinem Foto",
    }
    pub fn photo_of(cell: Cell) {
        en: "{cell} in your photo",
        de: "{cell} in deinem Foto",
    }
    pub fn given(digit: Digit) {
        en: "{digit}, given",
        de: "{digit}, vorgegeben",
    }
    pub fn empty() {
        en: "empty",
        de: "leer",
    }
    pub fn candidates(digits: And<DigitSet>) {
        en: "candidates {digits}",
        de: "Kandidaten {digits}",
    }
    pub fn notes(digits: And<DigitSet>) {
        en: "notes {digits}",
        de: "Notizen {digits}",
    }
    pub fn ruled_out(digits: And<DigitSet>) {
        en: "{digits} ruled out",
        de: "{digits} ausgeschlossen",
    }
    pub fn colour(letter: char) {
        en: "colour {letter}",
        de: "Farbe {letter}",
    }
    pub fn digit_colour(digit: Digit, letter: char) {
        en: "{digit} in colour {letter}",
        de: "{digit} in Farbe {letter}",
    }
    pub fn wrong() {
        en: "wrong",
        de: "falsch",
    }
    pub fn in_doubt() {
        en: "in doubt",
        de: "fraglich",
    }
    pub fn outlined() {
        en: "outlined",
        de: "umrandet",
    }
}
