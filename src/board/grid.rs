use super::{
    Candidate, CandidateSet, Cell, CellSet, Clash, Constraint, Digit, DigitSet, Digits, House,
    Layout, Puzzle, SharedLayout,
};

/// A position: the digits placed so far and the candidates still open.
///
/// Candidates are held both by cell and by digit, as techniques need both views.
/// A filled cell has none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    by_digit: CandidateSet,
    by_cell: [DigitSet; 81],
    digits: Digits,
    empty: CellSet,
    givens: CellSet,
    layout: SharedLayout,
}

impl Grid {
    /// The position that `puzzle` describes, its pencil marks honoured.
    pub fn new(puzzle: &Puzzle) -> Result<Self, Clash> {
        let layout = &*puzzle.layout;
        let mut by_digit = puzzle.marks.unwrap_or(CandidateSet::ALL);
        let mut seen = CandidateSet::EMPTY;
        let mut empty = layout.cells();
        for placed in puzzle.digits.placed() {
            if seen.contains(placed) {
                return Err(puzzle.clashes()[0]);
            }
            *seen.spots_mut(placed.digit) |= layout.peers(placed.cell);
            empty.remove(placed.cell);
        }
        by_digit &= CandidateSet::in_cells(empty, layout.digits()) - seen;
        let mut by_cell = [DigitSet::EMPTY; 81];
        by_digit
            .iter()
            .for_each(|open| by_cell[open.cell.index()].insert(open.digit));
        let givens = puzzle.givens.unwrap_or(layout.cells() - empty);
        Ok(Self {
            by_digit,
            by_cell,
            digits: puzzle.digits,
            empty,
            givens,
            layout: puzzle.layout.clone(),
        })
    }

    #[inline]
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// This position, with its givens told from later digits and every candidate as a mark.
    pub fn to_puzzle(&self) -> Puzzle {
        Puzzle {
            givens: Some(self.givens),
            marks: Some(self.by_digit),
            ..self.digits_alone()
        }
    }

    /// Its digits as a puzzle of their own, without what earlier steps have struck.
    pub fn digits_alone(&self) -> Puzzle {
        Puzzle::new(self.layout.clone(), self.digits)
    }

    /// Whether it has fewer candidates than its digits alone would leave.
    pub fn has_struck_candidates(&self) -> bool {
        !Self::new(&self.digits_alone()).is_ok_and(|bare| bare.open() == self.open())
    }

    /// The puzzle as it was set.
    pub fn givens_alone(&self) -> Puzzle {
        Puzzle::new(self.layout.clone(), self.digits.within(self.givens))
    }

    #[inline]
    pub fn digits(&self) -> &Digits {
        &self.digits
    }

    #[inline]
    pub fn givens(&self) -> CellSet {
        self.givens
    }

    #[inline]
    pub fn empty_cells(&self) -> CellSet {
        self.empty
    }

    #[inline]
    pub fn is_solved(&self) -> bool {
        self.empty.is_empty()
    }

    /// The empty cells of `house`.
    #[inline]
    pub fn gaps(&self, house: House) -> CellSet {
        self.layout.cells_of(house) & self.empty
    }

    /// The digits that stand in `house`.
    pub fn held_by(&self, house: House) -> DigitSet {
        let cells = self.layout.cells_of(house).iter();
        cells.filter_map(|cell| self.digits[cell]).collect()
    }

    /// The digits open in `cell`.
    #[inline]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.by_cell[cell.index()]
    }

    /// The digits open in any of `cells`.
    #[inline]
    pub fn candidates_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().map(|cell| self.candidates(cell)).collect()
    }

    /// The cells in which `digit` is open.
    #[inline]
    pub fn spots(&self, digit: Digit) -> CellSet {
        self.by_digit.spots(digit)
    }

    /// Every open candidate.
    #[inline]
    pub fn open(&self) -> CandidateSet {
        self.by_digit
    }

    #[inline]
    pub fn is_open(&self, candidate: Candidate) -> bool {
        self.candidates(candidate.cell).contains(candidate.digit)
    }

    /// The open candidates of `constraint`.
    #[inline]
    pub fn options(&self, constraint: Constraint) -> CandidateSet {
        self.by_digit & self.layout.members(constraint)
    }

    /// Whether a placed digit already fills `constraint`.
    pub fn is_settled(&self, constraint: Constraint) -> bool {
        match constraint {
            Constraint::Cell(cell) => !self.empty.contains(cell),
            Constraint::House(house, digit) => (self.layout.cells_of(house) - self.empty)
                .iter()
                .any(|cell| self.digits[cell] == Some(digit)),
        }
    }

    /// Writes a digit in and strikes its rivals.
    #[inline]
    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        for other in std::mem::take(&mut self.by_cell[cell.index()]) {
            self.by_digit.spots_mut(other).remove(cell);
        }
        self.strike_from(digit, self.layout.peers(cell));
        self.digits[cell] = Some(digit);
        self.empty.remove(cell);
    }

    /// Rules `candidates` out.
    #[inline]
    pub fn strike(&mut self, candidates: &CandidateSet) {
        Digit::all().for_each(|digit| self.strike_from(digit, candidates.spots(digit)));
    }

    /// Rules `digit` out of `cells`.
    #[inline]
    pub fn strike_from(&mut self, digit: Digit, cells: CellSet) {
        for cell in self.spots(digit) & cells {
            self.by_cell[cell.index()].remove(digit);
        }
        *self.by_digit.spots_mut(digit) -= cells;
    }
}
