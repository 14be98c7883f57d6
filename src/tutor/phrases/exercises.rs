//! The exercises of the basic lessons: tasks, objections to wrong picks, and morals.

use crate::board::{Cage, Cell, CellSet, Digit, DigitSet, House};
use crate::explain::{And, Sentence, phrases};

phrases! {
    pub fn your_turn() {
        en: "Your turn",
        de: "Du bist dran",
    }
    pub fn how_to_pick(confirm: Sentence) {
        en: "{confirm} picks the cell under the cursor",
        de: "{confirm} wählt das Feld unter dem Cursor",
    }
    pub fn next_exercise() {
        en: "the next exercise",
        de: "nächste Aufgabe",
    }
    pub fn so_far(picks: Sentence) {
        en: "Right so far: {picks}. There is more.",
        de: "Bisher richtig: {picks}. Es fehlt noch etwas.",
    }
    pub fn go_to(cell: Cell) {
        en: "Go to {cell} and pick it.",
        de: "Geh auf {cell} und wähle es.",
    }
    pub fn that_is(cell: Cell, row: House, column: House) {
        en: "That is {cell}. Look in {row} and {column}.",
        de: "Das ist {cell}. Suche in {row} und {column}.",
    }
    pub fn lies_in(cell: Cell, row: House, column: House) {
        en: "{cell} lies in {row} and {column}.",
        de: "{cell} liegt in {row} und {column}.",
    }
    pub fn find_repeat(digit: Digit) {
        en: "This grid breaks the rules: one unit has the {digit} twice. Pick one of the two.",
        de: "Dieses Gitter verletzt die Regeln: In einem Gebiet steht die {digit} zweimal. Wähle eine der beiden.",
    }
    pub fn repeats_nothing(cell: Cell, digit: Digit) {
        en: "The {digit} in {cell} is the only one in its row, its column and its box.",
        de: "Die {digit} in {cell} ist die einzige in ihrer Zeile, ihrer Spalte und ihrem Block.",
    }
    pub fn is_empty(cell: Cell) {
        en: "{cell} is empty.",
        de: "{cell} ist leer.",
    }
    pub fn twice_in(cells: And<CellSet>, house: House) {
        en: "{cells} are both in {house}.",
        de: "{cells} liegen beide in {house}.",
    }
    pub fn type_one_that_fits(cell: Cell) {
        en: "Type a digit that could stand in {cell} without a clash.",
        de: "Tippe eine Ziffer, die ohne Konflikt in {cell} stehen könnte.",
    }
    pub fn all_that_fit(cell: Cell, digits: And<DigitSet>) {
        en: "{digits} all fit {cell} so far.",
        de: "In {cell} passen bisher {digits}.",
    }
    pub fn type_candidates(cell: Cell) {
        en: "Type all the candidates of {cell}.",
        de: "Tippe alle Kandidaten von {cell}.",
    }
    pub fn pick_places(block: House, digit: Digit) {
        en: "Where can the {digit} go in {block}? Pick each of its places.",
        de: "Wohin passt die {digit} in {block}? Wähle jeden ihrer Plätze.",
    }
    pub fn other_box(cell: Cell, own: House, wanted: House) {
        en: "{cell} is in {own}, not in {wanted}.",
        de: "{cell} liegt in {own}, nicht in {wanted}.",
    }
    pub fn worth_a_note(digit: Digit) {
        en: "Two places are worth a note: once one of them is taken, the {digit} goes in the other.",
        de: "Zwei Plätze sind eine Notiz wert: Sobald einer vergeben ist, gehört die {digit} in den anderen.",
    }
    pub fn beyond_note(cell: Cell, digit: Digit) {
        en: "{cell} has one note, a {digit}. Type every digit that could still go there.",
        de: "In {cell} steht eine Notiz, die {digit}. Tippe jede Ziffer, die dort noch stehen könnte.",
    }
    pub fn note_rules_nothing_out() {
        en: "A note rules nothing out, so a lone note is no single.",
        de: "Eine Notiz schließt nichts aus; eine einzelne Notiz ist also kein Einer.",
    }
    pub fn pick_two_digits() {
        en: "Pick a cell that is an either-or by itself.",
        de: "Wähle ein Feld, das für sich ein Entweder-oder ist.",
    }
    pub fn more_than_two(cell: Cell, digits: And<DigitSet>) {
        en: "{cell} has the candidates {digits}. An either-or has just two.",
        de: "{cell} hat die Kandidaten {digits}. Ein Entweder-oder hat genau zwei.",
    }
    pub fn not_one_so_other() {
        en: "If it is not the one, it is the other.",
        de: "Ist es das eine nicht, dann das andere.",
    }
    pub fn pick_either_or(digit: Digit) {
        en: "Find an either-or for the {digit}, and pick both its cells.",
        de: "Finde ein Entweder-oder für die {digit} und wähle seine beiden Felder.",
    }
    pub fn in_no_either_or(cell: Cell, digit: Digit) {
        en: "The row, the column and the box of {cell} each have more than two places for the {digit}.",
        de: "Zeile, Spalte und Block von {cell} haben jeweils mehr als zwei Plätze für die {digit}.",
    }
    pub fn is_supposed_not(cell: Cell, digit: Digit) {
        en: "{cell} is the one that is supposed not to be {digit}.",
        de: "Für {cell} ist gerade angenommen, dass dort keine {digit} steht.",
    }
    pub fn share_no_unit(one: Cell, other: Cell) {
        en: "{one} and {other} share no unit.",
        de: "{one} und {other} teilen kein Gebiet.",
    }
    pub fn has_more_places(house: House, digit: Digit, others: And<CellSet>) {
        en: "In {house}, the {digit} also fits {others}.",
        de: "In {house} passt die {digit} auch in {others}.",
    }
    pub fn pick_other_end(cell: Cell, digit: Digit) {
        en: "Suppose that {cell} is not {digit}. Pick a cell that must then be {digit}, by an either-or with it.",
        de: "Angenommen, in {cell} steht keine {digit}. Wähle ein Feld, das mit ihm ein Entweder-oder bildet und dann die {digit} bekommt.",
    }
    pub fn how_chains_go() {
        en: "Not here, so there: that is one step of every chain.",
        de: "Hier nicht, also dort: Das ist ein Schritt jeder Kette.",
    }
    pub fn pick_by_box() {
        en: "Pick a cell that sees A, but lies neither in its row nor in its column.",
        de: "Wähle ein Feld, das A sieht, aber weder in dessen Zeile noch in dessen Spalte liegt.",
    }
    pub fn is_in_line(cell: Cell) {
        en: "{cell} lies in the row or the column of A.",
        de: "{cell} liegt in der Zeile oder der Spalte von A.",
    }
    pub fn does_not_see(cell: Cell, letter: char) {
        en: "{cell} shares no row, column or box with {letter}.",
        de: "{cell} teilt mit {letter} weder Zeile noch Spalte noch Block.",
    }
    pub fn same_box() {
        en: "The two share a box.",
        de: "Die beiden teilen einen Block.",
    }
    pub fn pick_seeing_both(digit: Digit) {
        en: "A or B is {digit}. Pick each cell that therefore cannot be {digit}.",
        de: "A oder B ist die {digit}. Wähle jedes Feld, in dem die {digit} deshalb entfällt.",
    }
    pub fn may_be_it(cell: Cell, digit: Digit) {
        en: "{cell} may well be the {digit}.",
        de: "{cell} kann durchaus die {digit} sein.",
    }
    pub fn pick_cage(cage: Cage) {
        en: "Find the {cage}, and pick each of its cells.",
        de: "Suche den {cage} und wähle jedes seiner Felder.",
    }
    pub fn other_cage(cell: Cell) {
        en: "{cell} lies outside that cage.",
        de: "{cell} liegt außerhalb dieses Käfigs.",
    }
    pub fn make_sum(cells: And<CellSet>, sum: usize) {
        en: "{cells} must make {sum}.",
        de: "{cells} müssen zusammen {sum} ergeben.",
    }
    pub fn type_cage_digits(cage: Cage) {
        en: "Which digits can the {cage} hold, by its sum alone? Type each of them.",
        de: "Welche Ziffern kann der {cage} enthalten, wenn nur seine Summe zählt? Tippe jede davon.",
    }
    pub fn cannot_make(digit: Digit, sum: usize) {
        en: "With the {digit}, the other cells cannot make up {sum}. No digit may repeat.",
        de: "Mit der {digit} kommen die übrigen Felder nicht auf {sum}. Keine Ziffer darf sich wiederholen.",
    }
}
