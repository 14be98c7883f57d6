//! A game in progress, a grid being typed in, and drills. None knows a terminal or a file.

mod brought;
mod cages;
mod draft;
mod drill;
mod help;
mod history;
mod mending;
mod pencil;
pub mod saved;
mod several;

pub use cages::wrongly_summed;
pub use draft::{Draft, Question};
pub use drill::{
    Answer, Budget, Drill, DrillSearch, Miss, PuzzleSearch, Ruling, Verdict, crowded_cells,
    holders, shuffled,
};
pub use help::Help;
use history::{Content, History};
pub use mending::Return;

use crate::analysis::diagnose::{self, Flaw, Proper};
use crate::analysis::hint::{self, Hint};
use crate::board::{
    Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Digits, Grid, Layout, Puzzle,
};
use crate::logic::step::{Effects, Grade};

/// A proper puzzle with the player's digits, candidates, notes and colours. Every move can be undone.
///
/// A digit hides the marks that it rules out and does not delete them, so they are back when
/// it is erased.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// The givens. It has marks only if it takes them to make the solution unique.
    puzzle: Puzzle,
    solution: Digits,
    history: History,
    help: Help,
    /// None until someone has rated the puzzle, which can take a while.
    pub grade: Option<Grade>,
    /// The time played.
    pub seconds: u64,
}

/// Why a cell does not take a digit or a mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Given,
    /// It holds a digit, so it has no marks.
    Filled,
    /// The mark's digit stands in this peer.
    Seen(Cell),
    /// The digit is not among those of the grid, or of the cell as the puzzle sets them.
    NoCandidate,
}

impl Game {
    /// Starts from `position`, whose later digits and marks may be wrong.
    pub fn new(position: &Puzzle) -> Result<Self, Flaw> {
        let all_given = Puzzle::new(position.layout.clone(), position.digits);
        let marked = Puzzle {
            marks: (position.marks).map(|marks| marks & position.layout.candidates()),
            ..all_given.clone()
        };
        let or_else = |game, puzzle| match game {
            Err(Flaw::Multiple) => Self::of_givens(puzzle),
            game => game,
        };
        let game = Self::of_givens(position.givens_alone());
        let mut game = or_else(or_else(game, all_given), marked)?;
        game.history = History::new(game.contents_of(position));
        game.help.head_start = game.empty_cells() != game.own_cells();
        Ok(game)
    }

    fn of_givens(mut puzzle: Puzzle) -> Result<Self, Flaw> {
        let Proper { grid, solution } = diagnose::examine(&puzzle)?;
        puzzle.marks = puzzle.marks.map(|_| grid.open());
        Ok(Self {
            puzzle,
            solution,
            history: History::new([Content::default(); 81]),
            help: Help::default(),
            grade: None,
            seconds: 0,
        })
    }

    fn contents_of(&self, position: &Puzzle) -> [Content; 81] {
        let mut contents = [Content::default(); 81];
        let mut marks = position.marks.unwrap_or_default() & self.layout().candidates();
        // What a later digit rules out was not struck, and is back if that digit is erased.
        let marked = marks.cells() & self.possible_with(&position.digits).cells();
        marks |= self.hidden_by(&position.digits) & CandidateSet::in_cells(marked, DigitSet::ALL);
        for cell in self.own_cells() {
            contents[cell.index()] = Content {
                digit: position.digits[cell],
                marks: marks.digits_in(cell),
                ..Content::default()
            };
        }
        contents
    }

    /// The puzzle as it was set.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn layout(&self) -> &Layout {
        &self.puzzle.layout
    }

    /// The cells that the player is to fill.
    pub fn own_cells(&self) -> CellSet {
        self.layout().cells() - self.puzzle.digits.filled()
    }

    /// The givens and the player's digits.
    pub fn digits(&self) -> Digits {
        let mut digits = self.puzzle.digits;
        for cell in self.own_cells() {
            digits[cell] = self.history.content(cell).digit;
        }
        digits
    }

    pub fn empty_cells(&self) -> CellSet {
        self.layout().cells() - self.digits().filled()
    }

    /// The candidates that no digit on the grid rules out.
    fn possible(&self) -> CandidateSet {
        self.possible_with(&self.digits())
    }

    fn possible_with(&self, digits: &Digits) -> CandidateSet {
        Puzzle {
            digits: *digits,
            ..self.puzzle.clone()
        }
        .candidates()
    }

    /// The candidates that the player's digits among `digits` rule out, and the givens do not.
    fn hidden_by(&self, digits: &Digits) -> CandidateSet {
        self.puzzle.candidates() - self.possible_with(digits)
    }

    /// The game as it stands. Empty cells without marks have no candidates pencilled in.
    pub fn position(&self) -> Puzzle {
        Puzzle {
            digits: self.digits(),
            givens: Some(self.puzzle.digits.filled()),
            marks: Some(self.marks()),
            layout: self.puzzle.layout.clone(),
        }
    }

    /// The position to reason from, unless it has a mistake.
    pub fn grid(&self) -> Option<Grid> {
        let position = Puzzle {
            marks: Some(self.candidates()),
            ..self.position()
        };
        (Grid::new(&position).ok()).filter(|_| !self.has_mistake())
    }

    pub fn is_solved(&self) -> bool {
        self.digits() == self.solution
    }

    /// Whether `other` is the same game, if with another time or other help.
    pub fn has_the_moves_of(&self, other: &Self) -> bool {
        self.puzzle == other.puzzle && self.history == other.history
    }

    pub fn help(&self) -> &Help {
        &self.help
    }

    pub fn help_mut(&mut self) -> &mut Help {
        &mut self.help
    }

    pub fn hint(&self) -> Result<Hint, hint::Error> {
        hint::hint(&self.puzzle, Some(&self.position()), &self.past())
    }

    pub fn write(&mut self, Candidate { cell, digit }: Candidate) -> Result<(), Refusal> {
        self.check_own(cell)?;
        if !self.layout().digits().contains(digit) {
            return Err(Refusal::NoCandidate);
        }
        (self.history).edit_cell(cell, |content| content.digit = Some(digit));
        Ok(())
    }

    /// Takes out the cell's digit, or else its candidates, or else its notes and colours.
    pub fn erase(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.check_own(cell)?;
        let has_marks = self.has_marks_in(cell);
        self.history.edit_cell(cell, |content| {
            if content.digit.is_some() {
                content.digit = None;
            } else if has_marks {
                content.marks = DigitSet::EMPTY;
                content.jotting.keep_colours_of(content.jotting.notes);
            } else {
                *content = Content::default();
            }
        });
        Ok(())
    }

    fn check_own(&self, cell: Cell) -> Result<(), Refusal> {
        if !self.own_cells().contains(cell) {
            return Err(Refusal::Given);
        }
        Ok(())
    }

    /// Makes a step. A cell that loses a candidate is pencilled in, or the loss would not show.
    pub fn apply(&mut self, effects: &Effects) {
        let (all, marked) = (self.layout().digits(), self.marks().cells());
        let own = self.own_cells();
        self.history.edit(|contents| {
            for cell in effects.remove.cells() & own {
                let content = &mut contents[cell.index()];
                if !marked.contains(cell) {
                    content.marks = all;
                }
                content.strike(effects.remove.digits_in(cell));
            }
            if let Some(Candidate { cell, digit }) = effects.place {
                contents[cell.index()].digit = Some(digit);
            }
        });
    }

    /// Goes to another stage of the same puzzle, as one move. Notes and colours stay, unless their
    /// candidate is struck there.
    pub fn go_to(&mut self, position: &Puzzle) {
        let mut new = self.contents_of(position);
        for (new, old) in new.iter_mut().zip(self.history.contents) {
            new.jotting = old.jotting;
            if new.marks.any() {
                new.strike(DigitSet::ALL - new.marks);
            }
        }
        self.history.edit(|contents| *contents = new);
    }

    /// Takes out all that the player has written, as one move.
    pub fn restart(&mut self) {
        (self.history).edit(|contents| contents.fill(Content::default()));
    }

    /// Takes back a move, and returns the cells that changed. None if there was no move.
    pub fn undo(&mut self) -> Option<CellSet> {
        self.history.undo()
    }

    pub fn redo(&mut self) -> Option<CellSet> {
        self.history.redo()
    }

    /// Whether any cell has a digit, a mark or a colour of the player's.
    pub fn is_begun(&self) -> bool {
        self.digits() != self.puzzle.digits || self.marks().any() || !self.jottings().is_empty()
    }

    /// How many more times `digit` is to be written.
    pub fn missing(&self, digit: Digit) -> usize {
        let digits = self.digits();
        let placed = digits.placed().filter(|placed| placed.digit == digit);
        self.layout().size().saturating_sub(placed.count())
    }
}
