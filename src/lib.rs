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
mod board;
mod brute;
mod check;
mod diagnose;
mod game;
mod generate;
mod hint;
#[cfg(feature = "pictures")]
mod picture;
mod play;
mod rate;
mod read;
mod render;
mod solve;
mod step;
mod techniques;
mod words;

pub use api::{Candidate, Error, Puzzle, Rating, Solution, Step};

/// What the `sudoku` binary, its tests and its benchmarks use. It is no part of the API, and may
/// change in any release.
#[doc(hidden)]
pub mod internal {
    macro_rules! expose {
        ($($module:ident),*) => {$(
            pub mod $module {
                pub use crate::$module::*;
            }
        )*};
    }

    expose!(
        board, brute, check, diagnose, game, generate, hint, play, rate, read, render, solve, step,
        techniques, words
    );
    #[cfg(feature = "pictures")]
    expose!(picture);
}
