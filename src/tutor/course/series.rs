//! The drills of a lesson, and the test that stands in for the lesson.

use super::overview::Overview;
use super::progress::Happening;
use super::studying;
use super::syllabus::Topic;
use crate::explain::{Language, Sentence};
use crate::logic::step::Technique;
use crate::tutor::drilling::{Manner, Outcome, Series};
use crate::tutor::phrases::{course as words, drill};
use crate::tutor::screen::Context;

pub struct LessonDrills {
    technique: Technique,
    solved: usize,
}

impl LessonDrills {
    pub fn new(technique: Technique, solved: usize) -> Self {
        Self { technique, solved }
    }

    fn topic(&self) -> Topic {
        Topic::Technique(self.technique)
    }
}

impl Series for LessonDrills {
    fn next(&self) -> Option<Technique> {
        (self.solved < self.topic().drills()).then_some(self.technique)
    }

    fn manner(&self) -> Manner {
        Manner::Guided
    }

    fn note(&mut self, _: Technique, outcome: Outcome, context: &mut Context) {
        self.solved += usize::from(outcome.is_found());
        context.record(self.topic(), Happening::Drilled(outcome));
    }

    fn finish(&self, context: &mut Context) {
        studying::set_puzzle(self.technique, context);
    }

    fn leave(&self, context: &mut Context) {
        Overview::open(context);
    }

    fn title(&self, language: Language, _: usize) -> Sentence {
        words::title(language, self.topic())
    }

    fn score(&self, language: Language) -> Sentence {
        drill::out_of(language, self.solved, self.topic().drills())
    }

    fn goal(&self, language: Language) -> Sentence {
        words::to_the_puzzle(language)
    }
}

/// As many drills as the lesson has, without help. The first wrong answer ends it.
pub struct Test {
    drills: LessonDrills,
    has_failed: bool,
}

impl Test {
    pub fn new(technique: Technique) -> Self {
        Self {
            drills: LessonDrills::new(technique, 0),
            has_failed: false,
        }
    }
}

impl Series for Test {
    fn next(&self) -> Option<Technique> {
        self.drills.next().filter(|_| !self.has_failed)
    }

    fn manner(&self) -> Manner {
        Manner::Tested
    }

    fn note(&mut self, _: Technique, outcome: Outcome, context: &mut Context) {
        if outcome != Outcome::Unaided {
            self.has_failed = true;
            return;
        }
        self.drills.solved += 1;
        if self.next().is_none() {
            context.record(self.drills.topic(), Happening::Passed);
        }
    }

    fn finish(&self, context: &mut Context) {
        if self.has_failed {
            studying::begin(self.drills.topic(), context);
        } else {
            studying::finish(self.drills.topic(), context);
        }
    }

    fn leave(&self, context: &mut Context) {
        Overview::open(context);
    }

    fn title(&self, language: Language, _: usize) -> Sentence {
        words::test_title(language, self.drills.topic())
    }

    fn score(&self, language: Language) -> Sentence {
        self.drills.score(language)
    }

    fn goal(&self, language: Language) -> Sentence {
        if self.has_failed {
            words::to_the_lesson(language)
        } else {
            words::to_the_course(language)
        }
    }
}
