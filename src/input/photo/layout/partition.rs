//! The likeliest ways to cut a grid into boxes or cages.
//!
//! A piece costs the odds of those of its cells' sides that it goes against. So a partition costs
//! what its pieces do, and can be built in reading order.

use std::collections::BTreeMap;

use super::walls::Walls;
use crate::board::{Cell, CellSet};

/// These bound the time: the steps to find the shapes that start in one cell, and the partial
/// partitions that are kept at a cell, in all and with the same cells and total.
const SHAPE_STEPS: usize = 3000;
const BEAM: usize = 300;
const ALIKE: usize = 40;

#[derive(Clone, Copy)]
pub struct Piece {
    pub cells: CellSet,
    /// 0 for a box, and for a cell that is in no cage.
    pub sum: usize,
    pub cost: f32,
}

#[derive(Clone, Default)]
pub struct Partition {
    pub pieces: Vec<Piece>,
    pub cost: f32,
}

impl Partition {
    pub fn shapes(&self) -> Vec<CellSet> {
        self.pieces.iter().map(|piece| piece.cells).collect()
    }

    pub fn total(&self) -> usize {
        self.pieces.iter().map(|piece| piece.sum).sum()
    }
}

/// The connected sets of up to `largest` cells that cost less than `limit`.
pub fn shapes(walls: &Walls, cells: CellSet, largest: usize, limit: f32) -> Vec<Piece> {
    let mut finder = ShapeFinder {
        around: walls.around(),
        largest,
        limit,
        steps: 0,
        found: Vec::new(),
    };
    let mut earlier = CellSet::EMPTY;
    for first in cells {
        finder.steps = SHAPE_STEPS;
        let cost = finder.cost_of_joining(first, CellSet::EMPTY, earlier);
        finder.grow(CellSet::of(first), earlier, cost);
        earlier.insert(first);
    }
    finder.found
}

struct ShapeFinder {
    around: [Vec<(Cell, f32)>; 81],
    largest: usize,
    limit: f32,
    steps: usize,
    found: Vec<Piece>,
}

impl ShapeFinder {
    /// Decides of one more neighbour whether it is `inside` or `outside`, the likelier way first.
    fn grow(&mut self, inside: CellSet, outside: CellSet, cost: f32) {
        if cost >= self.limit || inside.len() > self.largest || self.steps == 0 {
            return;
        }
        self.steps -= 1;
        let mut neighbours = inside.iter().flat_map(|cell| &self.around[cell.index()]);
        let Some(&(next, _)) = neighbours.find(|(cell, _)| !(inside | outside).contains(*cell))
        else {
            return self.found.push(Piece {
                cells: inside,
                sum: 0,
                cost,
            });
        };
        let parting: f32 = self.facing(next, inside).map(|odds| (-odds).max(0.0)).sum();
        let mut ways = [
            (
                inside.with(next),
                outside,
                self.cost_of_joining(next, inside, outside),
            ),
            (inside, outside.with(next), parting),
        ];
        ways.sort_by(|a, b| a.2.total_cmp(&b.2));
        for (inside, outside, more) in ways {
            self.grow(inside, outside, cost + more);
        }
    }

    fn cost_of_joining(&self, cell: Cell, inside: CellSet, outside: CellSet) -> f32 {
        let own = self.around[cell.index()]
            .iter()
            .map(|&(other, odds)| match other {
                _ if inside.contains(other) => odds,
                _ if outside.contains(other) => -odds,
                _ => 0.0,
            });
        own.chain(self.facing(cell, inside))
            .map(|cost| cost.max(0.0))
            .sum()
    }

    /// The odds of the sides that `cells` turn to `cell`.
    fn facing(&self, cell: Cell, cells: CellSet) -> impl Iterator<Item = f32> {
        let near = self.around[cell.index()]
            .iter()
            .filter(move |(other, _)| cells.contains(*other));
        let sides = near.flat_map(|(other, _)| &self.around[other.index()]);
        sides
            .filter(move |(faced, _)| *faced == cell)
            .map(|&(_, odds)| odds)
    }
}

/// Some pieces that cover the first cells.
#[derive(Clone, Copy, Default)]
struct Beginning {
    covered: CellSet,
    total: usize,
    cost: f32,
    /// Its last piece, and the number of the beginning before that.
    last: Option<(Piece, usize)>,
}

/// The partitions of `cells` that cost less than `limit`, and at most `slack` more than the
/// cheapest, which comes first.
pub fn cheapest(mut pieces: Vec<Piece>, cells: CellSet, limit: f32, slack: f32) -> Vec<Partition> {
    pieces.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    let mut kept: Vec<Beginning> = Vec::new();
    // By the index of the first cell that they leave open.
    let mut waiting = vec![Vec::new(); 82];
    waiting[0].push(Beginning::default());
    for cell in cells {
        let starting: Vec<_> = pieces
            .iter()
            .filter(|piece| piece.cells.first() == Some(cell))
            .collect();
        for beginning in best_of(std::mem::take(&mut waiting[cell.index()]), slack) {
            let affordable = starting
                .iter()
                .take_while(|piece| beginning.cost + piece.cost < limit);
            let mut fitting = affordable
                .filter(|piece| !piece.cells.meets(beginning.covered))
                .peekable();
            let dearest = fitting.peek().map_or(0.0, |piece| piece.cost + slack);
            for &&piece in fitting.take_while(|piece| piece.cost <= dearest) {
                let covered = beginning.covered | piece.cells;
                waiting[(cells - covered).first().map_or(81, Cell::index)].push(Beginning {
                    covered,
                    total: beginning.total + piece.sum,
                    cost: beginning.cost + piece.cost,
                    last: Some((piece, kept.len())),
                });
            }
            kept.push(beginning);
        }
    }
    let whole = |end: Beginning| {
        let steps = std::iter::successors(end.last, |&(_, before)| kept[before].last);
        Partition {
            pieces: steps.map(|(piece, _)| piece).collect(),
            cost: end.cost,
        }
    };
    best_of(std::mem::take(&mut waiting[81]), slack)
        .into_iter()
        .map(whole)
        .collect()
}

/// Cheap ones that only differ in their total must not crowd out the one whose total is right.
fn best_of(mut beginnings: Vec<Beginning>, slack: f32) -> Vec<Beginning> {
    beginnings.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    let dearest = beginnings.first().map_or(0.0, |first| first.cost + slack);
    let mut counts = BTreeMap::new();
    let is_wanted = |beginning: &Beginning| {
        let count = counts
            .entry((beginning.covered, beginning.total))
            .or_insert(0);
        *count += 1;
        *count <= ALIKE
    };
    let affordable = beginnings
        .into_iter()
        .take_while(|beginning| beginning.cost <= dearest);
    affordable.filter(is_wanted).take(BEAM).collect()
}
