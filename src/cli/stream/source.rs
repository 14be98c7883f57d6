//! The inputs of a command as one run of puzzles.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::path::Path;
use std::sync::Arc;
use std::{fmt, fs, io};

use sudoku::board::Puzzle;
use sudoku::read::{self, ReadError};

use crate::cli::Settings;

/// Where a puzzle stands. Displays as `file:line`.
#[derive(Clone, Debug)]
pub struct Place {
    /// The file's name, safe to print. `None` for an argument or standard input.
    pub file: Option<Arc<str>>,
    pub line: u64,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file.as_deref().unwrap_or("-"), self.line)
    }
}

/// A puzzle, or what stands in for one that could not be read.
#[derive(Clone, Debug)]
pub struct Entry {
    /// Its position among all puzzles of the run, from 0.
    pub index: u64,
    pub place: Place,
    pub puzzle: Result<Puzzle, ReadError>,
}

pub struct Source {
    entries: VecDeque<Entry>,
    argument: bool,
}

impl Source {
    /// Without inputs, standard input is read.
    pub fn new(inputs: &[OsString], _settings: &Settings) -> Self {
        let mut source = Self {
            entries: VecDeque::new(),
            argument: false,
        };
        let dash = [OsString::from("-")];
        for input in if inputs.is_empty() { &dash } else { inputs } {
            let (file, text) = if input == "-" {
                (None, io::read_to_string(io::stdin()))
            } else if Path::new(input).exists() {
                (
                    Some(input.to_string_lossy().into()),
                    fs::read_to_string(input),
                )
            } else {
                source.argument = true;
                (None, Ok(input.to_string_lossy().into_owned()))
            };
            for read::Record { line, puzzle } in read::all(text.unwrap_or_default().as_bytes()) {
                let (index, place) = (
                    source.entries.len() as u64,
                    Place {
                        file: file.clone(),
                        line,
                    },
                );
                source.entries.push_back(Entry {
                    index,
                    place,
                    puzzle,
                });
            }
        }
        source
    }

    /// Whether the input is just one puzzle. Reads ahead, so ask before taking any.
    pub fn is_single(&mut self) -> bool {
        self.entries.len() == 1
    }

    /// Whether the input is puzzle text on the command line.
    pub fn is_argument(&self) -> bool {
        self.argument
    }

    pub(super) fn only(mut self) -> Entry {
        let mut entry = self
            .next()
            .expect("every input yields a puzzle or an error");
        if self.next().is_some() {
            entry.puzzle = Err(ReadError::Several);
        }
        entry
    }
}

impl Iterator for Source {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        self.entries.pop_front()
    }
}
