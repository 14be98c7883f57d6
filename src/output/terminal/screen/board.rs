//! A diagram in cells of a fixed size.

use ratatui::layout::Rect;

use super::marks::{self, Line};
use super::{Canvas, Geometry, lattice};
use crate::board::{Cell, CellSet, DigitSet};
use crate::explain::diagram::{Content, Diagram, Figure, Flag, Region, Side, Sign, View, Weight};
use crate::explain::language::parts::grouped;
use crate::explain::{And, Language, Role, Sentence, phrases};
use crate::output::terminal::block::columns;
use crate::output::terminal::{Block, cell, legend};

/// The colour of the player's own digits.
const OWN: Role = Role::OnlyInLine;

/// How marks were shortened to fit their cells.
#[derive(Clone, Copy, Default)]
pub struct Shortened {
    /// The cells that have no room for all of them.
    cut: CellSet,
    /// What the first cell lacks that lists only that.
    lacking: Option<DigitSet>,
}

/// What the signs of `diagram` mean, and the marks of those cut cells that an argument is about.
pub fn legend(
    language: Language,
    diagram: &Diagram,
    geometry: Geometry,
    Shortened { cut, lacking }: Shortened,
    width: usize,
) -> Block {
    let mut entries = if diagram.view == View::Position || geometry.has_marks_in_squares() {
        legend::entries(&diagram.legend)
    } else {
        legend::all_entries(language, diagram)
    };
    if diagram.layout().is_killer() {
        let of_the_frame = legend::frame_entries(language, diagram);
        entries.retain(|entry| !of_the_frame.contains(entry));
        if is_untouched(diagram) {
            entries.extend(of_the_frame);
        }
    }
    if let Some(digits) = lacking {
        let sample = format!("{}{digits}", marks::ALL_BUT);
        entries.push(all_but(language, &sample, And(digits)).in_role(Role::Faint));
    }
    if cut.any() {
        entries.push(no_room(language, marks::CUT).in_role(Role::Faint));
    }
    let cited = cut & (diagram.cells | diagram.marked().cells() | diagram.outlined);
    let marks = cited
        .iter()
        .map(|cell| (cell::pencilled(&diagram.content(cell)), cell));
    for (marks, cells) in grouped::<_, _, CellSet>(marks) {
        let names = cells.iter().map(|cell| Sentence::of(language, cell));
        entries.push(Sentence::join([Sentence::join(names, ", "), marks], " "));
    }
    legend::legend(&entries, width)
}

/// Whether there are only givens, and nothing is pointed at. Later the panel needs the room.
fn is_untouched(diagram: &Diagram) -> bool {
    let position = &diagram.position;
    diagram.view == View::Position
        && position.digits.filled() == position.given_cells()
        && !diagram.has_pencil()
        && diagram.outlined.is_empty()
}

/// Whether some cell has more marks than its line can hold.
pub fn is_crowded(diagram: &Diagram, geometry: Geometry) -> bool {
    let width = geometry.cell_width;
    let length = |content: Content| Line::whole(&content, diagram.view, width, true).len();
    let empty = diagram.contents().filter(|content| content.digit.is_none());
    empty.map(length).any(|length| length > width.into())
}

pub fn draw(canvas: &mut Canvas, geometry: Geometry, diagram: &Diagram) -> Shortened {
    lattice::draw(canvas, geometry, diagram);
    let mut shortened = Shortened::default();
    for content in diagram.contents() {
        let area = geometry.area_of(content.cell);
        for point in area.positions() {
            canvas.put(point.x, point.y, ' ', Role::Plain);
        }
        if let Some(colour) = content.jotting.colour {
            canvas.put(area.x, area.y, colour.cell_twin(), Role::Plain);
        }
        let (x, y) = (area.x + (area.width - 1) / 2, area.y + area.height / 2);
        if let Some(figure) = &content.digit {
            canvas.line(x, y, &large(&content, figure, geometry));
        } else if content.has(Flag::Doubtful) {
            canvas.line(x, y, &Role::SecondCase.text(" ?"));
        } else if geometry.has_marks_in_squares() {
            marks::in_square(canvas, area, &content, diagram.highlighted);
        } else {
            marks_in_line(canvas, area, &content, diagram, &mut shortened);
        }
        if let Some(colour) = content.jotting.colour {
            canvas.tint(area, colour);
        }

        let is_wrong = content.has(Flag::Wrong);
        if is_wrong && content.digit.is_none() {
            canvas.put(area.right(), y, '#', Role::Wrong);
        }
        let digit = content.digit.as_ref().map(Figure::digit);
        if diagram.cursor == Some(content.cell) {
            canvas.reverse(area);
            let [left, right] = brackets(diagram, content.cell);
            canvas.put(area.x - 1, y, left, Role::Strong);
            canvas.put(area.right(), y, right, Role::Strong);
        } else if diagram.selected.contains(content.cell) {
            canvas.reverse(area);
        } else if digit.is_some() && digit == diagram.highlighted && !is_wrong {
            canvas.highlight(Rect::new(x - 1, y, 3, 1));
        }
    }
    shortened
}

/// The cursor's brackets hide the walls beside `cell`, so they are round where its cage goes on.
fn brackets(diagram: &Diagram, cell: Cell) -> [char; 2] {
    let cage = diagram.layout().cage_of(cell);
    let cage = Region::of(cage.map_or(CellSet::EMPTY, |cage| cage.cells));
    [(Side::Left, '(', '['), (Side::Right, ')', ']')]
        .map(|(side, round, square)| cage.beyond(cell, side).map_or(square, |_| round))
}

/// The cell's digit with its sign.
fn large(content: &Content, figure: &Figure, geometry: Geometry) -> Sentence {
    let digit = figure.digit();
    if content.has(Flag::Doubtful) {
        return Role::SecondCase.text(format_args!("{digit}?"));
    }
    if content.has(Flag::Wrong) {
        return Role::Wrong.text(format_args!("{digit}#"));
    }
    match (figure.mark(), figure.weight) {
        (Some(mark), _) => mark.role.text(format_args!("{digit}{}", mark.sign)),
        // Among squares of faint marks, a faint digit would pass for one.
        (None, Weight::Aside) if !geometry.has_marks_in_squares() => Role::Faint.text(digit),
        (None, _) if content.is_given => Role::Given.text(digit),
        (None, _) => OWN.text(digit),
    }
}

/// They go on in the line below, unless the frame is there.
fn marks_in_line(
    canvas: &mut Canvas,
    area: Rect,
    content: &Content,
    diagram: &Diagram,
    shortened: &mut Shortened,
) {
    let below = Rect::new(area.x, area.bottom(), area.width, 1);
    let width = usize::from(area.width);
    let room = width * if canvas.is_free(below) { 2 } else { 1 };
    let is_unicode = canvas.style.unicode;
    let mut line = Line::whole(content, diagram.view, area.width, is_unicode);
    let digits = diagram.layout().digits();
    if diagram.view == View::Position && line.len() > width {
        let brief = |room| Line::brief(content, digits, room, is_unicode);
        // Between the cells of a cage, a second line could belong to either.
        if diagram.layout().is_killer() && brief(width).len() <= width {
            line = brief(width);
        } else if line.len() + usize::from(line.parts_a_pair_at(width)) > room {
            line = brief(room);
        }
        if room > width {
            line.keep_pairs_whole(width);
        }
    } else if line.len() > room && !content.has_marks() && content.tags().is_empty() {
        line = Line::all_but(content, digits, room).unwrap_or(line);
    }
    shortened.lacking = shortened.lacking.or(line.lacking());
    if line.len() > room {
        shortened.cut.insert(content.cell);
        let conclusions = [Sign::RuledOut, Sign::Proved].map(|sign| cell::concluded(content, sign));
        line.cut(room, conclusions.iter().map(columns).sum());
    }
    line.draw(canvas, area, diagram.highlighted);
}

phrases! {
    fn all_but(sample: &str, digits: And<DigitSet>) {
        en: "{sample} all but {digits}",
        de: "{sample} alle außer {digits}",
    }
    fn no_room(sign: char) {
        en: "{sign} more than the cell can show",
        de: "{sign} mehr, als ins Feld passt",
    }
}
