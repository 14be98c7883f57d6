//! Reports, sentences and diagrams as terminal text, JSON, CSV and HTML. The page needs only HTML
//! and the keys.

#[cfg(feature = "cli")]
pub mod course;
#[cfg(feature = "cli")]
pub mod csv;
#[cfg(feature = "cli")]
pub mod hint;
pub mod html;
#[cfg(feature = "cli")]
pub mod json;
pub mod keys;
#[cfg(feature = "cli")]
pub mod lesson;
#[cfg(feature = "cli")]
pub mod problems;
#[cfg(feature = "cli")]
pub mod rating;
#[cfg(feature = "cli")]
mod spelled;
#[cfg(feature = "cli")]
pub mod terminal;
#[cfg(test)]
mod tests;
