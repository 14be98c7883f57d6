//! Solutions by search, with no explanation.

mod engine;
mod lanes;
mod path;
mod scalar;
mod vector;

pub use engine::{Engine, Line, line_of};
pub use path::CodePath;
pub use scalar::search_warily;

use crate::board::{CandidateSet, Digits, Grid};

/// How many solutions a position has, up to a limit, and the first two found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Solutions {
    pub count: u64,
    pub first: Option<Digits>,
    pub second: Option<Digits>,
}

impl Solutions {
    fn record(&mut self, solution: CandidateSet) {
        self.count += 1;
        let slot = match self.count {
            1 => &mut self.first,
            2 => &mut self.second,
            _ => return,
        };
        let digits = slot.insert(Digits::EMPTY);
        for placed in solution.iter() {
            digits[placed.cell] = Some(placed.digit);
        }
    }
}

/// Searches one position, pencil marks honoured, until `limit` solutions are found.
///
/// The result is the same on every machine.
pub fn solutions(grid: &Grid, limit: u64) -> Solutions {
    let mut found = Solutions::default();
    scalar::search(grid, limit, &mut |solution| found.record(solution));
    found
}
