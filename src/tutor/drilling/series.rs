//! Which positions a drill poses, and what becomes of the answers.

use crate::explain::{Language, Sentence};
use crate::logic::step::{Technique, TechniqueSet};
use crate::tutor::phrases::drill as words;
use crate::tutor::screen::{Context, Errand};

/// How a position ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Unaided,
    /// Found after a hint or a wrong answer.
    Helped,
    /// Skipped, or told.
    Missed,
}

impl Outcome {
    pub fn is_found(self) -> bool {
        self != Self::Missed
    }
}

/// How much the player is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    /// The technique's name, how to spot it, and hints.
    Guided,
    /// Its name alone. A wrong answer ends the position.
    Tested,
    /// Hints, but no name. So a step of any of these techniques counts too.
    Unnamed(TechniqueSet),
}

pub trait Series {
    /// The technique of the first position that has not ended. `None` when the series is over.
    fn next(&self) -> Option<Technique>;

    /// That of the position after it, which is looked for meanwhile.
    fn after_next(&self) -> Option<Technique> {
        self.next()
    }

    fn manner(&self) -> Manner;

    /// A position has ended, with a step of the technique `used`.
    fn note(&mut self, used: Technique, outcome: Outcome, context: &mut Context);

    /// Changes to the screen that follows the series.
    fn finish(&self, context: &mut Context) {
        self.leave(context);
    }

    /// Changes to the screen from which the player came.
    fn leave(&self, context: &mut Context);

    /// `number` counts the positions from 1.
    fn title(&self, language: Language, number: usize) -> Sentence;

    fn score(&self, language: Language) -> Sentence;

    /// What follows when the series is over.
    fn goal(&self, language: Language) -> Sentence {
        words::next_position(language)
    }
}

/// One technique, without end.
pub struct Practice {
    pub technique: Technique,
    pub found: usize,
}

impl Series for Practice {
    fn next(&self) -> Option<Technique> {
        Some(self.technique)
    }

    fn manner(&self) -> Manner {
        Manner::Guided
    }

    fn note(&mut self, _: Technique, outcome: Outcome, _: &mut Context) {
        self.found += usize::from(outcome.is_found());
    }

    fn leave(&self, context: &mut Context) {
        context.errands.push(Errand::Menu);
    }

    fn title(&self, language: Language, number: usize) -> Sentence {
        words::title(language, number)
    }

    fn score(&self, language: Language) -> Sentence {
        words::score(language, self.found)
    }
}
