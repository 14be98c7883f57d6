use std::fmt;

use super::House;
use super::set::bit_set;

/// One of the 81 cells, in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

bit_set! {
    /// A set of cells.
    CellSet of 81 Cell in u128
}

impl Cell {
    /// The cell at `index`, 0 to 80.
    #[inline]
    pub const fn from_index(index: usize) -> Self {
        debug_assert!(index < 81);
        Self(index as u8)
    }

    /// The cell in `row` and `column`, each 0 to 8.
    #[inline]
    pub const fn at(row: usize, column: usize) -> Self {
        Self::from_index(9 * row + column)
    }

    /// The cell with a name such as `r4c7`, in either case.
    pub fn from_name(name: &str) -> Option<Self> {
        match *name.as_bytes() {
            [
                b'r' | b'R',
                row @ b'1'..=b'9',
                b'c' | b'C',
                column @ b'1'..=b'9',
            ] => Some(Self(9 * (row - b'1') + column - b'1')),
            _ => None,
        }
    }

    #[inline]
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..81).map(Self)
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub fn row(self) -> House {
        House::row(self.index() / 9)
    }

    #[inline]
    pub fn column(self) -> House {
        House::column(self.index() % 9)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.0 / 9 + 1, self.0 % 9 + 1)
    }
}
