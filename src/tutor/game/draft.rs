//! A puzzle while it is typed in or proofread.

use crate::board::{Cage, Cell, CellSet, Digit, Digits, Layout, Puzzle, Rules, SharedLayout};
use crate::input::Doubts;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    puzzle: Puzzle,
    /// The cells still to be confirmed or mended, for each kind of question.
    doubtful: [CellSet; 3],
    /// The cells that the player has confirmed or written.
    vouched: CellSet,
}

/// What may have been misread about a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Digit,
    /// That of the cage which starts there.
    Sum,
    /// Which cage or box it is in.
    Border,
}

impl Question {
    /// In the order in which they are asked.
    pub const ALL: [Self; 3] = [Self::Digit, Self::Sum, Self::Border];
}

impl Draft {
    pub fn empty(layout: SharedLayout) -> Self {
        Self::of(Puzzle::new(layout, Digits::EMPTY), CellSet::EMPTY)
    }

    /// A grid that was read with doubts about some digits.
    pub fn of(puzzle: Puzzle, doubtful: CellSet) -> Self {
        Self::asking(puzzle, [doubtful, CellSet::EMPTY, CellSet::EMPTY])
    }

    pub fn of_picture(puzzle: Puzzle, doubts: &Doubts) -> Self {
        Self::asking(puzzle, [doubts.unsure, doubts.sums, doubts.borders])
    }

    /// With the cells for each of [`Question::ALL`].
    pub fn asking(puzzle: Puzzle, doubtful: [CellSet; 3]) -> Self {
        Self {
            doubtful: doubtful.map(|cells| cells & puzzle.layout.cells()),
            puzzle,
            vouched: CellSet::EMPTY,
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn doubtful(&self) -> CellSet {
        self.doubtful.into_iter().collect()
    }

    pub fn doubtful_of(&self, question: Question) -> CellSet {
        self.doubtful[question as usize]
    }

    /// The first that is open about `cell`.
    pub fn question(&self, cell: Cell) -> Option<Question> {
        (Question::ALL.into_iter()).find(|&question| self.doubtful_of(question).contains(cell))
    }

    /// The player has said which cage these `cells` make, and its sum.
    pub fn vouch_for_cage(&mut self, cells: CellSet) {
        self.doubtful[Question::Sum as usize] -= cells;
        self.doubtful[Question::Border as usize] -= cells;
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
        // In a killer they may be about its cages.
        if !self.puzzle.layout.is_killer() {
            self.doubtful[Question::Border as usize] = CellSet::EMPTY;
        }
    }

    fn set_layout(&mut self, layout: Layout) {
        self.puzzle.layout = layout.into();
        self.puzzle.marks = None;
    }

    /// Writes or blanks a cell, which settles any doubt about its digit. A digit in a cell that was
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

    /// Settles the first question about `cell`, if there is one.
    pub fn confirm(&mut self, cell: Cell) {
        match self.question(cell) {
            Some(Question::Digit) => self.vouch_for(cell),
            Some(question) => self.doubtful[question as usize].remove(cell),
            None => {}
        }
    }

    fn vouch_for(&mut self, cell: Cell) {
        self.doubtful[Question::Digit as usize].remove(cell);
        self.vouched.insert(cell);
    }

    /// Casts doubt on those of `cells` that the player has not vouched for.
    pub fn doubt(&mut self, cells: CellSet) {
        self.doubtful[Question::Digit as usize] |= cells - self.vouched;
    }

    /// The first doubtful cell after `cell`, going round.
    pub fn next_doubt(&self, cell: Cell) -> Option<Cell> {
        let later = self.doubtful().iter().find(|&other| other > cell);
        later.or(self.doubtful().first())
    }
}
