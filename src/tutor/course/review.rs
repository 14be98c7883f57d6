//! A round of positions for the techniques that are known, mixed and unnamed.

use super::overview::Overview;
use super::progress::Happening;
use super::syllabus::Topic;
use crate::analysis::generate::Random;
use crate::explain::{Language, Sentence};
use crate::logic::step::{Technique, TechniqueSet};
use crate::tutor::drilling::{Manner, Outcome, Series};
use crate::tutor::phrases::{course as words, drill};
use crate::tutor::screen::Context;

/// A round is filled up with techniques that are not yet due, lest the one that is be guessed.
const SHORTEST_ROUND: usize = 5;
const LONGEST_ROUND: usize = 10;

pub struct Review {
    known: TechniqueSet,
    /// In order. One that is missed is put at the end once more.
    round: Vec<Technique>,
    /// How many of them are over.
    done: usize,
    found: usize,
}

impl Review {
    /// Some technique is known.
    pub fn new(context: &mut Context) -> Self {
        let random = &mut Random::new(context.next_seed(), 0);
        let progress = &context.progress;
        let known = progress.known_techniques();
        let mut round = Vec::from_iter(known.iter());
        random.shuffle(&mut round);
        round.sort_by_key(|&technique| progress.due(Topic::Technique(technique)));
        let due = progress.count_due(context.today);
        round.truncate(due.clamp(SHORTEST_ROUND, LONGEST_ROUND));
        random.shuffle(&mut round);
        Self {
            known,
            round,
            done: 0,
            found: 0,
        }
    }
}

impl Series for Review {
    fn next(&self) -> Option<Technique> {
        self.round.get(self.done).copied()
    }

    fn after_next(&self) -> Option<Technique> {
        self.round.get(self.done + 1).copied()
    }

    fn manner(&self) -> Manner {
        Manner::Unnamed(self.known)
    }

    fn note(&mut self, used: Technique, outcome: Outcome, context: &mut Context) {
        let posed = self.round[self.done];
        self.done += 1;
        self.found += usize::from(outcome.is_found());
        let times = self.round.iter().filter(|&&other| other == posed).count();
        if times == 1 && (outcome == Outcome::Missed || used != posed) {
            self.round.push(posed);
        }
        // Help was about the technique that was posed. Credit goes to the one that was used.
        let reviewed = if outcome == Outcome::Unaided {
            used
        } else {
            posed
        };
        context.record(Topic::Technique(reviewed), Happening::Reviewed(outcome));
    }

    fn finish(&self, context: &mut Context) {
        context.notice = words::reviewed(context.voice.language, self.found, self.done);
        Overview::open(context);
    }

    fn leave(&self, context: &mut Context) {
        Overview::open(context);
    }

    fn title(&self, language: Language, _: usize) -> Sentence {
        words::review(language)
    }

    fn score(&self, language: Language) -> Sentence {
        drill::out_of(language, self.done, self.round.len())
    }

    fn goal(&self, language: Language) -> Sentence {
        words::to_the_course(language)
    }
}
