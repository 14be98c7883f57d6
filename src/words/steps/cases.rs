//! Cases: a supposition that fails, or several that agree.

use std::slice;

use super::teller::{Teller, either_way, if_then, in_every_case, relation, so};
use crate::board::{CandidateSet, Constraint};
use crate::step::{Branch, Cases, Effects, Node, Sequel};
use crate::words::{Denial, Line, Or, Part, Role, Sentence, Tagged, phrases};

impl Teller<'_> {
    pub(super) fn cases(&mut self, cases: &Cases, effects: &Effects) {
        match cases {
            Cases::Refutation { branch, choice } => {
                self.failing(*choice, slice::from_ref(branch), effects)
            }
            Cases::Split { on, branches } => match branches.split_last() {
                Some((_, failing)) if effects.place.is_some() => {
                    self.failing(Some(*on), failing, effects)
                }
                _ => {
                    self.say(self.choice(*on));
                    let cases = branches
                        .iter()
                        .map(|branch| (branch.suppose.into(), &branch.sequel));
                    self.agreeing(cases.collect(), effects.remove);
                }
            },
        }
    }

    /// Cases that each run into a dead end. They may leave `choice` with one candidate.
    fn failing(&mut self, choice: Option<Constraint>, branches: &[Branch], effects: &Effects) {
        let language = self.language;
        if let Some(choice) = choice {
            self.say(self.choice(choice));
        }
        for (index, branch) in branches.iter().enumerate() {
            let role = [Role::FirstCase, Role::SecondCase][index % 2];
            let mut scope = self.scope(role, &branch.sequel);
            scope.drawn = index == 0;
            self.suppose(&mut scope, branch);
        }
        let refuted = Denial(branches.iter().map(|branch| branch.suppose).collect());
        let Some(placed) = effects.place else {
            return self.conclude(so(language, refuted));
        };
        self.picture.mark([placed], Role::Pattern, "*");
        self.picture.key(Role::Pattern, "*", what_is_left(language));
        self.conclude(so_the_other(
            language,
            refuted,
            Tagged(Role::Strong, Node::from(placed)),
        ));
    }

    /// Cases of which one holds, and whose last words all exclude `victims`.
    pub(super) fn agreeing(&mut self, cases: Vec<(Node, &Sequel)>, victims: CandidateSet) {
        let language = self.language;
        let roles = [Role::FirstCase, Role::SecondCase, Role::Pattern]
            .into_iter()
            .cycle();
        for (&(node, sequel), role) in cases.iter().zip(roles) {
            let mut scope = self.scope(role, sequel);
            let cells = Or(node.cells.iter().map(|cell| Tagged(role, cell)));
            let digit = Tagged(role, node.digit);
            let last_word = sequel.last_word(node);
            let why = relation(language, &last_word.candidates(), &victims);
            if sequel.moves.is_empty() {
                let text = if_then(language, cells, digit, self.denial(victims), why);
                self.claim(&mut scope, node, Line::new(0, text));
            } else {
                self.claim(
                    &mut scope,
                    node,
                    Line::new(0, if_so(language, cells, digit)),
                );
                scope.depth = 1;
                self.follow(&mut scope, sequel);
                self.line(Line::new(1, then(language, self.denial(victims), why)));
            }
        }
        let phrase = if cases.len() == 2 {
            either_way
        } else {
            in_every_case
        };
        self.conclude(phrase(language, Denial(victims)));
    }
}

phrases! {
    pub(super) fn if_so(cells: impl Part, digit: impl Part) {
        en: "If {cells} is {digit}:",
        de: "Steht die {digit} in {cells}, so gilt:",
    }
    fn then(denial: Sentence, relation: Sentence) {
        en: "Then {denial} ({relation}).",
        de: "Dann {denial} ({relation}).",
    }
    fn what_is_left() {
        en: "what is left",
        de: "was übrig bleibt",
    }
    fn so_the_other(denial: Denial, placed: impl Part) {
        en: "So {denial}, which leaves {placed}.",
        de: "Also {denial}, und es bleibt {placed}.",
    }
}
