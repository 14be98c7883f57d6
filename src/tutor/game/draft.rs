//! A puzzle while it is typed in or proofread.

use crate::board::{Cage, Cell, CellSet, Digit, Digits, Layout, Puzzle, Rules, SharedLayout};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    puzzle: Puzzle,
    /// The cells still to be confirmed or mended.
    doubtful: CellSet,
    /// The cells that the player has confirmed or written.
    vouched: CellSet,
}

impl Draft {
    pub fn empty(layout: SharedLayout) -> Self {
        Self::of(Puzzle::new(layout, Digits::EMPTY), CellSet::EMPTY)
    }

    /// A grid that was read with doubts about some cells.
    pub fn of(puzzle: Puzzle, doubtful: CellSet) -> Self {
        let doubtful = doubtful & puzzle.layout.cells();
        Self {
            puzzle,
            doubtful,
            vouched: CellSet::EMPTY,
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn doubtful(&self) -> CellSet {
        self.doubtful
    }

    pub fn is_empty(&self) -> bool {
        self.puzzle.digits.filled().is_empty() && !self.puzzle.layout.is_killer()
    }

    /// `cage` must fit the grid, and have no cell of another.
    pub fn add_cage(&mut self, cage: Cage) {
        self.set_cages([self.puzzle.layout.cages(), &[cage]].concat());
    }

    /// Takes out the cage of `cell`, if it has one.
    pub fn remove_cage(&mut self, cell: Cell) -> Option<Cage> {
        let cage = self.puzzle.layout.cage_of(cell)?;
        let others = self.puzzle.layout.cages().iter().copied();
        self.set_cages(others.filter(|&other| other != cage).collect());
        Some(cage)
    }

    fn set_cages(&mut self, cages: Vec<Cage>) {
        let layout = self.puzzle.layout.with_cages(cages);
        self.set_layout(layout.expect("the cages fit and are apart"));
    }

    /// Does nothing if the grid has no room for the new rules.
    pub fn change_rules(&mut self, change: impl FnOnce(&mut Rules)) {
        let mut rules = self.puzzle.layout.rules();
        change(&mut rules);
        if let Ok(layout) = self.puzzle.layout.with_rules(rules) {
            self.set_layout(layout);
        }
    }

    /// Each box of `regions` must be whole.
    pub fn set_boxes(&mut self, regions: &str) {
        let old = &self.puzzle.layout;
        let layout = Layout::new(old.size(), old.rules(), Some(regions))
            .and_then(|layout| layout.with_cages(old.cages().to_vec()));
        self.set_layout(layout.expect("the boxes are whole"));
    }

    fn set_layout(&mut self, layout: Layout) {
        self.puzzle.layout = layout.into();
        self.puzzle.marks = None;
    }

    /// Writes or blanks a cell, which settles any doubt about it. A digit in a cell that was
    /// empty is a given; one that replaces the player's own stays theirs.
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        let before = std::mem::replace(&mut self.puzzle.digits[cell], digit);
        match (&mut self.puzzle.givens, before, digit) {
            (Some(givens), _, None) => givens.remove(cell),
            (Some(givens), None, _) => givens.insert(cell),
            _ => {}
        }
        if before != digit {
            // They were made for another grid.
            self.puzzle.marks = None;
        }
        self.vouch_for(cell);
    }

    /// Settles the doubt about `cell`, if there is one.
    pub fn confirm(&mut self, cell: Cell) {
        if self.doubtful.contains(cell) {
            self.vouch_for(cell);
        }
    }

    fn vouch_for(&mut self, cell: Cell) {
        self.doubtful.remove(cell);
        self.vouched.insert(cell);
    }

    /// Casts doubt on those of `cells` that the player has not vouched for.
    pub fn doubt(&mut self, cells: CellSet) {
        self.doubtful |= cells - self.vouched;
    }

    /// The first doubtful cell after `cell`, going round.
    pub fn next_doubt(&self, cell: Cell) -> Option<Cell> {
        let later = self.doubtful.iter().find(|&other| other > cell);
        later.or(self.doubtful.first())
    }
}
