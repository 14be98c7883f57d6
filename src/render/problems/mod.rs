//! Errors and diagnoses for a terminal.

mod diagnosis;
mod excerpt;

pub use diagnosis::{check, headline, short};
pub use excerpt::unreadable;
