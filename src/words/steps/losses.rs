//! Why the candidates that a forced move leaves behind are gone.

use super::moves::Scope;
use super::teller::{Teller, relation};
use crate::board::{CandidateSet, CellSet, Constraint, Digit};
use crate::step::{Node, Struck};
use crate::words::parts::grouped;
use crate::words::{And, Language, Or, Part, Role, Sentence, phrases};

/// Candidates that are gone for one reason, such as "same row as r5c7" or a line's label.
pub(super) struct Loss {
    pub candidates: CandidateSet,
    pub why: Sentence,
}

impl Teller<'_> {
    pub(super) fn losses(&self, scope: &Scope, struck: &[Struck]) -> Vec<Loss> {
        // A refuted candidate is its own cause.
        let by_cause = struck.iter().map(|&Struck { candidate, by }| {
            ((by.unwrap_or(candidate.into()), by.is_none()), candidate)
        });
        let losses = grouped(by_cause)
            .into_iter()
            .map(|((cause, refuted), lost)| {
                let candidates = lost.into_iter().collect();
                Loss {
                    why: self.cite(scope, cause, refuted, &candidates),
                    candidates,
                }
            });
        losses.collect()
    }

    fn cite(&self, scope: &Scope, cause: Node, refuted: bool, lost: &CandidateSet) -> Sentence {
        let language = self.language;
        match scope.label_of(cause) {
            Some(label) if refuted => failed(language, label),
            Some(label) => label.clone(),
            None if refuted => refuted_above(language),
            None if !lost.digits().contains(cause.digit) => taken_by(language, cause.digit),
            None => same_as(
                language,
                relation(language, &cause.candidates(), lost),
                And(cause.cells),
            ),
        }
    }
}

/// Such as "not 6 (b) or 7 (c)" or "not in r3c1 (same column as r7c1)". Empty without losses.
pub(super) fn aside(language: Language, constraint: Constraint, losses: &[Loss]) -> Sentence {
    let items = losses.iter().map(|Loss { candidates, why }| {
        let names = candidates.iter().map(|lost| match constraint {
            Constraint::Cell(_) => Role::Plain.text(lost.digit),
            Constraint::House(..) => Role::Plain.text(lost.cell),
        });
        let mut item = match losses.len() {
            1 => Sentence::of(language, Or(names)),
            _ => Sentence::join(names, "/"),
        };
        item.push(" (", Role::Plain);
        item.append(why);
        item.push(")", Role::Plain);
        item
    });
    match constraint {
        _ if losses.is_empty() => Sentence::default(),
        Constraint::Cell(_) => not(language, Or(items)),
        Constraint::House(..) => not_in(language, Or(items)),
    }
}

phrases! {
    fn not(digits: impl Part) {
        en: "not {digits}",
        de: "nicht {digits}",
    }
    fn not_in(cells: impl Part) {
        en: "not in {cells}",
        de: "nicht in {cells}",
    }
    fn same_as(relation: Sentence, cells: And<CellSet>) {
        en: "{relation} as {cells}",
        de: "{relation} wie {cells}",
    }
    fn taken_by(digit: Digit) {
        en: "taken by {digit}",
        de: "dort steht die {digit}",
    }
    fn failed(label: &Sentence) {
        en: "{label} failed",
        de: "{label} ist widerlegt",
    }
    fn refuted_above() {
        en: "refuted above",
        de: "oben widerlegt",
    }
}
