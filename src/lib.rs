//! A Sudoku solver that explains and proves every step.
//!
//! | To | Use |
//! |---|---|
//! | Make or read a puzzle | [`Board::new`] on a [`Layout`], [`str::parse`], [`Board::read_all`], `Board::from_picture` |
//! | Draw it | [`Board::digit`], [`Board::is_given`], [`Board::candidates`], [`Layout::units`] |
//! | Make it a killer, or look at one | [`Layout::with_cages`], [`Layout::cages`], [`Layout::cage_of`] |
//! | Play | [`Board::place`], [`Board::strike`], [`Board::clear`], [`Board::apply`] |
//! | Teach | [`Board::hint`], [`Board::explain`], [`Board::open_steps`] |
//! | Judge | [`Board::solve`], [`Board::count_solutions`], [`Board::diagnose`], [`Board::spare_givens`], [`Board::rate`] |
//! | Make new puzzles | [`Request::generate`] |
//! | Solve millions | [`solve_batch`] |
//!
//! A solver that goes from hint to hint, and first takes back a player's mistake:
//!
//! ```
//! use sudoku::{Advice, Board, Candidate, Language};
//!
//! let mut board: Board =
//!     ".6725...8.2..........61..5.3........2.4..581....8..43..32..89..7.1.2...5....6.3..".parse()?;
//! board.place(Candidate { row: 1, column: 1, digit: 9 })?;
//! loop {
//!     let hint = board.hint(Language::English)?;
//!     println!("{}", hint.levels.join("\n"));
//!     match hint.advice {
//!         Advice::Mistakes(cells) => cells.into_iter().try_for_each(|cell| board.clear(cell))?,
//!         Advice::Steps(steps) => steps.iter().try_for_each(|step| board.apply(step))?,
//!         Advice::Finished => break,
//!     }
//! }
//! assert!(board.to_string().starts_with("467253198"));
//! # Ok::<(), sudoku::Error>(())
//! ```
//!
//! Two features are on by default: `cli` is the `sudoku` command, and `pictures` reads photos and
//! screenshots. A program that needs neither sets `default-features = false`.

// Much of `input`, `explain` and `tutor` serves the command line alone.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod analysis;
mod api;
mod board;
#[cfg(feature = "cli")]
mod cli;
mod explain;
mod input;
mod logic;
#[cfg(feature = "web")]
mod output;
mod search;
#[cfg(test)]
mod test_support;
mod tutor;
#[cfg(feature = "web")]
mod web;

pub use api::*;
#[cfg(feature = "cli")]
pub use cli::run_command_line;
