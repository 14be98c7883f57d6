//! Turning the pages of a lesson.

use crate::explain::phrases;

phrases! {
    pub fn next_page() {
        en: "the next page",
        de: "nächste Seite",
    }
    pub fn goes_back() {
        en: "back to your grid",
        de: "zurück zum Rätsel",
    }
}
