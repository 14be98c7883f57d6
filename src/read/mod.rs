//! Bytes to puzzles, streaming. Nothing is padded, cut or guessed.
//!
//! ```text
//! encoding -> reader -+-> plain -----------------------+-> sequence -> Batch
//!                     +-> table -------------+-> fields +
//!                     +-> json, xml -> tree -+          |
//!                     +-> text, programs ---------------+
//! ```
//!
//! `reader` decides the form and runs its parser. `fields` picks the puzzle of a record, and
//! `sequence` joins a puzzle with the position or solution that follows it.

mod batch;
mod encoding;
mod error;
mod fields;
mod input;
mod json;
mod moves;
mod plain;
mod programs;
mod reader;
mod sequence;
mod solo;
mod stated;
mod table;
mod text;
mod tree;
mod xml;

pub use batch::{Batch, Doubts, Extras, Keep, Record, Row};
pub use error::{FileKind, PictureFault, Problem, ReadError, SizeMismatch, Spot, printable};
pub use moves::{after_moves, is_moves};
pub use reader::{LINE_LIMIT, Reader, SKIP_LIMIT};
pub use sequence::Pending;
pub use stated::Stated;

type Outcome = Result<crate::board::Puzzle, ReadError>;

/// Every record of a whole input. There is at least one.
pub fn all(bytes: &[u8]) -> Vec<Record> {
    all_under(bytes, Stated::default())
}

/// The same with rules and regions for the puzzles that state none.
pub fn all_under(bytes: &[u8], stated: Stated) -> Vec<Record> {
    let (mut reader, mut batch) = (Reader::new(Keep::All).under(stated), Batch::default());
    reader.feed(bytes, &mut batch);
    reader.finish(&mut batch);
    batch.drain().collect()
}
