//! Steps and errors as sentences, in English and German.

pub mod problems;
mod sentence;

pub(crate) use sentence::phrases;
pub use sentence::{And, Language, Or, Part, Role, Sentence, Span};
