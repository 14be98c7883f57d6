//! The tests that look inside the library, run the binary, or both. `api/` has those that do not.

// The library's sources are part of this crate, so that it need export nothing for tests.
#[path = "../src/lib.rs"]
pub mod library;
use library::*;

mod engine;
mod input;
mod manual;
mod page;
mod pictures;
mod player;
mod proofs;
mod rating;
mod screens;
mod support;
mod text;
