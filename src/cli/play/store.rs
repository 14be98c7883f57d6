//! Saved games on disk. A file is replaced only while it holds what this process last saw there.

use std::fs;
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{anyhow, bail};
use etcetera::BaseStrategy;

use crate::game::Game;
use crate::game::saved::{self, Unreadable};
use crate::play::SavedGames;
use crate::read::printable;
use crate::words::play::files as words;
use crate::words::{Language, Sentence};

/// No saved game is larger, and a list of puzzles need not be read whole to see that it is none.
const LARGEST: u64 = 64 << 20;

#[derive(Clone)]
struct Slot {
    path: PathBuf,
    /// None if there was no file.
    seen: Option<Vec<u8>>,
}

pub struct Store {
    language: Language,
    /// The file of `--save`.
    named: Option<PathBuf>,
    /// Where the game in hand goes. None until a new game is first saved.
    slot: Option<Slot>,
    /// The files of the games last listed.
    listed: Vec<Slot>,
}

fn name(path: &Path) -> String {
    printable(path.to_string_lossy().chars())
}

fn data_folder() -> Option<PathBuf> {
    Some(
        etcetera::choose_base_strategy()
            .ok()?
            .data_dir()
            .join("sudoku"),
    )
}

/// None if there is no such file.
fn contents(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        // A pipe or a device must be neither drained nor replaced.
        Ok(metadata) if !metadata.is_file() => return Err(ErrorKind::InvalidInput.into()),
        other => other?,
    };
    let mut bytes = Vec::new();
    fs::File::open(path)?
        .take(LARGEST)
        .read_to_end(&mut bytes)?;
    Ok(Some(bytes))
}

impl Store {
    pub fn new(named: Option<PathBuf>, language: Language) -> Self {
        Self {
            language,
            // Renaming would replace a link instead of its target.
            named: named.map(|path| match path.is_symlink() {
                true => fs::canonicalize(&path).unwrap_or(path),
                false => path,
            }),
            slot: None,
            listed: Vec::new(),
        }
    }

    fn unreadable(&self, path: &Path, why: Unreadable) -> Sentence {
        words::unreadable(self.language, &name(path), why)
    }

    fn cannot_read(&self, path: &Path, error: &io::Error) -> Sentence {
        words::cannot_read(self.language, &name(path), &error.to_string())
    }

    /// The game in the file of `--save`. Any other content is refused, unless it is the `input`.
    pub fn open_named(&mut self, input: Option<&Path>) -> anyhow::Result<Option<Game>> {
        let Some(path) = self.named.clone() else {
            return Ok(None);
        };
        let seen = contents(&path).map_err(|error| anyhow!(self.cannot_read(&path, &error)))?;
        let real = |path: &Path| fs::canonicalize(path).ok();
        let game = match seen
            .as_deref()
            .filter(|bytes| !bytes.is_empty())
            .map(saved::read)
        {
            Some(Err(Unreadable::Foreign)) if input.and_then(real) == real(&path) => None,
            game => game
                .transpose()
                .map_err(|why| anyhow!(self.unreadable(&path, why)))?,
        };
        self.slot = Some(Slot { path, seen });
        Ok(game)
    }

    /// The game in an INPUT, with its history, if that is a saved game.
    pub fn read_input(&self, path: &Path) -> anyhow::Result<Option<Game>> {
        match contents(path).ok().flatten().as_deref().map(saved::read) {
            None | Some(Err(Unreadable::Foreign)) => Ok(None),
            Some(game) => game
                .map(Some)
                .map_err(|why| anyhow!(self.unreadable(path, why))),
        }
    }

    /// The game to play for one that was `brought`, and whether that is an earlier one: a puzzle
    /// that was begun before goes on. `named` is the game in the file of `--save`.
    pub fn join(&mut self, brought: Game, named: Option<Game>) -> anyhow::Result<(Game, bool)> {
        let is_same = |saved: &Game| saved.puzzle() == brought.puzzle();
        if let Some(path) = &self.named {
            return match named {
                Some(mut saved) if is_same(&saved) && !saved.is_solved() => {
                    let goes_on = !brought.is_begun() || brought == saved;
                    if !goes_on {
                        saved.go_to(&brought.position());
                    }
                    Ok((saved, goes_on))
                }
                Some(saved) if !saved.is_solved() => {
                    bail!(words::holds_another(self.language, &name(path)))
                }
                _ => Ok((brought, false)),
            };
        }
        let mut unfinished = self.list().unfinished;
        match unfinished
            .iter()
            .position(is_same)
            .filter(|_| !brought.is_begun())
        {
            Some(index) => {
                self.begin(Some(index));
                let saved = unfinished.swap_remove(index);
                let is_begun = saved.is_begun();
                Ok((saved, is_begun))
            }
            None => Ok((brought, false)),
        }
    }

    /// The games in the data folder. With `--save` there are none.
    pub fn list(&mut self) -> SavedGames {
        let folder = data_folder().filter(|_| self.named.is_none());
        let entries = folder.and_then(|folder| fs::read_dir(folder).ok());
        let mut paths: Vec<_> = entries
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path())
            .collect();
        paths.retain(|path| path.extension().is_some_and(|ending| ending == "json"));
        paths.sort_by_cached_key(|path| {
            (
                fs::metadata(path).and_then(|file| file.modified()).ok(),
                path.clone(),
            )
        });
        let mut games = SavedGames::default();
        self.listed.clear();
        for path in paths.into_iter().rev() {
            match contents(&path)
                .map(|seen| (saved::read(seen.as_deref().unwrap_or_default()), seen))
            {
                Ok((Ok(game), _)) if game.is_solved() => {}
                Ok((Ok(game), seen)) => {
                    games.unfinished.push(game);
                    self.listed.push(Slot { path, seen });
                }
                Ok((Err(why), _)) => games.problems.push(self.unreadable(&path, why)),
                Err(error) => games.problems.push(self.cannot_read(&path, &error)),
            }
        }
        games
    }

    /// Changes to the listed game with that index, or to a new one. The file of `--save` stays:
    /// a new game can start there only after the last was finished.
    pub fn begin(&mut self, listed: Option<usize>) {
        if self.named.is_none() {
            self.slot = listed.and_then(|index| self.listed.get(index).cloned());
        }
    }

    pub fn file_name(&self) -> Option<String> {
        self.slot.as_ref().map(|slot| name(&slot.path))
    }

    /// Returns what the player must be told if the game had to go to another file.
    pub fn save(&mut self, game: &Game) -> Result<Option<Sentence>, Sentence> {
        let (language, bytes) = (self.language, saved::write(game).into_bytes());
        let failure = |path: &Path, error: io::Error| {
            words::not_saved(language, &format!("{}: {}", name(path), error.kind()))
        };
        let Some(Slot { path, seen }) = self.slot.clone() else {
            let folder = data_folder().ok_or_else(|| {
                words::not_saved(language, &words::no_data_folder(language).to_string())
            })?;
            let path =
                fs::create_dir_all(&folder).and_then(|()| write_new(&folder.join("game"), &bytes));
            let (path, seen) = (path.map_err(|error| failure(&folder, error))?, Some(bytes));
            self.slot = Some(Slot { path, seen });
            return Ok(None);
        };
        let now = contents(&path).map_err(|error| failure(&path, error))?;
        let written = match now {
            Some(_) if seen.as_ref() == Some(&bytes) => return Ok(None),
            Some(_) if now != seen => write_new(&path.with_extension(""), &bytes),
            _ => replace(&path, &bytes).map(|()| path.clone()),
        };
        let written = written.map_err(|error| failure(&path, error))?;
        let news = (written != path).then(|| words::saved_apart(language, &name(&written)));
        self.slot = Some(Slot {
            path: written,
            seen: Some(bytes),
        });
        Ok(news)
    }
}

fn written_beside(path: &Path, bytes: &[u8]) -> io::Result<tempfile::NamedTempFile> {
    let folder = path
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty());
    let mut file = tempfile::NamedTempFile::new_in(folder.unwrap_or(Path::new(".")))?;
    file.write_all(bytes)?;
    Ok(file)
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let file = written_beside(path, bytes)?;
    if let Ok(old) = fs::metadata(path) {
        if old.permissions().readonly() {
            return Err(ErrorKind::PermissionDenied.into());
        }
        file.as_file().set_permissions(old.permissions())?;
    }
    file.persist(path)?;
    Ok(())
}

/// Writes `STEM-N.json` with the first number that is free.
fn write_new(stem: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    let (mut file, mut number) = (written_beside(stem, bytes)?, 0);
    loop {
        number += 1;
        let mut path = stem.as_os_str().to_owned();
        path.push(format!("-{number}.json"));
        match file.persist_noclobber(&path) {
            Ok(_) => return Ok(path.into()),
            Err(taken) if taken.error.kind() == ErrorKind::AlreadyExists => file = taken.file,
            Err(failed) => return Err(failed.error),
        }
    }
}
