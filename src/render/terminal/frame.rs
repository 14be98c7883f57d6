//! The frame round the cells of a layout, whatever is written in them.

use super::block::{Block, WIDTH, columns, pad, pieces};
use crate::board::{Cell, CellSet, House, HouseKind, Layout, Rules};
use crate::words::{Role, Sentence};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Frame {
    /// With rows, columns and irregular boxes numbered, and room for a sign after each digit.
    Numbered,
    /// As puzzles are passed around, so that it can be read again.
    Bare,
}

/// Where lines meet, by whether one goes up (1), down (2), left (4) and right (8).
pub(super) const JOINTS: [char; 16] = [
    ' ', '│', '│', '│', '─', '┘', '┐', '┤', '─', '└', '┌', '├', '─', '┴', '┬', '┼',
];

/// What stands in the gap before each cell of a diagonal or window.
pub(super) fn sign_of(house: House) -> Option<char> {
    match house.kind() {
        HouseKind::Diagonal => Some(['\\', '/'][house.position()]),
        HouseKind::Window => Some('░'),
        _ => None,
    }
}

impl Frame {
    /// The cells `bracketed` stand in square brackets.
    pub fn draw(
        self,
        layout: &Layout,
        bracketed: CellSet,
        text: impl Fn(Cell) -> Sentence,
    ) -> Block {
        let size = layout.size();
        let texts = layout.cells().iter().map(|cell| {
            let closing = Role::Plain.text(if bracketed.contains(cell) { "]" } else { "" });
            Sentence::join([text(cell), closing], "")
        });
        let texts: Vec<Sentence> = texts.collect();
        let has_signs = self == Self::Numbered || layout.rules() != Rules::NONE;
        let least = 1 + usize::from(has_signs);
        let widest = |column| {
            texts
                .iter()
                .skip(column)
                .step_by(size)
                .map(columns)
                .fold(least, usize::max)
        };
        let mut lattice = Lattice {
            frame: self,
            layout,
            widths: (0..size).map(widest).collect(),
        };
        // The widest cells get two lines, except in a frame that must be read again.
        while self == Self::Numbered && columns(&lattice.rule(0)) > WIDTH {
            lattice
                .widths
                .iter_mut()
                .max()
                .into_iter()
                .for_each(|widest| *widest -= 1);
        }
        let mut block = Block::default();
        if self == Self::Numbered {
            block.push(lattice.line(' ', |_| ' ', |column| (' ', Role::Faint.text(column + 1))));
        }
        for (row, texts) in texts.chunks(size).enumerate() {
            if (0..size).any(|column| lattice.has_top(row, column)) || lattice.is_irregular() {
                block.push(lattice.rule(row));
            }
            let parts: Vec<_> = texts
                .iter()
                .zip(&lattice.widths)
                .map(|(text, &width)| pieces(text, width))
                .collect();
            for line in 0..parts.iter().map(Vec::len).max().unwrap_or(1) {
                let number = if line == 0 {
                    char::from(b'1' + row as u8)
                } else {
                    ' '
                };
                let bar = |column| {
                    if lattice.has_left(row, column) {
                        '│'
                    } else {
                        ' '
                    }
                };
                block.push(lattice.line(number, bar, |column| {
                    let cell = Cell::at(row, column);
                    let lead = match line {
                        0 if bracketed.contains(cell) => '[',
                        _ => lead(layout, cell),
                    };
                    (lead, parts[column].get(line).cloned().unwrap_or_default())
                }));
            }
        }
        block.push(lattice.rule(size));
        block
    }
}

/// A diagonal's sign hides a window's, which the rest of the window still shows.
fn lead(layout: &Layout, cell: Cell) -> char {
    layout
        .houses_of(cell)
        .iter()
        .find_map(sign_of)
        .unwrap_or(' ')
}

/// The columns of a frame, and the borders of the boxes between them.
struct Lattice<'a> {
    frame: Frame,
    layout: &'a Layout,
    widths: Vec<usize>,
}

impl Lattice<'_> {
    fn is_irregular(&self) -> bool {
        self.layout.box_shape().is_none()
    }

    /// None outside the grid.
    fn block(&self, row: Option<usize>, column: Option<usize>) -> Option<House> {
        let (row, column) = (row?, column?);
        (row.max(column) < self.layout.size()).then(|| self.layout.block(Cell::at(row, column)))
    }

    fn has_top(&self, row: usize, column: usize) -> bool {
        self.block(row.checked_sub(1), Some(column)) != self.block(Some(row), Some(column))
    }

    fn has_left(&self, row: usize, column: usize) -> bool {
        self.block(Some(row), column.checked_sub(1)) != self.block(Some(row), Some(column))
    }

    /// Whether there is room for a border before `column`.
    fn has_slot(&self, column: usize) -> bool {
        self.is_irregular() || self.has_left(0, column)
    }

    /// The room after the text of `column`. Irregular boxes have none to spare in a numbered frame.
    fn trail(&self, column: usize) -> usize {
        usize::from(
            self.has_slot(column + 1) && !(self.is_irregular() && self.frame == Frame::Numbered),
        )
    }

    fn margin(&self, number: char) -> Sentence {
        match self.frame {
            Frame::Numbered if number == ' ' => Role::Plain.text("  "),
            Frame::Numbered => Role::Faint.text(format_args!("{number} ")),
            Frame::Bare => Sentence::default(),
        }
    }

    /// The borders above `row`. An irregular box has its number above its first cell.
    fn rule(&self, row: usize) -> Sentence {
        let mut rule = String::new();
        for column in 0..=self.layout.size() {
            if self.has_slot(column) {
                let up = row
                    .checked_sub(1)
                    .is_some_and(|above| self.has_left(above, column));
                let left = column
                    .checked_sub(1)
                    .is_some_and(|before| self.has_top(row, before));
                let ways = [
                    up,
                    self.has_left(row, column),
                    left,
                    self.has_top(row, column),
                ];
                rule.push(
                    JOINTS[ways
                        .iter()
                        .rfold(0, |index, &way| 2 * index + usize::from(way))],
                );
            }
            if let Some(width) = self.widths.get(column) {
                let stroke = if self.has_top(row, column) {
                    '─'
                } else {
                    ' '
                };
                let number = self.number_at(row, column).unwrap_or(stroke);
                rule.push(number);
                rule.extend(std::iter::repeat_n(stroke, width + self.trail(column)));
            }
        }
        let mut line = self.margin(' ');
        line.push(&rule, Role::Faint);
        line
    }

    fn number_at(&self, row: usize, column: usize) -> Option<char> {
        let block = self.block(Some(row), Some(column))?;
        let is_first = self.layout.cells_of(block).first() == Some(Cell::at(row, column));
        let is_numbered = self.is_irregular() && self.frame == Frame::Numbered;
        (is_first && is_numbered).then(|| char::from(b'1' + block.position() as u8))
    }

    /// `bar` gives the border before each column, and `cell` its text and the character before that.
    fn line(
        &self,
        number: char,
        bar: impl Fn(usize) -> char,
        cell: impl Fn(usize) -> (char, Sentence),
    ) -> Sentence {
        let sign = |sign: char| match sign {
            ' ' | '[' => Role::Plain.text(sign),
            _ => Role::Faint.text(sign),
        };
        let mut line = self.margin(number);
        for column in 0..=self.layout.size() {
            if self.has_slot(column) {
                line.append(&sign(bar(column)));
            }
            if let Some(width) = self.widths.get(column) {
                let (lead, mut text) = cell(column);
                pad(&mut text, width + self.trail(column));
                line.append(&sign(lead));
                line.append(&text);
            }
        }
        line
    }
}
