//! Puzzles to print, with their solutions at the back.

use maud::{Markup, html};

use super::board::{Frame, pencilled};
use super::document;
use super::prose::sentence;
use crate::board::{CellSet, Digits, Grid, Puzzle};
use crate::words::{Language, Sentence, page as words, story};

/// The most solutions that are held back. A longer sheet starts a new booklet after so many.
pub const BOOKLET: usize = 6_000;

/// One place on a sheet.
#[derive(Clone, Debug)]
pub struct Item {
    /// `None` if it could not be read.
    pub puzzle: Option<Puzzle>,
    /// A few words beside its number, such as its grade.
    pub caption: Sentence,
    /// What is wrong with it. May be empty.
    pub problem: Sentence,
    /// For the back: the solution, or the position in which the techniques ran out.
    pub answer: Option<Puzzle>,
}

impl Item {
    pub fn solved(puzzle: Puzzle, solution: Digits, caption: Sentence) -> Self {
        Self {
            answer: Some(Puzzle {
                digits: solution,
                givens: Some(puzzle.given_cells()),
                marks: None,
                layout: Default::default(),
            }),
            puzzle: Some(puzzle),
            caption,
            problem: Sentence::default(),
        }
    }

    /// `end` is where the techniques ran out.
    pub fn stuck(puzzle: Puzzle, end: &Grid, caption: Sentence) -> Self {
        Self {
            answer: Some(pencilled(end)),
            ..Self::solved(puzzle, *end.digits(), caption)
        }
    }

    /// An improper puzzle, or without `puzzle`, input that could not be read.
    pub fn flawed(puzzle: Option<Puzzle>, problem: Sentence, caption: Sentence) -> Self {
        Self {
            puzzle,
            caption,
            problem,
            answer: None,
        }
    }
}

/// A page in the making. Write out what [`Sheet::add`] returns, and then [`Sheet::finish`].
pub struct Sheet {
    language: Language,
    count: u64,
    /// With the numbers of their puzzles.
    answers: Vec<(u64, Puzzle)>,
}

impl Sheet {
    pub fn new(language: Language) -> Self {
        Self {
            language,
            count: 0,
            answers: Vec::new(),
        }
    }

    /// The next piece of the page.
    #[must_use]
    pub fn add(&mut self, item: Item) -> String {
        let mut piece = String::new();
        if self.count == 0 {
            piece = self.opening() + &self.part("puzzles", &words::sudoku(self.language));
        } else if self.answers.len() == BOOKLET {
            piece = self.back() + &self.part("puzzles", &words::sudoku(self.language));
        }
        self.count += 1;
        piece += &self.front(&item).0;
        self.answers
            .extend(item.answer.map(|answer| (self.count, answer)));
        piece + "\n"
    }

    /// The rest of the page. A sheet without puzzles has no page.
    #[must_use]
    pub fn finish(mut self) -> String {
        match self.count {
            0 => String::new(),
            _ => self.back() + "</main>" + document::CLOSING,
        }
    }

    fn opening(&self) -> String {
        let title = words::sudoku(self.language);
        document::opening(self.language, &title, include_str!("sheet.css")) + "<main>"
    }

    /// Opens a run of grids. It is left open, as they are written one by one.
    fn part(&self, class: &str, heading: &Sentence) -> String {
        let heading = html! { h1 { (heading) } };
        format!("<section class=\"{class}\">{}\n", heading.0)
    }

    fn front(&self, item: &Item) -> Markup {
        html! {
            figure.flawed[!item.problem.is_empty()] {
                (self.caption(self.count, &item.caption))
                @if let Some(puzzle) = &item.puzzle { (Frame::Bare.position(self.language, puzzle)) }
                @if !item.problem.is_empty() { p.problem { (sentence(&item.problem)) } }
            }
        }
    }

    /// Closes the puzzles, and gives the answers held so far.
    fn back(&mut self) -> String {
        let mut back = String::from("</section>\n");
        let heading = match self.answers.len() {
            0 => return back,
            1 => story::solution(self.language),
            _ => words::solutions(self.language),
        };
        back += &self.part("answers", &heading);
        for (number, answer) in std::mem::take(&mut self.answers) {
            let note = match answer.digits.filled() {
                CellSet::ALL => Sentence::default(),
                _ => words::stuck(self.language),
            };
            let grid = Frame::Bare.position(self.language, &answer);
            back += &html! { figure { (self.caption(number, &note)) (grid) } "\n" }.0;
        }
        back + "</section>\n"
    }

    fn caption(&self, number: u64, note: &Sentence) -> Markup {
        html! {
            figcaption { b { (words::numbered(self.language, number)) } " " span { (note) } }
        }
    }
}
