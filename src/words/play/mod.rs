//! What the screens of `play` say.

pub mod drill;
pub mod files;
pub mod game;
pub mod keys;
pub mod start;
pub mod tutor;
