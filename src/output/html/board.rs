//! What is drawn in the cells of a diagram: digits, pencil marks, tints and flags.

use maud::{Markup, html};

use super::frame::{characters, framed, outline};
use super::point::{CELL, Point};
use crate::board::{Candidate, CandidateSet, Cell, CellSet, Layout};
use crate::explain::diagram::{Content, Diagram, Figure, Flag, Weight};
use crate::explain::{Language, page as words};

/// The distance between the pencil marks of a cell.
const PITCH: f32 = 18.5;
/// In a killer they are smaller, and keep within the dashed line and below the sum.
const KILLER_PITCH: Point = Point::new(15.5, 13.5);
const KILLER_DROP: f32 = 4.0;

/// The contents of a diagram's cells, to be drawn kind by kind. Marked figures are drawn apart.
pub struct Cells(Vec<Content>);

impl Cells {
    pub fn of(diagram: &Diagram) -> Self {
        Self(diagram.contents().collect())
    }

    /// The unmarked digits of that weight, in reading order.
    pub fn digits(&self, weight: Weight) -> impl Iterator<Item = Candidate> {
        unmarked(self.0.iter().flat_map(|content| &content.digit), weight)
    }

    /// The unmarked pencil marks of that weight.
    pub fn pencil(&self, weight: Weight) -> CandidateSet {
        unmarked(self.0.iter().flat_map(|content| &content.pencil), weight).collect()
    }

    /// Digit by digit.
    pub fn marked(&self) -> Vec<&Figure> {
        let figures = self.0.iter().flat_map(Content::figures);
        let mut marked: Vec<_> = figures.filter(|each| !each.marks.is_empty()).collect();
        marked.sort_by_key(|figure| figure.digit());
        marked
    }

    pub fn flagged(&self, flag: Flag) -> CellSet {
        let flagged = self.0.iter().filter(|content| content.has(flag));
        flagged.map(|content| content.cell).collect()
    }
}

fn unmarked<'a>(
    figures: impl Iterator<Item = &'a Figure>,
    weight: Weight,
) -> impl Iterator<Item = Candidate> {
    let figures = figures.filter(move |figure| figure.weight == weight && figure.marks.is_empty());
    figures.map(|figure| figure.candidate)
}

/// A position as it stands, with its flags.
pub fn position(language: Language, diagram: &Diagram) -> Markup {
    let cells = Cells::of(diagram);
    let doubtful = cells.flagged(Flag::Doubtful);
    let under = html! {
        (tint("unit", diagram.outlined))
        (tint(flag_class(Flag::Doubtful), doubtful))
        (tint(flag_class(Flag::Wrong), cells.flagged(Flag::Wrong)))
        (squares(flag_class(Flag::Remedy), cells.flagged(Flag::Remedy), 5.0))
    };
    let over = html! {
        @if diagram.outlined.any() { (outline("edge", diagram.outlined)) }
        (digits(&cells))
        (pencil_marks(diagram.layout(), "pencil", cells.pencil(Weight::Normal) | cells.pencil(Weight::Strong)))
        (queries(doubtful))
    };
    let description = words::position(language, &diagram.position);
    framed(diagram, &description, under, over)
}

pub fn queries(cells: CellSet) -> Markup {
    let query = |cell| (Point::centre(cell) + Point::new(20.0, -14.0), '?');
    characters("query", cells.iter().map(query))
}

pub fn flag_class(flag: Flag) -> &'static str {
    match flag {
        Flag::Doubtful => "doubt",
        Flag::Wrong | Flag::Differs(_) => "fault",
        Flag::Remedy => "remedy",
    }
}

pub fn digits(cells: &Cells) -> Markup {
    html! {
        (large("given", cells.digits(Weight::Strong)))
        (large("filled", cells.digits(Weight::Normal)))
    }
}

/// Digits in the middle of their cells.
pub fn large(class: &str, placed: impl Iterator<Item = Candidate>) -> Markup {
    characters(
        class,
        placed.map(|placed| (Point::centre(placed.cell), placed.digit)),
    )
}

pub fn pencil_marks(layout: &Layout, class: &str, marks: CandidateSet) -> Markup {
    let placed = |mark| (slot(layout, mark), mark.digit);
    characters(class, marks.iter().map(placed))
}

/// Where the pencil mark of a candidate stands.
pub fn slot(layout: &Layout, Candidate { cell, digit }: Candidate) -> Point {
    let (column, row) = (digit.index() % 3, digit.index() / 3);
    let (x, y) = (column as f32 - 1.0, row as f32 - 1.0);
    let shift = if layout.is_killer() {
        Point::new(x * KILLER_PITCH.x, y * KILLER_PITCH.y + KILLER_DROP)
    } else {
        Point::new(x, y) * PITCH
    };
    Point::centre(cell) + shift
}

pub fn tint(class: &str, cells: CellSet) -> Markup {
    squares(class, cells, 0.0)
}

pub fn squares(class: &str, cells: CellSet, inset: f32) -> Markup {
    let (shift, side) = (Point::new(inset, inset), CELL - 2.0 * inset);
    let square = |cell: Cell| format!("M{}h{side}v{side}h-{side}z", Point::corner(cell) + shift);
    html! {
        @if cells.any() { path class=(class) d=(cells.iter().map(square).collect::<String>()) {} }
    }
}
