//! Cases: suppositions that fail, or the digits of one cell that agree.

use std::slice;

use super::case_roles;
use super::teller::{Teller, so};
use crate::board::Constraint;
use crate::step::{Branch, Cases, Effects, Node, Step};
use crate::words::{Denial, Part, Role, Tagged, phrases};

impl Teller<'_> {
    pub(super) fn cases(&mut self, step: &Step, cases: &Cases) {
        let effects = &step.effects;
        match cases {
            Cases::Refutation { branch, choice } => {
                self.failing(*choice, slice::from_ref(branch), effects)
            }
            Cases::Split { on, branches } if effects.place.is_some() => {
                self.failing(Some(*on), &branches[..branches.len() - 1], effects)
            }
            Cases::Split { branches, .. } => self.blossom(step.technique, branches, effects.remove),
        }
    }

    /// Cases that each run into a dead end. They may leave `choice` with one candidate.
    fn failing(&mut self, choice: Option<Constraint>, branches: &[Branch], effects: &Effects) {
        let language = self.language;
        if let Some(choice) = choice {
            self.say(self.choice(choice));
        }
        for ((index, branch), role) in branches.iter().enumerate().zip(case_roles()) {
            let mut scope = self.scope(role, &branch.sequel);
            scope.drawn = index == 0;
            match self.outlined {
                true => self.outline(&mut scope, branch),
                false => self.suppose(&mut scope, branch),
            }
        }
        let refuted = Denial(branches.iter().map(|branch| branch.suppose).collect());
        self.conclude(match effects.place {
            Some(placed) => {
                so_the_other(language, refuted, Tagged(Role::Strong, Node::from(placed)))
            }
            None => so(language, refuted),
        });
        if self.outlined {
            self.offer_whole_proof(branches);
        }
    }
}

phrases! {
    fn so_the_other(denial: Denial, placed: impl Part) {
        en: "So {denial}, which leaves {placed}.",
        de: "Also {denial}, und es bleibt {placed}.",
    }
}
