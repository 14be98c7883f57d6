use std::fmt;
use std::sync::Arc;

use crate::board::Puzzle;
use crate::explain::report::Failure;
use crate::input::{Extras, Problem, ReadError};

/// Where a puzzle stands. Displays as `file:line`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Place {
    /// The file's name, safe to print. `None` for an argument or standard input.
    pub file: Option<Arc<str>>,
    /// From 1, or 0 for the input as a whole.
    pub line: u64,
    /// For puzzle text on the command line, its position among the inputs, from 1.
    pub argument: Option<usize>,
}

impl Place {
    /// Another line of the same input.
    pub fn at(&self, line: u64) -> Self {
        Self {
            line,
            ..self.clone()
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.file, self.argument) {
            (Some(file), _) => f.write_str(file)?,
            (None, Some(1)) => f.write_str("<argument>")?,
            (None, Some(position)) => write!(f, "<argument {position}>")?,
            (None, None) => f.write_str("<stdin>")?,
        }
        match self.line {
            0 => Ok(()),
            line => write!(f, ":{line}"),
        }
    }
}

/// A puzzle, or what stands in for one that could not be read.
#[derive(Clone, Debug)]
pub struct Entry {
    /// Its position among all puzzles of the run, from 0.
    pub index: u64,
    pub place: Place,
    pub puzzle: Result<Puzzle, ReadError>,
    pub extras: Extras,
}

impl Entry {
    pub fn readable(&self) -> Result<&Puzzle, Failure> {
        self.puzzle.as_ref().map_err(Failure::unreadable)
    }

    /// Of a picture that has two readings, the likelier. The user must settle which is right.
    #[must_use]
    pub fn with_likelier_reading(mut self) -> Self {
        if let Err(ReadError {
            problem: Problem::TwoReadings(likelier, _),
            ..
        }) = self.puzzle
        {
            self.puzzle = Ok(*likelier);
        }
        self
    }

    /// Takes in the doubts of the player's grid, which may be a photo too.
    pub fn add_doubts_of(&mut self, mine: &Extras) {
        if let Some(mine) = mine.doubts {
            let doubts = self.extras.doubts.get_or_insert_default();
            *doubts = doubts.and(mine);
        }
    }
}
