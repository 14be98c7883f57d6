//! The rest of the solution, step by step on the board.

use super::action::Action;
use super::hinting::candidates_cited;
use super::view::{Offer, View, Voice};
use crate::board::{CandidateSet, CellSet, DigitSet, Puzzle};
use crate::explain::diagram::Diagram;
use crate::logic::step::{Explanation, Technique, Turn};
use crate::tutor::cards;
use crate::tutor::phrases::{game, labels};

pub struct Replay {
    /// It has a step.
    explanation: Explanation,
    index: usize,
}

impl Replay {
    pub fn new(explanation: Explanation) -> Option<Self> {
        if explanation.steps.is_empty() {
            return None;
        }
        Some(Self {
            explanation,
            index: 0,
        })
    }

    pub fn act(&mut self, action: &Action) {
        let steps = &self.explanation.steps;
        let last = steps.len() - 1;
        let is_hard = |&index: &usize| !steps[index].is_routine();
        self.index = match action {
            Action::NextStep => last.min(self.index + 1),
            Action::PreviousStep => self.index.saturating_sub(1),
            Action::NextHardStep => (self.index + 1..=last).find(is_hard).unwrap_or(last),
            Action::PreviousHardStep => (0..self.index).rfind(is_hard).unwrap_or(0),
            _ => self.index,
        };
    }

    pub fn technique(&self) -> Technique {
        self.explanation.steps[self.index].technique
    }

    /// The position after the step in sight. It has candidates in the cells that were `marked`, and
    /// in those that have lost some.
    pub fn reached(&self, marked: CellSet) -> Option<Puzzle> {
        let grid = self.explanation.turns().nth(self.index)?.after();
        let struck = grid.digits_alone().candidates() - grid.open();
        let wanted = CandidateSet::in_cells(marked | struck.cells(), DigitSet::ALL);
        Some(Puzzle {
            marks: Some(grid.open() & wanted),
            ..grid.to_puzzle()
        })
    }

    pub fn view(&self, voice: Voice) -> View {
        let language = voice.language;
        let turns: Vec<Turn> = self.explanation.turns().skip(self.index).collect();
        let later: Vec<&Turn> = turns[1..].iter().collect();
        let card = cards::argument(language, &turns[0], &later);
        let mut diagram = Diagram::with_clashes(Puzzle {
            marks: Some(candidates_cited(&turns[0].grid, turns[0].step)),
            ..turns[0].grid.to_puzzle()
        });
        card.illustrate(&mut diagram);
        View {
            diagram: Some(diagram),
            title: game::step_of(language, self.index + 1, self.explanation.steps.len()),
            text: card.text,
            prompt: (later.is_empty()).then(|| voice.onward(labels::play_from_here(language))),
            offers: vec![
                Offer::of_several(
                    vec![Action::PreviousStep, Action::NextStep],
                    labels::step(language),
                ),
                Offer::new(Action::NextHardStep, labels::next_hard_step(language)),
                Offer::new(Action::Confirm, labels::play_from_here(language)),
                Offer::new(Action::Lesson, labels::lesson(language)),
                Offer::new(Action::Close, labels::back(language)),
                Offer::new(Action::Quit, labels::quit(language)),
            ],
            ..View::default()
        }
    }
}
