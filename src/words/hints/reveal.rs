use crate::step::Turn;
use crate::words::Sentence;

/// What one level adds to those before it.
#[derive(Clone, Debug, Default)]
pub struct Reveal<'a> {
    /// Steps to tell in full. They come before the text.
    pub steps: Vec<Turn<'a>>,
    /// A sentence or two to a line.
    pub text: Vec<Sentence>,
}

impl From<Vec<Sentence>> for Reveal<'_> {
    fn from(text: Vec<Sentence>) -> Self {
        Self {
            steps: Vec::new(),
            text,
        }
    }
}
