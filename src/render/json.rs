//! One JSON object per puzzle.
