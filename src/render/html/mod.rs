//! Walkthroughs and puzzle sheets as one self-contained page.
