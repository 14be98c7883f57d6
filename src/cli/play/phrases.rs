//! What `play` says before and after it has the screen.

use crate::explain::phrases;

phrases! {
    pub fn saved_in(file: &str) {
        en: "The game is saved in {file}",
        de: "Das Spiel ist gespeichert in {file}",
    }
    pub fn position_was(line: &str) {
        en: "The position: {line}",
        de: "Der Stand: {line}",
    }
    pub fn needs_a_terminal() {
        en: "play needs a terminal; without one, use hint or solve",
        de: "play braucht ein Terminal; ohne eines helfen hint und solve",
    }
    pub fn mine_needs_a_puzzle() {
        en: "--mine needs a puzzle: give it as INPUT",
        de: "--mine braucht ein Rätsel: gib es als INPUT an",
    }
}
