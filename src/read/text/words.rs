//! `rules=` and `regions=` on lines of their own, and the grid of rows that they belong to.

use super::line::Line;
use crate::read::sequence::Sequence;
use crate::read::{Problem, Record, Stated};

/// Lines of such words that touch.
#[derive(Clone)]
pub struct Words {
    /// The first, which states what all of them do.
    pub line: Line,
    pub touches_above: bool,
}

/// The words around the pieces that wait.
#[derive(Clone, Default)]
pub struct Around {
    /// For the first grid.
    pub above: Option<Words>,
    /// For the last grid, unless that has the same words above it.
    pub below: Option<Words>,
}

impl Around {
    pub fn is_empty(&self) -> bool {
        self.above.is_none() && self.below.is_none()
    }

    /// What is stated for the next block, and whether the words below are part of that.
    pub fn stated(&self, is_last: bool) -> (Stated, bool) {
        let above = self.above.as_ref().map(|words| words.line.stated.clone());
        let above = above.unwrap_or_default();
        match self.below.as_ref().map(|words| &words.line.stated) {
            Some(below) if is_last && !below.overlaps(&above) => (above.or(below), true),
            _ => (above, false),
        }
    }

    /// Refuses the words above, as no grid has come for them.
    pub fn give_up(&mut self, sequence: &mut Sequence) {
        if let Some(Words { line, .. }) = self.above.take() {
            sequence.drawn(Record::new(0, Err(line.refusal(Problem::LoneWords))), false);
        }
    }
}
