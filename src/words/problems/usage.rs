//! What is wrong with a command line.

use crate::words::{Language, Sentence, phrases};

/// Why a flag's value was refused.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", self.reason(Language::English))]
pub enum BadValue {
    Technique {
        name: String,
        suggestion: Option<&'static str>,
    },
    Cell,
    Unit,
}

impl BadValue {
    pub fn reason(&self, language: Language) -> Sentence {
        match self {
            Self::Technique { name, suggestion } => match suggestion {
                Some(suggestion) => mistyped_technique(language, name, suggestion),
                None => unknown_technique(language, name),
            },
            Self::Cell => not_a_cell(language),
            Self::Unit => not_a_unit(language),
        }
    }
}

/// The known name that `name` is most likely a slip for.
pub fn closest<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let letters = |name: &str| name.to_lowercase().replace(['-', '_', ' '], "");
    let name = letters(name);
    known
        .map(|known| (strsim::jaro_winkler(&name, &letters(known)), known))
        .filter(|&(likeness, _)| likeness > 0.75)
        .reduce(|best, next| if next.0 > best.0 { next } else { best })
        .map(|(_, known)| known)
}

phrases! {
    fn mistyped_technique(name: &str, suggestion: &str) {
        en: "no technique is called '{name}'; did you mean '{suggestion}'?",
        de: "keine Technik heißt '{name}'; ist '{suggestion}' gemeint?",
    }
    fn unknown_technique(name: &str) {
        en: "no technique is called '{name}'; 'sudoku techniques' lists them",
        de: "keine Technik heißt '{name}'; 'sudoku techniques' zählt alle auf",
    }
    fn not_a_cell() {
        en: "cells are called r1c1 to r9c9, by row and column",
        de: "Felder heißen r1c1 bis r9c9, nach Zeile (r) und Spalte (c)",
    }
    fn not_a_unit() {
        en: "units are called r1 to r9, c1 to c9 and b1 to b9",
        de: "Gebiete heißen r1 bis r9, c1 bis c9 und b1 bis b9",
    }
}
