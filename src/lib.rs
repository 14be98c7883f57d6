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

// Much of `words` and `read` serves the command line alone.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

pub(crate) mod api;
pub(crate) mod board;
pub(crate) mod brute;
pub(crate) mod checker;
#[cfg(feature = "cli")]
pub(crate) mod cli;
pub(crate) mod diagnose;
pub(crate) mod game;
pub(crate) mod generate;
pub(crate) mod hint;
pub(crate) mod narrate;
#[cfg(feature = "pictures")]
pub(crate) mod picture;
#[cfg(feature = "cli")]
pub(crate) mod play;
pub(crate) mod rate;
pub(crate) mod read;
#[cfg(feature = "cli")]
pub(crate) mod render;
pub(crate) mod solve;
pub(crate) mod step;
pub(crate) mod techniques;
pub(crate) mod words;

pub use api::*;
#[cfg(feature = "cli")]
pub use cli::run_command_line;

/// What the fuzz target in `tests/fuzz` feeds. Only cargo-fuzz builds it.
#[cfg(fuzzing)]
pub mod fuzzing {
    pub use crate::read::{Batch, Keep, Reader, Record, all};
}
