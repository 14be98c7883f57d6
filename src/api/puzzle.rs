use std::fmt;
use std::str::FromStr;

use super::analysis::{Options, Rating};
use super::batch::Solution;
use super::board::Board;
use super::error::Error;
use super::step::Step;
use crate::generate::{self, Request};
use crate::words::Language;
use crate::words::problems::reading;

/// A classic 9 by 9 puzzle, proper or not: the short way where a [`Board`] is more than is needed.
/// It displays as 81 characters, `.` for an empty cell.
///
/// Parsing takes every form that the command line reads, pencil marks included. It refuses other
/// sizes, further rules and irregular boxes.
///
/// ```
/// use sudoku::Puzzle;
///
/// let puzzle: Puzzle = "
///     .8. ... .2.
///     2.. .8. ..9
///     ..1 .4. 3..
///     35. ... ..4
///     ..2 139 ..8
///     ..9 6.. .3.
///     1.. 2.. ...
///     .2. ..7 .1.
///     ... 8.5 74."
///     .parse()?;
/// assert!(puzzle.to_string().starts_with(".8.....2.2...8...9"));
/// # Ok::<(), sudoku::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle(Board);

impl Puzzle {
    /// A new puzzle with one solution and half-turn symmetry. A seed gives the same one on any machine.
    ///
    /// ```
    /// assert_eq!(sudoku::Puzzle::generate(7).count_solutions(2), 1);
    /// ```
    pub fn generate(seed: u64) -> Self {
        Self(Board(generate::puzzle(&Request::default(), seed).puzzle()))
    }

    /// The one solution.
    ///
    /// # Errors
    ///
    /// If there is none, or more than one.
    pub fn solve(&self) -> Result<Solution, Error> {
        Ok(Solution(self.0.solve().map_err(as_text)?.0.digits))
    }

    /// The number of solutions, counted up to `limit`.
    ///
    /// ```
    /// let puzzle: sudoku::Puzzle =
    ///     "895.....7..79...6...65..3.....34.6.9.....81...2.....4..7...5.....8......9..6....5".parse()?;
    /// assert_eq!(puzzle.count_solutions(1000), 4);
    /// assert_eq!(puzzle.solve(), Err(sudoku::Error::Multiple));
    /// # Ok::<(), sudoku::Error>(())
    /// ```
    pub fn count_solutions(&self, limit: u64) -> u64 {
        self.0.count_solutions(limit)
    }

    /// The steps to the solution, as `sudoku solve` chooses them by default.
    ///
    /// # Errors
    ///
    /// If there is no solution, or more than one.
    pub fn explain(&self) -> Result<Vec<Step>, Error> {
        self.0.explain(&Options::default()).map_err(as_text)
    }

    /// How hard it is, as `sudoku rate` reports it.
    ///
    /// ```
    /// let puzzle: sudoku::Puzzle =
    ///     ".8.....2.2...8...9..1.4.3..35......4..2139..8..96...3.1..2......2...7.1....8.574.".parse()?;
    /// assert_eq!(puzzle.rate()?.grade, "easy");
    /// # Ok::<(), sudoku::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there is no solution, or more than one.
    pub fn rate(&self) -> Result<Rating, Error> {
        self.0.rate().map_err(as_text)
    }
}

/// This type's errors hold texts where those of a [`Board`] hold facts.
fn as_text(error: Error) -> Error {
    match error {
        Error::Text { message, .. } => Error::Unreadable(message),
        Error::Clash { .. } => Error::Invalid(error.to_string()),
        other => other,
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let board: Board = text.parse().map_err(as_text)?;
        let refusal = || Error::Unreadable(reading::only_classic(Language::English).to_string());
        board
            .0
            .layout
            .is_classic()
            .then_some(Self(board))
            .ok_or_else(refusal)
    }
}

impl From<Puzzle> for Board {
    fn from(puzzle: Puzzle) -> Self {
        puzzle.0
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
