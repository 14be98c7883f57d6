//! Which candidate is in which constraint, all by index, so that hot loops need not divide.

use std::sync::LazyLock;

use crate::board::{Candidate, CandidateSet, Constraint, Digit, House, HouseKind};

pub struct Incidence {
    pub members: [[Candidate; 9]; Constraint::COUNT],
    /// Each candidate's constraints, with its bit in each.
    pub seats: [[(u16, u16); 4]; 729],
}

pub static INCIDENCE: LazyLock<Incidence> = LazyLock::new(|| {
    let members: [[Candidate; 9]; Constraint::COUNT] = std::array::from_fn(|index| {
        std::array::from_fn(|position| match Constraint::from_index(index) {
            Constraint::Cell(cell) => Candidate::new(cell, Digit::from_index(position)),
            Constraint::House(house, digit) => Candidate::new(house.cell(position), digit),
        })
    });
    let mut seats = [[(0, 0); 4]; 729];
    for candidate in CandidateSet::ALL.iter() {
        seats[candidate.index()] = candidate.constraints().map(|constraint| {
            let position = members[constraint.index()]
                .iter()
                .position(|&member| member == candidate);
            (
                constraint.index() as u16,
                position.map_or(0, |position| 1 << position),
            )
        });
    }
    Incidence { members, seats }
});

impl Incidence {
    /// If the members `left` of a house's constraint all lie in a second house: the constraint
    /// of that one, and its members where the two cross.
    #[inline]
    pub fn crossing(&self, constraint: usize, left: u16) -> Option<(usize, u16)> {
        // Three neighbouring members, and every third one.
        const RUN: u16 = 0o007;
        const STRIDE: u16 = 0o111;
        let around = |shape: u16, position: usize| {
            shape
                << if shape == RUN {
                    position / 3 * 3
                } else {
                    position % 3
                }
        };
        let house = House::from_index(constraint.checked_sub(81)? / 9);
        let first = left.trailing_zeros() as usize;
        let [_, block, row, column] = self.seats[self.members[constraint][first].index()];
        let lies_in = |shape| left & !around(shape, first) == 0;
        let ((cover, bit), shape) = match house.kind() {
            HouseKind::Box if lies_in(RUN) => (row, RUN),
            HouseKind::Box if lies_in(STRIDE) => (column, RUN),
            HouseKind::Row if lies_in(RUN) => (block, RUN),
            HouseKind::Column if lies_in(RUN) => (block, STRIDE),
            _ => return None,
        };
        Some((cover.into(), around(shape, bit.trailing_zeros() as usize)))
    }
}
