//! Solutions by search, with no explanation.

mod engine;
mod lanes;
mod path;
mod scalar;
mod vector;

pub use engine::{Engine, Line, line_of};
pub use path::CodePath;

use crate::board::{Digits, Grid};

/// How many solutions a position has, up to a limit, and the first two found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Solutions {
    pub count: u64,
    pub first: Option<Digits>,
    pub second: Option<Digits>,
}

impl Solutions {
    fn record(&mut self, digits: impl FnOnce() -> Digits) {
        self.count += 1;
        match self.count {
            1 => self.first = Some(digits()),
            2 => self.second = Some(digits()),
            _ => {}
        }
    }
}

/// Searches one position, pencil marks honoured, until `limit` solutions are found.
///
/// The result is the same on every machine.
pub fn solutions(grid: &Grid, limit: u64) -> Solutions {
    scalar::solutions(grid, limit)
}
