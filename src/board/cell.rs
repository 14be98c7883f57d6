use std::fmt;

use super::set::bit_set;
use super::{House, HouseSet};

/// One of the 81 cells, in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

bit_set! {
    /// A set of cells.
    CellSet of 81 Cell in u128
}

static HOUSES: [[House; 3]; 81] = {
    let mut houses = [[House::row(0); 3]; 81];
    let mut cell = 0;
    while cell < 81 {
        let (row, column) = (cell / 9, cell % 9);
        houses[cell] = [
            House::block(row / 3 * 3 + column / 3),
            House::row(row),
            House::column(column),
        ];
        cell += 1;
    }
    houses
};

static PEERS: [CellSet; 81] = {
    let mut peers = [CellSet::EMPTY; 81];
    let mut cell = 0;
    while cell < 81 {
        let [block, row, column] = HOUSES[cell];
        let seen = block.cells().0 | row.cells().0 | column.cells().0;
        peers[cell] = CellSet(seen).without(Cell(cell as u8));
        cell += 1;
    }
    peers
};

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

    /// Its box, row and column: the order in which people look.
    #[inline]
    pub fn houses(self) -> [House; 3] {
        HOUSES[self.index()]
    }

    /// Its box (`box` is a keyword).
    #[inline]
    pub fn block(self) -> House {
        self.houses()[0]
    }

    #[inline]
    pub fn row(self) -> House {
        self.houses()[1]
    }

    #[inline]
    pub fn column(self) -> House {
        self.houses()[2]
    }

    /// The 20 other cells that share a house with it.
    #[inline]
    pub fn peers(self) -> CellSet {
        PEERS[self.index()]
    }

    #[inline]
    pub fn sees(self, other: Self) -> bool {
        self.peers().contains(other)
    }
}

impl CellSet {
    /// The cells that see every one of these.
    #[inline]
    pub fn common_peers(self) -> Self {
        self.iter()
            .fold(Self::ALL, |seen, cell| seen & cell.peers())
    }

    /// The houses that hold all of these cells.
    pub fn common_houses(self) -> HouseSet {
        let houses = self.first().into_iter().flat_map(Cell::houses);
        houses
            .filter(|house| self.is_subset(house.cells()))
            .collect()
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.0 / 9 + 1, self.0 % 9 + 1)
    }
}
