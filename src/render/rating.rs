//! A rating as terminal text.
