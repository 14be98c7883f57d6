//! Reading puzzles, refusing and diagnosing bad ones, and streaming them through the binary.

mod damage;
mod diagnosis;
mod forms;
mod positions;
mod reading;
mod refusals;
mod streaming;
mod support;
mod usage;
