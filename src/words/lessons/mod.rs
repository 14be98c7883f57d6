//! The glossary, and a lesson on each technique.
