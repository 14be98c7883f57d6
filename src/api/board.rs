//! Making a board, looking at it, and moves.

use std::fmt;
use std::str::FromStr;

use super::error::Error;
use super::layout::{Candidate, Cell, Layout};
use super::step::Step;
use crate::board::{self, CandidateSet, Digit, Digits};
use crate::input;

/// A puzzle on any [`Layout`], with the digits and pencil marks of whoever plays it. It may be
/// improper, and the player may be wrong.
///
/// It displays as the one line that `sudoku show --format line` prints: its digits and its layout.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board(pub(super) board::Puzzle);

impl Board {
    /// A puzzle of these givens, row by row, with 0 for an empty cell.
    pub fn new(layout: &Layout, givens: &[u8]) -> Result<Self, Error> {
        let cells = layout.0.cells();
        let (expected, found) = (cells.len(), givens.len());
        if found != expected {
            return Err(Error::CellCount { expected, found });
        }
        let mut digits = Digits::EMPTY;
        for (cell, &digit) in cells.iter().zip(givens).filter(|&(_, &digit)| digit != 0) {
            digits[cell] = Some(digit_of(&layout.0, Cell::of(cell), digit)?);
        }
        Ok(Self(board::Puzzle::new(layout.0.clone(), digits)))
    }

    /// Every puzzle of a file in any text form that the command line reads, each in its place.
    /// [`str::parse`] takes a text of just one.
    pub fn read_all(bytes: &[u8]) -> Vec<Result<Self, Error>> {
        let board = |record: input::Record| match record.puzzle {
            Ok(puzzle) => Ok(Self(puzzle)),
            Err(error) => Err(Error::unreadable(record.line, &error)),
        };
        input::all(bytes).into_iter().map(board).collect()
    }

    /// The puzzle in a JPEG, PNG or WebP, and the cells that a person should compare with
    /// the picture. Feature `pictures`.
    #[cfg(feature = "pictures")]
    pub fn from_picture(bytes: &[u8]) -> Result<(Self, Vec<Cell>), Error> {
        let reading =
            crate::input::photo::read(bytes, &Default::default()).map_err(Error::Picture)?;
        if let Some(cell) = reading.doubts.undecided.first() {
            let [row, column] = [cell.row(), cell.column()].map(|line| line.position() + 1);
            return Err(Error::Picture(super::PictureFault::TwoReadings {
                row,
                column,
            }));
        }
        Ok((Self(reading.puzzle), Cell::all_of(reading.doubts.cells())))
    }

    pub fn layout(&self) -> Layout {
        Layout(self.0.layout.clone())
    }

    /// None if the cell is empty, or outside the grid.
    pub fn digit(&self, cell: Cell) -> Option<u8> {
        self.0.digits[cell.within(&self.0.layout)?].map(Digit::value)
    }

    pub fn is_given(&self, cell: Cell) -> bool {
        cell.within(&self.0.layout)
            .is_some_and(|cell| self.0.given_cells().contains(cell))
    }

    /// The digits that are neither struck from an empty cell nor seen by it, ascending.
    pub fn candidates(&self, cell: Cell) -> Vec<u8> {
        let digits = |cell| self.0.candidates().digits_in(cell);
        let digits = cell.within(&self.0.layout).map(digits).unwrap_or_default();
        digits.iter().map(Digit::value).collect()
    }

    /// Writes the player's digit, right or wrong.
    pub fn place(&mut self, candidate: Candidate) -> Result<(), Error> {
        let placed = self.locate(candidate.cell(), candidate.digit)?;
        self.0.givens = Some(self.0.given_cells());
        self.0.digits[placed.cell] = Some(placed.digit);
        Ok(())
    }

    /// Rules a candidate out.
    pub fn strike(&mut self, candidate: Candidate) -> Result<(), Error> {
        let struck = self.locate(candidate.cell(), candidate.digit)?;
        self.0
            .marks
            .get_or_insert(self.0.layout.candidates())
            .remove(struck);
        Ok(())
    }

    /// Takes back the player's digit in a cell, and whatever was struck there.
    pub fn clear(&mut self, cell: Cell) -> Result<(), Error> {
        let cell = self.locate(cell, 1)?.cell;
        self.0.digits[cell] = None;
        if let Some(marks) = &mut self.0.marks {
            *marks |= CandidateSet::in_cell(cell, self.0.layout.digits());
        }
        Ok(())
    }

    /// Places and strikes what `step` proves. After an error, nothing has changed.
    pub fn apply(&mut self, step: &Step) -> Result<(), Error> {
        let mut after = self.clone();
        step.removed
            .iter()
            .try_for_each(|&struck| after.strike(struck))?;
        step.placed
            .iter()
            .try_for_each(|&placed| after.place(placed))?;
        *self = after;
        Ok(())
    }

    /// The candidate of a move, if the move is allowed.
    fn locate(&self, cell: Cell, digit: u8) -> Result<board::Candidate, Error> {
        let layout = &self.0.layout;
        let at = cell.within(layout).ok_or(Error::NoSuchCell(cell))?;
        let digit = digit_of(layout, cell, digit)?;
        if self.is_given(cell) {
            return Err(Error::Given(cell));
        }
        Ok(board::Candidate::new(at, digit))
    }
}

fn digit_of(layout: &board::Layout, cell: Cell, digit: u8) -> Result<Digit, Error> {
    let known = Digit::new(digit).filter(|&digit| layout.digits().contains(digit));
    known.ok_or(Error::NoSuchDigit { cell, digit })
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let boards: Result<Vec<_>, _> = Self::read_all(text.as_bytes()).into_iter().collect();
        let only = <[_; 1]>::try_from(boards?).map(|[board]| board);
        only.map_err(|_| Error::Text {
            line: None,
            column: None,
            message: "more than one puzzle".to_owned(),
        })
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.layout.line(&self.0.digits))
    }
}
