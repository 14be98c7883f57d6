//! A step's picture: the position with its units, cells, marks and arrows, and their legend.

use maud::{Markup, html};

use super::arrows::arrows;
use super::board::{digits, large, outline, pencil_marks, tint};
use super::frame::Frame;
use super::links::{Detail, Links};
use super::marks::{STAR, Spot, cross, marked, marks, square};
use super::names::{badge, names};
use super::point::Point;
use super::prose::{class, sentence};
use crate::board::{CandidateSet, DigitSet, HouseSet};
use crate::words::picture::{Key, Picture, View, cells_to_watch};
use crate::words::{Language, Role, Sentence, page as words};

/// More units than this would cover the grid, and point at nothing.
const MOST_UNITS: usize = 4;

/// `supposed` are the signs of the marks that the argument supposes.
pub fn figure(language: Language, picture: &Picture, supposed: &[String]) -> Markup {
    let layout = picture.grid.layout();
    let links = Links::of(picture);
    let (arrows, mut taken) = arrows(picture, &links);
    let shown = shown(picture);
    taken.extend(shown.iter().map(|each| Spot::of(picture, each).centre));
    let under = html! {
        (tint("unit", layout.cells_of_all(units(picture))))
        (tint("watched", picture.cells))
    };
    let over = html! {
        @for house in units(picture) { (outline("edge", layout.cells_of(house))) }
        (arrows)
        (unmarked(picture, shown - marked(picture), links.candidates()))
        (names(picture, shown, &mut taken))
        (marks(picture, supposed, taken))
    };
    let about = picture.cells | marked(picture).cells();
    let description = words::picture(language, &picture.grid, about);
    html! {
        figure {
            (Frame::Numbered.draw(layout, &description, under, over))
            (legend(language, picture, &links, !supposed.is_empty()))
        }
    }
}

/// The units to point out. Where there are arrows, they show the way instead.
fn units(picture: &Picture) -> HouseSet {
    let is_clear = picture.arrows.is_empty() || matches!(picture.view, View::Digit(_));
    match is_clear && picture.houses.len() <= MOST_UNITS {
        true => picture.houses,
        false => HouseSet::EMPTY,
    }
}

fn shown(picture: &Picture) -> CandidateSet {
    match picture.view {
        View::Digit(digit) => CandidateSet::of_digit(digit, picture.grid.spots(digit)),
        _ => picture.grid.open(),
    }
}

/// The digits and the `candidates` without a mark. Those `linked` get a ring, and what the
/// argument does not need is faint.
fn unmarked(picture: &Picture, candidates: CandidateSet, linked: CandidateSet) -> Markup {
    let grid = &picture.grid;
    let placed = grid.digits().placed().collect::<CandidateSet>() - marked(picture);
    let written = grid.digits().within(placed.cells());
    let rings = (linked & candidates).iter();
    let rings = rings.map(|each| Spot::of(picture, each));
    let near = picture.cells | grid.layout().cells_of_all(units(picture)) | linked.cells();
    let near = CandidateSet::in_cells(near, DigitSet::ALL);
    html! {
        @for Spot { centre, radius, .. } in rings {
            @let (x, y) = centre.rounded();
            circle.ring cx=(x) cy=(y) r=(radius - 1.0) {}
        }
        @if let View::Digit(digit) = picture.view {
            (large("given", written.placed().filter(|each| each.digit == digit)))
            (large("filled aside", written.placed().filter(|each| each.digit != digit)))
            (large("lone", candidates.iter()))
        } @else {
            g.behind { (digits(&written, grid.givens())) }
            (pencil_marks("pencil", candidates & near))
            (pencil_marks("pencil faint", candidates - near))
        }
    }
}

fn legend(language: Language, picture: &Picture, links: &Links, supposes: bool) -> Markup {
    let has_arrow = |strong| links.arrows.iter().any(|(link, _)| link.strong == strong);
    let line = |class: Option<&str>| html! { g.arrows { path class=[class] d="M1 12h21" {} } };
    html! {
        figcaption {
            @if let View::Digit(digit) = picture.view {
                span { (words::marks_only_for(language, digit)) }
            }
            @for each in &picture.legend {
                @if picture.names.iter().any(|name| name.sign == each.sign) {
                    (sample(badge(Point::new(12.0, 12.0), each.role, &each.sign), &each.meaning))
                } @else {
                    (key(each))
                }
            }
            @if supposes {
                (sample(html! { g.mark.one { (square(Point::new(12.0, 12.0), 9.0)) } }, &words::supposed(language)))
                (sample(html! { g.mark.one { circle cx="12" cy="12" r="10" {} } }, &words::deduced(language)))
            }
            @if picture.cells.any() {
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
}

pub fn key(
    Key {
        role,
        sign,
        meaning,
    }: &Key,
) -> Markup {
    let class = class(*role);
    match (role, sign.as_str()) {
        (Role::RuledOut, _) => sample(cross(Point::new(12.0, 12.0), 9.0), meaning),
        (_, STAR) => sample(
            html! { g class={ "mark " (class) } { circle.rim cx="12" cy="12" r="9" {} } },
            meaning,
        ),
        _ => html! { span { b class=(class) { (sign) } " " (sentence(meaning)) } },
    }
}

fn sample(drawing: Markup, meaning: &Sentence) -> Markup {
    html! { span { svg viewBox="0 0 24 24" aria-hidden="true" { (drawing) } " " (meaning) } }
}
