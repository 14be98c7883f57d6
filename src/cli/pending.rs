//! `sudoku::solve`, with empty stand-ins for as long as it lacks these two functions.
#![allow(dead_code, unused_imports)]

use sudoku::board::Grid;
pub use sudoku::solve::{Options, Order, Path};
use sudoku::step::{Explanation, Step, TechniqueSet};

mod stand_in {
    use super::{Explanation, Grid, Options, Step, TechniqueSet};

    pub fn explain(grid: &Grid, _: Options) -> Explanation {
        Explanation {
            start: grid.clone(),
            steps: Vec::new(),
            stages: Vec::new(),
            end: grid.clone(),
        }
    }

    pub fn open_steps(_: &Grid, _: TechniqueSet) -> Vec<Step> {
        Vec::new()
    }
}

pub fn explain(grid: &Grid, options: Options) -> Explanation {
    use stand_in::explain;
    {
        use sudoku::solve::*;
        explain(grid, options)
    }
}

pub fn open_steps(grid: &Grid, techniques: TechniqueSet) -> Vec<Step> {
    use stand_in::open_steps;
    {
        use sudoku::solve::*;
        open_steps(grid, techniques)
    }
}
