//! That a puzzle with several solutions has exactly one under further rules.

use super::flaws;
use crate::board::{Puzzle, Rules};
use crate::diagnose::{Count, Flaw, MissingRules};
use crate::words::{Language, Sentence, phrases};

pub fn advice(language: Language, rules: Rules) -> Sentence {
    let kind = match (rules.diagonal, rules.windoku) {
        (true, true) => as_both,
        (true, false) => as_diagonal,
        (false, _) => as_windoku,
    };
    unique_as(language, kind(language), &rules.to_string())
}

/// The flaw of `puzzle` in one clause, with the rules that would mend it if there are any.
pub fn reason(language: Language, puzzle: &Puzzle, flaw: &Flaw, count: Count) -> Sentence {
    let reason = flaws::counted_reason(language, flaw, count);
    let missing = (*flaw == Flaw::Multiple).then(|| MissingRules::find(puzzle));
    match missing.flatten() {
        Some(missing) => but_unique_with(language, reason, &missing.rules.to_string()),
        None => reason,
    }
}

phrases! {
    fn as_diagonal() {
        en: "As a diagonal Sudoku (Sudoku X)",
        de: "Als Diagonal-Sudoku (Sudoku X)",
    }
    fn as_windoku() {
        en: "As a windoku, with four more boxes,",
        de: "Als Windoku, also mit vier weiteren Blöcken,",
    }
    fn as_both() {
        en: "As a windoku with diagonals",
        de: "Als Windoku mit Diagonalen",
    }
    fn unique_as(kind: Sentence, rules: &str) {
        en: "{kind} it has exactly one solution. If that is what it is, add --rules {rules}.",
        de: "{kind} hat es genau eine Lösung. Falls es so gemeint ist, ergänze --rules {rules}.",
    }
    fn but_unique_with(reason: Sentence, rules: &str) {
        en: "{reason}, but exactly one with --rules {rules}",
        de: "{reason}, aber genau eine mit --rules {rules}",
    }
}
