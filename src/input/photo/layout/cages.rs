//! A killer's cages: by their outlines, tints or bold lines, each with one sum that its cells can make.

use std::ops::Range;

use super::marking::Marking;
use super::partition::{self, Partition, Piece};
use super::sums::Sums;
use super::walls::Walls;
use crate::board::{Cage, Cell, CellSet, DigitSet};
use crate::input::Doubts;

/// The share of the edges that may lie within cages.
const OPEN: Range<f32> = 0.15..0.65;

/// The most that one cage may go against the walls, that all may cost, and that others may cost
/// more than the likeliest.
const DEAREST_SHAPE: f32 = 14.0;
const DEAREST: f32 = 36.0;
const SLACK: f32 = 11.0;

/// The most that it costs to pass over a sum in a cage's later cell: it may be a pencil mark.
const PASSING_OVER: f32 = 4.0;

/// The cost of a sum that stands in the leftmost cell rather than the first, and of a cell in no cage.
const LEFTMOST: f32 = 1.0;
const UNCAGED: f32 = 0.1;

/// The total confirms the sums, so only one with a smaller margin is in doubt.
const DOUBT: f32 = 1.5;

/// How many readings are proposed.
const READINGS: usize = 40;

pub struct Caging {
    pub cages: Vec<Cage>,
    pub cost: f32,
    pub doubts: Doubts,
}

/// The ways that there are to show cages, and that this grid has enough walls for.
pub struct Cages {
    outlines: Option<Walls>,
    others: Vec<Walls>,
}

impl Cages {
    /// None if nothing in the grid looks like cages, sums apart.
    pub fn suspected(markings: &[Marking]) -> Option<Self> {
        let outlined = markings
            .iter()
            .filter(|marking| marking.outline() > 1.0)
            .count();
        let outlines = (outlined >= 8).then(|| Walls::by_outline(markings));
        let others =
            (Walls::by_tint(markings, OPEN).into_iter()).chain(Walls::by_weight(markings, OPEN));
        let others: Vec<_> = others.filter(|walls| are_many(walls, 0.42)).collect();
        (outlines.is_some() || !others.is_empty()).then_some(Self { outlines, others })
    }

    /// Whether outlines are plain to see.
    pub fn are_outlined(&self) -> bool {
        self.outlines
            .as_ref()
            .is_some_and(|walls| are_many(walls, 0.35))
    }

    /// Whether the grid is a killer, even if it cannot be read as one.
    pub fn are_plain(&self, sums: &Sums) -> bool {
        // Pencil marks can pass for sums, but do not keep to the corners of cages.
        let label = |walls: &Walls, cells: CellSet| {
            let in_corners = cells.filter(|cell| walls.enclose_corner(cell)).len();
            in_corners >= sums.cells.len() / 10 && 4 * in_corners >= 3 * cells.len()
        };
        let mut outlines = self.outlines.iter().filter(|_| self.are_outlined());
        outlines.any(|walls| label(walls, sums.present()))
            || self
                .others
                .iter()
                .any(|walls| label(walls, sums.of_two_figures()))
    }

    /// The likeliest comes first.
    pub fn readings(&self, sums: &Sums) -> Vec<Caging> {
        let outlined = self.outlines.iter().map(|walls| (walls, true));
        let ways = outlined.chain(self.others.iter().map(|walls| (walls, false)));
        let mut readings =
            ways.map(|(walls, may_leave_cells)| readings(walls, sums, may_leave_cells));
        readings.find(|found| !found.is_empty()).unwrap_or_default()
    }
}

/// Whether the walls wind, and take so large a share of the edges.
fn are_many(walls: &Walls, share: f32) -> bool {
    walls.plain_shares()[1] >= share && walls.wind()
}

fn readings(walls: &Walls, sums: &Sums, may_leave_cells: bool) -> Vec<Caging> {
    let (cells, size) = (sums.cells, sums.cells.len().isqrt());
    let shapes = partition::shapes(walls, cells, size, DEAREST_SHAPE);
    let mut pieces: Vec<_> = shapes
        .into_iter()
        .flat_map(|shape| with_sums(shape, sums, size))
        .collect();
    if may_leave_cells {
        let around = walls.around();
        pieces.extend(cells.iter().map(|cell| {
            let outlines: f32 = around[cell.index()]
                .iter()
                .map(|(_, odds)| odds.max(0.0))
                .sum();
            Piece {
                cells: CellSet::of(cell),
                sum: 0,
                cost: UNCAGED + outlines + passing_over(sums, cell),
            }
        }));
    }
    let found = partition::cheapest(pieces, cells, DEAREST, SLACK);
    let least = found.first().map_or(0.0, |first| first.cost);
    let present = sums.present();
    let is_possible = |partition: &&Partition| {
        let cages = partition.pieces.iter().filter(|piece| piece.sum > 0);
        let seen = cages.clone().filter(|cage| cage.cells.meets(present));
        match cages.clone().count() == partition.pieces.len() {
            // Boxes and windows have a sum too, but do not show it.
            _ if 3 * seen.count() < 2 * cages.clone().count() => false,
            true => partition.total() == size * size * (size + 1) / 2,
            // An app may frame single cells, and have pencil marks in their corners.
            false => cages.filter(|cage| cage.cells.several()).count() >= 2,
        }
    };
    let caging = |partition: &Partition| {
        let cage = |piece: &Piece| Cage {
            cells: piece.cells,
            sum: Some(piece.sum as u8),
        };
        let cages: Vec<_> = partition
            .pieces
            .iter()
            .filter(|piece| piece.sum > 0)
            .map(cage)
            .collect();
        let is_unsure = |cage: &&Cage| {
            let margin = |cell: Cell| sums.of(cell).margin_of(cage.sum.map_or(0, usize::from));
            margin(cage.first_cell()).max(margin(leftmost(cage.cells))) < DOUBT
        };
        let shapes: Vec<_> = cages.iter().map(|cage| cage.cells).collect();
        let doubts = Doubts {
            sums: cages
                .iter()
                .filter(is_unsure)
                .map(|cage| cage.first_cell())
                .collect(),
            borders: walls.at_odds_with(&shapes),
            ..Doubts::default()
        };
        Caging {
            cages,
            cost: partition.cost - least,
            doubts,
        }
    };
    found
        .iter()
        .filter(is_possible)
        .take(READINGS)
        .map(caging)
        .collect()
}

/// The `shape` as a cage, with each sum that its cells can make.
fn with_sums(shape: Piece, sums: &Sums, size: usize) -> impl Iterator<Item = Piece> {
    let count = shape.cells.len();
    let unlabelled: f32 = shape
        .cells
        .iter()
        .map(|cell| passing_over(sums, cell))
        .sum();
    let labels = [
        (shape.cells.first(), 0.0),
        (Some(leftmost(shape.cells)), LEFTMOST),
    ];
    let possible = DigitSet::sums_of(count, size);
    let cages = possible.map(move |sum| {
        let labelled = labels.iter().filter_map(|&(cell, cost)| {
            Some(cost + sums.of(cell?).costs[sum] - passing_over(sums, cell?))
        });
        let cost = shape.cost + unlabelled + labelled.fold(f32::MAX, f32::min);
        Piece { sum, cost, ..shape }
    });
    cages.filter(|cage| cage.cost < DEAREST_SHAPE + PASSING_OVER)
}

fn passing_over(sums: &Sums, cell: Cell) -> f32 {
    let guess = sums.of(cell);
    // A mark has one figure.
    guess.costs[0].min(if guess.best() < 10 {
        PASSING_OVER / 2.0
    } else {
        PASSING_OVER
    })
}

fn leftmost(cells: CellSet) -> Cell {
    let leftmost = cells.iter().min_by_key(|cell| cell.column());
    leftmost.expect("a cage has a cell")
}
