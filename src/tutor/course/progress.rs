//! How far a learner has come, and when each technique is due for review.

use std::collections::BTreeMap;

use chrono::{Days, NaiveDate};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::syllabus::{Topic, Track};
use crate::board::Puzzle;
use crate::logic::step::{Technique, TechniqueSet};
use crate::tutor::drilling::Outcome;

/// Each review that goes well makes the gap to the next this many times as long.
const GROWTH: u64 = 3;
const LONGEST_GAP: u64 = 180;

/// Where someone stands on a day.
#[derive(Clone, Debug, Default)]
pub struct Learner {
    pub progress: Progress,
    pub today: NaiveDate,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// A lesson that is missing is new.
    pub(super) lessons: BTreeMap<Topic, Record>,
    /// The lesson that was last worked on.
    pub(super) current: Option<Topic>,
    /// What another release has stored, which is only handed on: lessons, and other fields.
    pub(super) other_lessons: Map<String, Value>,
    pub(super) other_fields: Map<String, Value>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum State {
    #[default]
    New,
    Learning,
    Known,
}

impl State {
    pub fn name(self) -> &'static str {
        match self {
            Self::New => "new",
            Self::Learning => "learning",
            Self::Known => "known",
        }
    }
}

/// One lesson, as it is stored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    state: State,
    /// The drills that were solved.
    #[serde(default)]
    drills: usize,
    /// Whether it has taken hints or wrong answers to learn.
    #[serde(default)]
    shaky: bool,
    /// The line of the whole puzzle that is being played.
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<String>,
    /// The days from the last review to the next.
    #[serde(default)]
    gap: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    due: Option<NaiveDate>,
    #[serde(flatten)]
    other_fields: Map<String, Value>,
}

/// Where a lesson goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Example,
    /// With the number that are solved.
    Drills(usize),
    Puzzle,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    pub topic: Topic,
    pub happening: Happening,
    pub date: NaiveDate,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Happening {
    /// The worked example was read to its end.
    Read,
    Drilled(Outcome),
    /// The whole puzzle was set. This is its line.
    PuzzleSet(String),
    /// The whole puzzle is solved, but by the tutor, so it takes another.
    PuzzleTold,
    /// The lesson was finished, or tested out of.
    Passed,
    Reviewed(Outcome),
    /// A game took a hint on the technique.
    NeededHint,
    /// The lesson as it stands on another device. It counts if it is further on.
    Imported(Box<Record>),
}

impl Happening {
    pub fn puzzle_set(puzzle: &Puzzle) -> Self {
        Self::PuzzleSet(puzzle.line())
    }
}

impl Progress {
    /// The events that bring another progress as far as this one.
    pub fn as_imports(&self, date: NaiveDate) -> Vec<Event> {
        let import = |(&topic, record): (&Topic, &Record)| Event {
            topic,
            happening: Happening::Imported(Box::new(record.clone())),
            date,
        };
        let mut events: Vec<Event> = self.lessons.iter().map(import).collect();
        // The last one becomes the current lesson.
        events.sort_by_key(|event| Some(event.topic) == self.current);
        events
    }

    pub fn add(&mut self, event: &Event) {
        let is_in_lesson = !matches!(
            event.happening,
            Happening::Reviewed(_) | Happening::NeededHint
        );
        if is_in_lesson {
            self.current = Some(event.topic);
            self.lessons.entry(event.topic).or_default();
        }
        if let Some(record) = self.lessons.get_mut(&event.topic) {
            record.add(event);
        }
    }

    pub fn state(&self, topic: Topic) -> State {
        let record = self.lessons.get(&topic);
        record.map_or(State::New, |record| record.state)
    }

    /// A lesson that is known starts again from its example.
    pub fn stage(&self, topic: Topic) -> Stage {
        match self.lessons.get(&topic) {
            Some(record) if record.puzzle.is_some() => Stage::Puzzle,
            Some(record) if record.state == State::Learning => match topic {
                Topic::Technique(_) if record.drills >= topic.drills() => Stage::Puzzle,
                _ => Stage::Drills(record.drills.min(topic.drills() - 1)),
            },
            _ => Stage::Example,
        }
    }

    /// The line of the whole puzzle that the lesson has set.
    pub fn puzzle(&self, topic: Topic) -> Option<&str> {
        self.lessons.get(&topic)?.puzzle.as_deref()
    }

    /// The technique whose lesson has set `puzzle`.
    pub fn lesson_of(&self, puzzle: &Puzzle) -> Option<Technique> {
        let line = puzzle.line();
        let has_set_it = |&rung: &Technique| self.puzzle(Topic::Technique(rung)) == Some(&line);
        TechniqueSet::ALL.iter().find(has_set_it)
    }

    /// The day of its next review.
    pub fn due(&self, topic: Topic) -> Option<NaiveDate> {
        self.lessons.get(&topic)?.due
    }

    pub fn known_techniques(&self) -> TechniqueSet {
        let is_known = |&rung: &Technique| self.state(Topic::Technique(rung)) == State::Known;
        TechniqueSet::of(&Vec::from_iter(TechniqueSet::ALL.iter().filter(is_known)))
    }

    /// How many techniques are to be reviewed by `today`.
    pub fn count_due(&self, today: NaiveDate) -> usize {
        let known = self.known_techniques().iter();
        known
            .filter(|&rung| self.due(Topic::Technique(rung)) <= Some(today))
            .count()
    }

    /// How many lessons of `track` are known, and how many it has.
    pub fn tally(&self, track: Track) -> (usize, usize) {
        let mut topics = Topic::all();
        topics.retain(|topic| topic.track() == track);
        let is_known = |&&topic: &&Topic| self.state(topic) == State::Known;
        (topics.iter().filter(is_known).count(), topics.len())
    }

    /// The first lesson that is not known: from the current one on along its track, or else on
    /// the classic track.
    pub fn next_lesson(&self) -> Option<Topic> {
        let all = Topic::all();
        let ahead = all.iter().skip_while(|&&topic| Some(topic) != self.current);
        let ahead = ahead.filter(|topic| Some(topic.track()) == self.current.map(Topic::track));
        let classic = all.iter().filter(|topic| topic.track() == Track::Classic);
        let mut topics = ahead.chain(classic).copied();
        topics.find(|&topic| self.state(topic) != State::Known)
    }
}

impl Record {
    fn add(&mut self, event: &Event) {
        if self.state == State::Known {
            self.add_to_known(event);
            return;
        }
        match &event.happening {
            Happening::Read | Happening::Reviewed(_) => {}
            &Happening::Drilled(outcome) => {
                self.drills = self.drills.saturating_add(outcome.is_found().into());
                self.shaky |= outcome != Outcome::Unaided;
            }
            Happening::PuzzleSet(line) => self.puzzle = Some(line.clone()),
            Happening::PuzzleTold => (self.puzzle, self.shaky) = (None, true),
            Happening::NeededHint => self.shaky = true,
            Happening::Passed => return self.pass(event),
            Happening::Imported(other) => return self.import(other),
        }
        self.state = State::Learning;
    }

    fn pass(&mut self, event: &Event) {
        (self.state, self.puzzle) = (State::Known, None);
        if matches!(event.topic, Topic::Technique(_)) {
            self.schedule(if self.shaky { 1 } else { GROWTH }, event.date);
        }
    }

    fn add_to_known(&mut self, event: &Event) {
        let today = event.date;
        match &event.happening {
            Happening::Read | Happening::Drilled(_) => {}
            Happening::PuzzleSet(line) => self.puzzle = Some(line.clone()),
            Happening::Passed | Happening::PuzzleTold => self.puzzle = None,
            // A review before its day shows nothing about how long the technique is remembered.
            Happening::Reviewed(Outcome::Unaided) if self.due > Some(today) => {}
            Happening::Reviewed(Outcome::Unaided) => {
                self.schedule(self.gap.saturating_mul(GROWTH).clamp(1, LONGEST_GAP), today);
            }
            Happening::Reviewed(Outcome::Helped) => self.schedule(1, today),
            Happening::Reviewed(Outcome::Missed) => self.schedule(0, today),
            Happening::Imported(other) => self.import(other),
            Happening::NeededHint if self.due <= Some(today) => {}
            Happening::NeededHint => (self.gap, self.due) = (self.gap / GROWTH, Some(today)),
        }
    }

    fn import(&mut self, other: &Self) {
        let reach = |record: &Self| {
            (
                record.state,
                record.due,
                record.drills,
                record.puzzle.is_some(),
            )
        };
        if reach(other) > reach(self) {
            self.clone_from(other);
        }
    }

    fn schedule(&mut self, gap: u64, today: NaiveDate) {
        (self.gap, self.due) = (gap, today.checked_add_days(Days::new(gap)));
    }
}
