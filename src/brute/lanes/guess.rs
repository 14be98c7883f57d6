//! How far each lane has come, and where it should guess.

use super::board::Board;
use super::marks;
use crate::brute::vector::Vector;

/// By number of candidates: how much a guess gains from such a cell in one of its houses.
const WEIGHT: [u8; 16] = [0, 0, 3, 2, 3, 4, 4, 4, 4, 4, 0, 0, 0, 0, 0, 0];
/// By number of candidates: how good such a cell is to guess in.
const CLASS: [u8; 16] = [0, 0, 3, 2, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0];

/// The number of candidates in every cell.
pub struct Census<V> {
    counts: [[V; 9]; 9],
    pub total: V,
    pub fewest: V,
}

impl<V: Vector> Census<V> {
    #[inline(always)]
    pub fn new(zero: V) -> Self {
        Self {
            counts: [[zero; 9]; 9],
            total: zero,
            fewest: zero,
        }
    }

    #[inline(always)]
    pub fn take(&mut self, board: &Board<V>) {
        let (mut total, mut fewest) = (self.total.splat(0), self.total.splat(9));
        for (block, counts) in board.blocks.iter().zip(&mut self.counts) {
            for (cell, count) in block.cells.iter().zip(counts) {
                *count = marks::count(*cell);
                total = total + *count;
                fewest = fewest.min(*count);
            }
        }
        (self.total, self.fewest) = (total, fewest);
    }

    #[inline(always)]
    pub fn best_cell(&self) -> V {
        let zero = self.total.splat(0);
        let (mut rows, mut columns, mut boxes) = ([[zero; 3]; 3], [[zero; 3]; 3], [zero; 9]);
        for (block, counts) in self.counts.iter().enumerate() {
            let mut w = *counts;
            for weight in &mut w {
                *weight = weight.look_up(WEIGHT);
            }
            for line in 0..3 {
                let row = w[3 * line] + w[3 * line + 1] + w[3 * line + 2];
                rows[block / 3][line] = rows[block / 3][line] + row;
                columns[block % 3][line] =
                    columns[block % 3][line] + w[line] + w[line + 3] + w[line + 6];
                boxes[block] = boxes[block] + row;
            }
        }
        for third in 0..3 {
            for line in 0..3 {
                rows[third][line] =
                    rows[third][line].shift_left(7) + zero.splat((27 * third + 3 * line) as u16);
                columns[third][line] =
                    columns[third][line].shift_left(7) + zero.splat((9 * third + line) as u16);
            }
        }
        let mut best = zero;
        for (block, counts) in self.counts.iter().enumerate() {
            let mut best_in_box = zero;
            for line in 0..3 {
                let mut best_in_row = zero;
                for place in 0..3 {
                    let class = counts[3 * line + place].look_up(CLASS).shift_left(14);
                    best_in_row = best_in_row.max(class + columns[block % 3][place]);
                }
                best_in_box = best_in_box.max(best_in_row + rows[block / 3][line]);
            }
            best = best.max(best_in_box + boxes[block].shift_left(7));
        }
        best & zero.splat(127)
    }
}
