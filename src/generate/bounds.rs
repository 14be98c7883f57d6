//! What a puzzle's hardest technique implies for its givens and its Sudoku Explainer rating.
//! These bounds refuse requests, so they err on the wide side.

use std::ops::RangeInclusive;

use crate::board::CellSet;
use crate::rate::SeRange;
use crate::step::Technique::{self, *};

/// A puzzle has 17 givens at least (McGuire, Tugemann and Civario), and an empty cell.
pub const GIVENS: RangeInclusive<usize> = 17..=CELLS - 1;

const CELLS: usize = CellSet::ALL.len();

/// The values that the scale has below 4.0. From there on it is taken to have every tenth.
const LOW_SE_VALUES: [u8; 15] = [10, 12, 15, 17, 19, 20, 23, 25, 26, 28, 30, 32, 34, 36, 38];

const HIGHEST_SE: u8 = 120;

pub fn se_values() -> impl DoubleEndedIterator<Item = u8> + Clone {
    LOW_SE_VALUES.into_iter().chain(40..=HIGHEST_SE)
}

pub fn givens(hardest: Technique) -> RangeInclusive<usize> {
    match hardest {
        // Each full house completes a house, and only 21 of the 27 are independent: the rows of
        // a band, or the columns of a stack, cover the same cells as its boxes.
        FullHouse => CELLS - 21..=*GIVENS.end(),
        // Full houses run out only with two empty cells in each of two rows.
        HiddenSingleBox => *GIVENS.start()..=CELLS - 4,
        // A digit that is missing once is a single in its box, and if only two digits were
        // missing, they could be swapped. So three are missing twice each.
        _ => *GIVENS.start()..=CELLS - 6,
    }
}

/// From the scale's cheapest step that earlier rungs cannot replace, to its dearest price for
/// any rung up to `hardest`.
pub fn se(hardest: Technique) -> SeRange {
    match hardest {
        FullHouse => 10..=10,
        HiddenSingleBox => 12..=12,
        HiddenSingleLine => 15..=15,
        NakedSingle => 17..=23,
        Pointing => 17..=26,
        DoublePair | Claiming => 19..=28,
        NakedPair => 20..=30,
        HiddenPair => 20..=34,
        NakedTriple => 25..=36,
        HiddenTriple => 25..=40,
        XWing => 32..=40,
        NakedQuad => 38..=50,
        HiddenQuad | Swordfish => 38..=54,
        Skyscraper | TwoStringKite | TurbotFish | EmptyRectangle => 40..=54,
        XyWing | XyzWing => 42..=54,
        // The scale prices most later rungs as chains, by their length.
        _ => 42..=HIGHEST_SE,
    }
}
