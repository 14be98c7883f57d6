//! Compares the player's grid with the solution.

use crate::board::{Candidate, CandidateSet, Cell, CellSet, Digit, Digits, Layout};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The cell, with its digit in the solution.
    pub right: Candidate,
    pub fault: Fault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// A given was copied as another digit, or left out.
    Given(Option<Digit>),
    /// The player's digit is wrong. It may clash with an equal one that it sees.
    Digit { wrong: Digit, clash: Option<Cell> },
    /// The cell has pencil marks, but not the right one.
    Marks,
}

pub fn find(
    layout: &Layout,
    solution: &Digits,
    givens: CellSet,
    digits: &Digits,
    marks: &CandidateSet,
) -> Vec<Mistake> {
    let mistake = |right: Candidate| {
        let cell = right.cell;
        let fault = match digits[cell] {
            Some(digit) if digit == right.digit => return None,
            written if givens.contains(cell) => Fault::Given(written),
            Some(wrong) => Fault::Digit {
                wrong,
                clash: layout
                    .peers(cell)
                    .iter()
                    .find(|&peer| digits[peer] == Some(wrong)),
            },
            None if marks.cells().contains(cell) && !marks.contains(right) => Fault::Marks,
            None => return None,
        };
        Some(Mistake { right, fault })
    };
    solution.placed().filter_map(mistake).collect()
}
