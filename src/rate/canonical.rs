//! One standard labelling for all equivalent puzzles, so that no tie is broken by how
//! a puzzle happens to be written.
//!
//! Each row, column and digit gets a fingerprint of its surroundings. They are refined
//! until all differ, and then sorted.

use std::array;

use crate::board::{Candidate, Cell, Digit, Digits, Grid, Puzzle};

const COLUMNS: usize = 9;
const DIGITS: usize = 18;

/// Of the rows, the columns and the digits.
type Fingerprints = [u64; 27];

/// A candidate that is placed (1) or open (2), with its row, column and digit.
type Fact = (u64, [usize; 3]);

/// `grid` with its digits renamed, its lines shuffled and perhaps transposed.
///
/// It must have one solution, which leaves it 648 symmetries at most and so bounds the search.
pub fn canonical(grid: &Grid) -> Grid {
    let fact = |kind, Candidate { cell, digit }| {
        let (row, column) = (cell.row().position(), cell.column().position());
        (kind, [row, COLUMNS + column, DIGITS + digit.index()])
    };
    let placed = grid.digits().placed().map(|placed| fact(1, placed));
    let open = grid.open().iter().map(|open| fact(2, open));
    let facts: Vec<_> = placed.chain(open).collect();
    let mut labellings = Vec::new();
    tell_apart(
        array::from_fn(|item| u64::from(item >= DIGITS)),
        &facts,
        &mut labellings,
    );
    let grids = labellings.iter().map(|prints| relabelled(grid, prints));
    let key = |grid: &Grid| {
        (
            grid.digits().to_ascii(),
            array::from_fn::<_, 9, _>(|digit| grid.spots(Digit::from_index(digit))),
        )
    };
    grids
        .min_by_key(key)
        .expect("every search ends in a labelling")
}

/// Refines `prints` until all differ. Where that stalls, each of the tied is singled out in turn.
fn tell_apart(mut prints: Fingerprints, facts: &[Fact], labellings: &mut Vec<Fingerprints>) {
    let mut repeats_before = usize::MAX;
    loop {
        prints = refined(&prints, facts);
        let repeats = (0..prints.len()).filter(|&item| prints[..item].contains(&prints[item]));
        match repeats.count() {
            0 => return labellings.push(prints),
            count if count < repeats_before => repeats_before = count,
            _ => break,
        }
    }
    // The largest tie comes first. In a full grid that singles out a line and then something
    // that crosses it, whereas digit after digit would tell nothing else apart.
    let size = |print: &u64| prints.iter().filter(|&other| other == print).count();
    let tied = prints.into_iter().max_by_key(|print| (size(print), *print));
    for item in (0..prints.len()).filter(|&item| Some(prints[item]) == tied) {
        let mut singled_out = prints;
        singled_out[item] = mix(prints[item], 3);
        tell_apart(singled_out, facts, labellings);
    }
}

fn relabelled(grid: &Grid, prints: &Fingerprints) -> Grid {
    let [rows, columns] = [0, COLUMNS].map(|first| line_ranks(&prints[first..first + 9]));
    let digits = &prints[DIGITS..];
    let transposed = prints[..COLUMNS].iter().min() > prints[COLUMNS..DIGITS].iter().min();
    let moved = |Candidate { cell, digit }| {
        let (row, column) = (
            rows[cell.row().position()],
            columns[cell.column().position()],
        );
        let cell = if transposed {
            Cell::at(column, row)
        } else {
            Cell::at(row, column)
        };
        Candidate::new(cell, Digit::from_index(rank(digits, digit.index())))
    };
    let mut digits = Digits::EMPTY;
    for Candidate { cell, digit } in grid.digits().placed().map(moved) {
        digits[cell] = Some(digit);
    }
    let marks = Some(grid.open().iter().map(moved).collect());
    Grid::new(&Puzzle {
        digits,
        givens: None,
        marks,
        layout: Default::default(),
    })
    .expect("relabelling makes no clash")
}

/// Where each of nine parallel lines goes: chutes are sorted, then the lines within each.
fn line_ranks(lines: &[u64]) -> [usize; 9] {
    let chute = |number: usize| &lines[3 * number..][..3];
    let chutes: [_; 3] = array::from_fn(|number| chute(number).iter().min());
    array::from_fn(|line| 3 * rank(&chutes, line / 3) + rank(chute(line / 3), line % 3))
}

fn rank<T: Ord>(all: &[T], position: usize) -> usize {
    let is_before = |&other: &usize| (&all[other], other) < (&all[position], position);
    (0..all.len()).filter(is_before).count()
}

/// Adds to each fingerprint what it meets. Sums keep this independent of order.
fn refined(prints: &Fingerprints, facts: &[Fact]) -> Fingerprints {
    let sum = |items: &[u64]| {
        items
            .iter()
            .fold(0, |sum: u64, &item| sum.wrapping_add(item))
    };
    let own: Fingerprints = array::from_fn(|item| {
        let chute = if item < DIGITS {
            sum(&prints[item / 3 * 3..][..3])
        } else {
            0
        };
        mix(mix(prints[item], sum(&prints[item / 9 * 9..][..9])), chute)
    });
    let mut next = own;
    for &(kind, items) in facts {
        let [row, column, digit] = items.map(|item| own[item]);
        let print = mix(mix(row.wrapping_add(column), kind), digit);
        items
            .into_iter()
            .for_each(|item| next[item] = next[item].wrapping_add(print));
    }
    next
}

fn mix(a: u64, b: u64) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let product = u128::from(a.wrapping_add(ODD) ^ b.rotate_left(29)) * u128::from(ODD);
    (product >> 64) as u64 ^ product as u64
}
