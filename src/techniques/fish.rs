//! N lines that hold a digit only in N crossing lines use those up. With extra
//! spots (fins) in one box, what both the fish and every fin would remove still goes.

use super::combinations::{count, intrudes, narrow_choices, positions, transposed};
use super::{Findings, Survey};
use crate::board::{Digit, House};
use crate::step::{Cover, Proof};

/// Three neighbouring lines that run through the same boxes.
const CHUTES: [u16; 3] = [0o007, 0o070, 0o700];

/// One digit's spots, by base line and crossing line.
struct Pond {
    digit: Digit,
    matrix: [u16; 9],
    base: fn(usize) -> House,
    cover: fn(usize) -> House,
}

impl Pond {
    fn all(at: &Survey) -> impl Iterator<Item = Self> {
        let grid = at.grid;
        at.digits_with_misfits().flat_map(|digit| {
            let rows =
                std::array::from_fn(|row| (grid.spots(digit).bits() >> (9 * row)) as u16 & 0o777);
            [
                Self {
                    digit,
                    matrix: rows,
                    base: House::row,
                    cover: House::column,
                },
                Self {
                    digit,
                    matrix: transposed(&rows),
                    base: House::column,
                    cover: House::row,
                },
            ]
        })
    }

    fn fish(&self, bases: u16, covers: u16) -> Proof {
        Proof::Cover(Cover::of_digit(
            self.digit,
            positions(bases).map(self.base),
            positions(covers).map(self.cover),
        ))
    }

    /// Whether the fins share a box with a victim, and every base has a spot that is no fin.
    fn fins_bite(&self, bases: u16, covers: u16, fin_chute: u16) -> bool {
        let finned = positions(bases).filter(|&line| self.matrix[line] & !covers != 0);
        let finned = finned.fold(0, |lines, line| lines | 1 << line);
        let chute = CHUTES.into_iter().find(|chute| finned & !chute == 0);
        chute.is_some_and(|chute| intrudes(&self.matrix, bases | !chute, covers & fin_chute))
            && positions(bases).all(|line| self.matrix[line] & covers != 0)
    }
}

pub fn basic<const SIZE: usize>(at: &Survey, out: &mut Findings) {
    for pond in Pond::all(at) {
        narrow_choices(&pond.matrix, SIZE, SIZE, &mut |bases, covers| {
            if intrudes(&pond.matrix, bases, covers) {
                out.add(pond.fish(bases, covers));
            }
        });
    }
}

pub fn finned<const SIZE: usize>(at: &Survey, out: &mut Findings) {
    for pond in Pond::all(at) {
        // The fins' box has three crossing lines, and the victim's is a cover.
        narrow_choices(&pond.matrix, SIZE, SIZE + 2, &mut |bases, crossed| {
            let spare = count(crossed).saturating_sub(SIZE);
            for chute in CHUTES
                .into_iter()
                .filter(|chute| spare > 0 && count(crossed & chute) > spare)
            {
                for fins in (1..7).map(|lines| lines << chute.trailing_zeros()) {
                    let covers = crossed & !fins;
                    if fins & !crossed == 0
                        && count(fins) == spare
                        && pond.fins_bite(bases, covers, chute)
                    {
                        out.add(pond.fish(bases, covers));
                    }
                }
            }
        });
    }
}
