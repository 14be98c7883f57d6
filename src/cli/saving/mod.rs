//! The files of saved games and of the progress in the course, which `play` and `serve` share.

mod phrases;
mod record;
mod slot;
mod store;

pub use record::{Record, today};
pub use store::Store;

use crate::explain::Sentence;
use crate::tutor::course::{Event, Progress};
use crate::tutor::game::Game;
use crate::tutor::{Opening, SavedGames, Shelf};

pub struct Files {
    pub store: Store,
    pub record: Record,
}

impl Shelf for Files {
    fn list(&mut self) -> SavedGames {
        self.store.list()
    }

    fn delete_listed(&mut self, index: usize) -> SavedGames {
        self.store.delete_listed(index)
    }

    fn resume_listed(&mut self, index: usize) -> (Game, Opening) {
        self.store.resume_listed(index)
    }

    fn join(&mut self, brought: Game) -> (Game, Opening) {
        self.store.join(brought)
    }

    fn add(&mut self, game: &Game) -> Result<(), Sentence> {
        self.store.add(game)
    }

    fn save(&mut self, game: &Game) -> Result<Option<Sentence>, Sentence> {
        self.store.save(game)
    }

    fn saved_elsewhere(&mut self) -> Option<Game> {
        self.store.saved_elsewhere()
    }

    fn progress(&self) -> Result<Progress, Sentence> {
        self.record.load()
    }

    fn record(&mut self, event: Event) -> Result<Progress, Sentence> {
        self.record.add(event)
    }
}
