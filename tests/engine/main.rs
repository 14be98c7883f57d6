//! The fast searches, held against a plain one.

mod batches;
mod diagnoses;
mod grids;
mod layouts;
mod marks;
mod positions;
mod puzzles;
mod reference;
