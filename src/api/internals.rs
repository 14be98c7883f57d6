//! What the benchmarks, the fuzz target and the patch cutter need of the inside. No part of the API.

pub use crate::analysis::diagnose::{Contradiction, Diagnosis, Flaw, examine};
pub use crate::board::{CandidateSet, Digits, Grid};
#[cfg(feature = "pictures")]
pub use crate::input::photo::patches::cut_patches;
pub use crate::input::{Batch, Keep, Reader, Record, Stated, all};
#[cfg(feature = "cli")]
pub use crate::output::terminal::{
    Style,
    tutor::{Console, Input},
};
pub use crate::search::samples::grids::{Grids, TRAPS, line, parse};
pub use crate::search::samples::marks::position;
pub use crate::search::{CodePath, Engine, solutions};
pub use crate::tutor::game::{Budget, DrillSearch, Game, saved};
pub use crate::tutor::{Errand, Opening, Start};
