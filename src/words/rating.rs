//! The words of a rating.
