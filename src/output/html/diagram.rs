//! A step's diagram: the position with its units, cells, marks and arrows, and their legend.

use maud::{Markup, html};

use super::arrows::arrows;
use super::board::{Cells, digits, large, pencil_marks, tint};
use super::cages;
use super::frame::{framed, label_places, outline};
use super::links::{Detail, Links};
use super::marks::{Spot, cross, marks, square};
use super::names::{badge, names};
use super::point::Point;
use super::prose::{class, sentence};
use crate::board::{CandidateSet, DigitSet, HouseSet};
use crate::explain::diagram::legend::cells_to_watch;
use crate::explain::diagram::{Diagram, Key, Mark, Sign, View, Weight};
use crate::explain::{Language, Sentence, page as words};

pub fn figure(language: Language, diagram: &Diagram) -> Markup {
    let (under, over) = layers(diagram);
    html! {
        figure {
            (framed(diagram, &words::diagram(language, diagram), under, over))
            figcaption { (legend(language, diagram)) }
        }
    }
}

/// What lies beneath the lines of the grid, and what on top.
pub fn layers(diagram: &Diagram) -> (Markup, Markup) {
    let (cells, links) = (Cells::of(diagram), Links::of(diagram));
    let (arrows, mut taken) = arrows(diagram, &links);
    let marked = diagram.marked() & diagram.position.marks.unwrap_or_default();
    let shown = cells.pencil(Weight::Strong) | cells.pencil(Weight::Normal) | marked;
    taken.extend(shown.iter().map(|each| Spot::of(diagram, each).centre));
    taken.extend(label_places(diagram));
    let under = html! {
        (tint("unit", diagram.layout().cells_of_all(units(diagram))))
        (cages::tints(diagram))
        (tint("watched", diagram.cells))
    };
    let over = html! {
        (unit_edges(diagram))
        (arrows)
        (unmarked(diagram, &cells, links.candidates()))
        (names(diagram, shown, &mut taken))
        (marks(diagram, &cells, taken))
    };
    (under, over)
}

/// The units to shade. Where there are arrows, they show the way instead.
fn units(diagram: &Diagram) -> HouseSet {
    if diagram.view == View::Sums {
        diagram.all_units()
    } else if diagram.arrows.is_empty() || matches!(diagram.view, View::Digit(_)) {
        diagram.units()
    } else {
        HouseSet::EMPTY
    }
}

/// A line round each band, or without bands, round each unit. Units that are added up share one.
fn unit_edges(diagram: &Diagram) -> Markup {
    let layout = diagram.layout();
    html! {
        @for &(houses, role) in &diagram.bands {
            (outline(&format!("band {}", class(role)), layout.cells_of_all(houses)))
        }
        @if diagram.bands.is_empty() && diagram.view == View::Sums {
            @if diagram.houses.any() { (outline("edge summed", layout.cells_of_all(diagram.houses))) }
        } @else if diagram.bands.is_empty() {
            @for house in units(diagram) { (outline("edge", layout.cells_of(house))) }
        }
    }
}

/// The figures without a mark. Those `linked` get a ring, and what the argument does not need
/// is faint.
fn unmarked(diagram: &Diagram, cells: &Cells, linked: CandidateSet) -> Markup {
    let (watched, others) = (cells.pencil(Weight::Strong), cells.pencil(Weight::Normal));
    let rings = (linked & (watched | others)).iter();
    let rings = rings.map(|each| Spot::of(diagram, each));
    let near = diagram.layout().cells_of_all(units(diagram)) | linked.cells();
    let near = others & CandidateSet::in_cells(near, DigitSet::ALL);
    html! {
        @for Spot { centre, radius, .. } in rings {
            @let (x, y) = centre.rounded();
            circle.ring cx=(x) cy=(y) r=(radius - 1.0) {}
        }
        @if let View::Digit(_) = diagram.view {
            (large("given", cells.digits(Weight::Strong).chain(cells.digits(Weight::Normal))))
            (large("filled aside", cells.digits(Weight::Aside)))
            (large("lone", watched.iter()))
        } @else {
            g.behind { (digits(cells)) }
            (pencil_marks(diagram.layout(), "pencil", watched | near))
            (pencil_marks(diagram.layout(), "pencil faint", others - near))
        }
    }
}

pub fn legend(language: Language, diagram: &Diagram) -> Markup {
    let links = Links::of(diagram);
    let has_arrow = |strong| links.arrows.iter().any(|(link, _)| link.strong == strong);
    let line = |class: Option<&str>| html! { g.arrows { path class=[class] d="M1 12h21" {} } };
    html! {
        @if let View::Digit(digit) = diagram.view {
            span { (words::marks_only_for(language, digit)) }
        }
        @for each in &diagram.legend {
            @if diagram.names.iter().any(|name| each.is_only_for(name.sign)) {
                (sample(badge(Point::new(12.0, 12.0), each.role, each.sign), &each.meaning))
            } @else {
                (key(each))
            }
        }
        @if diagram.marks.iter().any(Mark::is_supposed) {
            (sample(html! { g.mark.one { (square(Point::new(12.0, 12.0), 9.0)) } }, &words::supposed(language)))
            (sample(html! { g.mark.one { circle cx="12" cy="12" r="10" {} } }, &words::deduced(language)))
        }
        @if diagram.cells.any() {
            (sample(html! { path.watched.swatch d="M2 2h20v20H2z" {} }, &cells_to_watch(language)))
        }
        @match links.detail {
            Detail::EveryLink => {
                @if has_arrow(true) { (sample(line(None), &words::strong_link(language))) }
                @if has_arrow(false) { (sample(line(Some("weak")), &words::weak_link(language))) }
            }
            Detail::Causes => (sample(line(None), &words::leads_to(language))),
            Detail::OnRequest => span.help hidden { (words::point_for_arrows(language)) },
        }
        @if links.groups().next().is_some() {
            (sample(html! { path.group d="M5 12h14" stroke-width="10" {} }, &words::group(language)))
        }
    }
}

pub fn key(key: &Key) -> Markup {
    let (class, meaning) = (class(key.role), &key.meaning);
    match key.sign {
        Sign::RuledOut => sample(cross(Point::new(12.0, 12.0), 9.0), meaning),
        Sign::Star => sample(
            html! { g class={ "mark " (class) } { circle.rim cx="12" cy="12" r="9" {} } },
            meaning,
        ),
        _ => html! { span { b class=(class) { (key.signs()) } " " (sentence(meaning)) } },
    }
}

fn sample(drawing: Markup, meaning: &Sentence) -> Markup {
    html! { span { svg viewBox="0 0 24 24" aria-hidden="true" { (drawing) } " " (meaning) } }
}
