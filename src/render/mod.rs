//! Sentences and pictures as terminal text, JSON and HTML.

pub mod csv;
pub mod hint;
pub mod html;
pub mod json;
pub mod lesson;
pub mod problems;
pub mod rating;
pub mod terminal;
