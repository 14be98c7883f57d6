//! The frame round 81 cells, whatever is written in them.

use std::array;

use super::block::{columns, pad, pieces};
use super::{Block, WIDTH};
use crate::board::{Cell, CellSet};
use crate::words::{Role, Sentence};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Frame {
    /// With rows and columns numbered, and room for a sign after each digit.
    Numbered,
    /// As puzzles are passed around, so that it can be read again.
    Bare,
}

/// What stands in each cell. An opening bracket stands in the gap before it.
fn texts(bracketed: CellSet, text: impl Fn(Cell) -> Sentence) -> [Sentence; 81] {
    array::from_fn(|index| {
        let cell = Cell::from_index(index);
        let mut text = text(cell);
        if bracketed.contains(cell) {
            text.push("]", Role::Plain);
        }
        text
    })
}

impl Frame {
    /// The cells `bracketed` stand in square brackets.
    pub fn draw(self, bracketed: CellSet, text: impl Fn(Cell) -> Sentence) -> Block {
        let cells = texts(bracketed, text);
        let mut widths = self.widths(&cells);
        // The widest cells get two lines, except in a frame that must be read again.
        while self == Self::Numbered && !self.has_room(&widths) {
            widths
                .iter_mut()
                .max()
                .into_iter()
                .for_each(|widest| *widest -= 1);
        }
        let mut block = Block::default();
        if self == Self::Numbered {
            let numbers = |column: usize| (' ', Role::Faint.text(column + 1));
            block.push(self.row(' ', ' ', &widths, numbers));
        }
        for row in 0..9 {
            if row % 3 == 0 {
                block.push(self.border(
                    if row == 0 {
                        ['┌', '┬', '┐']
                    } else {
                        ['├', '┼', '┤']
                    },
                    &widths,
                ));
            }
            let parts: [_; 9] =
                array::from_fn(|column| pieces(&cells[9 * row + column], widths[column]));
            for line in 0..parts.iter().map(Vec::len).max().unwrap_or(1) {
                let number = if line == 0 {
                    char::from(b'1' + row as u8)
                } else {
                    ' '
                };
                block.push(self.row(number, '│', &widths, |column| {
                    let opens = line == 0 && bracketed.contains(Cell::at(row, column));
                    (
                        if opens { '[' } else { ' ' },
                        parts[column].get(line).cloned().unwrap_or_default(),
                    )
                }));
            }
        }
        block.push(self.border(['└', '┴', '┘'], &widths));
        block
    }

    fn has_room(self, widths: &[usize; 9]) -> bool {
        columns(&self.border(['+'; 3], widths)) <= WIDTH
    }

    /// Each column as wide as its widest cell.
    fn widths(self, cells: &[Sentence; 81]) -> [usize; 9] {
        let least = if self == Self::Numbered { 2 } else { 1 };
        array::from_fn(|column| {
            cells
                .iter()
                .skip(column)
                .step_by(9)
                .map(columns)
                .fold(least, usize::max)
        })
    }

    fn margin(self, number: char) -> Sentence {
        match self {
            Self::Numbered => Role::Faint.text(format_args!("{number} ")),
            Self::Bare => Sentence::default(),
        }
    }

    fn border(self, [left, middle, right]: [char; 3], widths: &[usize; 9]) -> Sentence {
        let stretches: Vec<_> = widths
            .chunks(3)
            .map(|three| "─".repeat(three.iter().sum::<usize>() + 4))
            .collect();
        let mut line = self.margin(' ');
        line.push(
            &format!("{left}{}{right}", stretches.join(&middle.to_string())),
            Role::Faint,
        );
        line
    }

    /// `cell` gives each column's text and the character before it.
    fn row(
        self,
        number: char,
        bar: char,
        widths: &[usize; 9],
        cell: impl Fn(usize) -> (char, Sentence),
    ) -> Sentence {
        let role = |character: char| {
            if character == ' ' {
                Role::Plain
            } else {
                Role::Faint
            }
        };
        let bar = role(bar).text(bar);
        let mut line = if number == ' ' && self == Self::Numbered {
            Role::Plain.text("  ")
        } else {
            self.margin(number)
        };
        line.append(&bar);
        for (column, &width) in widths.iter().enumerate() {
            let (lead, mut text) = cell(column);
            pad(&mut text, width + usize::from(column % 3 == 2));
            line.append(&Role::Plain.text(lead));
            line.append(&text);
            if column % 3 == 2 {
                line.append(&bar);
            }
        }
        line
    }
}
