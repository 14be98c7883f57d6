//! A hint as terminal text.
