//! What the tutor says beside the board. It scrolls by itself, so it never covers a cell.

use maud::{Markup, html};

use super::{Screen, key_of, notice, pad, phrases};
use crate::board::{Cell, Layout};
use crate::explain::diagram::Diagram;
use crate::explain::{Paragraph, ProseLine};
use crate::output::html::diagram::legend;
use crate::output::html::point::{CELL, Point};
use crate::output::html::prose::{paragraph, sentence};

pub fn panel(screen: &Screen, diagram: &Diagram) -> Markup {
    let (language, view) = (screen.language, screen.view);
    html! {
        section.panel aria-label=(phrases::tutor(language)) {
            @if let Some(jpeg) = screen.photo { (photo(screen, diagram, jpeg)) }
            div.scroll data-key="scroll" tabindex="0" role="group" aria-label=(phrases::text(language)) {
                div.text aria-live="polite" {
                    p.status.loud[view.status_stands_out] { (sentence(&view.status)) }
                    div { (notice(&view.notice, screen.is_waiting)) }
                    @for lines in &view.text {
                        @let words = paragraph(&pointing_at_units(lines, diagram.layout()));
                        div.paragraph data-key=(key_of(&words)) { (words) }
                    }
                }
                div.legend { (legend(language, diagram)) }
            }
            (pad::chips(screen))
        }
    }
}

/// A line that names no cell lights the units that it begins with, which are its subject.
fn pointing_at_units(lines: &[ProseLine], layout: &Layout) -> Paragraph {
    let mut lines = lines.to_vec();
    for ProseLine { text, .. } in &mut lines {
        if text.cells().is_empty()
            && let Some(span) = text.spans.iter_mut().find(|span| !span.houses.is_empty())
        {
            span.cells = layout.cells_of_all(span.houses);
        }
    }
    lines
}

/// The cursor's cell as the photo shows it, and where there is room, the whole grid.
fn photo(screen: &Screen, diagram: &Diagram, jpeg: &str) -> Markup {
    let cell = diagram.cursor.unwrap_or(Cell::at(0, 0));
    let (corner, side) = (Point::corner(cell), diagram.layout().size() as f32 * CELL);
    let around = corner - Point::new(CELL, CELL) * 0.4;
    html! {
        div.photo data-key="photo" {
            svg.whole viewBox={ "0 0 " (side) " " (side) } role="img" aria-label=(phrases::photo(screen.language)) {
                g #photo {
                    image href={ "data:image/jpeg;base64," (jpeg) } width=(side) height=(side) {}
                    rect x=(corner.x) y=(corner.y) width=(CELL) height=(CELL) fill="none" stroke="#e8590c" stroke-width="3" {}
                }
            }
            svg.close-up viewBox={ (around) " " (1.8 * CELL) " " (1.8 * CELL) } role="img"
                aria-label=(phrases::photo_of(screen.language, cell)) { use href="#photo" {} }
        }
    }
}
