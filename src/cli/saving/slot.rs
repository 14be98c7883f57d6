//! The file of one game, or of the progress in the course. It is replaced only while it holds what this process last saw there.

use std::fs;
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::tutor::game::Game;
use crate::tutor::game::saved::{self, Unreadable};

/// No saved game is larger, and a list of puzzles need not be read whole to see that it is none.
const LARGEST: u64 = 64 << 20;
/// Linux follows no more, and takes a longer chain for a loop.
const MOST_LINKS: usize = 40;

#[derive(Clone, PartialEq, Eq)]
pub struct Slot {
    /// Never a link, which renaming would replace instead of its target.
    path: PathBuf,
    seen: Contents,
}

#[derive(Clone, PartialEq, Eq)]
enum Contents {
    Missing,
    Bytes(Vec<u8>),
    /// A folder, a pipe or a device, which must be neither drained nor replaced.
    Special,
}

#[derive(Clone, Copy, PartialEq, Eq)]
#[must_use]
pub enum Change {
    Made,
    /// Something else has changed the file, so it is left alone.
    Forestalled,
}

impl Slot {
    pub fn open(path: &Path) -> io::Result<Self> {
        let path = end_of_links(path);
        let seen = contents(&path)?;
        Ok(Self { path, seen })
    }

    /// Writes `STEM-N.json` with the first number that is free.
    pub fn create(stem: &Path, bytes: Vec<u8>) -> io::Result<Self> {
        let mut file = written_beside(stem, &bytes)?;
        let mut number = 0;
        loop {
            number += 1;
            let mut path = stem.as_os_str().to_owned();
            path.push(format!("-{number}.json"));
            match file.persist_noclobber(&path) {
                Ok(_) => {
                    let (path, seen) = (path.into(), Contents::Bytes(bytes));
                    return Ok(Self { path, seen });
                }
                Err(taken) if taken.error.kind() == ErrorKind::AlreadyExists => file = taken.file,
                Err(failed) => return Err(failed.error),
            }
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// None if the file is missing or empty.
    pub fn game(&self) -> Result<Option<Game>, Unreadable> {
        self.read_with(saved::read)
    }

    /// None if the file is missing or empty.
    pub fn read_with<T>(
        &self,
        read: fn(&[u8]) -> Result<T, Unreadable>,
    ) -> Result<Option<T>, Unreadable> {
        match &self.seen {
            Contents::Missing => Ok(None),
            Contents::Bytes(bytes) if bytes.is_empty() => Ok(None),
            Contents::Bytes(bytes) => read(bytes).map(Some),
            Contents::Special => Err(Unreadable::Foreign),
        }
    }

    /// Fails as saving would, if the file or its folder is missing or not ours to change.
    pub fn check_writable(&self) -> io::Result<()> {
        if self.seen != Contents::Missing {
            writable_permissions(&self.path)?;
        }
        NamedTempFile::new_in(folder_of(&self.path))?;
        Ok(())
    }

    /// Leaves what the file holds alone: the next save goes to a new file beside it.
    pub fn give_up(&mut self) {
        self.seen = Contents::Missing;
    }

    /// Moves to a new file beside this one if something else has changed it.
    pub fn save(&mut self, bytes: Vec<u8>) -> io::Result<()> {
        if self.write(&bytes)? == Change::Forestalled {
            *self = Self::create(&self.path.with_extension(""), bytes)?;
        }
        Ok(())
    }

    pub fn write(&mut self, bytes: &[u8]) -> io::Result<Change> {
        match contents(&self.path)? {
            Contents::Missing => {
                match written_beside(&self.path, bytes)?.persist_noclobber(&self.path) {
                    Ok(_) => {}
                    Err(taken) if taken.error.kind() == ErrorKind::AlreadyExists => {
                        return Ok(Change::Forestalled);
                    }
                    Err(failed) => return Err(failed.error),
                }
            }
            Contents::Bytes(now) if now == bytes => {}
            now if now == self.seen => replace(&self.path, bytes)?,
            _ => return Ok(Change::Forestalled),
        }
        self.seen = Contents::Bytes(bytes.to_vec());
        Ok(Change::Made)
    }

    pub fn delete(&self) -> io::Result<Change> {
        match contents(&self.path)? {
            Contents::Missing => {}
            now if now == self.seen => {
                writable_permissions(&self.path)?;
                fs::remove_file(&self.path)?;
            }
            _ => return Ok(Change::Forestalled),
        }
        Ok(Change::Made)
    }
}

/// Unlike `fs::canonicalize`, this also finds a target that does not exist yet.
fn end_of_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else {
            break;
        };
        path.pop();
        path.push(target);
    }
    path
}

fn contents(path: &Path) -> io::Result<Contents> {
    match fs::metadata(path) {
        Ok(metadata) if metadata.is_file() => {
            let mut bytes = Vec::new();
            fs::File::open(path)?
                .take(LARGEST)
                .read_to_end(&mut bytes)?;
            Ok(Contents::Bytes(bytes))
        }
        Ok(_) => Ok(Contents::Special),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Contents::Missing),
        Err(error) => Err(error),
    }
}

fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(folder) if !folder.as_os_str().is_empty() => folder,
        _ => Path::new("."),
    }
}

/// Renaming asks only the folder, so it would replace a read-only file, or another user's.
fn writable_permissions(path: &Path) -> io::Result<fs::Permissions> {
    let file = fs::File::options().write(true).open(path)?;
    let permissions = file.metadata()?.permissions();
    // The superuser can open it all the same.
    if permissions.readonly() {
        return Err(ErrorKind::PermissionDenied.into());
    }
    Ok(permissions)
}

fn written_beside(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let mut file = NamedTempFile::new_in(folder_of(path))?;
    file.write_all(bytes)?;
    // Or a power cut could keep the new name and lose the bytes.
    file.as_file().sync_all()?;
    Ok(file)
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let permissions = writable_permissions(path)?;
    let file = written_beside(path, bytes)?;
    file.as_file().set_permissions(permissions)?;
    file.persist(path)?;
    Ok(())
}
