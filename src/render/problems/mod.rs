//! Errors with their carets, and diagnoses with their grids.
