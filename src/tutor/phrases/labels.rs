//! What each action does, in a word or two.

use crate::explain::phrases;

phrases! {
    pub fn go() {
        en: "move",
        de: "bewegen",
    }
    pub fn choose() {
        en: "choose",
        de: "wählen",
    }
    pub fn start() {
        en: "start",
        de: "starten",
    }
    pub fn write() {
        en: "write",
        de: "setzen",
    }
    pub fn mark() {
        en: "mark",
        de: "notieren",
    }
    pub fn strike() {
        en: "strike",
        de: "streichen",
    }
    pub fn erase() {
        en: "erase",
        de: "löschen",
    }
    pub fn notes() {
        en: "notes",
        de: "Notizen",
    }
    pub fn digits() {
        en: "digits",
        de: "Ziffern",
    }
    pub fn all_marks() {
        en: "fill",
        de: "alle",
    }
    pub fn candidates() {
        en: "candidates",
        de: "Kandidaten",
    }
    pub fn colours() {
        en: "colours",
        de: "Farben",
    }
    pub fn colour() {
        en: "colour",
        de: "färben",
    }
    pub fn colour_cell() {
        en: "colour cell",
        de: "Feld färben",
    }
    pub fn clear_colours() {
        en: "clear colours",
        de: "entfärben",
    }
    pub fn before_the_mistake() {
        en: "before mistake",
        de: "vor den Fehler",
    }
    pub fn drill() {
        en: "drill",
        de: "üben",
    }
    pub fn undo() {
        en: "undo",
        de: "zurück",
    }
    pub fn redo() {
        en: "redo",
        de: "vor",
    }
    pub fn hint() {
        en: "hint",
        de: "Tipp",
    }
    pub fn check() {
        en: "check",
        de: "prüfen",
    }
    pub fn explain() {
        en: "explain",
        de: "erklären",
    }
    pub fn highlight() {
        en: "highlight",
        de: "hervorheben",
    }
    pub fn clock() {
        en: "clock",
        de: "Uhr",
    }
    pub fn restart() {
        en: "restart",
        de: "von vorn",
    }
    pub fn quit() {
        en: "quit",
        de: "Ende",
    }
    pub fn back() {
        en: "back",
        de: "zurück",
    }
    pub fn close() {
        en: "close",
        de: "schließen",
    }
    pub fn new_game() {
        en: "new game",
        de: "neues Spiel",
    }
    pub fn next() {
        en: "next",
        de: "weiter",
    }
    pub fn turn_page() {
        en: "page",
        de: "blättern",
    }
    pub fn lesson() {
        en: "lesson",
        de: "Lektion",
    }
    pub fn step() {
        en: "step",
        de: "Schritt",
    }
    pub fn next_hard_step() {
        en: "next hard step",
        de: "nächster schwerer Schritt",
    }
    pub fn play_from_here() {
        en: "play from here",
        de: "ab hier spielen",
    }
    pub fn blank() {
        en: "blank",
        de: "leer",
    }
    pub fn play() {
        en: "play",
        de: "spielen",
    }
    pub fn cages() {
        en: "cages",
        de: "Käfige",
    }
    pub fn sum() {
        en: "sum",
        de: "Summe",
    }
    pub fn add_cell() {
        en: "add a cell",
        de: "Feld dazu",
    }
    pub fn close_cage() {
        en: "close the cage",
        de: "Käfig schließen",
    }
    pub fn change_cage() {
        en: "change a cage",
        de: "Käfig ändern",
    }
    pub fn abandon() {
        en: "abandon",
        de: "verwerfen",
    }
    pub fn confirm() {
        en: "confirm",
        de: "bestätigen",
    }
    pub fn next_doubt() {
        en: "next doubt",
        de: "nächstes fragliches",
    }
    pub fn give_up() {
        en: "show the answer",
        de: "Antwort zeigen",
    }
    pub fn pick() {
        en: "pick",
        de: "wählen",
    }
    pub fn answer() {
        en: "answer",
        de: "antworten",
    }
    pub fn test_out() {
        en: "test out",
        de: "Test",
    }
    pub fn example() {
        en: "example",
        de: "Beispiel",
    }
    pub fn menu() {
        en: "menu",
        de: "Menü",
    }
    pub fn course() {
        en: "course",
        de: "Kurs",
    }
    pub fn delete() {
        en: "delete",
        de: "löschen",
    }
    pub fn skip() {
        en: "skip",
        de: "überspringen",
    }
    pub fn tell_more(level: usize, levels: usize) {
        en: "tell me more ({level}/{levels})",
        de: "mehr verraten ({level}/{levels})",
    }
    pub fn next_part(part: usize, parts: usize) {
        en: "go on ({part}/{parts})",
        de: "weiter ({part}/{parts})",
    }
    pub fn write_it() {
        en: "write the digit",
        de: "Ziffer setzen",
    }
    pub fn pencil_it_in() {
        en: "pencil it in",
        de: "eintragen",
    }
    pub fn take_it_out() {
        en: "take it out",
        de: "Falsches entfernen",
    }
    pub fn pick_this_cell() {
        en: "pick this cell",
        de: "dieses Feld wählen",
    }
    pub fn check_again() {
        en: "check again",
        de: "neu prüfen",
    }
    pub fn boxes() {
        en: "boxes",
        de: "Blöcke",
    }
    pub fn box_number() {
        en: "box",
        de: "Block",
    }
    pub fn diagonals() {
        en: "diagonals",
        de: "Diagonalen",
    }
    pub fn windows() {
        en: "windows",
        de: "Fenster",
    }
    pub fn size() {
        en: "size",
        de: "Größe",
    }
}
