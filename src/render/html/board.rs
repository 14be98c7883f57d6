//! What is drawn in the frame of a grid: digits, pencil marks and tinted cells.

use maud::{Markup, html};

use super::frame::{Frame, border, characters};
use super::point::{CELL, Point};
use crate::board::{Candidate, CandidateSet, Cell, CellSet, Digits, Puzzle};
use crate::words::{Language, page as words};

/// The distance between the pencil marks of a cell.
const PITCH: f32 = 18.5;

impl Frame {
    /// `puzzle` as it stands.
    pub fn position(self, language: Language, puzzle: &Puzzle) -> Markup {
        self.marked_position(language, puzzle, html! {})
    }

    pub fn marked_position(self, language: Language, puzzle: &Puzzle, under: Markup) -> Markup {
        let marks = puzzle.marks.unwrap_or(CandidateSet::EMPTY);
        let written = html! {
            (digits(&puzzle.digits, puzzle.given_cells()))
            (pencil_marks("pencil", marks))
        };
        let description = words::position(language, &puzzle.layout, &puzzle.digits, &marks);
        self.draw(&puzzle.layout, &description, under, written)
    }
}

pub fn digits(digits: &Digits, givens: CellSet) -> Markup {
    html! {
        (large("given", digits.within(givens).placed()))
        (large("filled", digits.within(CellSet::ALL - givens).placed()))
    }
}

/// Digits in the middle of their cells.
pub fn large(class: &str, placed: impl Iterator<Item = Candidate>) -> Markup {
    characters(
        class,
        placed.map(|placed| (Point::centre(placed.cell), placed.digit)),
    )
}

pub fn pencil_marks(class: &str, marks: CandidateSet) -> Markup {
    characters(class, marks.iter().map(|mark| (slot(mark), mark.digit)))
}

/// Where the pencil mark of a candidate stands.
pub fn slot(Candidate { cell, digit }: Candidate) -> Point {
    let (column, row) = (digit.index() % 3, digit.index() / 3);
    Point::centre(cell) + Point::new(column as f32 - 1.0, row as f32 - 1.0) * PITCH
}

pub fn tint(class: &str, cells: CellSet) -> Markup {
    squares(class, cells, 0.0)
}

/// A line just inside each of `cells`.
pub fn rims(class: &str, cells: CellSet) -> Markup {
    squares(class, cells, 5.0)
}

fn squares(class: &str, cells: CellSet, inset: f32) -> Markup {
    let (shift, side) = (Point::new(inset, inset), CELL - 2.0 * inset);
    let square = |cell: Cell| format!("M{}h{side}v{side}h-{side}z", Point::corner(cell) + shift);
    html! {
        @if cells.any() { path class=(class) d=(cells.iter().map(square).collect::<String>()) {} }
    }
}

pub fn outline(class: &str, cells: CellSet) -> Markup {
    html! { path class=(class) d=(border(cells)) {} }
}
