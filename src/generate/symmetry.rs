use crate::board::Cell;

/// What the pattern of givens is unchanged by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Symmetry {
    /// Turning the grid upside down, as in most newspapers.
    #[default]
    HalfTurn,
    None,
    /// Swapping left and right.
    Mirror,
    /// Swapping rows and columns.
    Diagonal,
}

impl Symmetry {
    pub const ALL: [Self; 4] = [Self::HalfTurn, Self::None, Self::Mirror, Self::Diagonal];

    /// Its name in flags and JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::HalfTurn => "half-turn",
            Self::None => "none",
            Self::Mirror => "mirror",
            Self::Diagonal => "diagonal",
        }
    }

    /// The cell that is given exactly if `cell` is. It may be `cell` itself.
    pub fn partner(self, cell: Cell) -> Cell {
        let (row, column) = (cell.row().position(), cell.column().position());
        match self {
            Self::HalfTurn => Cell::at(8 - row, 8 - column),
            Self::None => cell,
            Self::Mirror => Cell::at(row, 8 - column),
            Self::Diagonal => Cell::at(column, row),
        }
    }
}
