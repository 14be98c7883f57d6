//! The words that go with new puzzles.
