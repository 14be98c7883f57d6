//! What is wrong with an input, a puzzle or a run.
