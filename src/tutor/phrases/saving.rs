//! What can go wrong with saved games and the progress, wherever they are kept.

use crate::explain::{Language, Sentence, phrases};
use crate::tutor::course;
use crate::tutor::game::saved::{Unreadable, VERSION};

pub fn unreadable(language: Language, file: &str, why: Unreadable) -> Sentence {
    match why {
        Unreadable::Foreign => foreign(language, file),
        Unreadable::Damaged => damaged(language, file),
        Unreadable::Newer(version) => newer(language, file, version, VERSION),
    }
}

pub fn unreadable_progress(language: Language, file: &str, why: Unreadable) -> Sentence {
    match why {
        Unreadable::Foreign | Unreadable::Damaged => damaged_progress(language, file),
        Unreadable::Newer(version) => newer(language, file, version, course::saved::VERSION),
    }
}

phrases! {
    fn damaged_progress(file: &str) {
        en: "the progress in {file} is damaged; it is left as it is. Mend it, or move it away to start the course afresh",
        de: "der Lernstand in {file} ist beschädigt; die Datei bleibt unverändert. Repariere sie, oder verschiebe sie, um den Kurs neu zu beginnen",
    }
    pub fn changed_meanwhile(file: &str) {
        en: "another program has just changed {file}; it is left as it is",
        de: "ein anderes Programm hat {file} gerade geändert; die Datei bleibt unverändert",
    }
    fn foreign(file: &str) {
        en: "{file} is not a saved game, or a damaged one; it is left as it is",
        de: "{file} ist kein Spielstand oder ein beschädigter; die Datei bleibt unverändert",
    }
    fn damaged(file: &str) {
        en: "the saved game {file} is damaged; it is left as it is",
        de: "der Spielstand {file} ist beschädigt; die Datei bleibt unverändert",
    }
    fn newer(file: &str, version: u64, known: u64) {
        en: "{file} was saved by a newer release (version {version}; this one reads {known}); it is left as it is",
        de: "{file} stammt von einer neueren Ausgabe (Version {version}; diese liest {known}); die Datei bleibt unverändert",
    }
    pub fn not_saved(reason: &str) {
        en: "NOT SAVED: {reason}",
        de: "NICHT GESPEICHERT: {reason}",
    }
}
