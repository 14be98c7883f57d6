//! A Sudoku solver that explains and proves every step.
//!
//! ```
//! use sudoku::Puzzle;
//!
//! let puzzle: Puzzle =
//!     ".6725...8.2..........61..5.3........2.4..581....8..43..32..89..7.1.2...5....6.3..".parse()?;
//! assert!(puzzle.solve()?.to_string().starts_with("467253198"));
//! for step in puzzle.explain()? {
//!     println!("{}: {}", step.technique, step.text);
//! }
//! # Ok::<(), sudoku::Error>(())
//! ```

mod api;

pub use api::{Candidate, Error, Puzzle, Rating, Solution, Step};

// These modules serve the `sudoku` binary and its tests. They are no part of the library's API.
#[doc(hidden)]
pub mod board;
#[doc(hidden)]
pub mod brute;
#[doc(hidden)]
pub mod check;
#[doc(hidden)]
pub mod diagnose;
#[doc(hidden)]
pub mod generate;
#[doc(hidden)]
pub mod hint;
#[doc(hidden)]
pub mod rate;
#[doc(hidden)]
pub mod read;
#[doc(hidden)]
pub mod render;
#[doc(hidden)]
pub mod solve;
#[doc(hidden)]
pub mod step;
#[doc(hidden)]
pub mod techniques;
#[doc(hidden)]
pub mod words;
