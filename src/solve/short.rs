//! The explanation with the least to read.

use super::ladder::plain_path;
use super::prune::prune;
use crate::board::Grid;
use crate::step::{Step, TechniqueSet};

pub fn path(start: &Grid, techniques: TechniqueSet) -> Option<Vec<Step>> {
    super::hardest(start, techniques)?;
    Some(prune(start, plain_path(start, techniques), techniques))
}
