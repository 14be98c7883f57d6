//! One position in each lane, and what follows in all of them without guessing.

use super::marks;
use crate::brute::vector::{LaneSet, Vector};

/// The order in which a pass visits the boxes. Neighbours in it share no band or stack, so the CPU
/// can work on the next before the last is done.
const VISITS: [Visit; 9] = {
    let order = [0, 4, 8, 1, 5, 6, 2, 3, 7];
    let mut visits = [Visit::to(0); 9];
    let mut turn = 0;
    while turn < 9 {
        visits[turn] = Visit::to(order[turn]);
        turn += 1;
    }
    visits
};

#[derive(Clone, Copy)]
struct Visit {
    block: usize,
    band: [usize; 2],
    stack: [usize; 2],
}

impl Visit {
    const fn to(block: usize) -> Self {
        let first = block / 3 * 3;
        Self {
            block,
            band: [first + (block + 1) % 3, first + (block + 2) % 3],
            stack: [(block + 3) % 9, (block + 6) % 9],
        }
    }
}

/// The nine cells of a box, and the candidates in each of its mini-rows and mini-columns.
#[derive(Clone, Copy)]
pub struct Block<V> {
    pub cells: [V; 9],
    rows: [V; 3],
    columns: [V; 3],
}

impl<V: Vector> Block<V> {
    #[inline(always)]
    pub fn new(cells: [V; 9]) -> Self {
        let [a, b, c, d, e, f, g, h, i] = cells;
        Self {
            cells,
            rows: [a | b | c, d | e | f, g | h | i],
            columns: [a | d | g, b | e | h, c | f | i],
        }
    }
}

pub struct Board<V> {
    pub blocks: [Block<V>; 9],
}

impl<V: Vector> Board<V> {
    #[inline(always)]
    pub fn new(zero: V) -> Self {
        Self {
            blocks: [Block::new([zero; 9]); 9],
        }
    }

    /// Applies singles and locked candidates to each box once, with no branch.
    /// Returns the lanes in which every box still has a place for every digit.
    ///
    /// Such a lane with one candidate in each cell is a solution: the last box visited in each
    /// band and stack was checked against the final state of the other two.
    #[inline(always)]
    pub fn pass(&mut self) -> LaneSet {
        let all = self.blocks[0].cells[0].splat(marks::ALL);
        let mut everywhere = all;
        for Visit { block, band, stack } in &VISITS {
            let blocks = &mut self.blocks;
            let rows = permitted(&blocks[band[0]].rows, &blocks[band[1]].rows);
            let columns = permitted(&blocks[stack[0]].columns, &blocks[stack[1]].columns);
            let mut cells = blocks[*block].cells;
            for (index, cell) in cells.iter_mut().enumerate() {
                *cell = *cell & rows[index / 3] & columns[index % 3];
            }
            naked_singles(&mut cells);
            hidden_singles(&mut cells);
            let narrowed = Block::new(cells);
            everywhere = everywhere & (narrowed.rows[0] | narrowed.rows[1] | narrowed.rows[2]);
            blocks[*block] = narrowed;
        }
        everywhere.equals(all)
    }
}

/// A digit can stand in a mini-line only if the two other boxes can have it in the two other lines.
#[inline(always)]
fn permitted<V: Vector>(a: &[V; 3], b: &[V; 3]) -> [V; 3] {
    [
        a[1] & b[2] | a[2] & b[1],
        a[2] & b[0] | a[0] & b[2],
        a[0] & b[1] | a[1] & b[0],
    ]
}

/// A cell's only candidate leaves the other cells.
#[inline(always)]
fn naked_singles<V: Vector>(cells: &mut [V; 9]) {
    let mut singles = *cells;
    let mut taken = cells[0].splat(0);
    for single in &mut singles {
        *single = marks::single(*single);
        taken = taken + *single;
    }
    for (cell, single) in cells.iter_mut().zip(&singles) {
        *cell = cell.without(taken - *single);
    }
}

/// A digit's only cell loses its other candidates.
#[inline(always)]
fn hidden_singles<V: Vector>(cells: &mut [V; 9]) {
    let [a, b, c, d, e, f, g, h, i] = *cells;
    let across_rows = in_two(a | b | c, d | e | f, g | h | i);
    let repeated = across_rows | in_two(a, b, c) | in_two(d, e, f) | in_two(g, h, i);
    for cell in cells {
        *cell = cell.without(repeated).or_if_zero(*cell);
    }
}

/// The bits that at least two of the three have.
#[inline(always)]
fn in_two<V: Vector>(a: V, b: V, c: V) -> V {
    a & b | (a | b) & c
}
