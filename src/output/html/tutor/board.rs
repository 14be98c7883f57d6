//! The board: a drawing, under a grid of cells that can be tapped, focused and read aloud.

use maud::{Markup, html};

use super::{Screen, phrases};
use crate::board::{Candidate, CandidateSet, CellSet, DigitSet, HouseKind};
use crate::explain::diagram::{Colour, Content, Diagram, Figure, Flag, Sign, View};
use crate::explain::{And, Language, Sentence};
use crate::output::html::board::{Cells, flag_class, pencil_marks, queries, slot, squares, tint};
use crate::output::html::diagram::layers;
use crate::output::html::frame::{characters, framed, outline};
use crate::output::html::point::Point;
use crate::tutor::Activity;

pub fn board(screen: &Screen, diagram: &Diagram) -> Markup {
    let (language, layout) = (screen.language, diagram.layout());
    let cursor = diagram.cursor.map(|cell| cell.to_string());
    html! {
        div class={ "table size-" (layout.size()) } {
            div aria-hidden="true" { (drawing(screen, diagram)) }
            div.cells role="grid" tabindex="0" aria-multiselectable="true"
                aria-label=(phrases::grid(language)) aria-activedescendant=[cursor] {
                @for row in layout.houses_of_kind(HouseKind::Row) {
                    div role="row" {
                        @for cell in layout.cells_of(row) {
                            @let is_selected = diagram.cursor == Some(cell) || diagram.selected.contains(cell);
                            div id=(cell) role="gridcell" data-cell=(cell) aria-selected=(is_selected)
                                aria-label=(read_aloud(language, diagram, &diagram.content(cell))) {}
                        }
                    }
                }
            }
        }
    }
}

fn drawing(screen: &Screen, diagram: &Diagram) -> Markup {
    let cells = Cells::of(diagram);
    let (argument_under, argument_over) = layers(diagram);
    let doubtful = cells.flagged(Flag::Doubtful);
    let under = html! {
        // In an exercise, finding them may be the task.
        @if !matches!(screen.activity, Activity::Drilling(_)) { (tint("near", near_the_cursor(diagram))) }
        (tint("unit", diagram.outlined))
        (argument_under)
        (highlights(diagram))
        (tint("selected", diagram.selected | diagram.cursor.into_iter().collect()))
        (coloured_cells(diagram))
        (tint(flag_class(Flag::Doubtful), doubtful))
        (tint(flag_class(Flag::Wrong), cells.flagged(Flag::Wrong)))
    };
    let over = html! {
        @if diagram.outlined.any() { (outline("edge", diagram.outlined)) }
        (coloured_marks(diagram))
        (argument_over)
        (notes(diagram))
        (queries(doubtful))
        (warnings(cells.flagged(Flag::Wrong)))
        (squares("cursor", diagram.cursor.into_iter().collect(), 2.0))
    };
    framed(diagram, &Sentence::default(), under, over)
}

/// The cells that it sees, unless an argument needs the shading.
fn near_the_cursor(diagram: &Diagram) -> CellSet {
    let is_plain = diagram.view == View::Position
        && diagram.unfinished_boxes.is_none()
        && diagram.houses.is_empty()
        && (diagram.outlined | diagram.cells | diagram.selected).is_empty();
    match diagram.cursor {
        Some(cell) if is_plain => diagram.layout().peers(cell),
        _ => CellSet::EMPTY,
    }
}

/// Wherever the highlighted digit is written.
fn highlights(diagram: &Diagram) -> Markup {
    let Some(digit) = diagram.highlighted else {
        return html! {};
    };
    let cells = diagram.layout().cells();
    let is_pencilled = |cell| {
        let content = diagram.content(cell);
        content.pencilled(digit).is_some() || content.jotting.notes.contains(digit)
    };
    let pencilled = cells.filter(|cell| diagram.view == View::Position && is_pencilled(cell));
    html! {
        (tint("same", cells.filter(|cell| diagram.position.digits[cell] == Some(digit))))
        @for cell in pencilled {
            @let (x, y) = slot(diagram.layout(), Candidate::new(cell, digit)).rounded();
            circle.same cx=(x) cy=(y) r="10" {}
        }
    }
}

fn colour_class(colour: Colour) -> String {
    format!("colour-{}", colour.digit_twin())
}

/// Their letters tell the colours apart for those who cannot.
fn coloured_cells(diagram: &Diagram) -> Markup {
    html! {
        @for colour in Colour::ALL {
            @let coloured = diagram.jottings.iter().filter(|(_, jotting)| jotting.colour == Some(colour));
            @let cells: CellSet = coloured.map(|&(cell, _)| cell).collect();
            @let letter = |cell| (Point::corner(cell) + Point::new(54.0, 53.0), colour.cell_twin());
            (tint(&colour_class(colour), cells))
            (characters("colour-twin", cells.iter().map(letter)))
        }
    }
}

/// The first colour is a disc and the second a square.
fn coloured_marks(diagram: &Diagram) -> Markup {
    let radius = if diagram.layout().is_killer() { 7 } else { 9 };
    html! {
        @for &(cell, jotting) in &diagram.jottings {
            @for digit in diagram.layout().digits() {
                @if let Some(colour) = jotting.colour_of(digit) {
                    @let (x, y) = slot(diagram.layout(), Candidate::new(cell, digit)).rounded();
                    rect class={ "spot " (colour_class(colour)) } x=(x - radius) y=(y - radius) width=(2 * radius)
                        height=(2 * radius) rx=(if colour == Colour::First { radius } else { 0 }) {}
                }
            }
        }
    }
}

/// A candidate that is noted too is drawn once, as a candidate.
fn notes(diagram: &Diagram) -> Markup {
    let in_cell = |content: Content| {
        let candidates: DigitSet = content.pencil.iter().map(Figure::digit).collect();
        let notes = content.jotting.notes - candidates;
        CandidateSet::in_cell(content.cell, notes.filter(|_| content.digit.is_none()))
    };
    pencil_marks(
        diagram.layout(),
        "pencil note",
        diagram.contents().map(in_cell).collect(),
    )
}

/// A folded corner, so that a wrong cell is not told by its colour alone.
fn warnings(cells: CellSet) -> Markup {
    let corner = |cell| format!("M{}h16v16z", Point::corner(cell) + Point::new(44.0, 0.0));
    html! {
        @if cells.any() { path.warning d=(cells.iter().map(corner).collect::<String>()) {} }
    }
}

fn read_aloud(language: Language, diagram: &Diagram, content: &Content) -> Sentence {
    let (cell, layout, jotting) = (content.cell, diagram.layout(), content.jotting);
    let mut said = vec![Sentence::of(language, cell)];
    said.push(match &content.digit {
        Some(figure) if content.is_given => phrases::given(language, figure.digit()),
        Some(figure) => Sentence::of(language, figure.digit()),
        None => phrases::empty(language),
    });
    let candidates: DigitSet = content.pencil.iter().map(Figure::digit).collect();
    for (digits, phrase) in [
        (candidates, phrases::candidates as fn(_, _) -> _),
        (jotting.notes, phrases::notes),
        (content.signed(Sign::RuledOut), phrases::ruled_out),
    ] {
        if digits.any() {
            said.push(phrase(language, And(digits)));
        }
    }
    said.extend(
        jotting
            .colour
            .map(|colour| phrases::colour(language, colour.cell_twin())),
    );
    for digit in layout.digits() {
        let colour = jotting.colour_of(digit);
        said.extend(
            colour.map(|colour| phrases::digit_colour(language, digit, colour.cell_twin())),
        );
    }
    for (holds, phrase) in [
        (content.has(Flag::Wrong), phrases::wrong as fn(_) -> _),
        (content.has(Flag::Doubtful), phrases::in_doubt),
        (diagram.outlined.contains(cell), phrases::outlined),
    ] {
        if holds {
            said.push(phrase(language));
        }
    }
    if diagram.unfinished_boxes.is_none() {
        // Rows and columns are in its name, and regular boxes follow from them.
        let is_unusual = |kind| match kind {
            HouseKind::Row | HouseKind::Column => false,
            HouseKind::Box => layout.box_shape().is_none(),
            HouseKind::Diagonal | HouseKind::Window => true,
        };
        let houses = layout
            .houses_of(cell)
            .iter()
            .filter(|house| is_unusual(house.kind()));
        said.extend(houses.map(|house| Sentence::of(language, house)));
    }
    said.extend(
        layout
            .cage_of(cell)
            .map(|cage| Sentence::of(language, cage)),
    );
    Sentence::join(said, ", ")
}
