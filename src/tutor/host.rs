//! Runs a session's errands against the place where games and progress are kept.

use std::collections::VecDeque;

use super::course::{Event, Progress};
use super::game::Game;
use super::{Errand, Job, Opening, SavedGames, Session, Start};
use crate::explain::Sentence;

/// Where games and the progress are kept. An error is what the player must be told.
pub trait Shelf {
    fn list(&mut self) -> SavedGames;

    /// Deletes an unfinished game of the last list, and lists those that are left.
    fn delete_listed(&mut self, index: usize) -> SavedGames;

    /// Takes an unfinished game of the last list in hand.
    fn resume_listed(&mut self, index: usize) -> (Game, Opening);

    /// Takes the game in hand that is to be played for one that was `brought`. A puzzle that was
    /// begun before goes on where it stood, with whatever is new in `brought`.
    fn join(&mut self, brought: Game) -> (Game, Opening);

    /// Takes `game` in hand and keeps it beside the others, even if it is finished.
    fn add(&mut self, game: &Game) -> Result<(), Sentence>;

    /// Keeps the game in hand. Returns what the player must be told if it had to move.
    fn save(&mut self, game: &Game) -> Result<Option<Sentence>, Sentence>;

    /// The game in hand, if another window has saved it since this one did.
    fn saved_elsewhere(&mut self) -> Option<Game>;

    /// For a shelf that stores only after it has answered: why that has failed, if it has.
    fn late_failure(&self) -> Option<Sentence> {
        None
    }

    fn progress(&self) -> Result<Progress, Sentence>;

    /// Returns the progress as it is stored now.
    fn record(&mut self, event: Event) -> Result<Progress, Sentence>;
}

pub struct Host<S> {
    pub shelf: S,
    /// That the game has moved.
    news: Sentence,
    is_news_fresh: bool,
    /// Why the last save failed, if it did.
    game_failure: Option<Sentence>,
    course_failure: Option<Sentence>,
}

/// The errands that are left to the caller.
#[derive(Default)]
pub struct Served {
    pub jobs: Vec<Job>,
    pub has_quit: bool,
}

impl<S: Shelf> Host<S> {
    pub fn new(shelf: S) -> Self {
        Self {
            shelf,
            news: Sentence::default(),
            is_news_fresh: false,
            game_failure: None,
            course_failure: None,
        }
    }

    pub fn serve(&mut self, session: &mut Session) -> Served {
        let mut served = Served::default();
        let mut errands = VecDeque::from(session.take_errands());
        while let Some(errand) = errands.pop_front() {
            match errand {
                Errand::Work(job) => served.jobs.push(job),
                Errand::Save(game) => self.save(&game),
                Errand::Record(event) => self.record(event, session),
                Errand::Delete(index) => {
                    session.open(Start::SavedGames(self.shelf.delete_listed(index)));
                }
                Errand::Course => self.open_course(session),
                Errand::Resume(index) => session.open(self.shelf.resume_listed(index).into()),
                Errand::Begin(game) => session.open(self.shelf.join(*game).into()),
                Errand::Menu => session.open(Start::Menu(self.shelf.list())),
                Errand::Quit => served.has_quit = true,
            }
            // A screen that was just opened has its own.
            errands.extend(session.take_errands());
        }
        session.alert = self.alert();
        served
    }

    /// What the player must be told about saving.
    pub fn alert(&self) -> Sentence {
        let failure = self.game_failure.clone().or(self.shelf.late_failure());
        let about_the_game = failure.unwrap_or(self.news.clone());
        Sentence::join(
            [about_the_game]
                .into_iter()
                .chain(self.course_failure.clone()),
            " ",
        )
    }

    /// Whether the game in hand has moves that could not be saved.
    pub fn has_unsaved_moves(&self) -> bool {
        self.game_failure.is_some() || self.shelf.late_failure().is_some()
    }

    pub fn save(&mut self, game: &Game) {
        self.game_failure = None;
        match self.shelf.save(game) {
            Ok(Some(news)) => (self.news, self.is_news_fresh) = (news, true),
            // It stays for one more move, lest a quick hand miss it.
            Ok(None) if self.is_news_fresh => self.is_news_fresh = false,
            Ok(None) => self.news = Sentence::default(),
            Err(reason) => self.game_failure = Some(reason),
        }
    }

    pub fn record(&mut self, event: Event, session: &mut Session) {
        let stored = self.shelf.record(event);
        self.hand_over(stored, session);
    }

    pub fn open_course(&mut self, session: &mut Session) {
        self.hand_over(self.shelf.progress(), session);
        session.open(Start::Course);
    }

    /// Without the stored progress, the course goes on with what the session has.
    fn hand_over(&mut self, stored: Result<Progress, Sentence>, session: &mut Session) {
        self.course_failure = None;
        match stored {
            Ok(progress) => session.set_progress(progress),
            Err(reason) => self.course_failure = Some(reason),
        }
    }
}
