use super::{Candidate, CandidateSet, Cell, CellSet, Digit, Digits, Group, SharedLayout};

/// Two equal digits in one house or cage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} and {} both hold {digit}", cells[0], cells[1])]
pub struct Clash {
    pub within: Group,
    pub digit: Digit,
    pub cells: [Cell; 2],
}

/// A puzzle as it was brought: possibly half played, possibly improper.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Givens, and digits filled in later.
    pub digits: Digits,
    /// The givens, if the input tells them from digits filled in later.
    pub givens: Option<CellSet>,
    /// The pencil marks of the empty cells, if the input has any.
    pub marks: Option<CandidateSet>,
    pub layout: SharedLayout,
}

impl Puzzle {
    /// A puzzle whose digits are all given.
    pub fn new(layout: SharedLayout, digits: Digits) -> Self {
        Self {
            digits,
            givens: None,
            marks: None,
            layout,
        }
    }

    /// Its digits and its layout in the one-line form.
    pub fn line(&self) -> String {
        self.layout.line(&self.digits)
    }

    /// The puzzle as it was set, without later digits and pencil marks.
    #[must_use]
    pub fn givens_alone(&self) -> Self {
        Self::new(self.layout.clone(), self.digits.within(self.given_cells()))
    }

    /// The marks of the empty cells that no digit rules out. Unlike a grid's, they survive a clash.
    pub fn candidates(&self) -> CandidateSet {
        let empty = self.layout.cells() - self.digits.filled();
        let marked = self.marks.unwrap_or(CandidateSet::ALL)
            & CandidateSet::in_cells(empty, self.layout.digits());
        (self.digits.placed()).fold(marked, |open, placed| open - self.layout.rivals(placed))
    }

    pub fn has_clash(&self) -> bool {
        let mut seen = [CellSet::EMPTY; 9];
        self.digits.placed().any(|Candidate { cell, digit }| {
            seen[digit.index()] |= self.layout.peers(cell);
            seen[digit.index()].contains(cell)
        })
    }

    /// Every pair of equal digits that see each other, once, by their line if they share one.
    pub fn clashes(&self) -> Vec<Clash> {
        let placed: CandidateSet = self.digits.placed().collect();
        let mut clashes = Vec::new();
        for Candidate { cell, digit } in self.digits.placed() {
            let equal = (placed.spots(digit) & self.layout.peers(cell)).iter();
            for other in equal.filter(|&other| other > cell) {
                let shared = self.layout.plainest_group(CellSet::of(cell).with(other));
                let cells = [cell, other];
                clashes.extend(shared.map(|within| Clash {
                    within,
                    digit,
                    cells,
                }));
            }
        }
        clashes
    }

    /// The givens; where the input does not say, every filled cell.
    pub fn given_cells(&self) -> CellSet {
        self.givens.unwrap_or_else(|| self.digits.filled())
    }

    /// A player's grid as a stage of this puzzle, if it keeps or leaves out each given.
    pub fn continued_by(
        &self,
        Self {
            mut digits, marks, ..
        }: Self,
    ) -> Option<Self> {
        let givens = self.givens_alone().digits;
        let keeps =
            |given: Candidate| *digits[given.cell].get_or_insert(given.digit) == given.digit;
        givens.placed().all(keeps).then(|| Self {
            digits,
            givens: Some(givens.filled()),
            marks: marks.or(self.marks),
            layout: self.layout.clone(),
        })
    }
}

/// A classic puzzle.
impl From<Digits> for Puzzle {
    fn from(digits: Digits) -> Self {
        Self::new(SharedLayout::default(), digits)
    }
}
