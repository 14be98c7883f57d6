//! A position as it stands: its digits or its pencil marks.

use super::block::Block;
use super::frame::Frame;
use crate::board::{Cell, CellSet, Digits, Grid, Layout, Puzzle};
use crate::words::{Role, Sentence};

/// A conventional framed grid, which can be read again. `givens` are bold.
pub fn grid(layout: &Layout, digits: &Digits, givens: CellSet) -> Block {
    bare(layout, |cell| digit(digits, givens, cell))
}

/// A frame with the words of its layout below it, each whole so that it reads back.
fn bare(layout: &Layout, text: impl Fn(Cell) -> Sentence) -> Block {
    let words = layout
        .words()
        .map(|word| Block::from(Role::Faint.text(word)));
    Frame::Bare
        .draw(layout, CellSet::EMPTY, text)
        .above(words.collect())
}

/// A numbered grid with `cells` in `role` and in square brackets. The digits may clash.
pub fn highlighted(layout: &Layout, digits: &Digits, cells: CellSet, role: Role) -> Block {
    numbered(layout, digits, CellSet::EMPTY, cells, role)
}

/// The same for the `unsure` cells of a picture, with the givens in bold.
pub fn with_doubts(puzzle: &Puzzle, unsure: CellSet) -> Block {
    let givens = puzzle.given_cells();
    numbered(
        &puzzle.layout,
        &puzzle.digits,
        givens,
        unsure,
        Role::Pattern,
    )
}

fn numbered(layout: &Layout, digits: &Digits, bold: CellSet, cells: CellSet, role: Role) -> Block {
    Frame::Numbered.draw(layout, cells, |cell| match digit(digits, bold, cell) {
        text if cells.contains(cell) => role.text(text),
        text => text,
    })
}

/// A conventional pencil-mark grid, which can be read again.
pub fn candidates(grid: &Grid) -> Block {
    bare(grid.layout(), |cell| marks(grid, cell))
}

/// `puzzle` with a plus before each digit that the player filled in, so that it reads back as
/// it was. With its `grid`, the empty cells show their pencil marks.
pub fn as_played(puzzle: &Puzzle, grid: Option<&Grid>) -> Block {
    let later = puzzle.digits.filled() - puzzle.given_cells();
    bare(&puzzle.layout, |cell| {
        let lead = match later.contains(cell) {
            true => "+",
            false if later.meets(puzzle.layout.cells_of(cell.column())) => " ",
            false => "",
        };
        let digit = || digit(&puzzle.digits, puzzle.given_cells(), cell);
        let mut text = Role::Faint.text(lead);
        text.append(
            &grid
                .filter(|_| !later.contains(cell))
                .map_or_else(digit, |grid| marks(grid, cell)),
        );
        text
    })
}

/// The digit in `cell`, or its candidates, or a dot if none is left.
fn marks(grid: &Grid, cell: Cell) -> Sentence {
    match grid.digits()[cell] {
        Some(digit) => Role::Given.text(digit),
        None if grid.candidates(cell).is_empty() => Role::Faint.text('.'),
        None => Role::Plain.text(grid.candidates(cell)),
    }
}

/// The digit in `cell`, or a dot.
pub(super) fn written(grid: &Grid, cell: Cell) -> Sentence {
    digit(grid.digits(), grid.givens(), cell)
}

fn digit(digits: &Digits, givens: CellSet, cell: Cell) -> Sentence {
    match digits[cell] {
        Some(digit) if givens.contains(cell) => Role::Given.text(digit),
        Some(digit) => Role::Plain.text(digit),
        None => Role::Faint.text('.'),
    }
}
