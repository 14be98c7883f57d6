//! The words of the HTML page around its explanation.
