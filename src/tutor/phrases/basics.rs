//! The lessons on the rules, pencil marks, either-ors, seeing and cages.

use crate::board::{Cage, Cell, CellSet, Digit, DigitSet, House};
use crate::explain::lessons::frame;
use crate::explain::{And, Count, Language, Or, Sentence, phrases};
use crate::tutor::course::Basic;

/// What a lesson says, as far as that takes no board.
pub fn in_brief(language: Language, basic: Basic) -> Sentence {
    let phrases: &[fn(Language) -> Sentence] = match basic {
        Basic::Rules => &[the_rule, no_guessing, frame::units],
        Basic::PencilMarks => &[why_marks, candidates_claim, notes_claim_nothing],
        Basic::EitherOr => &[either_or, both_kinds, strong_link],
        Basic::Sees => &[seeing, why_seeing],
        Basic::Cages => &[cage_rule, forty_five],
    };
    Sentence::join(phrases.iter().map(|phrase| phrase(language)), " ")
}

phrases! {
    pub fn in_the_course(title: Sentence) {
        en: "For examples and exercises, run 'sudoku learn' and choose “{title}”.",
        de: "Beispiele und Übungen gibt es mit 'sudoku learn' unter „{title}“.",
    }
    fn the_rule() {
        en: "Fill the grid so that every row, column and box holds each digit once.",
        de: "Fülle das Gitter so, dass jede Zeile, jede Spalte und jeder Block jede Ziffer einmal enthält.",
    }
    fn both_kinds() {
        en: "One is a cell with two candidates. The other is a digit with two places in a unit, also called a conjugate pair.",
        de: "Die eine ist ein Feld mit zwei Kandidaten. Die andere ist eine Ziffer mit zwei Plätzen in einem Gebiet, auch konjugiertes Paar genannt.",
    }
    fn why_seeing() {
        en: "None of them can have its digit. So if a digit must be in one of two cells, it is ruled out in every cell that sees both.",
        de: "Keines davon kann dieselbe Ziffer haben. Muss eine Ziffer also in einem von zwei Feldern stehen, entfällt sie in jedem Feld, das beide sieht.",
    }
    pub fn no_guessing() {
        en: "Some digits are there from the start. They leave just one way to fill the rest, and you can reason it out: you never need to guess.",
        de: "Einige Ziffern stehen schon da. Sie lassen für den Rest nur eine Möglichkeit, und die kannst du erschließen: Raten musst du nie.",
    }
    pub fn solved() {
        en: "This is the solution.",
        de: "Das ist die Lösung.",
    }
    pub fn names(block: House, cell: Cell, row: House, column: House) {
        en: "Boxes are counted as you read, so the outlined one is {block}. The cell in {row} and {column} is called {cell}.",
        de: "Blöcke zählt man, wie man liest: Umrandet ist {block}. Das Feld in {row} und {column} heißt {cell} (r für row, c für column).",
    }
    pub fn could_it_be(cell: Cell, digit: Digit) {
        en: "Could {cell} be {digit}? No.",
        de: "Passt die {digit} in {cell}? Nein.",
    }
    pub fn clashes_show() {
        en: "In a game, # marks such a clash, or what a hint calls wrong. All solving starts with this question: what is ruled out, and what is left?",
        de: "Im Spiel zeigt # einen solchen Konflikt, oder was ein Tipp falsch nennt. Alles Lösen beginnt mit dieser Frage: Was ist ausgeschlossen, und was bleibt übrig?",
    }
    pub fn why_marks() {
        en: "When no single is left, it pays to write down what is still possible.",
        de: "Gibt es keinen Einer mehr, lohnt es sich aufzuschreiben, was noch möglich ist.",
    }
    pub fn counted_out(cell: Cell, taken: And<DigitSet>, left: And<DigitSet>) {
        en: "The row, column and box of {cell} already have {taken}. That leaves {left}: these are its candidates.",
        de: "In Zeile, Spalte und Block von {cell} stehen schon {taken}. Übrig bleiben {left}: Das sind die Kandidaten des Feldes.",
    }
    pub fn candidates_claim() {
        en: "A cell's candidates make a claim: its digit is one of these. So write all of them or none, and strike one only for a reason. The next lessons give such reasons.",
        de: "Kandidaten behaupten etwas: Die Ziffer des Feldes ist eine von diesen. Schreibe also alle auf oder keinen, und streiche nur mit Grund. Solche Gründe liefern die nächsten Lektionen.",
    }
    pub fn candidate_keys(fill: Sentence, mode: Sentence) {
        en: "In a game, press {fill} to fill them all in, and {mode} to change them.",
        de: "Im Spiel trägt {fill} alle ein, und mit {mode} änderst du sie.",
    }
    pub fn note_places(block: House, digit: Digit, places: And<CellSet>) {
        en: "Notes are the lighter way. In {block}, the {digit} fits only {places}, so note it there.",
        de: "Notizen machen weniger Arbeit. In {block} passt die {digit} nur in {places}, also notiere sie dort.",
    }
    pub fn notes_claim_nothing() {
        en: "A note only says that its digit might go here. Other digits may fit too. The tutor never blames a note, and never relies on one.",
        de: "Eine Notiz sagt nur, dass ihre Ziffer hier stehen könnte. Andere Ziffern können auch passen. Der Tutor tadelt keine Notiz und verlässt sich auf keine.",
    }
    pub fn note_key(mode: Sentence) {
        en: "In a game, press {mode} to switch to notes.",
        de: "Im Spiel schaltet {mode} auf Notizen um.",
    }
    pub fn either_or() {
        en: "An either-or is a choice with just two sides: if one is false, the other is true. There are two kinds.",
        de: "Ein Entweder-oder ist eine Wahl mit genau zwei Seiten: Ist die eine falsch, stimmt die andere. Es gibt zwei Arten.",
    }
    pub fn two_digits(cell: Cell, digits: Or<DigitSet>) {
        en: "The first is a cell with two candidates: {cell} is either {digits}.",
        de: "Die erste ist ein Feld mit zwei Kandidaten: {cell} ist entweder {digits}.",
    }
    pub fn two_places(house: House, digit: Digit, places: Or<CellSet>) {
        en: "The second kind is a digit with two places in a unit. The {digit} of {house} is in either {places}. Other candidates in those cells do not matter.",
        de: "Die zweite Art ist eine Ziffer mit zwei Plätzen in einem Gebiet. Die {digit} von {house} steht entweder in {places}. Andere Kandidaten dieser Felder spielen keine Rolle.",
    }
    pub fn strong_link() {
        en: "Books call an either-or a strong link.",
        de: "Bücher nennen ein Entweder-oder eine starke Verbindung.",
    }
    pub fn three_places(house: House, digit: Digit, places: Or<CellSet>) {
        en: "This is no either-or: the {digit} of {house} is in {places}. If one of the three is ruled out, you still do not know which it is.",
        de: "Das ist kein Entweder-oder: Die {digit} von {house} steht in {places}. Entfällt einer der drei Plätze, weißt du noch immer nicht, welcher es ist.",
    }
    pub fn count_first() {
        en: "So count the places first. The X-Wing, and most of what follows it, is built of either-ors.",
        de: "Zähle also zuerst die Plätze. Der X-Wing und fast alles danach besteht aus Entweder-oder.",
    }
    pub fn seeing() {
        en: "A cell sees the others of its row, its column and its box.",
        de: "Ein Feld sieht die anderen Felder seiner Zeile, seiner Spalte und seines Blocks.",
    }
    pub fn sees_twenty(digit: Digit) {
        en: "So A sees the twenty other cells inside the outline. If A is {digit}, none of them is.",
        de: "A sieht also die zwanzig anderen Felder in der Umrandung. Ist A die {digit}, dann keines von ihnen.",
    }
    pub fn one_of_two(digit: Digit) {
        en: "Many techniques prove that A or B is {digit}, without telling which. That is enough for any cell that sees both.",
        de: "Viele Techniken beweisen, dass A oder B die {digit} ist, ohne zu verraten, welches von beiden. Das genügt für jedes Feld, das beide sieht.",
    }
    pub fn see_both(cells: And<CellSet>, digit: Digit) {
        en: "{cells} see both A and B, so they are not {digit}.",
        de: "{cells} sehen A und B, also entfällt dort die {digit}.",
    }
    pub fn boxes_count_too() {
        en: "If the boxes of A and B lie in a line, more cells see both: one by its row or column, the other by its box. These are easy to overlook.",
        de: "Liegen die Blöcke von A und B in einer Reihe, sehen mehr Felder beide: das eine über Zeile oder Spalte, das andere über den Block. Sie übersieht man leicht.",
    }
    pub fn cage_rule() {
        en: "A killer adds cages to the usual rules. A cage's digits make the sum in its corner, and none repeats.",
        de: "Im Killer kommen zu den üblichen Regeln Käfige. Die Ziffern eines Käfigs ergeben die Summe in seiner Ecke, und keine wiederholt sich.",
    }
    pub fn cage_called(cage: Cage) {
        en: "The outlined one is the {cage}.",
        de: "Umrandet ist der {cage}.",
    }
    pub fn only_ways(count: Count, sum: usize, ways: Or<Vec<Sentence>>) {
        en: "{count} different digits make {sum} only as {ways}.",
        de: "{count} verschiedene Ziffern ergeben {sum} nur als {ways}.",
    }
    pub fn combinations_shown() {
        en: "Such a set is a combination. Very small and very large sums have the fewest, so start with those. A game lists them for the cage under the cursor.",
        de: "So eine Menge heißt Kombination. Sehr kleine und sehr große Summen haben die wenigsten, also beginne dort. Das Spiel zeigt sie für den Käfig unter dem Cursor.",
    }
    pub fn forty_five() {
        en: "Rows, columns and boxes have a sum too. Each holds the digits 1 to 9, which make 45. Set that against the cages that lie in it, and you know the sum of what is left over.",
        de: "Auch Zeilen, Spalten und Blöcke haben eine Summe. Sie enthalten die Ziffern 1 bis 9, und die ergeben 45. Zieh die Käfige darin ab, und du kennst die Summe des Rests.",
    }
}
