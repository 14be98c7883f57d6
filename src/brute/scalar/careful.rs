//! Guessing that looks before it leaps.
//!
//! A sparse grid can hide a small contradiction, which quick guessing finds anew under each of
//! millions of unrelated guesses. Looking at every house and trying every pair meets it at once.

use super::position::{DeadEnd, Position};
use crate::board::{Candidate, CandidateSet, Constraint, DigitSet, House};

/// A candidate of the constraint whose options settle the most, or one that fails at once.
pub fn guess(position: &Position) -> Result<Candidate, DeadEnd> {
    let open = position.candidates();
    if !House::all().all(|house| can_be_filled(house, &open)) {
        return Err(DeadEnd);
    }
    let sizes: Vec<_> = Constraint::all().map(|c| size(c, &open)).collect();
    let fewest = sizes.iter().filter(|&&size| size > 0).min();
    let before = open.len();
    let mut best = None;
    for (constraint, _) in Constraint::all()
        .zip(&sizes)
        .filter(|(_, size)| Some(*size) == fewest)
    {
        let options = open & constraint.members();
        let mut gain = 1.0;
        for option in options.iter() {
            let mut tried = position.clone();
            tried.place(option.cell, option.digit);
            if tried.propagate().is_err() {
                return Ok(option);
            }
            gain *= (before - tried.candidates().len()) as f64;
        }
        if best.is_none_or(|(most, _)| gain > most) {
            best = options.iter().next().map(|option| (gain, option));
        }
    }
    best.map(|(_, option)| option).ok_or(DeadEnd)
}

fn size(constraint: Constraint, open: &CandidateSet) -> usize {
    match constraint {
        Constraint::Cell(cell) => open.digits_in(cell).len(),
        Constraint::House(house, digit) => (open.spots(digit) & house.cells()).len(),
    }
}

/// Whether each open cell of `house` can have a digit of its own.
fn can_be_filled(house: House, open: &CandidateSet) -> bool {
    let mut holders = [None; 9];
    let cells = house.cells().iter().map(|cell| open.digits_in(cell));
    cells
        .filter(|digits| digits.any())
        .all(|digits| assign(digits, &mut holders, &mut { DigitSet::EMPTY }))
}

/// Gives a cell one of its `digits`, moving the cell that holds it to another if need be.
fn assign(digits: DigitSet, holders: &mut [Option<DigitSet>; 9], tried: &mut DigitSet) -> bool {
    while let Some(digit) = (digits - *tried).first() {
        tried.insert(digit);
        if holders[digit.index()].is_none_or(|holder| assign(holder, holders, tried)) {
            holders[digit.index()] = Some(digits);
            return true;
        }
    }
    false
}
