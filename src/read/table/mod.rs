//! Tables with a puzzle in each row: CSV, and the like with semicolons, tabs or bars.

mod header;
mod rows;
mod split;

pub use header::find;
pub use rows::Table;
