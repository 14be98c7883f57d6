//! Searches the readings of a grid, likeliest first, for those that are proper puzzles.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::givens::{self, Split};
use super::layout::Proposal;
use super::solver::{self, Solver};
use super::survey::Survey;
use crate::board::{Cell, CellSet, Digit, Digits, Puzzle};

/// The most that one change may cost: a cell that is clearer than this is never changed.
const DEAREST_CHANGE: f32 = 5.5;

/// The most that a believable reading may cost, and what each later split adds.
const DEAREST_READING: f32 = 11.0;
const LATER_SPLIT: f32 = 0.4;

/// The cost of taking none of a killer's digits for given, if they do not look so.
const NO_GIVENS: f32 = 4.0;

/// A reading that costs less than this much more than the likeliest is believable too.
const RIVALRY: f32 = 3.0;

/// The network is too sure of digits with fewer pixels to their height.
const ENOUGH_DETAIL: f32 = 11.0;

/// A reading whose givens have one solution.
pub struct Proper<'a> {
    pub proposal: &'a Proposal,
    pub digits: Digits,
    pub givens: CellSet,
    pub solution: Digits,
}

/// Another way to read a cell.
struct Change {
    cell: Cell,
    digit: Option<Digit>,
    is_given: bool,
    cost: f32,
}

/// The first reading with one split, and the changes to it, the cheapest first.
struct Casting {
    givens: CellSet,
    changes: Vec<Change>,
    cost: f32,
}

/// The likeliest content of each cell.
pub fn first_reading(survey: &Survey) -> Digits {
    Digits::from_ascii(&survey.guesses.map(|guess| b'0' + guess.best() as u8))
}

/// The likeliest proper reading, if there is one, and then those that are nearly as likely.
pub fn propers<'a>(
    survey: &Survey,
    splits: &[Split],
    proposals: &'a [Proposal],
) -> Vec<Proper<'a>> {
    let first = first_reading(survey);
    let is_killer = proposals.iter().any(|proposal| proposal.layout.is_killer());
    let castings = castings(survey, splits, is_killer);
    // A reading is a layout, a casting, and a set of its changes.
    let queued = |layout: usize, casting: usize, set: Vec<usize>| {
        let changes: f32 = set
            .iter()
            .map(|&index| castings[casting].changes[index].cost)
            .sum();
        let cost = proposals[layout].cost + castings[casting].cost + changes;
        Reverse(((1000.0 * cost) as u32, layout, casting, set))
    };
    let pairs = (0..proposals.len())
        .flat_map(|layout| (0..castings.len()).map(move |casting| (layout, casting)));
    let mut queue: BinaryHeap<_> = pairs
        .map(|(layout, casting)| queued(layout, casting, Vec::new()))
        .collect();
    let (mut solver, mut found, mut limit) = (Solver::new(proposals), Vec::new(), DEAREST_READING);
    // Later splits are only a last resort, so they make no rivals.
    let mut last_casting = castings.len();
    while let Some(Reverse((thousandths, layout, casting, set))) = queue.pop() {
        let cost = thousandths as f32 / 1000.0;
        if cost >= limit || solver.is_spent() {
            break;
        } else if casting > last_casting {
            continue;
        }
        let (digits, givens) = castings[casting].changed(first, &set);
        if let Some(solution) = solver.only_solution(layout, digits.within(givens)) {
            if found.is_empty() {
                // The more had to be corrected, the less the costs can be trusted.
                let coarseness = (ENOUGH_DETAIL / survey.detail).max(1.0);
                (limit, last_casting) = (1.5 * cost + RIVALRY * coarseness * coarseness, casting);
                solver.refresh();
            }
            found.push(Proper {
                proposal: &proposals[layout],
                digits,
                givens,
                solution,
            });
        }
        // Each set is reached once: by adding the next change, or by swapping the last for it.
        let next = set.last().map_or(0, |last| last + 1);
        let is_allowed = |change: &Change| change.cost < DEAREST_CHANGE || !found.is_empty();
        if castings[casting].changes.get(next).is_some_and(is_allowed) {
            for kept in set.len().saturating_sub(1)..=set.len() {
                queue.push(queued(layout, casting, [&set[..kept], &[next]].concat()));
            }
        }
    }
    found
}

/// The likeliest comes first. A killer needs no givens.
fn castings(survey: &Survey, splits: &[Split], is_killer: bool) -> Vec<Casting> {
    let has_no_givens = is_killer && givens::are_all_coloured(survey);
    let first = has_no_givens.then_some(&givens::NO_GIVENS);
    let costs = (0..).map(|number| LATER_SPLIT * number as f32);
    let last = is_killer.then_some((&givens::NO_GIVENS, NO_GIVENS));
    let splits = first.into_iter().chain(splits).zip(costs).chain(last);
    splits
        .map(|(split, cost)| Casting::of(survey, split, cost))
        .collect()
}

/// The cell of the cheapest single change that would make `givens` proper, however clear it is.
pub fn likeliest_slip(survey: &Survey, givens: &Puzzle) -> Option<Cell> {
    let contents = |cell| (0..=givens.layout.size() as u8).map(move |digit| (cell, digit));
    let mut slips: Vec<_> = survey.cells.iter().flat_map(contents).collect();
    let cost = |&(cell, digit): &(Cell, u8)| survey.guesses[cell.index()].costs[usize::from(digit)];
    slips.sort_by(|a, b| cost(a).total_cmp(&cost(b)));
    let mends = |&(cell, digit): &(Cell, u8)| {
        let mut changed = givens.clone();
        changed.digits[cell] = Digit::new(digit);
        solver::is_proper(&changed)
    };
    slips.into_iter().find(mends).map(|(cell, _)| cell)
}

impl Casting {
    /// A digit that may be the player's can change its role, but never its value: a real mistake
    /// has to stay.
    fn of(survey: &Survey, split: &Split, cost: f32) -> Self {
        let mut changes = Vec::new();
        for cell in survey.cells {
            let (guess, odds) = (survey.guesses[cell.index()], split[cell.index()]);
            let best = guess.best();
            let mut add = |content: usize, is_given, cost| {
                let digit = Digit::new(content as u8);
                changes.push(Change {
                    cell,
                    digit,
                    is_given,
                    cost,
                });
            };
            if best > 0 {
                add(best, odds >= 0.0, odds.abs());
            }
            if odds < 0.0 && guess.written < 0.0 {
                for other in (0..10).filter(|&other| other != best) {
                    add(other, other > 0, guess.costs[other] - guess.costs[best]);
                }
            }
        }
        changes.retain(|change| change.cost < DEAREST_READING);
        changes.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        let givens = survey.filled().filter(|cell| split[cell.index()] < 0.0);
        Self {
            givens,
            changes,
            cost,
        }
    }

    /// The digits and the givens after a `set` of changes.
    fn changed(&self, mut digits: Digits, set: &[usize]) -> (Digits, CellSet) {
        let mut givens = self.givens;
        for change in set.iter().map(|&index| &self.changes[index]) {
            digits[change.cell] = change.digit;
            match change.is_given {
                true => givens.insert(change.cell),
                false => givens.remove(change.cell),
            }
        }
        (digits, givens)
    }
}
