//! Typing a puzzle in, and proofreading one.

use std::ops::RangeInclusive;

use crate::board::{Cage, Cell, Digit};
use crate::explain::{Count, Language, Part, Sentence, phrases};
use crate::tutor::action::Action;
use crate::tutor::view::{Gestures, Voice};

/// `sums` are those that `cells` can make.
pub fn impossible_sum(
    voice: Voice,
    cells: usize,
    sum: usize,
    sums: RangeInclusive<usize>,
) -> Sentence {
    let (language, (least, most)) = (voice.language, sums.into_inner());
    let why = match cells {
        1 => one_cannot_make(language, sum),
        _ if least == most => always_make(language, Count(cells), most, sum).capitalized(),
        _ => cannot_make(language, Count(cells), sum, least, most).capitalized(),
    };
    let remedy = match voice.gestures() {
        _ if sum <= most => voice.naming(Action::TakeBack, take_a_cell_back),
        Gestures::Keys => add_cells(language),
        Gestures::Dragging => tap_more_cells(language),
    };
    Sentence::join([why, remedy], " ")
}

pub fn how_to_cage(language: Language, gestures: Gestures) -> Sentence {
    match gestures {
        Gestures::Keys => sum_then_walk(language),
        Gestures::Dragging => drag_then_sum(language),
    }
}

pub fn how_to_shape(language: Language, gestures: Gestures, confirm: Sentence) -> Sentence {
    match gestures {
        Gestures::Keys => walk_or_click(language, confirm),
        Gestures::Dragging => sum_then_drag_on(language, confirm),
    }
}

pub fn how_to_box(language: Language, gestures: Gestures, confirm: Sentence) -> Sentence {
    match gestures {
        Gestures::Keys => number_the_boxes(language, confirm),
        Gestures::Dragging => paint_the_boxes(language, confirm),
    }
}

phrases! {
    pub fn typing_title() {
        en: "Type in a puzzle",
        de: "Rätsel abtippen",
    }
    pub fn digits_so_far(count: usize) {
        en: "Printed digits: {count}",
        de: "Gedruckte Ziffern: {count}",
    }
    pub fn how_to_type(blank: Sentence) {
        en: "Type the printed digits row by row, with {blank} for any other cell. Or paste the whole puzzle.",
        de: "Tippe Zeile für Zeile die gedruckten Ziffern, mit {blank} für jedes andere Feld. Oder füge das ganze Rätsel ein.",
    }
    pub fn own_digits_follow(confirm: Sentence) {
        en: "{confirm} checks it. Your own digits come after that.",
        de: "{confirm} prüft es. Deine eigenen Ziffern kommen danach.",
    }
    pub fn for_a_killer(toggle: Sentence) {
        en: "A killer? {toggle} is for its cages.",
        de: "Ein Killer? Mit {toggle} tippst du seine Käfige.",
    }
    pub fn mend_it(confirm: Sentence) {
        en: "Compare with the original, mend it, and press {confirm}.",
        de: "Vergleiche mit der Vorlage, korrigiere und drücke {confirm}.",
    }
    pub fn proofread_title() {
        en: "Check the reading",
        de: "Gelesenes prüfen",
    }
    pub fn doubts(count: usize) {
        en: "Cells in doubt, marked with ?: {count}",
        de: "Fragliche Felder, mit ? markiert: {count}",
    }
    pub fn read_as(cell: Cell, digit: Digit) {
        en: "I read {cell} as {digit}. Is that what the picture shows?",
        de: "In {cell} lese ich eine {digit}. Steht das so im Bild?",
    }
    pub fn read_as_empty(cell: Cell) {
        en: "I read {cell} as empty. Is that what the picture shows?",
        de: "In {cell} lese ich keine Ziffer. Ist das Feld im Bild leer?",
    }
    pub fn how_to_answer(confirm: Sentence, blank: Sentence) {
        en: "{confirm} confirms it. If not, type its digit, or {blank} if it is empty.",
        de: "{confirm} bestätigt es. Sonst tippe die Ziffer, oder {blank} für ein leeres Feld.",
    }
    pub fn read_sum_as(cell: Cell, sum: usize) {
        en: "I read the sum in {cell} as {sum}. Is that what the picture shows?",
        de: "In {cell} lese ich die Summe {sum}. Steht das so im Bild?",
    }
    pub fn how_to_answer_for_sum(confirm: Sentence) {
        en: "{confirm} confirms it. If not, type the sum first.",
        de: "{confirm} bestätigt es. Sonst tippe vorher die Summe.",
    }
    pub fn read_cage_as(cells: impl Part) {
        en: "I read a cage of {cells}. Is that what the picture shows?",
        de: "Ich lese einen Käfig aus {cells}. Steht das so im Bild?",
    }
    pub fn read_as_uncaged(cell: Cell) {
        en: "I read {cell} as in no cage. Is that what the picture shows?",
        de: "Um {cell} lese ich keinen Käfig. Steht das so im Bild?",
    }
    pub fn how_to_answer_for_cage(confirm: Sentence, cages: Sentence) {
        en: "{confirm} confirms it. If not, {cages} lets you change the cages.",
        de: "{confirm} bestätigt es. Sonst änderst du mit {cages} die Käfige.",
    }
    pub fn read_borders_of(cell: Cell) {
        en: "Do the box borders round {cell} run as in the picture?",
        de: "Verlaufen die Blockgrenzen um {cell} wie im Bild?",
    }
    pub fn how_to_answer_for_box(confirm: Sentence, boxes: Sentence) {
        en: "{confirm} confirms it. If not, {boxes} lets you change the boxes.",
        de: "{confirm} bestätigt es. Sonst änderst du mit {boxes} die Blöcke.",
    }

    pub fn own_title() {
        en: "Your own digits",
        de: "Deine eigenen Ziffern",
    }
    pub fn own_so_far(count: usize) {
        en: "So far: {count}",
        de: "Bisher: {count}",
    }
    pub fn is_proper() {
        en: "The puzzle has exactly one solution.",
        de: "Das Rätsel hat genau eine Lösung.",
    }
    pub fn how_to_copy(blank: Sentence) {
        en: "Have you begun it on paper? Type your digits row by row, with {blank} for any other cell, or move to each.",
        de: "Hast du es auf Papier begonnen? Tippe deine Ziffern Zeile für Zeile, mit {blank} für jedes andere Feld, oder gehe zu jeder hin.",
    }
    pub fn none_of_mine(confirm: Sentence) {
        en: "None? {confirm} starts the game.",
        de: "Keine? {confirm} beginnt das Spiel.",
    }
    pub fn all_of_mine(confirm: Sentence) {
        en: "All in? {confirm} starts the game.",
        de: "Fertig? {confirm} beginnt das Spiel.",
    }
    pub fn printed_as(cell: Cell, digit: Digit) {
        en: "{cell} keeps its printed {digit}. Are you a cell out?",
        de: "In {cell} bleibt die gedruckte {digit}. Bist du um ein Feld verrutscht?",
    }
    pub fn another_puzzle() {
        en: "That grid is of another puzzle.",
        de: "Dieses Gitter gehört zu einem anderen Rätsel.",
    }

    pub fn cages_so_far(sums: usize, total: usize) {
        en: "CAGES: {sums} of {total}",
        de: "KÄFIGE: {sums} von {total}",
    }
    fn sum_then_walk() {
        en: "Type the sum of the cage under the cursor, and then walk through its cells.",
        de: "Tippe die Summe des Käfigs unter dem Cursor und gehe dann durch seine Felder.",
    }
    pub fn cage_without_sum() {
        en: "0 is for a cage without a sum.",
        de: "0 steht für einen Käfig ohne Summe.",
    }
    fn walk_or_click(confirm: Sentence) {
        en: "Walk through the cage's cells with the arrows, or click them. {confirm} closes it and goes on to the next.",
        de: "Gehe durch die Felder des Käfigs (Pfeile) oder klicke sie an. {confirm} schließt ihn und springt zum nächsten.",
    }
    pub fn caged_already(cell: Cell, cage: Cage) {
        en: "{cell} belongs to the {cage}.",
        de: "{cell} gehört schon zum {cage}.",
    }
    pub fn cage_is_full(size: usize) {
        en: "A cage holds no digit twice, so it has at most {size} cells.",
        de: "Ein Käfig enthält keine Ziffer doppelt, hat also höchstens {size} Felder.",
    }
    fn one_cannot_make(sum: usize) {
        en: "One cell cannot make {sum}.",
        de: "Ein Feld allein ergibt nie {sum}.",
    }
    fn always_make(cells: Count, made: usize, sum: usize) {
        en: "{cells} cells always make {made}, not {sum}.",
        de: "{cells} Felder ergeben immer {made}, nicht {sum}.",
    }
    fn cannot_make(cells: Count, sum: usize, least: usize, most: usize) {
        en: "{cells} cells make {least} to {most}, not {sum}.",
        de: "{cells} Felder ergeben {least} bis {most}, nicht {sum}.",
    }
    fn add_cells() {
        en: "Add cells with the arrows, or type another sum.",
        de: "Nimm Felder hinzu (Pfeile) oder tippe eine andere Summe.",
    }
    fn take_a_cell_back(back: Sentence) {
        en: "Take a cell back with {back}, or type another sum.",
        de: "Nimm ein Feld zurück ({back}) oder tippe eine andere Summe.",
    }
    pub fn uncaged(count: usize, confirm: Sentence) {
        en: "Cells in no cage: {count}. If the puzzle is like that, press {confirm} again.",
        de: "Felder ohne Käfig: {count}. Wenn das so sein soll, drücke noch einmal {confirm}.",
    }
    pub fn all_caged(confirm: Sentence, toggle: Sentence) {
        en: "Every cell is in a cage. {confirm} checks the puzzle, and {toggle} is for printed digits.",
        de: "Jedes Feld liegt in einem Käfig. {confirm} prüft das Rätsel, {toggle} wechselt zu gedruckten Ziffern.",
    }
    pub fn wrong_total(sums: usize, total: usize) {
        en: "The sums make {sums}, but a full grid makes {total}.",
        de: "Die Summen ergeben {sums}, ein volles Gitter aber {total}.",
    }
    pub fn how_to_mend_a_sum(confirm: Sentence) {
        en: "Go to the wrong sum and type it again, or let {confirm} look for it.",
        de: "Gehe zur falschen Summe und tippe sie neu, oder lass sie mit {confirm} suchen.",
    }
    fn drag_then_sum() {
        en: "Drag through the cells of a cage, and then type its sum.",
        de: "Ziehe durch die Felder eines Käfigs und tippe dann seine Summe.",
    }
    fn sum_then_drag_on(confirm: Sentence) {
        en: "Type its sum. Then drag the next cage, or press {confirm}. A tap adds a cell or takes it out.",
        de: "Tippe seine Summe. Ziehe dann den nächsten Käfig oder drücke {confirm}. Antippen nimmt ein Feld hinzu oder heraus.",
    }
    fn tap_more_cells() {
        en: "Tap more cells, or type another sum.",
        de: "Nimm Felder durch Antippen hinzu oder gib eine andere Summe ein.",
    }

    pub fn boxes_so_far(whole: usize, boxes: usize) {
        en: "BOXES: {whole} of {boxes}",
        de: "BLÖCKE: {whole} von {boxes}",
    }
    fn number_the_boxes(confirm: Sentence) {
        en: "Give each box a number, and type the cells' numbers row by row. {confirm} takes them over.",
        de: "Gib jedem Block eine Nummer und tippe die Nummern der Felder Zeile für Zeile. {confirm} übernimmt sie.",
    }
    fn paint_the_boxes(confirm: Sentence) {
        en: "Drag through the cells of each box. A drag that starts in a box adds to it. The last box needs none: press {confirm}.",
        de: "Ziehe durch die Felder jedes Blocks. Beginnst du in einem Block, wächst er. Den letzten ergänzt {confirm}.",
    }
    pub fn box_is_not_whole(number: usize, cells: usize, size: usize) {
        en: "Box {number} needs {size} cells, and has {cells}.",
        de: "Block {number} braucht {size} Felder und hat {cells}.",
    }
    pub fn unboxed(cells: usize) {
        en: "Cells in no box: {cells}.",
        de: "Felder ohne Block: {cells}.",
    }
}
