//! What the player brings to a tab, and takes away: puzzles, photos, and exports.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::value::RawValue;

use super::message::Download;
use super::tab::Tab;
use crate::board::{Puzzle, SharedLayout};
use crate::explain::problems::reading;
use crate::explain::{Role, Sentence};
use crate::input::{self, FileKind, PictureFault, Problem, ReadError, Stated};
use crate::output::html::tutor::{first_of_several, imported, would_lose_the_game};
use crate::tutor::course::{self, Progress};
use crate::tutor::game::{Draft, Game, saved};
use crate::tutor::{Opening, Shelf, Start};

/// What the command line has read for the page.
pub enum Arrival {
    Puzzle(Box<Puzzle>),
    /// With the straightened grid, as a JPEG.
    Photo(Box<Draft>, Option<Vec<u8>>),
    Saved(Box<Game>),
}

impl Arrival {
    #[cfg(feature = "pictures")]
    pub fn of_photo(bytes: &[u8], layout: &SharedLayout) -> Result<Self, PictureFault> {
        let (reading, jpeg) = input::photo::read_and_straighten(bytes, layout)?;
        let draft = Draft::of_picture(reading.puzzle, &reading.doubts);
        Ok(Self::Photo(Box::new(draft), Some(jpeg)))
    }

    #[cfg(not(feature = "pictures"))]
    pub fn of_photo(_: &[u8], _: &SharedLayout) -> Result<Self, PictureFault> {
        Err(PictureFault::NotBuilt)
    }
}

/// Saved games and progress, one after another. A single file of either is an export too.
#[derive(Default)]
struct Export {
    games: Vec<Game>,
    progress: Vec<Progress>,
}

impl Export {
    /// None unless all of it can be read. The reader of puzzles then says what is wrong.
    fn read(bytes: &[u8]) -> Option<Self> {
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let mut export = Self::default();
        for value in serde_json::Deserializer::from_slice(bytes).into_iter::<&RawValue>() {
            let bytes = value.ok()?.get().as_bytes();
            match saved::read(bytes) {
                Ok(game) => export.games.push(game),
                Err(_) => export.progress.push(course::saved::read(bytes).ok()?),
            }
        }
        Some(export).filter(|export| export.games.len() + export.progress.len() > 0)
    }
}

impl<S: Shelf> Tab<S> {
    pub(super) fn bring(&mut self, bytes: &[u8]) {
        self.save();
        if self.session.game().is_some_and(Game::is_begun) && self.host.has_unsaved_moves() {
            self.remark = would_lose_the_game(self.language);
            return;
        }
        self.session.notify(Sentence::default());
        if let Some(export) = Export::read(bytes) {
            return self.import(export);
        }
        let arrival = if FileKind::of(bytes).is_some_and(FileKind::is_photo) {
            let photo = Arrival::of_photo(bytes, &self.layout_of_photos());
            photo.map_err(|fault| Problem::Picture(fault).into())
        } else {
            self.read_puzzle(bytes)
        };
        match arrival {
            Ok(arrival) => self.take_in(&arrival),
            Err(error) => self.remark = reading::plainly(self.language, &error),
        }
    }

    /// Boxes and rules that were typed in hold for the photo. Those of an earlier photo do not.
    fn layout_of_photos(&self) -> SharedLayout {
        let typed = self
            .session
            .draft()
            .filter(|_| self.photo.is_none())
            .map(|draft| draft.puzzle().layout.clone());
        let mut layouts = typed.into_iter().chain([self.layout.clone()]);
        layouts
            .find(|layout| layout.size() == 9)
            .unwrap_or_default()
    }

    fn read_puzzle(&mut self, bytes: &[u8]) -> Result<Arrival, ReadError> {
        let mut records = input::all_under(bytes, Stated::of_layout(&self.layout));
        let count = records
            .iter()
            .filter(|record| record.puzzle.is_ok())
            .count();
        let puzzle = records.swap_remove(0).puzzle?;
        if count > 1 {
            self.remark = first_of_several(self.language, count);
        } else if let Some(damaged) = records.pop() {
            // It may be a part of the puzzle, such as its cages.
            damaged.puzzle?;
        }
        Ok(Arrival::Puzzle(Box::new(puzzle)))
    }

    pub(super) fn take_in(&mut self, arrival: &Arrival) {
        self.photo = None;
        match arrival {
            Arrival::Puzzle(puzzle) => self.session.open(Start::Brought(puzzle.clone())),
            Arrival::Saved(saved) => {
                if !self.resume(|game| game.puzzle() == saved.puzzle()) {
                    self.session
                        .open(self.host.shelf.join(*saved.clone()).into());
                }
            }
            // A photo is proofread, unless that was done for a game which can go on.
            Arrival::Photo(draft, _) if self.resume(|game| game.has_settled(draft)) => {}
            Arrival::Photo(draft, jpeg) => {
                self.session.open(Start::Draft(draft.clone()));
                self.photo = jpeg.as_ref().map(|jpeg| BASE64_STANDARD.encode(jpeg));
            }
        }
    }

    /// Plays `game` with all its history. Another stage of its puzzle is kept beside it.
    pub(super) fn go_on_with(&mut self, game: Game) {
        if !self.resume(|stored| stored.has_the_moves_of(&game)) {
            // If this fails, so does the save that follows, and that is shown.
            let _ = self.host.shelf.add(&game);
            let opening = Opening::of_saved(&game);
            self.session.open((game, opening).into());
        }
    }

    fn all_games(&mut self) -> Vec<Game> {
        let saved = self.host.shelf.list();
        let all = saved.unfinished.into_iter().chain(saved.finished);
        all.map(|dated| dated.game).collect()
    }

    /// It replaces nothing, and adds nothing twice.
    fn import(
        &mut self,
        Export {
            mut games,
            progress,
        }: Export,
    ) {
        if games.len() == 1 && !games[0].is_solved() && progress.is_empty() {
            return self.go_on_with(games.remove(0));
        }
        // No game may be in hand while others are added.
        self.open_menu();
        let known = self.all_games();
        games.retain(|game| !known.iter().any(|known| known.has_the_moves_of(game)));
        let added = games
            .iter()
            .rev()
            .try_for_each(|game| self.host.shelf.add(game));
        let events: Vec<_> = progress
            .iter()
            .flat_map(|progress| progress.as_imports(self.today))
            .collect();
        self.remark = match added {
            Ok(()) => imported(self.language, games.len(), events.len()),
            Err(reason) => reason.in_role(Role::Wrong),
        };
        for event in events {
            self.host.record(event, &mut self.session);
        }
        self.open_menu();
    }

    pub(super) fn export_game(&self) -> Option<Download> {
        Some(Download {
            name: "sudoku-game.json",
            text: saved::write(self.session.game()?),
        })
    }

    /// A line for each game, and one for the progress.
    pub(super) fn export_all(&mut self) -> Download {
        let mut text: String = self.all_games().iter().map(saved::write).collect();
        match self.host.shelf.progress() {
            // JSON has no line end inside a string.
            Ok(progress) => text += &(course::saved::write(&progress).replace('\n', "") + "\n"),
            Err(reason) => self.remark = reason,
        }
        // The shelf has listed anew, and the menu must show that list.
        self.open_menu();
        Download {
            name: "sudoku-games.jsonl",
            text,
        }
    }
}
