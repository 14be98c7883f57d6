//! Sentences arranged as paragraphs of indented, labelled lines.

use super::{Role, Sentence};

/// Lines that belong together. Each starts on a line of its own.
pub type Paragraph = Vec<Line>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    /// How many of the lines above it enclose it.
    pub depth: usize,
    /// What pictures and other lines call it. May be empty.
    pub label: Sentence,
    pub text: Sentence,
    /// The reason for `text`, set beside it. May be empty.
    pub aside: Sentence,
}

impl Line {
    pub fn new(depth: usize, text: Sentence) -> Self {
        Self {
            depth,
            text,
            ..Self::default()
        }
    }

    #[must_use]
    pub fn labelled(self, label: Sentence) -> Self {
        Self { label, ..self }
    }

    #[must_use]
    pub fn because(self, aside: Sentence) -> Self {
        Self { aside, ..self }
    }

    /// The line as a sentence of running text.
    pub(super) fn into_prose(self) -> Sentence {
        let mut prose = self.text;
        if !self.aside.is_empty() {
            prose.push(", ", Role::Plain);
            prose.append(&self.aside);
        }
        if prose
            .spans
            .last()
            .is_some_and(|last| !last.text.ends_with(['.', ':']))
        {
            prose.push(".", Role::Plain);
        }
        prose.capitalized()
    }
}
