use std::fmt;
use std::ops::{Index, IndexMut};

use super::{Candidate, Cell, CellSet, Digit};

/// What is written in the cells. Displays as a 9 by 9 grid in one line; [`super::Layout::spell`]
/// writes one of any size.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Digits([Option<Digit>; 81]);

impl Digits {
    pub const EMPTY: Self = Self([None; 81]);

    /// Reads cells that are already validated: any byte but `1` to `9` is an empty cell.
    pub fn from_ascii(cells: &[u8; 81]) -> Self {
        Self(cells.map(Digit::from_ascii))
    }

    pub fn to_ascii(self) -> [u8; 81] {
        self.0.map(|digit| digit.map_or(b'.', Digit::ascii))
    }

    /// The filled cells with their digits, in reading order.
    pub fn placed(&self) -> impl Iterator<Item = Candidate> + '_ {
        Cell::all().filter_map(|cell| Some(Candidate::new(cell, self[cell]?)))
    }

    /// Its digits in the cells where `other` has another, or none.
    pub fn differences<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = Candidate> + 'a {
        self.placed()
            .filter(|own| other[own.cell] != Some(own.digit))
    }

    pub fn filled(&self) -> CellSet {
        self.placed().map(|placed| placed.cell).collect()
    }

    /// The same with every cell outside `cells` emptied.
    #[must_use]
    pub fn within(mut self, cells: CellSet) -> Self {
        (CellSet::ALL - cells)
            .iter()
            .for_each(|cell| self[cell] = None);
        self
    }
}

impl Index<Cell> for Digits {
    type Output = Option<Digit>;

    #[inline]
    fn index(&self, cell: Cell) -> &Option<Digit> {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Digits {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut Option<Digit> {
        &mut self.0[cell.index()]
    }
}

impl fmt::Display for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.to_ascii()))
    }
}

impl fmt::Debug for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
