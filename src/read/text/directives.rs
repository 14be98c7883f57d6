//! `rules=` and `regions=` on lines of their own, and the grid of rows that they belong to.

use crate::read::line::Line;
use crate::read::sequence::Sequence;
use crate::read::{Problem, Stated};

/// Such lines that touch.
#[derive(Clone)]
pub struct Directive {
    /// The first, which states what all of them do.
    pub line: Line,
    pub touches_above: bool,
}

/// The directives around the pieces that wait.
#[derive(Clone, Default)]
pub struct Directives {
    /// For the first grid.
    pub above: Option<Directive>,
    /// For the last grid, unless that has the same directive above it.
    pub below: Option<Directive>,
}

impl Directives {
    pub fn is_empty(&self) -> bool {
        self.above.is_none() && self.below.is_none()
    }

    /// What is stated for the next block, and whether the directive below is part of that.
    pub fn stated(&self, is_last: bool) -> (Stated, bool) {
        let above = self
            .above
            .as_ref()
            .map(|directive| directive.line.stated.clone());
        let above = above.unwrap_or_default();
        match self.below.as_ref().map(|directive| &directive.line.stated) {
            Some(below) if is_last && !below.overlaps(&above) => (above.or(below), true),
            _ => (above, false),
        }
    }

    /// Refuses the directive above, as no grid has come for it.
    pub fn give_up(&mut self, sequence: &mut Sequence) {
        if let Some(Directive { line, .. }) = self.above.take() {
            sequence.drawn(line.refused(Problem::LoneWords), false);
        }
    }
}
