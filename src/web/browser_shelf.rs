//! Games and progress as a browser keeps them: entries in our saved formats, by name.
//!
//! The worker's script loads the entries whenever another tab has changed them, and stores the
//! changes in the same transaction. Changes that it could not store are offered again.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::explain::{Language, Sentence, phrases};
use crate::tutor::course::{self, Event, Progress};
use crate::tutor::game::{Game, saved};
use crate::tutor::phrases::saving;
use crate::tutor::{Dated, Opening, SavedGames, Shelf};

const PROGRESS: &str = "progress";

pub type Entries = BTreeMap<String, Entry>;
/// None deletes an entry.
pub type Changes = BTreeMap<String, Option<Entry>>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    text: String,
    date: NaiveDate,
    /// Higher for those that were saved later.
    order: u64,
}

#[derive(Default)]
pub struct BrowserShelf {
    language: Language,
    pub today: NaiveDate,
    stored: Entries,
    unstored_games: Changes,
    unstored_events: Vec<Event>,
    /// Why the browser refused the last changes.
    failure: Option<Sentence>,
    in_hand: Option<Seen>,
    listed: Vec<(Seen, Game)>,
}

/// An entry as this tab last saw it.
#[derive(Clone)]
struct Seen {
    name: String,
    text: String,
}

impl BrowserShelf {
    pub fn new(language: Language, today: NaiveDate, stored: Entries) -> Self {
        Self {
            language,
            today,
            stored,
            ..Self::default()
        }
    }

    /// A game that has gone on both here, unstored, and in another tab is kept twice.
    pub fn load(&mut self, stored: Entries) {
        let before = std::mem::replace(&mut self.stored, stored);
        let mut names: Vec<String> = self.unstored_games.keys().cloned().collect();
        names.retain(|name| before.get(name) != self.stored.get(name));
        for name in names {
            let new_name = self.free_name();
            if let Some(Some(entry)) = self.unstored_games.remove(&name) {
                self.unstored_games.insert(new_name.clone(), Some(entry));
                if let Some(seen) = self.in_hand.as_mut().filter(|seen| seen.name == name) {
                    seen.name = new_name;
                }
            }
        }
    }

    pub fn changes(&self) -> Changes {
        let mut changes = self.unstored_games.clone();
        if !self.unstored_events.is_empty()
            && let Ok(progress) = self.progress()
        {
            let entry = self.entry_of(course::saved::write(&progress));
            changes.insert(PROGRESS.to_owned(), Some(entry));
        }
        changes
    }

    /// `error` is the browser's name for what kept it from storing the changes.
    pub fn note_stored(&mut self, error: Option<&str>) {
        let (language, changes) = (self.language, self.changes());
        self.failure = error.filter(|_| !changes.is_empty()).map(|error| {
            let reason = match error {
                "QuotaExceededError" => storage_is_full(language),
                other => storage_refuses(language, other),
            };
            saving::not_saved(language, &reason.to_string())
        });
        if error.is_some() {
            return;
        }
        for (name, entry) in changes {
            match entry {
                Some(entry) => self.stored.insert(name, entry),
                None => self.stored.remove(&name),
            };
        }
        self.unstored_games.clear();
        self.unstored_events.clear();
    }

    fn entry(&self, name: &str) -> Option<&Entry> {
        match self.unstored_games.get(name) {
            Some(changed) => changed.as_ref(),
            None => self.stored.get(name),
        }
    }

    /// The latest first.
    fn games(&self) -> Vec<(&String, &Entry)> {
        let stored = self
            .stored
            .keys()
            .filter(|&name| !self.unstored_games.contains_key(name));
        let names = stored
            .chain(self.unstored_games.keys())
            .filter(|&name| name != PROGRESS);
        let mut games: Vec<_> = names
            .filter_map(|name| Some((name, self.entry(name)?)))
            .collect();
        games.sort_by_key(|(_, entry)| std::cmp::Reverse(entry.order));
        games
    }

    fn entry_of(&self, text: String) -> Entry {
        let latest = self.games().first().map_or(0, |(_, entry)| entry.order);
        Entry {
            text,
            date: self.today,
            order: latest + 1,
        }
    }

    fn free_name(&self) -> String {
        let mut names = (1..).map(|number: u64| format!("game-{number}"));
        let is_free = |name: &String| {
            !self.stored.contains_key(name) && !self.unstored_games.contains_key(name)
        };
        names.find(is_free).expect("there are names without end")
    }

    fn put(&mut self, name: String, game: &Game) {
        let text = saved::write(game);
        if self.entry(&name).is_none_or(|entry| entry.text != text) {
            (self.unstored_games).insert(name.clone(), Some(self.entry_of(text.clone())));
        }
        self.in_hand = Some(Seen { name, text });
    }

    /// Whether the entry holds something else by now.
    fn has_changed(&self, seen: &Seen) -> bool {
        self.entry(&seen.name)
            .is_some_and(|entry| entry.text != seen.text)
    }
}

impl Shelf for BrowserShelf {
    fn list(&mut self) -> SavedGames {
        let (mut all, mut listed) = (SavedGames::default(), Vec::new());
        for (name, Entry { text, date, .. }) in self.games() {
            match saved::read(text.as_bytes()) {
                Ok(game) if game.is_solved() => all.finished.push(Dated { game, date: *date }),
                Ok(game) => {
                    let seen = Seen {
                        name: name.clone(),
                        text: text.clone(),
                    };
                    listed.push((seen, game.clone()));
                    all.unfinished.push(Dated { game, date: *date });
                }
                Err(why) => all
                    .problems
                    .push(saving::unreadable(self.language, name, why)),
            }
        }
        self.listed = listed;
        all
    }

    fn delete_listed(&mut self, index: usize) -> SavedGames {
        let seen = self.listed[index].0.clone();
        if self.has_changed(&seen) {
            let mut left = self.list();
            (left.problems).insert(0, saving::changed_meanwhile(self.language, &seen.name));
            return left;
        }
        self.unstored_games.insert(seen.name, None);
        self.list()
    }

    fn resume_listed(&mut self, index: usize) -> (Game, Opening) {
        let (seen, listed) = self.listed[index].clone();
        self.in_hand = Some(seen);
        let game = self.saved_elsewhere().unwrap_or(listed);
        let opening = Opening::of_saved(&game);
        (game, opening)
    }

    fn join(&mut self, brought: Game) -> (Game, Opening) {
        let saved = self.list().unfinished;
        let Some(index) = saved
            .iter()
            .position(|saved| saved.game.puzzle() == brought.puzzle())
        else {
            self.in_hand = None;
            return (brought, Opening::New);
        };
        let (mut game, opening) = self.resume_listed(index);
        let opening = opening.after_adding(&mut game, &brought.position());
        (game, opening)
    }

    fn add(&mut self, game: &Game) -> Result<(), Sentence> {
        self.put(self.free_name(), game);
        Ok(())
    }

    fn save(&mut self, game: &Game) -> Result<Option<Sentence>, Sentence> {
        match &self.in_hand {
            Some(seen) if !self.has_changed(seen) => self.put(seen.name.clone(), game),
            None if game.is_solved() => {}
            _ => self.add(game)?,
        }
        Ok(None)
    }

    fn saved_elsewhere(&mut self) -> Option<Game> {
        let seen = self
            .in_hand
            .as_ref()
            .filter(|seen| self.has_changed(seen))?;
        let text = self.entry(&seen.name)?.text.clone();
        let (before, game) = (
            saved::read(seen.text.as_bytes()).ok()?,
            saved::read(text.as_bytes()).ok()?,
        );
        if game.puzzle() != before.puzzle() {
            return None;
        }
        self.in_hand.as_mut()?.text = text;
        Some(game)
    }

    fn late_failure(&self) -> Option<Sentence> {
        self.failure.clone()
    }

    fn progress(&self) -> Result<Progress, Sentence> {
        let stored = self
            .stored
            .get(PROGRESS)
            .map(|entry| course::saved::read(entry.text.as_bytes()));
        let unreadable = |why| saving::unreadable_progress(self.language, PROGRESS, why);
        let mut progress = stored.transpose().map_err(unreadable)?.unwrap_or_default();
        self.unstored_events
            .iter()
            .for_each(|event| progress.add(event));
        Ok(progress)
    }

    fn record(&mut self, event: Event) -> Result<Progress, Sentence> {
        self.unstored_events.push(event);
        self.progress()
    }
}

phrases! {
    fn storage_is_full() {
        en: "this browser's storage is full. Make room, or export what you want to keep.",
        de: "der Speicher dieses Browsers ist voll. Schaffe Platz oder exportiere, was du behalten willst.",
    }
    fn storage_refuses(error: &str) {
        en: "this browser stores nothing for this page ({error}). Export what you want to keep.",
        de: "dieser Browser speichert nichts für diese Seite ({error}). Exportiere, was du behalten willst.",
    }
}
