//! Self-contained files: the walkthrough of one puzzle, a sheet of many to print, and one grid as SVG.
//! Also the screens of the `tutor`, for the page.

mod argument;
mod arrows;
mod board;
mod cages;
mod diagram;
mod document;
mod frame;
mod hint;
mod links;
mod marks;
mod names;
mod point;
mod problem;
mod prose;
pub mod sheet;
mod singles;
mod svg;
#[cfg(test)]
mod tests;
pub mod tutor;
mod walkthrough;

pub use hint::hint_page;
pub use problem::Problem;
pub use svg::svg;
pub use walkthrough::{problem_page, walkthrough};
