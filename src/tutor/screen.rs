//! What a screen does, and what it may ask for.

use std::time::Duration;

use chrono::NaiveDate;

use super::action::Action;
use super::course::{Event, Happening, Progress, Topic};
use super::job::{Found, Job, Jobs, Urgency};
use super::opening::Opening;
use super::view::{Activity, View, Voice};
use crate::analysis::generate::Shape;
use crate::explain::Sentence;
use crate::tutor::game::{Draft, Game};

/// What a session asks of its caller, in order.
pub enum Errand {
    /// Do some of its steps, on any thread, and hand it to `Session::receive`, done or not.
    Work(Job),
    Save(Box<Game>),
    /// Add it to the stored progress.
    Record(Event),
    /// The menu's game with this index.
    Resume(usize),
    /// Delete that game, and list the others.
    Delete(usize),
    /// This game, or a saved one of the same puzzle.
    Begin(Box<Game>),
    Menu,
    Course,
    Quit,
}

impl Errand {
    /// Whether it is answered with `Session::open`.
    pub(super) fn opens_a_screen(&self) -> bool {
        match self {
            Self::Resume(_) | Self::Delete(_) | Self::Begin(_) | Self::Menu | Self::Course => true,
            Self::Work(_) | Self::Save(_) | Self::Record(_) | Self::Quit => false,
        }
    }
}

/// What all screens share.
pub struct Context {
    pub voice: Voice,
    /// The grid of new puzzles.
    pub shape: Shape,
    pub seed: u64,
    pub progress: Progress,
    pub today: NaiveDate,
    pub jobs: Jobs,
    pub errands: Vec<Errand>,
    /// The screen to change to.
    pub next: Option<Box<dyn Screen>>,
    /// How the game of the last [`Errand::Begin`] opens, if it turns out to be new.
    pub arrival: Opening,
    /// The answer to the last action.
    pub notice: Sentence,
}

impl Context {
    pub fn next_seed(&mut self) -> u64 {
        self.seed = self.seed.wrapping_add(1);
        self.seed
    }

    /// Adds to the progress, and has it stored if that changes anything.
    pub fn record(&mut self, topic: Topic, happening: Happening) {
        let event = Event {
            topic,
            happening,
            date: self.today,
        };
        let before = self.progress.clone();
        self.progress.add(&event);
        if self.progress != before {
            self.errands.push(Errand::Record(event));
        }
    }
}

pub trait Screen {
    fn act(&mut self, action: Action, context: &mut Context);
    fn receive(&mut self, found: Found, urgency: Urgency, context: &mut Context);
    fn activity(&self) -> Activity;
    fn view(&self, voice: Voice) -> View;

    fn pass_time(&mut self, _: Duration) {}

    /// Goes on with another stage of its game.
    fn take_over(&mut self, _: Game) {}

    fn game(&self) -> Option<&Game> {
        None
    }

    /// What has been typed in so far.
    fn draft(&self) -> Option<Draft> {
        None
    }
}
