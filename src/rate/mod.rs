//! How hard a puzzle is: its rung on our ladder, its Sudoku Explainer rating, and the time
//! a typical player takes. Equivalent puzzles get the same rating.

mod canonical;
mod distinct;
mod filter;
mod minutes;
mod player;
mod se;
mod singles;

pub use distinct::Seen;
pub use filter::{Filter, SeRange};
pub use minutes::{Estimate, Extrapolation};

use crate::board::Grid;
use crate::solve;
use crate::step::{Grade, Technique, TechniqueSet};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    /// The earliest rung of the ladder with which the puzzle can be finished.
    pub hardest: Technique,
    /// On the Sudoku Explainer scale, in tenths.
    pub se_tenths: u8,
    /// The times that singles run out on the way that this scale takes.
    pub hurdles: usize,
    pub time: Estimate,
}

impl Rating {
    pub fn grade(&self) -> Grade {
        self.hardest.grade()
    }

    /// On the Sudoku Explainer scale, as forums quote it.
    pub fn se(&self) -> f64 {
        f64::from(self.se_tenths) / 10.0
    }
}

/// Rates a position that has exactly one solution.
pub fn rate(grid: &Grid) -> Rating {
    rate_if(grid, TechniqueSet::ALL).expect("a trial finishes every puzzle")
}

/// The same, if the position's hardest technique is one of `wanted`. Others cost far less.
pub fn rate_if(grid: &Grid, wanted: TechniqueSet) -> Option<Rating> {
    let ladder = TechniqueSet::up_to(wanted.iter().last()?);
    let is_untouched =
        Grid::new(&grid.digits().within(grid.givens()).into()).is_ok_and(|bare| bare == *grid);
    let ladder = if is_untouched {
        ladder
    } else {
        solve::usable(grid, ladder)
    };
    let hardest = solve::hardest(grid, ladder).filter(|&hardest| wanted.contains(hardest))?;
    let grid = canonical::canonical(grid);
    let hurdles = se::hurdles(&grid);
    let se_tenths = se::rating(&grid, &hurdles);
    Some(Rating {
        hardest,
        se_tenths,
        hurdles: hurdles.len(),
        time: minutes::estimate(&grid, &hurdles, se_tenths),
    })
}
