//! The state of a game, and the answers to moves.

use super::menu;
use crate::board::{Cage, Candidate, Cell, CellSet, Digit, DigitSet, Group, House, Layout};
use crate::explain::steps::combination;
use crate::explain::{Language, Or, Role, Sentence, phrases};
use crate::tutor::Level;
use crate::tutor::game::{Game, Refusal};

/// Such as "Sudoku, hard" or "Killer, easy".
pub fn title_of(language: Language, game: &Game) -> Sentence {
    let mut grid = menu::grid(language, game.layout());
    if grid.is_empty() {
        grid = Role::Plain.text("Sudoku");
    }
    let level = Level::of(game).map(|level| menu::level(language, level));
    Sentence::join([grid].into_iter().chain(level), ", ")
}

/// Such as `4:07` or `1:04:07`.
pub fn time(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

pub fn refusal(
    language: Language,
    layout: &Layout,
    tried: Candidate,
    why: Refusal,
    erase: Sentence,
) -> Sentence {
    let Candidate { cell, digit } = tried;
    match why {
        Refusal::Given => is_given(language, cell),
        Refusal::Filled => is_filled(language, cell, erase),
        Refusal::Seen(peer) => repeats(language, layout, tried, peer),
        Refusal::NoCandidate => no_candidate(language, cell, digit),
    }
}

/// That the digit of `tried` stands in `peer`.
pub fn repeats(language: Language, layout: &Layout, tried: Candidate, peer: Cell) -> Sentence {
    match layout.plainest_group(CellSet::of(tried.cell).with(peer)) {
        Some(Group::House(house)) => already_has(language, house, tried.digit, peer).capitalized(),
        _ => cage_already_has(language, tried.digit, peer),
    }
}

/// `cells` are those of the move that went wrong.
pub fn went_back(
    language: Language,
    cells: CellSet,
    moves: usize,
    [undo, redo]: [Sentence; 2],
) -> Sentence {
    let mut said = vec![match moves {
        1 => back_one(language),
        _ => back_several(language, moves),
    }];
    said.extend(cells.only().map(|cell| it_was_in(language, cell)));
    said.push(match moves {
        1 => brings_it_back(language, undo),
        _ => bring_them_back(language, undo, redo),
    });
    Sentence::join(said, " ")
}

/// The `sets` of digits that are left for `cage`.
pub fn combinations(language: Language, cage: Cage, sets: &[DigitSet]) -> Sentence {
    if sets.is_empty() {
        return no_combination(language, cage).in_role(Role::Wrong);
    }
    let sets = sets.iter().map(|set| Role::Strong.text(combination(*set)));
    cage_can_be(language, cage, Or(sets.collect()))
}

phrases! {
    pub fn writing_digits() {
        en: "Writing digits",
        de: "Ziffern setzen",
    }
    pub fn writing_notes() {
        en: "NOTES",
        de: "NOTIZEN",
    }
    pub fn noting_candidates() {
        en: "NOTES: here, candidates",
        de: "NOTIZEN: hier Kandidaten",
    }
    pub fn noting_in_several(cells: usize) {
        en: "NOTES in {cells} cells",
        de: "NOTIZEN in {cells} Feldern",
    }
    pub fn writing_candidates() {
        en: "CANDIDATES",
        de: "KANDIDATEN",
    }
    pub fn colouring() {
        en: "COLOURS",
        de: "FARBEN",
    }
    pub fn about_notes() {
        en: "A note says that a digit might go here. Hints ignore it.",
        de: "Eine Notiz heißt: Die Ziffer könnte hier stehen. Tipps beachten sie nicht.",
    }
    pub fn about_candidates() {
        en: "Candidates say that the cell's digit is among them. Hints rely on that.",
        de: "Kandidaten besagen: Eine dieser Ziffern gehört ins Feld. Tipps bauen darauf auf.",
    }
    pub fn about_colours(cell: Sentence, clear: Sentence) {
        en: "A digit colours its mark: a, then b, then none. {cell} does the same for the whole cell. {clear} clears all.",
        de: "Eine Ziffer färbt ihren Eintrag: erst a, dann b, dann gar nicht. {cell} färbt ebenso das ganze Feld. {clear} entfärbt alles.",
    }
    pub fn digit_row() {
        en: "Digit",
        de: "Ziffer",
    }
    pub fn missing_row() {
        en: "To place",
        de: "Fehlt",
    }
    pub fn marks_of(cell: Cell, marks: &str) {
        en: "Candidates in {cell}: {marks}",
        de: "Kandidaten in {cell}: {marks}",
    }
    pub fn notes_of(cell: Cell, notes: &str) {
        en: "Notes in {cell}: {notes}",
        de: "Notizen in {cell}: {notes}",
    }
    pub fn highlighted(digit: Digit) {
        en: "Highlighted: {digit}",
        de: "Hervorgehoben: {digit}",
    }
    pub fn is_given(cell: Cell) {
        en: "{cell} is a given.",
        de: "{cell} ist vorgegeben.",
    }
    fn is_filled(cell: Cell, erase: Sentence) {
        en: "{cell} holds a digit. Erase it with {erase} to make notes there.",
        de: "In {cell} steht eine Ziffer. Lösche sie mit {erase}, um dort zu notieren.",
    }
    fn already_has(house: House, digit: Digit, cell: Cell) {
        en: "{house} already has its {digit}, in {cell}.",
        de: "{house} hat die {digit} schon, in {cell}.",
    }
    fn cage_already_has(digit: Digit, cell: Cell) {
        en: "This cage already has its {digit}, in {cell}.",
        de: "Dieser Käfig hat die {digit} schon, in {cell}.",
    }
    pub fn no_candidate(cell: Cell, digit: Digit) {
        en: "{digit} is no candidate in {cell}.",
        de: "Die {digit} ist in {cell} kein Kandidat.",
    }
    pub fn welcome(hint: Sentence) {
        en: "Stuck? Press {hint} for a nudge, and again for more.",
        de: "Du kommst nicht weiter? Drücke {hint} für einen Tipp, und noch einmal für mehr.",
    }
    pub fn as_read() {
        en: "This is what I read in your picture.",
        de: "Das habe ich in deinem Bild gelesen.",
    }
    pub fn resumed(restart: Sentence) {
        en: "This is your saved game. {restart} starts it again.",
        de: "Das ist dein gespeichertes Spiel. Mit {restart} beginnst du von vorn.",
    }
    pub fn went_on_elsewhere() {
        en: "This game went on in another window. Here it is as it stands now.",
        de: "Dieses Spiel ging in einem anderen Fenster weiter. Das ist der neue Stand.",
    }
    pub fn extended(undo: Sentence) {
        en: "This is your saved game, with what you brought. {undo} takes that back.",
        de: "Das ist dein gespeichertes Spiel, um deine Eingabe ergänzt. {undo} nimmt sie zurück.",
    }
    pub fn restarted(undo: Sentence) {
        en: "Back at the start. {undo} brings your game back.",
        de: "Wieder am Anfang. {undo} holt dein Spiel zurück.",
    }
    pub fn marks_kept(fill_marks: Sentence) {
        en: "Cells that had candidates keep them. Press {fill_marks} again to pencil all afresh.",
        de: "Felder mit Kandidaten bleiben, wie sie waren. Noch einmal {fill_marks} notiert alle neu.",
    }
    pub fn marks_afresh(undo: Sentence) {
        en: "All candidates are pencilled afresh. {undo} takes that back.",
        de: "Alle Kandidaten sind neu notiert. {undo} nimmt das zurück.",
    }
    pub fn nothing_to_undo() {
        en: "There is nothing to undo.",
        de: "Es gibt nichts zurückzunehmen.",
    }
    pub fn nothing_to_redo() {
        en: "There is nothing to redo.",
        de: "Es gibt nichts wiederherzustellen.",
    }
    pub fn nothing_to_check() {
        en: "You have written no digit yet.",
        de: "Du hast noch keine Ziffer gesetzt.",
    }
    pub fn full_but_wrong(hint: Sentence) {
        en: "The grid is full, but not right. {hint} helps to find the mistake.",
        de: "Das Gitter ist voll, stimmt aber nicht. {hint} hilft, den Fehler zu finden.",
    }
    pub fn no_mistake() {
        en: "There is no mistake to go back from.",
        de: "Es gibt keinen Fehler, vor den du zurückgehen müsstest.",
    }
    fn back_one() {
        en: "Back one move, to before the mistake.",
        de: "Einen Zug zurück, vor den Fehler.",
    }
    fn back_several(moves: usize) {
        en: "Back {moves} moves, to before the mistake.",
        de: "{moves} Züge zurück, vor den Fehler.",
    }
    fn it_was_in(cell: Cell) {
        en: "It was in {cell}.",
        de: "Er lag in {cell}.",
    }
    fn brings_it_back(undo: Sentence) {
        en: "{undo} brings your game back.",
        de: "{undo} holt dein Spiel zurück.",
    }
    fn bring_them_back(undo: Sentence, redo: Sentence) {
        en: "{undo} brings them all back, {redo} one by one.",
        de: "{undo} holt alle zurück, {redo} einen nach dem anderen.",
    }
    pub fn wrong_from_the_start(undo: Sentence) {
        en: "The mistake was in what you brought, so all that is wrong is taken out. {undo} brings it back.",
        de: "Der Fehler steckte schon in deiner Eingabe, daher ist alles Falsche entfernt. {undo} holt es zurück.",
    }
    fn cage_can_be(cage: Cage, sets: Or<Vec<Sentence>>) {
        en: "The {cage} can be {sets}.",
        de: "Der {cage} geht mit {sets}.",
    }
    fn no_combination(cage: Cage) {
        en: "No combination is left for the {cage}.",
        de: "Der {cage} geht mit keiner Kombination mehr auf.",
    }
    pub fn cage_without_sum() {
        en: "This cage has no sum. It only holds no digit twice.",
        de: "Dieser Käfig hat keine Summe. Er enthält nur keine Ziffer doppelt.",
    }
    pub fn thinking(close: Sentence) {
        en: "Thinking ... {close} gives up.",
        de: "Einen Moment ... {close} bricht ab.",
    }
    pub fn step_of(number: usize, steps: usize) {
        en: "Step {number} of {steps}",
        de: "Schritt {number} von {steps}",
    }
}
