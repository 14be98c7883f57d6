//! What stands in the cells: digits, pencil marks, and the picture of a step.

use ratatui::layout::Rect;

use super::{Canvas, Geometry, lattice};
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, Puzzle};
use crate::render::terminal::block::pieces;
use crate::render::terminal::{Block, legend, picture};
use crate::words::picture::{Mark, PROVED, Picture, RULED_OUT, View};
use crate::words::play::tutor::Page;
use crate::words::{Language, Role, Sentence};

/// The colour of the player's own digits.
const OWN: Role = Role::OnlyInLine;

pub struct Board {
    position: Puzzle,
    pub cursor: Option<Cell>,
    pub highlighted: Option<Digit>,
    pub wrong: CellSet,
    pub doubtful: CellSet,
    outlined: CellSet,
    picture: Option<Picture>,
    /// Whether the picture's candidates take the place of the player's marks.
    has_all_marks: bool,
}

impl Board {
    pub fn new(position: Puzzle) -> Self {
        let clashes = position.clashes();
        Self {
            wrong: clashes.iter().flat_map(|clash| clash.cells).collect(),
            position,
            cursor: None,
            highlighted: None,
            doubtful: CellSet::EMPTY,
            outlined: CellSet::EMPTY,
            picture: None,
            has_all_marks: false,
        }
    }

    /// Shows what goes with the text of `page`.
    pub fn illustrate(&mut self, page: &Page) {
        (self.outlined, self.highlighted) = (page.outlined, page.digit);
        self.wrong |= page.wrong;
        self.picture.clone_from(&page.picture);
        if let Some(shown) = &mut self.picture {
            // The cursor would hide signs.
            self.cursor = self.cursor.filter(|_| page.awaits_a_move);
            self.has_all_marks = !page.needs_no_marks;
            if self.has_all_marks {
                self.position = shown.grid.to_puzzle();
            }
            if matches!(shown.view, View::Unit(_)) {
                shown.view = View::Candidates;
            }
        }
    }

    pub fn position(&self) -> &Puzzle {
        &self.position
    }

    /// What the picture's signs mean.
    pub fn legend(&self, language: Language, geometry: Geometry, width: usize) -> Block {
        let keys = match &self.picture {
            Some(shown) if self.has_all_marks && !geometry.has_marks_in_squares() => {
                picture::keys(language, shown)
            }
            Some(shown) => shown.legend.clone(),
            None => Vec::new(),
        };
        legend(&keys, width)
    }

    pub fn draw(&self, canvas: &mut Canvas, geometry: Geometry) {
        let layout = &self.position.layout;
        lattice::draw(canvas, geometry, layout, self.outlined);
        for cell in layout.cells() {
            let area = geometry.area_of(cell);
            for point in area.positions() {
                canvas.put(point.x, point.y, ' ', Role::Plain);
            }
            let middle = (area.x + (area.width - 1) / 2, area.y + area.height / 2);
            match self.centred(cell) {
                Some(text) => canvas.line(middle.0, middle.1, &text),
                None if geometry.has_marks_in_squares() => self.marks_in_square(canvas, area, cell),
                None => self.marks_in_line(canvas, area, cell),
            }
            let is_wrong = self.wrong.contains(cell);
            if is_wrong && self.position.digits[cell].is_none() {
                canvas.put(area.right(), middle.1, '#', Role::Wrong);
            }
            let is_same =
                self.highlighted.is_some() && self.position.digits[cell] == self.highlighted;
            if self.cursor == Some(cell) {
                canvas.reverse(area);
                canvas.put(area.x - 1, middle.1, '[', Role::Strong);
                canvas.put(area.right(), middle.1, ']', Role::Strong);
            } else if is_same && !is_wrong {
                canvas.highlight(Rect::new(middle.0 - 1, middle.1, 3, 1));
            }
        }
    }

    /// The cell's digit with its sign, or the digit that a single puts there.
    fn centred(&self, cell: Cell) -> Option<Sentence> {
        let marks = self.picture.iter().flat_map(|shown| &shown.marks);
        let mark = marks.clone().rfind(|mark| mark.candidate.cell == cell);
        let doubt = self.doubtful.contains(cell);
        let Some(digit) = self.position.digits[cell] else {
            let single = mark.filter(|_| !self.has_all_marks);
            let single = single.map(|mark| {
                (mark.role).text(format_args!("{}{}", mark.candidate.digit, mark.sign))
            });
            return single.or(doubt.then(|| Role::SecondCase.text(" ?")));
        };
        let is_beside_the_point = self.has_all_marks
            && (self.picture.iter())
                .any(|shown| matches!(shown.view, View::Digit(one) if one != digit));
        let (role, sign) = match mark {
            _ if doubt => (Role::SecondCase, "?"),
            _ if self.wrong.contains(cell) => (Role::Wrong, "#"),
            Some(mark) => (mark.role, mark.sign.as_str()),
            None if is_beside_the_point => (Role::Faint, ""),
            None if self.position.given_cells().contains(cell) => (Role::Given, ""),
            None => (OWN, ""),
        };
        Some(role.text(format_args!("{digit}{sign}")))
    }

    fn marks(&self, cell: Cell) -> DigitSet {
        self.position.marks.unwrap_or_default().digits_in(cell)
    }

    fn pattern(&self) -> Option<&Picture> {
        self.picture.as_ref().filter(|_| self.has_all_marks)
    }

    /// Three by three. A result's sign follows its digit, and other signs run down the left.
    fn marks_in_square(&self, canvas: &mut Canvas, area: Rect, cell: Cell) {
        let is_result = |mark: &&Mark| [RULED_OUT, PROVED].contains(&mark.sign.as_str());
        for digit in self.marks(cell) {
            let index = digit.index() as u16;
            let (x, y) = (area.x + 1 + index % 3 * 2, area.y + index / 3);
            let candidate = Candidate::new(cell, digit);
            let marks = || {
                self.pattern()
                    .into_iter()
                    .flat_map(|shown| shown.marks_on(candidate))
            };
            let is_watched = self.pattern().is_some_and(|shown| match shown.view {
                View::Digit(one) => one == digit,
                _ => shown.cells.contains(cell),
            });
            let unmarked = if is_watched { Role::Plain } else { Role::Faint };
            let role = marks().last().map_or(unmarked, |mark| mark.role);
            canvas.put(x, y, digit.ascii().into(), role);
            if let Some(sign) = marks()
                .find(is_result)
                .and_then(|mark| mark.sign.chars().next())
            {
                canvas.put(x + 1, y, sign, role);
            } else if self.highlighted == Some(digit) {
                canvas.highlight(Rect::new(x, y, 1, 1));
            }
        }
        if let Some(shown) = self.pattern() {
            let marks = shown.marks.iter();
            let marks = marks.filter(|mark| mark.candidate.cell == cell && !is_result(mark));
            let tags = pieces(&picture::tags(shown, cell, marks), 1);
            let tags = tags.iter().filter(|tag| tag.to_string() != ",");
            for (y, tag) in (area.top()..area.bottom()).zip(tags) {
                canvas.line(area.x, y, tag);
            }
        }
    }

    /// As `solve` writes them. What the cell cannot hold goes into the line below it.
    fn marks_in_line(&self, canvas: &mut Canvas, area: Rect, cell: Cell) {
        let text = match self.pattern() {
            Some(shown) if let View::Digit(digit) = shown.view => {
                let sign = picture::on_map(shown, cell, digit);
                let indent = usize::from(area.width - 1) / 2;
                let indent = if sign.to_string().len() > 2 {
                    0
                } else {
                    indent
                };
                Sentence::join([Role::Plain.text(" ".repeat(indent)), sign], "")
            }
            Some(shown) => picture::pencilled(shown, cell),
            // A lone mark must not look like a placed digit.
            None if let Some(only) = self.marks(cell).only() => {
                Role::Faint.text(format_args!("{only}."))
            }
            None => Role::Faint.text(self.marks(cell)),
        };
        let mut lines = pieces(&text, area.width.into());
        if lines.len() > 2 {
            // The end stays, as it has the result.
            let signs = pieces(&text, 1);
            let end = &signs[signs.len() + 1 - usize::from(area.width)..];
            lines[1] = Sentence::join([&[Role::Faint.text('…')], end].concat(), "");
        }
        for (y, line) in (area.y..).zip(lines.iter().take(2)) {
            canvas.line(area.x, y, line);
            let is_same = |sign: char| {
                self.highlighted
                    .is_some_and(|digit| sign == char::from(digit.ascii()))
            };
            if let Some(offset) = line.to_string().chars().position(is_same) {
                canvas.highlight(Rect::new(area.x + offset as u16, y, 1, 1));
            }
        }
    }
}
