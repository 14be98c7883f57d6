//! A lesson, page by page beside the board. A screen embeds it, and hands it every action.

use super::action::Action;
use super::view::{Offer, View, Voice};
use crate::board::{CandidateSet, DigitSet, Grid};
use crate::explain::diagram::Diagram;
use crate::explain::hints::Levels;
use crate::explain::lessons::{self, frame};
use crate::explain::{Language, Paragraph, Role, Sentence};
use crate::logic::step::{Step, Technique};
use crate::tutor::cards::{self, Card};
use crate::tutor::game::crowded_cells;
use crate::tutor::phrases::tutor::paragraphs;
use crate::tutor::phrases::{labels, lesson as words};

pub struct Pager {
    title: Sentence,
    /// Never empty.
    pages: Vec<Page>,
    index: usize,
    /// Where [`Action::Confirm`] leads from the last page.
    pub goal: fn(Language) -> Sentence,
}

pub struct Page {
    pub heading: Sentence,
    pub text: Vec<Paragraph>,
    pub diagram: Diagram,
}

/// Where an action leaves the reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    GoesOn,
    /// Went on from the last page.
    Finished,
    Closed,
}

impl Pager {
    pub fn new(title: Sentence, pages: Vec<Page>) -> Self {
        Self {
            title,
            pages,
            index: 0,
            goal: words::goes_back,
        }
    }

    /// The lesson on the technique of `step`, which is made in `grid`.
    pub fn of_example(language: Language, grid: &Grid, step: &Step) -> Self {
        let title = Sentence::of(language, step.technique).capitalized();
        Self::new(title, pages(language, grid, step))
    }

    pub fn act(&mut self, action: &Action) -> Reading {
        match action {
            Action::Close | Action::Lesson => return Reading::Closed,
            Action::Confirm if self.is_on_last_page() => return Reading::Finished,
            Action::Confirm | Action::NextStep if !self.is_on_last_page() => self.index += 1,
            Action::PreviousStep => self.index = self.index.saturating_sub(1),
            _ => {}
        }
        Reading::GoesOn
    }

    fn is_on_last_page(&self) -> bool {
        self.index + 1 == self.pages.len()
    }

    pub fn view(&self, voice: Voice) -> View {
        let (language, page) = (voice.language, &self.pages[self.index]);
        let goal = if self.is_on_last_page() {
            self.goal
        } else {
            words::next_page
        };
        View {
            diagram: Some(page.diagram.clone()),
            title: self.title.clone(),
            score: Role::Plain.text(format_args!("{}/{}", self.index + 1, self.pages.len())),
            status: page.heading.clone(),
            text: page.text.clone(),
            prompt: Some(voice.onward(goal(language))),
            offers: vec![
                Offer::new(Action::Confirm, labels::next(language)),
                Offer::of_several(
                    vec![Action::PreviousStep, Action::NextStep],
                    labels::turn_page(language),
                ),
                Offer::new(Action::Close, labels::back(language)),
                Offer::new(Action::Quit, labels::quit(language)),
            ],
            ..View::default()
        }
    }
}

/// The idea, how to spot it, the example as a question, and its answer.
fn pages(language: Language, grid: &Grid, step: &Step) -> Vec<Page> {
    let lesson = lessons::lesson(language, step.technique);
    let caveats = frame::groundwork(language, step.technique).into_iter();
    let caveats = caveats.map(|caveat| caveat.in_role(Role::Faint));
    let mut pages = vec![Page {
        heading: frame::idea(language),
        text: paragraphs([lesson.idea].into_iter().chain(caveats)),
        diagram: Diagram::of_digits(grid),
    }];
    let illustrated = |card: &Card| {
        let mut diagram = board_for(grid, step);
        card.illustrate(&mut diagram);
        diagram
    };
    let cards = cards::of_levels(language, &Levels::of_drill(language, grid, step));
    pages.push(Page {
        heading: frame::spot(language),
        text: paragraphs([lesson.spot]),
        diagram: board_for(grid, step),
    });
    let last_two = &cards[cards.len().saturating_sub(2)..];
    pages.extend(last_two.iter().map(|card| Page {
        heading: frame::example(language),
        text: card.text.clone(),
        diagram: illustrated(card),
    }));
    pages
}

/// Singles are found without pencil marks, unless some have been struck. A digit that a sum gives
/// outright never takes any.
pub fn takes_marks(grid: &Grid, step: &Step) -> bool {
    match step.technique {
        Technique::LastInCage | Technique::InnieOutie => false,
        technique => !technique.is_single() || grid.has_struck_candidates(),
    }
}

/// The position in which `step` is to be found. Most cells of a killer have so many candidates
/// that nobody pencils them in, and these would bury its cages.
pub fn board_for(grid: &Grid, step: &Step) -> Diagram {
    if !takes_marks(grid, step) {
        return Diagram::of_digits(grid);
    }
    let mut board = Diagram::of_position(grid.to_puzzle());
    if grid.layout().is_killer() {
        let left_blank = CandidateSet::in_cells(crowded_cells(grid), DigitSet::ALL);
        board.position.marks = Some(grid.open() - left_blank);
    }
    board
}
