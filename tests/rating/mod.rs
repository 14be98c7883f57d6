//! `rate`, as a function and as a command.

mod command;
mod layouts;
mod properties;
mod scale;
