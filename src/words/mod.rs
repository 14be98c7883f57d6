//! Steps and errors as sentences, in English and German.

pub mod generating;
pub mod hints;
pub mod lessons;
mod names;
pub mod page;
pub mod problems;
pub mod rating;
mod sentence;
pub mod steps;

pub use names::{grade_name, technique_name};
pub(crate) use sentence::phrases;
pub use sentence::{And, Language, Or, Part, Role, Sentence, Span};
