//! What the tutor says. A sentence that points to a key or a button is given its name.

pub mod basics;
pub mod course;
pub mod drill;
pub mod ending;
pub mod exercises;
pub mod game;
pub mod labels;
pub mod lesson;
pub mod menu;
pub mod saving;
pub mod tutor;
pub mod typing;
