//! The page: its files, and the messages between it and the tutor.
//!
//! ```text
//! page/*.js -> Message -> Tab -> Session
//!           <- Reply   <-     <- View, as HTML from `output`
//! ```
//!
//! `cli/serve` carries the messages over HTTP and keeps games in files. The offline build carries
//! them to `worker`, and keeps games on a `BrowserShelf`.

mod bookmark;
mod bringing;
#[cfg(any(test, target_arch = "wasm32"))]
mod browser_shelf;
#[cfg(feature = "cli")]
pub mod files;
mod message;
mod tab;
#[cfg(test)]
mod tests;
#[cfg(target_arch = "wasm32")]
mod worker;

pub use bringing::Arrival;
pub use message::{MOST_BYTES, Message, Request};
pub use tab::Tab;
