//! Sentences and pictures as terminal text, JSON and HTML.

pub mod json;
pub mod problems;
