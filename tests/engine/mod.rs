//! The fast searches, held against a plain one.

mod batches;
mod diagnoses;
mod grids;
mod layouts;
mod marks;
mod missing_rules;
mod positions;
mod puzzles;
mod reference;
