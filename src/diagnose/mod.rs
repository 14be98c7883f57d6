//! What is wrong with an improper puzzle, and what would mend it.
