//! The regions of a grid, the edges round them, and their labels.

use super::{Diagram, Frame};
use crate::board::{Cell, CellSet, House, HouseKind};

/// Each painter has one `match` on this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BorderKind {
    Window,
    /// Its labels are [`Diagram::cage_labels`].
    Cage,
    Box,
    Diagonal,
    /// Round the cells that a hint points at.
    Outline,
}

/// All regions of one kind.
#[derive(Clone, Debug)]
pub struct Border {
    pub kind: BorderKind,
    pub regions: Vec<Region>,
}

#[derive(Clone, Copy, Debug)]
pub struct Region {
    pub cells: CellSet,
    /// The unit that it is, if any.
    pub house: Option<House>,
    /// The number that belongs above its first cell.
    pub label: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Top,
    Bottom,
    Left,
    Right,
}

impl Diagram {
    /// The kinds that it has. A later one is drawn over an earlier.
    pub fn borders(&self) -> Vec<Border> {
        let is_numbered = self.frame == Frame::Numbered;
        let is_irregular = self.layout().box_shape().is_none();
        let cages = self.layout().cages().iter();
        let kinds = [
            (
                BorderKind::Window,
                self.regions(HouseKind::Window, is_numbered),
            ),
            (
                BorderKind::Cage,
                cages.map(|cage| Region::of(cage.cells)).collect(),
            ),
            (BorderKind::Box, self.boxes(is_numbered && is_irregular)),
            (
                BorderKind::Diagonal,
                self.regions(HouseKind::Diagonal, false),
            ),
            (BorderKind::Outline, vec![Region::of(self.outlined)]),
        ];
        let borders = kinds.map(|(kind, regions)| Border { kind, regions });
        let is_drawn = |border: &Border| border.regions.iter().any(|region| region.cells.any());
        borders.into_iter().filter(is_drawn).collect()
    }

    fn boxes(&self, is_labelled: bool) -> Vec<Region> {
        let Some(unfinished) = &self.unfinished_boxes else {
            return self.regions(HouseKind::Box, is_labelled);
        };
        let all = unfinished.iter().copied().chain([self.layout().cells()]);
        all.map(Region::of).collect()
    }

    fn regions(&self, kind: HouseKind, is_labelled: bool) -> Vec<Region> {
        let region = |house: House| Region {
            cells: self.layout().cells_of(house),
            house: Some(house),
            label: is_labelled.then_some(house.position() + 1),
        };
        let houses = self.layout().houses_of_kind(kind);
        houses.iter().map(region).collect()
    }
}

impl Border {
    pub fn edges(&self) -> Edges {
        self.regions.iter().flat_map(Region::sides).collect()
    }

    /// Those between two cells of one region.
    pub fn inner_edges(&self) -> Edges {
        let regions = self.regions.iter();
        regions.flat_map(|region| region.sides_that(true)).collect()
    }

    /// Each label with the first cell of its region.
    pub fn labels(&self) -> impl Iterator<Item = (Cell, usize)> {
        let label = |region: &Region| Some((region.cells.first()?, region.label?));
        self.regions.iter().filter_map(label)
    }
}

impl Region {
    pub fn of(cells: CellSet) -> Self {
        Self {
            cells,
            house: None,
            label: None,
        }
    }

    /// The sides of its cells that face no other of them.
    pub fn sides(&self) -> impl Iterator<Item = (Cell, Side)> {
        self.sides_that(false)
    }

    fn sides_that(&self, face_another: bool) -> impl Iterator<Item = (Cell, Side)> {
        let all = self.cells.iter();
        let all = all.flat_map(|cell| Side::ALL.map(|side| (cell, side)));
        all.filter(move |&(cell, side)| self.beyond(cell, side).is_some() == face_another)
    }

    /// The cell of the region on that `side` of `cell`.
    pub fn beyond(&self, cell: Cell, side: Side) -> Option<Cell> {
        neighbour(cell, side).filter(|&other| self.cells.contains(other))
    }
}

impl Side {
    const ALL: [Self; 4] = [Self::Top, Self::Bottom, Self::Left, Self::Right];

    pub fn clockwise(self) -> Self {
        match self {
            Self::Top => Self::Right,
            Self::Right => Self::Bottom,
            Self::Bottom => Self::Left,
            Self::Left => Self::Top,
        }
    }

    pub fn anticlockwise(self) -> Self {
        self.clockwise().clockwise().clockwise()
    }
}

/// The parts of `cells` that hang together by their sides, each after its first cell.
pub fn pieces(mut cells: CellSet) -> Vec<(Cell, CellSet)> {
    let mut pieces = Vec::new();
    while let Some(first) = cells.first() {
        let (mut piece, mut reached) = (CellSet::EMPTY, CellSet::of(first));
        while let Some(cell) = reached.pop() {
            piece.insert(cell);
            cells.remove(cell);
            let around = Side::ALL.iter().filter_map(|&side| neighbour(cell, side));
            reached |= around.collect::<CellSet>() & cells;
        }
        pieces.push((first, piece));
    }
    pieces
}

fn neighbour(cell: Cell, side: Side) -> Option<Cell> {
    let (row, column) = (cell.row().position(), cell.column().position());
    let (row, column) = match side {
        Side::Top => (row.checked_sub(1)?, column),
        Side::Bottom => (row + 1, column),
        Side::Left => (row, column.checked_sub(1)?),
        Side::Right => (row, column + 1),
    };
    (row < 9 && column < 9).then(|| Cell::at(row, column))
}

/// The sides of a border by the corner at which they start. Rows and columns go one past the grid.
#[derive(Clone, Copy, Debug, Default)]
pub struct Edges {
    tops: [[bool; 10]; 10],
    lefts: [[bool; 10]; 10],
}

impl FromIterator<(Cell, Side)> for Edges {
    fn from_iter<I: IntoIterator<Item = (Cell, Side)>>(sides: I) -> Self {
        let mut edges = Self::default();
        for (cell, side) in sides {
            let (row, column) = (cell.row().position(), cell.column().position());
            match side {
                Side::Top => edges.tops[row][column] = true,
                Side::Bottom => edges.tops[row + 1][column] = true,
                Side::Left => edges.lefts[row][column] = true,
                Side::Right => edges.lefts[row][column + 1] = true,
            }
        }
        edges
    }
}

impl Edges {
    pub fn has_top(&self, row: usize, column: usize) -> bool {
        self.tops[row][column]
    }

    pub fn has_left(&self, row: usize, column: usize) -> bool {
        self.lefts[row][column]
    }

    /// Whether an edge goes up, down, left and right from the upper left corner of a cell.
    pub fn ways(&self, row: usize, column: usize) -> [bool; 4] {
        [
            row > 0 && self.has_left(row - 1, column),
            self.has_left(row, column),
            column > 0 && self.has_top(row, column - 1),
            self.has_top(row, column),
        ]
    }
}
