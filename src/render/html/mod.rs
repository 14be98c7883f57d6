//! Self-contained web pages: the walkthrough of one puzzle, and a sheet of many to print.

mod arrows;
mod board;
mod document;
mod links;
mod marks;
mod picture;
mod point;
mod prose;
pub mod sheet;
mod singles;
mod walkthrough;

pub use walkthrough::{Walkthrough, problem};
