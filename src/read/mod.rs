//! Bytes to puzzles, streaming.
