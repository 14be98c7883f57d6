//! The words of hints.
