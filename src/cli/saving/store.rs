//! Which saved game goes on, and in which file.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{anyhow, bail};
use chrono::{DateTime, Local};
use etcetera::BaseStrategy;

use super::phrases;
use super::slot::{Change, Slot};
use crate::explain::{Language, Sentence};
use crate::input::printable;
use crate::tutor::game::Game;
use crate::tutor::game::saved::{self, Unreadable};
use crate::tutor::phrases::saving;
use crate::tutor::{Dated, Opening, SavedGames};

/// A game and the file that it was read from.
#[derive(Clone)]
pub struct Saved {
    pub game: Game,
    slot: Slot,
}

impl Saved {
    pub fn is_writable(&self) -> bool {
        self.slot.check_writable().is_ok()
    }

    fn dated(&self) -> Dated {
        let modified = fs::metadata(self.slot.path()).and_then(|file| file.modified());
        Dated {
            game: self.game.clone(),
            date: modified.map_or(Local::now(), DateTime::from).date_naive(),
        }
    }
}

pub struct Store {
    language: Language,
    /// Whether `--save` names the file. Then the data folder is left alone.
    is_named: bool,
    /// Where the game in hand goes. None until a new game is first saved.
    slot: Option<Slot>,
    /// A file elsewhere that counts among those of the data folder.
    guest: Option<PathBuf>,
    /// The games of the last menu.
    listed: Vec<Saved>,
}

pub fn name(path: &Path) -> String {
    printable(path.to_string_lossy().chars())
}

pub fn data_folder() -> Option<PathBuf> {
    Some(
        etcetera::choose_base_strategy()
            .ok()?
            .data_dir()
            .join("sudoku"),
    )
}

/// The latest first.
fn files_in_data_folder() -> Vec<PathBuf> {
    let Some(Ok(entries)) = data_folder().map(fs::read_dir) else {
        return Vec::new();
    };
    let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|ending| ending == "json"));
    paths.sort_by_cached_key(|path| {
        let modified = fs::metadata(path).and_then(|file| file.modified());
        (modified.ok(), path.clone())
    });
    paths.reverse();
    paths
}

impl Store {
    pub fn of_data_folder(guest: Option<PathBuf>, language: Language) -> Self {
        Self {
            language,
            is_named: false,
            slot: None,
            guest,
            listed: Vec::new(),
        }
    }

    /// Refuses a file of `--save` that holds anything but a game, or cannot be written.
    pub fn new(named: Option<&Path>, language: Language) -> anyhow::Result<Self> {
        let mut store = Self {
            is_named: named.is_some(),
            ..Self::of_data_folder(None, language)
        };
        let Some(path) = named else {
            return Ok(store);
        };
        let slot = Slot::open(path).map_err(|error| anyhow!(store.cannot_read(path, &error)))?;
        match slot.game() {
            Ok(_) => {}
            Err(Unreadable::Foreign) => bail!(phrases::would_overwrite(language, &name(path))),
            Err(why) => bail!(store.unreadable(path, why)),
        }
        if let Err(error) = slot.check_writable() {
            let reason = match error.kind() {
                io::ErrorKind::NotFound => phrases::no_such_folder(language).to_string(),
                other => other.to_string(),
            };
            bail!(phrases::cannot_save_in(language, &name(path), &reason));
        }
        store.slot = Some(slot);
        Ok(store)
    }

    fn unreadable(&self, path: &Path, why: Unreadable) -> Sentence {
        saving::unreadable(self.language, &name(path), why)
    }

    fn cannot_read(&self, path: &Path, error: &io::Error) -> Sentence {
        phrases::cannot_read(self.language, &name(path), &error.to_string())
    }

    /// The game in the file of `--save`.
    pub fn named(&self) -> Option<Saved> {
        let slot = self.slot.clone().filter(|_| self.is_named)?;
        let game = slot.game().ok()??;
        Some(Saved { game, slot })
    }

    /// The game in an INPUT, with its history, if that is a saved game.
    pub fn read_input(&self, path: &Path) -> anyhow::Result<Option<Saved>> {
        // The reader says what is wrong with any other INPUT.
        let Ok(slot) = Slot::open(path) else {
            return Ok(None);
        };
        match slot.game() {
            Ok(Some(game)) => Ok(Some(Saved { game, slot })),
            Ok(None) | Err(Unreadable::Foreign) => Ok(None),
            Err(why) => bail!(self.unreadable(path, why)),
        }
    }

    /// Refuses to begin a puzzle over the unfinished game of another in the file of `--save`.
    pub fn check_room(&self, is_same: impl Fn(&Game) -> bool) -> anyhow::Result<()> {
        match self.named() {
            Some(Saved { game, slot }) if !game.is_solved() && !is_same(&game) => {
                bail!(phrases::holds_another(self.language, &name(slot.path())))
            }
            _ => Ok(()),
        }
    }

    /// The games that can go on: that of `--save`, or else those of the data folder.
    pub fn unfinished(&self) -> Vec<Saved> {
        let mut games = if self.is_named {
            Vec::from_iter(self.named())
        } else {
            self.read_data_folder().0
        };
        games.retain(|saved| !saved.game.is_solved());
        games
    }

    /// Its games, and what is wrong with its other files.
    fn read_data_folder(&self) -> (Vec<Saved>, Vec<Sentence>) {
        let (mut games, mut problems) = (Vec::new(), Vec::new());
        let mut paths = files_in_data_folder();
        if let Some(guest) = &self.guest {
            paths.retain(|path| fs::canonicalize(path).ok() != fs::canonicalize(guest).ok());
            paths.insert(0, guest.clone());
        }
        for path in paths {
            match Slot::open(&path) {
                Ok(slot) => match slot.game() {
                    Ok(Some(game)) => games.push(Saved { game, slot }),
                    Ok(None) => {}
                    Err(why) => problems.push(self.unreadable(&path, why)),
                },
                Err(error) => problems.push(self.cannot_read(&path, &error)),
            }
        }
        (games, problems)
    }

    /// The games for the menu. With `--save` there are none.
    pub fn list(&mut self) -> SavedGames {
        if self.is_named {
            return SavedGames::default();
        }
        let (games, problems) = self.read_data_folder();
        let finished: Vec<_>;
        (finished, self.listed) = games.into_iter().partition(|saved| saved.game.is_solved());
        SavedGames {
            unfinished: self.listed.iter().map(Saved::dated).collect(),
            finished: finished.iter().map(Saved::dated).collect(),
            problems,
        }
    }

    /// Returns the games that are left, and why this one is among them if it is.
    pub fn delete_listed(&mut self, index: usize) -> SavedGames {
        let (language, slot) = (self.language, &self.listed[index].slot);
        let file = name(slot.path());
        let problem = match slot.delete() {
            Ok(Change::Made) => None,
            Ok(Change::Forestalled) => Some(saving::changed_meanwhile(language, &file)),
            Err(error) => Some(phrases::cannot_delete(
                language,
                &file,
                &error.kind().to_string(),
            )),
        };
        let mut left = self.list();
        left.problems.splice(..0, problem);
        left
    }

    pub fn resume_listed(&mut self, index: usize) -> (Game, Opening) {
        let listed = &self.listed[index];
        // The menu may have been open for long.
        self.resume(later_stage(&listed.slot).unwrap_or_else(|| listed.clone()))
    }

    /// Goes on in the game's own file. If that is read-only, or `--save` names one, a copy goes on.
    pub fn resume(&mut self, Saved { game, slot }: Saved) -> (Game, Opening) {
        let opening = Opening::of_saved(&game);
        if !self.is_named && slot.check_writable().is_ok() {
            self.slot = Some(slot);
            return (game, opening);
        }
        match self.join(game) {
            (copy, Opening::New) => (copy, opening),
            earlier_copy => earlier_copy,
        }
    }

    /// The game to play for one that was `brought`. A puzzle that was begun before goes on where
    /// it stood, with whatever is new in `brought`.
    pub fn join(&mut self, brought: Game) -> (Game, Opening) {
        let goes_on =
            |saved: &Saved| saved.game.puzzle() == brought.puzzle() && saved.is_writable();
        let Some(Saved { mut game, slot }) = self.unfinished().into_iter().find(goes_on) else {
            self.make_room();
            return (brought, Opening::New);
        };
        self.slot = Some(slot);
        let opening = Opening::of_saved(&game).after_adding(&mut game, &brought.position());
        (game, opening)
    }

    /// A new game gets a new file, or that of `--save` if the game there is finished.
    fn make_room(&mut self) {
        let is_taken = self.named().is_some_and(|saved| !saved.game.is_solved());
        match &mut self.slot {
            Some(slot) if is_taken => slot.give_up(),
            Some(_) if self.is_named => {}
            slot => *slot = None,
        }
    }

    pub fn file_name(&self) -> Option<String> {
        self.slot.as_ref().map(|slot| name(slot.path()))
    }

    /// Returns what the player must be told if the game had to go to another file.
    pub fn save(&mut self, game: &Game) -> Result<Option<Sentence>, Sentence> {
        let language = self.language;
        if let Some(slot) = &mut self.slot {
            let path = slot.path().to_owned();
            let written = slot.save(saved::write(game).into_bytes());
            written.map_err(|error| not_saved(language, &path, &error))?;
            if slot.path() != path {
                return Ok(Some(phrases::saved_apart(language, &name(slot.path()))));
            }
        // A grid that is brought finished would leave one more file at each start.
        } else if !game.is_solved() {
            self.add(game)?;
        }
        Ok(None)
    }

    /// Gives `game` a new file in the data folder.
    pub fn add(&mut self, game: &Game) -> Result<(), Sentence> {
        let language = self.language;
        self.slot = None;
        let folder = data_folder().ok_or_else(|| {
            saving::not_saved(language, &phrases::no_data_folder(language).to_string())
        })?;
        let bytes = saved::write(game).into_bytes();
        let slot =
            fs::create_dir_all(&folder).and_then(|()| Slot::create(&folder.join("game"), bytes));
        self.slot = Some(slot.map_err(|error| not_saved(language, &folder, &error))?);
        Ok(())
    }

    /// The game in hand, if its file now holds another stage of it. That is then the one to replace.
    pub fn saved_elsewhere(&mut self) -> Option<Game> {
        let Saved { game, slot } = later_stage(self.slot.as_ref()?)?;
        self.slot = Some(slot);
        Some(game)
    }
}

/// What the file holds now, if that is another stage of the game that was `seen` there.
fn later_stage(seen: &Slot) -> Option<Saved> {
    let slot = Slot::open(seen.path()).ok().filter(|now| now != seen)?;
    let (before, game) = (seen.game().ok()??, slot.game().ok()??);
    (game.puzzle() == before.puzzle()).then_some(Saved { game, slot })
}

fn not_saved(language: Language, path: &Path, error: &io::Error) -> Sentence {
    saving::not_saved(language, &format!("{}: {}", name(path), error.kind()))
}
