//! Arguments, pipes and the prompt.

#[cfg(unix)]
mod prompt;
mod serve;
mod streaming;
#[cfg(unix)]
pub mod terminal;
mod usage;
