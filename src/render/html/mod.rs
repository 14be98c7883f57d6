//! Self-contained web pages: the walkthrough of one puzzle, and a sheet of many to print.

mod board;
mod document;
mod point;
mod prose;
pub mod sheet;
