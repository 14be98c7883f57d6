//! What is wrong with a puzzle or in doubt: the words, and the grid with the cells that they name.

use maud::{Markup, html};

use super::board::flag_class;
use super::prose::sentence;
use crate::analysis::diagnose::{Diagnosis, Mended};
use crate::board::{CellSet, Puzzle};
use crate::explain::diagram::{Diagram, Flag};
use crate::explain::problems::{flaws, left_out, photos};
use crate::explain::{Language, Sentence};
use crate::input::Doubts;

#[derive(Clone, Debug, Default)]
pub struct Problem {
    /// Each with the flag for the cells that it names, if they are the puzzle's.
    paragraphs: Vec<(Sentence, Option<Flag>)>,
}

impl From<Sentence> for Problem {
    fn from(fault: Sentence) -> Self {
        Self {
            paragraphs: vec![(fault, None)],
        }
    }
}

impl Problem {
    pub fn diagnosed(language: Language, diagnosis: &Diagnosis) -> Self {
        let mut problem = Self::default();
        problem.add(flaws::fault(language, diagnosis), Flag::Wrong);
        problem.add(flaws::remedy(language, diagnosis), Flag::Remedy);
        problem
    }

    /// The mistakes that were left out, if there were any.
    pub fn left_out(language: Language, mended: &Mended, is_from_photo: bool) -> Option<Self> {
        if mended.mistakes.is_empty() {
            return None;
        }
        let mut problem = Self::default();
        let text = left_out::mistakes(language, &mended.mistakes, is_from_photo);
        problem.add(text, Flag::Wrong);
        Some(problem)
    }

    /// `problem`, after the cells that the puzzle's photo leaves in doubt.
    pub(super) fn with_doubts(
        language: Language,
        problem: Option<&Self>,
        doubts: Option<Doubts>,
    ) -> Self {
        let mut all = Self::default();
        if let Some(doubts) = doubts.filter(Doubts::any) {
            let sentences = [
                photos::doubts(language, &doubts),
                photos::how_to_mend(language),
            ];
            all.add(Sentence::join(sentences, " "), Flag::Doubtful);
        }
        if let Some(problem) = problem {
            all.paragraphs.extend_from_slice(&problem.paragraphs);
        }
        all
    }

    fn add(&mut self, text: Sentence, flag: Flag) {
        if !text.is_empty() {
            self.paragraphs.push((text, Some(flag)));
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.paragraphs.is_empty()
    }

    /// `puzzle` with its clashes and the cells of each paragraph flagged.
    pub(super) fn diagram(&self, puzzle: &Puzzle) -> Diagram {
        if self.is_empty() {
            return Diagram::of_position(puzzle.clone());
        }
        let mut diagram = Diagram::with_clashes(puzzle.clone());
        for (text, flag) in &self.paragraphs {
            diagram.flags.extend(flag.map(|flag| (text.cells(), flag)));
        }
        diagram
    }

    /// A paragraph starts with a sample of how its cells are flagged.
    pub(super) fn text(&self) -> Markup {
        html! {
            @if !self.is_empty() {
                div.problem {
                    @for (text, flag) in &self.paragraphs {
                        p { (sample(*flag, text.cells())) (sentence(text)) }
                    }
                }
            }
        }
    }
}

fn sample(flag: Option<Flag>, cells: CellSet) -> Markup {
    html! {
        @if let Some(flag) = flag.filter(|_| cells.any()) {
            svg viewBox="0 0 40 40" aria-hidden="true" {
                path class=(flag_class(flag)) d="M3 3h34v34H3z" {}
                @if flag == Flag::Doubtful { text.query x="20" y="20" { "?" } }
            }
        }
    }
}
