//! A Sudoku solver that explains and proves every step.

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
