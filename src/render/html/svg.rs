//! One grid as an SVG file, black on white.
//!
//! Layout programs and converters know less of SVG than browsers do. So there is no style sheet,
//! and each digit is a text of its own, placed by its baseline.

use maud::{Markup, html};

use super::board::slot;
use super::frame::{Frame, lines};
use super::point::Point;
use crate::board::{Candidate, CandidateSet, CellSet, Puzzle};
use crate::words::{Language, page as words};

const DIGIT_SIZE: f32 = 38.0;
const MARK_SIZE: f32 = 16.0;
/// From the middle of a digit down to its baseline, as a part of the font's size.
const DROP: f32 = 0.36;

pub fn svg(language: Language, puzzle: &Puzzle) -> String {
    let marks = puzzle.marks.unwrap_or(CandidateSet::EMPTY);
    let large = |cells: CellSet, weight| {
        let digits = puzzle.digits.within(cells);
        let centre = |placed: Candidate| Point::centre(placed.cell);
        texts(digits.placed().collect(), centre, DIGIT_SIZE, weight)
    };
    let layout = &*puzzle.layout;
    let [x, y, width, height] = Frame::Bare.bounds(layout);
    let side = format!("{}mm", 10 * layout.size() + 1);
    let drawing = html! {
        svg xmlns="http://www.w3.org/2000/svg" version="1.1" width=(side) height=(side)
            viewBox=(Frame::Bare.view_box(layout)) font-family="Helvetica, Arial, sans-serif"
            text-anchor="middle" {
            title { (words::sudoku(language)) }
            desc { (words::position(language, layout, &puzzle.digits, &marks)) }
            rect x=(x) y=(y) width=(width) height=(height) fill="#fff" {}
            (lines(layout))
            (large(puzzle.given_cells(), "bold"))
            (large(CellSet::ALL - puzzle.given_cells(), "normal"))
            (texts(marks, slot, MARK_SIZE, "normal"))
        }
    };
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{}\n",
        drawing.0
    )
}

fn texts(digits: CandidateSet, centre: fn(Candidate) -> Point, size: f32, weight: &str) -> Markup {
    html! {
        @if digits.any() {
            g font-size=(size) font-weight=(weight) {
                @for each in digits.iter() {
                    @let (x, y) = (centre(each) + Point::new(0.0, DROP * size)).rounded();
                    text x=(x) y=(y) { (each.digit) }
                }
            }
        }
    }
}
