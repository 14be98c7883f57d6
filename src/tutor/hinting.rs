//! A hint that is shown level by level.

use super::action::Action;
use super::view::{Prompt, View, Voice};
use crate::board::{CandidateSet, DigitSet, Grid};
use crate::explain::Language;
use crate::explain::hints::Levels;
use crate::logic::step::{Proof, Step};
use crate::tutor::cards::{self, Card};
use crate::tutor::phrases::{labels, tutor as words};

pub struct Hinting {
    /// One for each level. The last level may take several.
    cards: Vec<Card>,
    levels: usize,
    index: usize,
}

impl Hinting {
    pub fn new(language: Language, levels: &Levels) -> Self {
        Self {
            cards: cards::of_levels(language, levels),
            levels: levels.all().len(),
            index: 0,
        }
    }

    pub fn tell_more(&mut self) {
        if !self.has_told_all() {
            self.index += 1;
        }
    }

    pub fn is_at_first_level(&self) -> bool {
        self.index == 0
    }

    pub fn is_at_last_level(&self) -> bool {
        self.index + 1 >= self.levels
    }

    pub fn has_told_all(&self) -> bool {
        self.index + 1 == self.cards.len()
    }

    /// `last_prompt` is what the last level offers.
    pub fn show(&self, voice: Voice, view: &mut View, last_prompt: Prompt) {
        let card = &self.cards[self.index];
        if let Some(diagram) = &mut view.diagram {
            card.illustrate(diagram);
        }
        view.text.extend(card.text.iter().cloned());
        let (language, hint) = (voice.language, voice.control(Action::Hint));
        view.prompt = Some(if self.has_told_all() {
            last_prompt
        } else if self.is_at_last_level() {
            let before = self.levels - 1;
            let (part, parts) = (self.index + 1 - before, self.cards.len() - before);
            Prompt {
                action: Action::Hint,
                sentence: words::next_part(language, part, parts, hint),
                label: labels::next_part(language, part, parts),
            }
        } else {
            Prompt {
                action: Action::Hint,
                sentence: words::more(language, self.index + 1, self.levels, hint),
                label: labels::tell_more(language, self.index + 1, self.levels),
            }
        });
    }
}

/// The candidates of `grid` that must be in sight while `step` is told. A single needs none, unless
/// it takes struck ones to make it one. Nor does a sum: it is said of the digits and the cages.
pub fn candidates_cited(grid: &Grid, step: &Step) -> CandidateSet {
    let layout = grid.layout();
    let cells = match step.proof {
        Proof::Single { within, .. } => {
            let members = layout.members(within);
            let by_the_digits = grid.digits_alone().candidates() & members;
            if by_the_digits.only().is_some() {
                return CandidateSet::EMPTY;
            }
            members.cells()
        }
        Proof::Sum(_) => return CandidateSet::EMPTY,
        _ if layout.is_killer() => step.proof.relies_on(layout).cells(),
        _ => layout.cells(),
    };
    grid.open() & CandidateSet::in_cells(cells, DigitSet::ALL)
}
