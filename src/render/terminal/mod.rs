//! Lays sentences and pictures out in 80 columns, and paints them for a terminal.

mod block;
mod compare;
mod frame;
mod paint;
mod passage;
mod picture;
mod position;
mod scene;
pub mod screen;
mod story;

pub use block::Block;
pub use compare::compare;
pub use paint::Style;
pub use passage::passage;
pub use picture::{illustrated, legend};
pub use position::{as_played, candidates, grid, highlighted, open_steps, with_doubts};
pub use scene::scene;
pub use story::{brief, cell_story, ending, story};

/// No line is wider.
pub const WIDTH: usize = 80;
