//! The fast searches, held against a plain one.

mod batches;
mod grids;
mod positions;
mod puzzles;
mod reference;
