//! The edge between two cells.

use super::geometry::{Point, point};
use crate::board::{Cell, CellSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    /// The second is to the right of the first, or below it.
    pub cells: [Cell; 2],
}

impl Edge {
    /// The upright ones in reading order, and then the level ones.
    pub fn all(size: usize) -> impl Iterator<Item = Self> + Clone {
        [(0, 1), (1, 0)].into_iter().flat_map(move |(down, right)| {
            let edge = move |row, column| Self {
                cells: [Cell::at(row, column), Cell::at(row + down, column + right)],
            };
            (0..size - down).flat_map(move |row| (0..size - right).map(move |at| edge(row, at)))
        })
    }

    pub fn is_upright(self) -> bool {
        self.cells[0].row() == self.cells[1].row()
    }

    /// The grid line that it is part of, counted from the rim.
    pub fn line(self) -> usize {
        let second = self.cells[1].index();
        if self.is_upright() {
            second % 9
        } else {
            second / 9
        }
    }

    /// Whether just one of its cells is among `cells`.
    pub fn bounds(self, cells: CellSet) -> bool {
        cells.contains(self.cells[0]) != cells.contains(self.cells[1])
    }

    pub fn both(self) -> CellSet {
        self.cells.into_iter().collect()
    }

    /// The place in the grid that is so far along it, and so far towards its second cell.
    pub fn place(self, along: f32, across: f32) -> Point {
        super::cells::corner(self.cells[1])
            + match self.is_upright() {
                true => point(across, along),
                false => point(along, across),
            }
    }
}
