use std::fmt;

use super::set::bit_set;

/// A box, row, column, diagonal or window, in that order. A layout gives it its cells.
/// Users read "unit".
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HouseKind {
    Box,
    Row,
    Column,
    Diagonal,
    Window,
}

bit_set! {
    /// A set of houses.
    HouseSet of 33 House in u64
}

impl HouseSet {
    pub const BOXES: Self = Self(0o777);
    pub const ROWS: Self = Self(0o777 << 9);
    pub const COLUMNS: Self = Self(0o777 << 18);

    pub const DIAGONALS: Self = Self(0b11 << 27);
    pub const WINDOWS: Self = Self(0b1111 << 29);

    /// The kind that they all are of, if there is one.
    pub fn kind(self) -> Option<HouseKind> {
        let kind = self.first()?.kind();
        self.is_subset(Self::of_kind(kind)).then_some(kind)
    }

    pub const fn of_kind(kind: HouseKind) -> Self {
        match kind {
            HouseKind::Box => Self::BOXES,
            HouseKind::Row => Self::ROWS,
            HouseKind::Column => Self::COLUMNS,
            HouseKind::Diagonal => Self::DIAGONALS,
            HouseKind::Window => Self::WINDOWS,
        }
    }
}

impl House {
    pub const COUNT: usize = 33;

    /// The box at `position`, 0 to 8 in reading order.
    #[inline]
    pub const fn block(position: usize) -> Self {
        Self(position as u8)
    }

    #[inline]
    pub const fn row(position: usize) -> Self {
        Self(9 + position as u8)
    }

    #[inline]
    pub const fn column(position: usize) -> Self {
        Self(18 + position as u8)
    }

    /// The diagonal from r1c1 (0), or the other (1).
    pub const fn diagonal(position: usize) -> Self {
        Self(27 + position as u8)
    }

    /// The window at `position`, 0 to 3 in reading order.
    pub const fn window(position: usize) -> Self {
        Self(29 + position as u8)
    }

    /// The house at `index`, below [`Self::COUNT`].
    #[inline]
    pub const fn from_index(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(index as u8)
    }

    /// The house with a name such as `r4`, `c7`, `b5`, `d1` or `w4`, in either case.
    pub fn from_name(name: &str) -> Option<Self> {
        HouseSet::ALL
            .iter()
            .find(|house| house.to_string().eq_ignore_ascii_case(name))
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub const fn kind(self) -> HouseKind {
        match self.0 {
            0..9 => HouseKind::Box,
            9..18 => HouseKind::Row,
            18..27 => HouseKind::Column,
            27..29 => HouseKind::Diagonal,
            _ => HouseKind::Window,
        }
    }

    /// A window counts as a box, and all else as a line.
    #[inline]
    pub const fn is_box(self) -> bool {
        matches!(self.kind(), HouseKind::Box | HouseKind::Window)
    }

    /// Its place among houses of its kind, 0 to 8.
    #[inline]
    pub const fn position(self) -> usize {
        match self.kind() {
            HouseKind::Window => self.index() - 29,
            _ => self.index() % 9,
        }
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = match self.kind() {
            HouseKind::Box => 'b',
            HouseKind::Row => 'r',
            HouseKind::Column => 'c',
            HouseKind::Diagonal => 'd',
            HouseKind::Window => 'w',
        };
        write!(f, "{letter}{}", self.position() + 1)
    }
}
