//! The glossary and its lessons as terminal text.
