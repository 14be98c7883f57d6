//! The public API: thin wrappers, so that the types behind them stay free to change.

use std::fmt;
use std::str::FromStr;

use crate::diagnose::{self, Flaw, Proper};
use crate::generate::{self, Request, Symmetry};
use crate::words::{self, Language};
use crate::{board, brute, rate, read, solve};

/// A 9 by 9 puzzle, proper or not. It displays as 81 characters, `.` for an empty cell.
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
pub struct Puzzle(board::Puzzle);

impl Puzzle {
    /// A new puzzle with one solution and half-turn symmetry. A seed gives the same one on any machine.
    ///
    /// ```
    /// assert_eq!(sudoku::Puzzle::generate(7).count_solutions(2), 1);
    /// ```
    pub fn generate(seed: u64) -> Self {
        let request = Request::new(Symmetry::default(), None, None).expect("nothing is asked for");
        Self(generate::puzzle(&request, seed).givens.into())
    }

    /// The one solution.
    ///
    /// # Errors
    ///
    /// If there is none, or more than one.
    pub fn solve(&self) -> Result<Solution, Error> {
        Ok(Solution(self.proper()?.solution))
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
        board::Grid::new(&self.0).map_or(0, |grid| brute::solutions(&grid, limit).count)
    }

    /// The steps to the solution, as `sudoku solve` chooses them by default.
    ///
    /// # Errors
    ///
    /// If there is no solution, or more than one. [`Error::Internal`] if a step fails the checker.
    pub fn explain(&self) -> Result<Vec<Step>, Error> {
        let explanation =
            solve::explain(&self.proper()?.grid, solve::Options::default()).map_err(|step| {
                let message = words::problems::run::unproved(Language::English, &self.0, &step);
                Error::Internal(message.to_string())
            })?;
        let steps = explanation.turns().map(|turn| {
            let step = turn.step;
            let mut removed: Vec<_> = step.effects.remove.iter().map(Candidate::of).collect();
            removed.sort_unstable();
            Step {
                technique: step.technique.name(),
                placed: step.effects.place.into_iter().map(Candidate::of).collect(),
                removed,
                text: words::steps::summary(Language::English, &turn).to_string(),
            }
        });
        Ok(steps.collect())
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
        let rating = rate::rate(&self.proper()?.grid);
        Ok(Rating {
            grade: rating.grade().name(),
            hardest: rating.hardest.name(),
            se: rating.se().unwrap_or(f64::NAN),
            minutes: rating.minutes().unwrap_or(f64::NAN),
        })
    }

    fn proper(&self) -> Result<Proper, Error> {
        diagnose::examine(&self.0).map_err(|flaw| match flaw {
            Flaw::Invalid(_) => Error::Invalid(flaw.to_string()),
            Flaw::Unsolvable => Error::Unsolvable,
            Flaw::Multiple => Error::Multiple,
        })
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let puzzles = read::all(text.as_bytes()).into_iter().map(|record| {
            record.puzzle.map_err(|error| {
                Error::Unreadable(
                    words::problems::reading::message(Language::English, "input", &error)
                        .to_string(),
                )
            })
        });
        match <[_; 1]>::try_from(puzzles.collect::<Result<Vec<_>, _>>()?) {
            Ok([puzzle]) if puzzle.layout.is_classic() => Ok(Self(puzzle)),
            Ok(_) => Err(Error::Unreadable(
                words::problems::reading::only_classic(Language::English).to_string(),
            )),
            Err(_) => Err(Error::Unreadable("more than one puzzle".to_owned())),
        }
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.digits.fmt(f)
    }
}

/// A filled grid. It displays as 81 digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution(board::Digits);

impl Solution {
    /// The digits, row by row.
    pub fn digits(&self) -> [u8; 81] {
        self.0.to_ascii().map(|digit| digit - b'0')
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One deduction.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Its name as `sudoku techniques` lists it, such as `x-wing`.
    pub technique: &'static str,
    /// The digits that it writes in.
    pub placed: Vec<Candidate>,
    /// The candidates that it rules out, besides those that a placed digit sees.
    pub removed: Vec<Candidate>,
    /// Its argument, in English.
    pub text: String,
}

/// A digit in a cell. All three numbers run from 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    pub row: u8,
    pub column: u8,
    pub digit: u8,
}

impl Candidate {
    fn of(board::Candidate { cell, digit }: board::Candidate) -> Self {
        let [row, column] = [cell.row(), cell.column()].map(|line| line.position() as u8 + 1);
        Self {
            row,
            column,
            digit: digit.value(),
        }
    }
}

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rating {
    /// `easy`, `medium`, `hard`, `expert` or `extreme`.
    pub grade: &'static str,
    /// The earliest technique on the ladder with which the puzzle can be finished.
    pub hardest: &'static str,
    /// On the Sudoku Explainer scale. NaN unless the puzzle is classic.
    pub se: f64,
    /// A typical player's solving time. NaN unless the puzzle is classic.
    pub minutes: f64,
}

/// Why a text is no puzzle, or a puzzle is not proper.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text does not hold exactly one puzzle. The message says what is wrong, and where.
    #[error("{0}")]
    Unreadable(String),
    /// Two equal digits share a row, column or box. The message names both cells.
    #[error("{0}")]
    Invalid(String),
    #[error("the puzzle has no solution")]
    Unsolvable,
    #[error("the puzzle has more than one solution")]
    Multiple,
    /// A bug: a step did not follow from its premises. The message names the puzzle and the step.
    #[error("{0}")]
    Internal(String),
}
