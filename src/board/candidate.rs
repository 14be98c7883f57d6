use std::{array, fmt};

use super::set::set_operators;
use super::{Cell, CellSet, Digit, DigitSet, House};

/// A digit in a cell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    pub cell: Cell,
    pub digit: Digit,
}

impl Candidate {
    #[inline]
    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }

    /// 0 to 728, by cell and then digit.
    #[inline]
    pub const fn index(self) -> usize {
        9 * self.cell.index() + self.digit.index()
    }
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.cell, self.digit)
    }
}

impl fmt::Debug for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Something that holds exactly one true candidate: a cell, or a digit in a house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Constraint {
    Cell(Cell),
    House(House, Digit),
}

impl Constraint {
    pub const COUNT: usize = 81 + 9 * House::COUNT;

    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Cell(cell) => Some(cell),
            Self::House(..) => None,
        }
    }

    pub fn digit(self) -> Option<Digit> {
        match self {
            Self::Cell(_) => None,
            Self::House(_, digit) => Some(digit),
        }
    }

    pub fn house(self) -> Option<House> {
        match self {
            Self::Cell(_) => None,
            Self::House(house, _) => Some(house),
        }
    }

    #[inline]
    pub const fn from_index(index: usize) -> Self {
        match index.checked_sub(81) {
            None => Self::Cell(Cell::from_index(index)),
            Some(rest) => Self::House(House::from_index(rest / 9), Digit::from_index(rest % 9)),
        }
    }

    #[inline]
    pub const fn index(self) -> usize {
        match self {
            Self::Cell(cell) => cell.index(),
            Self::House(house, digit) => 81 + 9 * house.index() + digit.index(),
        }
    }
}

/// A set of candidates, held as the cells of each digit.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CandidateSet([CellSet; 9]);

impl CandidateSet {
    pub const EMPTY: Self = Self([CellSet::EMPTY; 9]);
    pub const ALL: Self = Self([CellSet::ALL; 9]);

    #[inline]
    pub fn of(candidate: Candidate) -> Self {
        Self::of_digit(candidate.digit, CellSet::of(candidate.cell))
    }

    #[inline]
    pub fn of_digit(digit: Digit, cells: CellSet) -> Self {
        let mut set = Self::EMPTY;
        set.0[digit.index()] = cells;
        set
    }

    #[inline]
    pub fn in_cell(cell: Cell, digits: DigitSet) -> Self {
        Self::in_cells(CellSet::of(cell), digits)
    }

    /// Each of `digits` in each of `cells`.
    #[inline]
    pub fn in_cells(cells: CellSet, digits: DigitSet) -> Self {
        Self(array::from_fn(|n| {
            if digits.contains(Digit::from_index(n)) {
                cells
            } else {
                CellSet::EMPTY
            }
        }))
    }

    /// The cells in which it has `digit`.
    #[inline]
    pub fn spots(&self, digit: Digit) -> CellSet {
        self.0[digit.index()]
    }

    #[inline]
    pub fn spots_mut(&mut self, digit: Digit) -> &mut CellSet {
        &mut self.0[digit.index()]
    }

    /// The digits that it has in `cell`.
    pub fn digits_in(&self, cell: Cell) -> DigitSet {
        Digit::all()
            .filter(|&digit| self.spots(digit).contains(cell))
            .collect()
    }

    #[inline]
    pub fn cells(&self) -> CellSet {
        self.0.into_iter().collect()
    }

    /// As a player's pencil marks: a cell without any is not pencilled yet, and has all of `possible`.
    #[must_use]
    pub fn or_unmarked(&self, possible: Self) -> Self {
        *self | (possible - Self::in_cells(self.cells(), DigitSet::ALL))
    }

    /// The cells in which it has at least one, two and three digits.
    #[inline]
    pub fn crowding(&self) -> [CellSet; 3] {
        self.0
            .iter()
            .fold([CellSet::EMPTY; 3], |[once, twice, thrice], &spots| {
                [
                    once | spots,
                    twice | (once & spots),
                    thrice | (twice & spots),
                ]
            })
    }

    pub fn digits(&self) -> DigitSet {
        DigitSet::ALL.filter(|digit| self.spots(digit).any())
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().map(|cells| cells.len()).sum()
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    #[inline]
    pub fn any(&self) -> bool {
        !self.is_empty()
    }

    /// The member, if there is exactly one.
    pub fn only(&self) -> Option<Candidate> {
        let mut members = self.iter();
        members.next().filter(|_| members.next().is_none())
    }

    #[inline]
    pub fn contains(&self, candidate: Candidate) -> bool {
        self.spots(candidate.digit).contains(candidate.cell)
    }

    #[inline]
    pub fn is_subset(&self, other: &Self) -> bool {
        (*self - *other).is_empty()
    }

    #[inline]
    pub fn insert(&mut self, candidate: Candidate) {
        self.spots_mut(candidate.digit).insert(candidate.cell);
    }

    #[inline]
    pub fn remove(&mut self, candidate: Candidate) {
        self.spots_mut(candidate.digit).remove(candidate.cell);
    }

    /// By digit, then by cell. Sort them for reading order.
    #[inline]
    pub fn iter(&self) -> Candidates {
        Candidates {
            rest: self.0,
            digit: 0,
        }
    }
}

/// The members of a [`CandidateSet`].
#[derive(Clone)]
pub struct Candidates {
    rest: [CellSet; 9],
    digit: usize,
}

impl IntoIterator for CandidateSet {
    type Item = Candidate;
    type IntoIter = Candidates;

    fn into_iter(self) -> Candidates {
        self.iter()
    }
}

impl Iterator for Candidates {
    type Item = Candidate;

    #[inline]
    fn next(&mut self) -> Option<Candidate> {
        loop {
            if let Some(cell) = self.rest.get_mut(self.digit)?.pop() {
                return Some(Candidate::new(cell, Digit::from_index(self.digit)));
            }
            self.digit += 1;
        }
    }
}

set_operators!(
    CandidateSet,
    |a, b| Self(array::from_fn(|n| a.0[n] & b.0[n])),
    Self(array::from_fn(|n| a.0[n] | b.0[n])),
    Self(array::from_fn(|n| a.0[n] - b.0[n]))
);

impl FromIterator<Candidate> for CandidateSet {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Self {
        let mut set = Self::EMPTY;
        candidates
            .into_iter()
            .for_each(|candidate| set.insert(candidate));
        set
    }
}

impl fmt::Debug for CandidateSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
