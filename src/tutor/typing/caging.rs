//! A killer's cages, typed one by one: a sum opens a cage, moves add its cells, and it is closed.

use crate::board::{Cage, Cell, CellSet, DigitSet, Layout};
use crate::explain::diagram::Diagram;
use crate::explain::{Language, Sentence};
use crate::tutor::action::{Action, Direction};
use crate::tutor::game::Draft;
use crate::tutor::phrases::{labels, typing as words};
use crate::tutor::view::{Offer, Voice};

/// No sum has more.
const MOST_FIGURES: usize = 2;

/// The cage in hand. It is no part of the draft until it is closed.
pub struct OpenCage {
    figures: String,
    /// Whether the next figure goes on with the sum. Else it starts a new one.
    is_summing: bool,
    /// In the order in which they were added. Never empty.
    cells: Vec<Cell>,
    /// The cage of the draft that was opened again.
    replaced: Option<Cage>,
    /// Whether a drag adds to it. One that began elsewhere does not.
    pub is_held: bool,
}

impl OpenCage {
    /// Takes the cage of `cell` out of `draft`, or begins a new one there.
    pub fn at(cell: Cell, draft: &mut Draft) -> Self {
        let replaced = draft.remove_cage(cell);
        let sum = replaced.and_then(|cage| cage.sum);
        Self {
            figures: sum.map(|sum| sum.to_string()).unwrap_or_default(),
            is_summing: false,
            cells: replaced.map_or(vec![cell], |cage| cage.cells.iter().collect()),
            replaced,
            is_held: true,
        }
    }

    fn cage(&self) -> Cage {
        Cage {
            cells: self.cells.iter().copied().collect(),
            sum: self.figures.parse().ok().filter(|&sum| sum > 0),
        }
    }

    pub fn has(&self, cell: Cell) -> bool {
        self.cells.contains(&cell)
    }

    pub fn last_cell(&self) -> Cell {
        self.cells[self.cells.len() - 1]
    }

    pub fn type_figure(&mut self, figure: u8) {
        if !self.is_summing || self.figures.len() == MOST_FIGURES {
            self.figures.clear();
        }
        self.figures += &figure.to_string();
        self.is_summing = true;
    }

    /// Takes `cell` in, unless it is in already. The error says why it cannot be.
    pub fn add(&mut self, language: Language, cell: Cell, layout: &Layout) -> Result<(), Sentence> {
        if let Some(other) = layout.cage_of(cell) {
            return Err(words::caged_already(language, cell, other));
        }
        if !self.cells.contains(&cell) {
            if self.cells.len() == layout.size() {
                return Err(words::cage_is_full(language, layout.size()));
            }
            self.cells.push(cell);
        }
        self.is_summing = false;
        Ok(())
    }

    /// Says whether `cell` was in it, and not its only one.
    pub fn remove(&mut self, cell: Cell) -> bool {
        let can_go = self.cells.len() > 1 && self.cells.contains(&cell);
        if can_go {
            self.cells.retain(|&other| other != cell);
        }
        can_go
    }

    /// Takes back the last figure or cell. Says whether there was one.
    pub fn take_back(&mut self) -> bool {
        (self.is_summing && self.figures.pop().is_some()) || self.remove(self.last_cell())
    }

    /// Why its sum cannot be, if so.
    pub fn objection(&self, voice: Voice, layout: &Layout) -> Option<Sentence> {
        let (count, size) = (self.cells.len(), layout.size());
        let sums = DigitSet::sums_of(count, size);
        let sum = usize::from(self.cage().sum?);
        (!sums.contains(&sum)).then(|| words::impossible_sum(voice, count, sum, sums))
    }

    /// Puts it into `draft`, and returns its first cell. The error is the objection to it.
    pub fn close(&self, voice: Voice, draft: &mut Draft) -> Result<Cell, Sentence> {
        if let Some(why) = self.objection(voice, &draft.puzzle().layout) {
            return Err(why);
        }
        draft.add_cage(self.cage());
        draft.vouch_for_cage(self.cage().cells);
        Ok(self.cage().first_cell())
    }

    /// Leaves `draft` as it was before.
    pub fn abandon(self, draft: &mut Draft) {
        if let Some(cage) = self.replaced {
            draft.add_cage(cage);
        }
    }

    pub fn added_to(&self, draft: &Draft) -> Draft {
        let mut draft = draft.clone();
        draft.add_cage(self.cage());
        draft
    }

    /// `draft` with this cage standing out.
    pub fn diagram(&self, draft: &Draft) -> Diagram {
        Diagram {
            outlined: self.cage().cells,
            ..Diagram::with_clashes(self.added_to(draft).puzzle().clone())
        }
    }
}

/// The neighbour of `cell`. A cage does not wrap round the edges.
pub fn neighbour(cell: Cell, direction: Direction, layout: &Layout) -> Option<Cell> {
    let next = direction.beside(cell, layout);
    let goes_on = matches!(direction, Direction::Down | Direction::Right);
    Some(next).filter(|&next| (next > cell) == goes_on)
}

pub fn uncaged(layout: &Layout) -> CellSet {
    layout.cells() - layout.cages().iter().map(|cage| cage.cells).collect()
}

pub fn offers(language: Language, is_open: bool) -> Vec<Offer> {
    let sum = Offer::of_several((0..=9).map(Action::Figure).collect(), labels::sum(language));
    let offer = |action, label: fn(Language) -> Sentence| Offer::new(action, label(language));
    if is_open {
        return vec![
            sum,
            Offer::of_moves(labels::add_cell(language)),
            offer(Action::TakeBack, labels::back),
            offer(Action::Confirm, labels::close_cage),
            offer(Action::Close, labels::abandon),
        ];
    }
    vec![
        sum,
        Offer::of_moves(labels::go(language)),
        offer(Action::TakeBack, labels::change_cage),
        offer(Action::Erase, labels::erase),
        Offer::of_switch(Action::ToggleCages, labels::digits(language), true),
        offer(Action::Confirm, labels::play),
    ]
}
