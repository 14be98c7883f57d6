//! The grid in SVG: its frame, digits, pencil marks and tinted cells.

use std::collections::BTreeMap;
use std::fmt::Display;

use maud::{Markup, html};

use super::point::{CELL, Point};
use crate::board::{Candidate, CandidateSet, Cell, CellSet, Digit, Digits, Grid, House, Puzzle};
use crate::words::{Language, Sentence, page as words};

/// The distance between the pencil marks of a cell.
const PITCH: f32 = 18.5;
/// How far outside the grid the numbers of rows and columns stand.
const MARGIN: f32 = 13.0;

/// Whether a grid has its rows and columns numbered.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Frame {
    Numbered,
    Bare,
}

/// The lines of every grid. They are black, unless a style sheet says otherwise.
pub fn frame() -> Markup {
    let lines = |step: usize| -> String {
        let offsets = (step..9).step_by(step).map(|line| line as f32 * CELL);
        offsets
            .map(|at| format!("M{at} 0v540M0 {at}h540"))
            .collect()
    };
    html! {
        g #frame fill="none" stroke="#000" {
            path.thin stroke-width="1.2" d=(lines(1)) {}
            path.thick stroke-width="3.6" d={ (lines(3)) "M0 0h540v540H0z" } {}
        }
    }
}

/// What all grids of a page have in common, drawn once.
pub fn shared_parts() -> Markup {
    let numbers = Digit::all().flat_map(|digit| {
        let at = (digit.index() as f32 + 0.5) * CELL;
        [Point::new(at, -MARGIN), Point::new(-MARGIN, at)].map(|point| (point, digit))
    });
    html! {
        svg.shared aria-hidden="true" {
            defs {
                (frame())
                g #numbers { (characters("numbers", numbers)) }
                marker #head viewBox="0 0 10 10" refX="7" refY="5" markerWidth="4.6"
                    markerHeight="4.6" orient="auto" { path d="M0 0l10 5L0 10z" {} }
            }
        }
    }
}

impl Frame {
    /// The left, top, width and height of the drawing.
    pub fn bounds(self) -> [i32; 4] {
        match self {
            Self::Numbered => [-24, -24, 568, 568],
            Self::Bare => [-3, -3, 546, 546],
        }
    }

    pub fn view_box(self) -> String {
        self.bounds().map(|length| length.to_string()).join(" ")
    }

    /// A grid with `under` beneath its lines and `over` on top, read aloud as `description`.
    pub fn draw(self, description: &Sentence, under: Markup, over: Markup) -> Markup {
        html! {
            svg.board viewBox=(self.view_box()) role="img" aria-label=(description) {
                (under)
                use href="#frame" {}
                @if self == Self::Numbered { use href="#numbers" {} }
                (over)
            }
        }
    }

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
        let description = words::position(language, &puzzle.digits, &marks);
        self.draw(&description, under, written)
    }
}

/// `grid` with all its candidates as pencil marks.
pub fn pencilled(grid: &Grid) -> Puzzle {
    Puzzle {
        digits: *grid.digits(),
        givens: Some(grid.givens()),
        marks: Some(grid.open()),
        layout: Default::default(),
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

/// Single characters, each centred on its point. Those of one height share an element.
pub fn characters(class: &str, items: impl Iterator<Item = (Point, impl Display)>) -> Markup {
    let mut rows: BTreeMap<i32, (Vec<String>, String)> = BTreeMap::new();
    for (point, character) in items {
        let (x, y) = point.rounded();
        let (xs, text) = rows.entry(y).or_default();
        xs.push(x.to_string());
        text.push_str(&character.to_string());
    }
    html! {
        @if !rows.is_empty() {
            g class=(class) {
                @for (y, (xs, row)) in &rows { text x=(xs.join(" ")) y=(y) { (row) } }
            }
        }
    }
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

pub fn outline(class: &str, house: House) -> Markup {
    let corner = Point::corner(house.cell(0));
    let size = Point::corner(house.cell(8)) - corner + Point::new(CELL, CELL);
    html! { path class=(class) d=(format!("M{corner}h{0}v{1}h-{0}z", size.x, size.y)) {} }
}
