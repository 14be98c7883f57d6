//! Bytes to puzzles, streaming. Nothing is padded, cut or guessed.
//!
//! ```text
//! bytes -> decode -> lines -+-> fast ------------------------------------+-> Batch
//!                           +-> text -> whole ---------------+-> sequence +
//!                                    -> piece -> block, rows +
//! ```
//!
//! A line holds whole puzzles, or it is a piece: a row, part of a wrapped puzzle, or prose.
//! Pieces wait in a block until it is clear what they add up to.

mod assembler;
mod batch;
mod block;
mod decode;
mod error;
mod fast;
mod fields;
mod library;
mod piece;
mod reader;
mod rows;
mod sequence;
mod sign;
mod text;
mod tokens;
mod whole;

pub use assembler::Pending;
pub use batch::{Batch, Record, line_of};
pub use error::{FileKind, Problem, ReadError, Spot, printable};
pub use reader::{LINE_LIMIT, Reader, SKIP_LIMIT};

/// Every record of a whole input. There is at least one.
pub fn all(bytes: &[u8]) -> Vec<Record> {
    let (mut reader, mut batch) = (Reader::default(), Batch::default());
    reader.feed(bytes, &mut batch);
    reader.finish(&mut batch);
    batch.drain().collect()
}
