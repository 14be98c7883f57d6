//! The lines of a grid in SVG: cells, boxes, diagonals and windows, and their numbers.

use std::collections::BTreeMap;
use std::fmt::Display;

use maud::{Markup, html};

use super::point::{CELL, Point};
use crate::board::{CLASSIC, Cell, CellSet, HouseKind, Layout};
use crate::words::Sentence;

/// How far outside the grid the numbers of rows and columns stand.
const MARGIN: f32 = 13.0;

/// Whether a grid has its rows and columns numbered, and its boxes if they are irregular.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Frame {
    Numbered,
    Bare,
}

pub fn side(layout: &Layout) -> f32 {
    layout.size() as f32 * CELL
}

/// They are black, unless a style sheet says otherwise.
pub fn lines(layout: &Layout) -> Markup {
    let side = side(layout);
    let between = (1..layout.size()).map(|line| line as f32 * CELL);
    let thin: String = between
        .map(|at| format!("M{at} 0v{side}M0 {at}h{side}"))
        .collect();
    let borders = |kind| -> String {
        let houses = layout.houses_of_kind(kind).iter();
        houses.map(|house| border(layout.cells_of(house))).collect()
    };
    // Irregular borders cannot be guessed, so they must stand out on any printer.
    let is_irregular = layout.box_shape().is_none();
    let thickness = if is_irregular { "5.5" } else { "3.6" };
    html! {
        g fill="none" stroke="#000" {
            @if layout.rules().windoku {
                path.window fill="#888" fill-opacity=".25" stroke="none" d=(borders(HouseKind::Window)) {}
            }
            @if layout.rules().diagonal {
                path.diagonal stroke="#888" stroke-opacity=".55" stroke-width="2.4" d={ "M0 0L" (side) " " (side) "M" (side) " 0L0 " (side) } {}
            }
            path.thin stroke-width="1.2" d=(thin) {}
            path.thick.irregular[is_irregular] stroke-width=(thickness) stroke-linecap="square" d=(borders(HouseKind::Box)) {}
        }
    }
}

/// The path round `cells`: closed if they make a rectangle, and else edge by edge.
pub fn border(cells: CellSet) -> String {
    let (Some(first), Some(last)) = (cells.first(), cells.iter().last()) else {
        return String::new();
    };
    let (corner, extent) = (
        Point::corner(first),
        Point::corner(last) - Point::corner(first),
    );
    let is_between = |cell: Cell| (first.column()..=last.column()).contains(&cell.column());
    let Point { x, y } = extent + Point::new(CELL, CELL);
    if cells.iter().all(is_between) && cells.len() as f32 * CELL * CELL == x * y {
        return format!("M{corner}h{x}v{y}h-{x}z");
    }
    let corners: Vec<Point> = cells.iter().map(Point::corner).collect();
    let (right, down) = (Point::new(CELL, 0.0), Point::new(0.0, CELL));
    let edges = corners.iter().flat_map(|&at| {
        [
            (at - down, at, 'h'),
            (at + down, at + down, 'h'),
            (at - right, at, 'v'),
            (at + right, at + right, 'v'),
        ]
    });
    let outer = edges.filter(|(neighbour, ..)| !corners.contains(neighbour));
    outer
        .map(|(_, start, way)| format!("M{start}{way}{CELL}"))
        .collect()
}

fn numbers(layout: &Layout) -> Markup {
    let numbers = layout.digits().iter().flat_map(|digit| {
        let at = (digit.index() as f32 + 0.5) * CELL;
        [Point::new(at, -MARGIN), Point::new(-MARGIN, at)].map(|point| (point, digit))
    });
    let boxes = layout.houses_of_kind(HouseKind::Box).iter();
    let boxes = boxes
        .filter(|_| layout.box_shape().is_none())
        .filter_map(|block| {
            let first = layout.cells_of(block).first()?;
            Some((
                Point::corner(first) + Point::new(CELL / 3.0, 0.0),
                block.position() + 1,
            ))
        });
    html! { (characters("numbers", numbers)) (characters("box-numbers", boxes)) }
}

/// What the classic grids of a page have in common, drawn once.
pub fn shared_parts() -> Markup {
    html! {
        svg.shared aria-hidden="true" {
            defs {
                g #frame { (lines(&CLASSIC)) }
                g #numbers { (numbers(&CLASSIC)) }
                marker #head viewBox="0 0 10 10" refX="7" refY="5" markerWidth="4.6"
                    markerHeight="4.6" orient="auto" { path d="M0 0l10 5L0 10z" {} }
            }
        }
    }
}

impl Frame {
    /// The left, top, width and height of the drawing.
    pub fn bounds(self, layout: &Layout) -> [i32; 4] {
        let (before, after) = match self {
            Self::Numbered => (24, 4),
            Self::Bare => (3, 3),
        };
        let length = before + side(layout) as i32 + after;
        [-before, -before, length, length]
    }

    pub fn view_box(self, layout: &Layout) -> String {
        self.bounds(layout)
            .map(|length| length.to_string())
            .join(" ")
    }

    /// A grid with `under` beneath its lines and `over` on top, read aloud as `description`.
    pub fn draw(
        self,
        layout: &Layout,
        description: &Sentence,
        under: Markup,
        over: Markup,
    ) -> Markup {
        let is_numbered = self == Self::Numbered;
        html! {
            svg.board viewBox=(self.view_box(layout)) role="img" aria-label=(description) {
                (under)
                @if layout.is_classic() {
                    use href="#frame" {}
                    @if is_numbered { use href="#numbers" {} }
                } @else {
                    (lines(layout))
                    @if is_numbered { (numbers(layout)) }
                }
                (over)
            }
        }
    }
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
