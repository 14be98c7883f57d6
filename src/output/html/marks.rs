//! Marked candidates: a disc or square in the role's colour or a cross, and signs where there is room.

use maud::{Markup, html};

use super::board::{Cells, slot};
use super::frame::side;
use super::point::Point;
use super::prose::class;
use crate::board::Candidate;
use crate::explain::Role;
use crate::explain::diagram::{Diagram, Figure, Mark, Sign, View};
use crate::logic::step::Node;

/// The directions in which a sign may stand, the best first.
const AROUND: [(f32, f32); 8] = [
    (0.8, -0.6),
    (1.0, 0.0),
    (0.8, 0.6),
    (-0.8, -0.6),
    (-1.0, 0.0),
    (-0.8, 0.6),
    (0.0, -1.0),
    (0.0, 1.0),
];

/// Where a candidate is drawn, and how much room it takes.
#[derive(Clone, Copy)]
pub struct Spot {
    pub centre: Point,
    pub radius: f32,
    /// The class that gives its digit a fitting size.
    size: &'static str,
}

impl Spot {
    pub fn of(diagram: &Diagram, candidate: Candidate) -> Self {
        let (layout, middle) = (diagram.layout(), Point::centre(candidate.cell));
        let (centre, radius, size) = match diagram.view {
            _ if diagram.position.digits[candidate.cell] == Some(candidate.digit) => {
                (middle, 23.0, "given")
            }
            // A mark fills its digit in.
            View::Position if diagram.marked().contains(candidate) => (middle, 23.0, "given"),
            View::Digit(_) => (middle, 15.0, "lone"),
            // It is alone in its cell.
            View::Sums if diagram.content(candidate.cell).signed(Sign::Proved).any() => {
                (middle, 15.0, "lone")
            }
            _ if layout.is_killer() => (slot(layout, candidate), 7.5, "pencil"),
            _ => (slot(layout, candidate), 10.0, "pencil"),
        };
        Self {
            centre,
            radius,
            size,
        }
    }
}

/// Every marked figure. Signs keep clear of the points in `taken`.
pub fn marks(diagram: &Diagram, cells: &Cells, mut taken: Vec<Point>) -> Markup {
    let (marked, side) = (cells.marked(), side(diagram.layout()));
    let spot = |figure: &Figure| Spot::of(diagram, figure.candidate);
    html! {
        @for figure in &marked { (disc(figure, spot(figure))) }
        g.signs {
            @for figure in &marked { (signs(figure, spot(figure), side, &mut taken)) }
        }
    }
}

/// A star is drawn as a rim: beside a pencil mark, it is too small to place.
fn disc(figure: &Figure, spot: Spot) -> Markup {
    let coloured = figure
        .marks
        .iter()
        .rfind(|mark| mark.sign != Sign::RuledOut);
    let role = coloured.map_or(Role::RuledOut, |mark| mark.role);
    let rim = figure.has(Sign::Star).then_some("rim");
    let (x, y) = spot.centre.rounded();
    html! {
        g class={ "mark " (spot.size) " " (class(role)) } {
            @if figure.marks.iter().any(Mark::is_supposed) {
                (square(spot.centre, spot.radius))
            } @else if coloured.is_some() {
                circle class=[rim] cx=(x) cy=(y) r=(spot.radius) {}
            }
            @if figure.has(Sign::RuledOut) { (cross(spot.centre, spot.radius)) }
            text x=(x) y=(y) { (figure.digit()) }
        }
    }
}

pub fn square(centre: Point, radius: f32) -> Markup {
    let (x, y) = (centre - Point::new(radius, radius)).rounded();
    html! { rect.square x=(x) y=(y) width=(2.0 * radius) height=(2.0 * radius) {} }
}

pub fn cross(centre: Point, radius: f32) -> Markup {
    let side = (1.8 * radius).round();
    let corner = centre - Point::new(side, side) * 0.5;
    html! { path.cross d=(format!("M{corner}l{side} {side}m0-{side}l-{side} {side}")) {} }
}

/// The signs that neither cross nor rim stands for.
fn signs(figure: &Figure, spot: Spot, side: f32, taken: &mut Vec<Point>) -> Markup {
    let signed = |mark: &&Mark| !matches!(mark.sign, Sign::None | Sign::RuledOut | Sign::Star);
    let home = Point::centre(figure.candidate.cell);
    let mut place = |sign: Sign| {
        let half_width = 4.0 * sign.to_string().len() as f32;
        // Room for the widest letters, in any font.
        let widest = Point::new(2.0 * half_width, 8.0);
        let places = AROUND.map(|(x, y)| {
            let reach = spot.radius + 4.0;
            let way = Point::new(x * (reach + half_width - 1.0), y * (reach + 4.0));
            (spot.centre + way).on_grid(widest, side)
        });
        // A sign that strays into the next cell would seem to belong there.
        let stray = |at: Point| {
            let Point { x, y } = at - home;
            ((x.abs() + half_width).max(y.abs() + 5.0) - 30.0).max(0.0)
        };
        let cost = |&at: &Point| at.crowding(taken, 13.0 + half_width) + 14.0 * stray(at);
        let best = places
            .into_iter()
            .min_by(|a, b| cost(a).total_cmp(&cost(b)));
        let best = best.unwrap_or(spot.centre);
        taken.push(best);
        best.rounded()
    };
    html! {
        @for mark in figure.marks.iter().filter(signed) {
            @let (x, y) = place(mark.sign);
            text class=(class(mark.role)) x=(x) y=(y) { (mark.sign) }
        }
    }
}

/// A band behind the candidates of a node that has several, of which one is true.
pub fn group(diagram: &Diagram, node: Node) -> Markup {
    let spots: Vec<_> = spots(diagram, node).collect();
    let points: Vec<_> = spots.iter().map(|spot| spot.centre.to_string()).collect();
    html! { path.group d={ "M" (points.join("L")) } stroke-width=(spots[0].radius) {} }
}

pub fn spots(diagram: &Diagram, node: Node) -> impl Iterator<Item = Spot> {
    let candidates = node.candidates().iter();
    candidates.map(|candidate| Spot::of(diagram, candidate))
}
