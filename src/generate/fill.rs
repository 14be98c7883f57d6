//! A random full grid.

use super::random::Random;
use crate::board::{CLASSIC, Cell, Digit, DigitSet, Digits, Layout};
use crate::brute;

/// None if a short search finds no solution.
pub fn attempt(layout: &Layout, random: &mut Random) -> Option<Digits> {
    let mut preferred = Digits::EMPTY;
    for cell in layout.cells() {
        preferred[cell] = Some(Digit::from_index(random.below(layout.size())));
    }
    // The search does not treat all digits alike.
    Some(relabelled(
        brute::full_grid(layout, &preferred)?,
        layout,
        random,
    ))
}

pub fn relabelled(mut digits: Digits, layout: &Layout, random: &mut Random) -> Digits {
    let mut names: Vec<_> = layout.digits().iter().collect();
    random.shuffle(&mut names);
    for cell in layout.cells() {
        digits[cell] = digits[cell].map(|digit| names[digit.index()]);
    }
    digits
}

/// Cell by cell, which is fastest here but can take very long on other layouts.
pub fn classic(random: &mut Random) -> Digits {
    let mut filling = Filling {
        digits: Digits::EMPTY,
        used: [DigitSet::EMPTY; 27],
        random,
    };
    let filled = filling.fill_from(0);
    debug_assert!(filled, "the empty grid has a solution");
    filling.digits
}

struct Filling<'a> {
    digits: Digits,
    /// The digits of each house.
    used: [DigitSet; 27],
    random: &'a mut Random,
}

impl Filling<'_> {
    /// Fills the cells from `index` on, trying the digits of each in random order.
    fn fill_from(&mut self, index: usize) -> bool {
        if index == 81 {
            return true;
        }
        let cell = Cell::from_index(index);
        let houses = [CLASSIC.block(cell), cell.row(), cell.column()].map(|house| house.index());
        let [block, row, column] = houses.map(|house| self.used[house]);
        let mut untried = DigitSet::ALL - block - row - column;
        while let Some(digit) = untried.iter().nth(self.random.below(untried.len())) {
            untried.remove(digit);
            self.digits[cell] = Some(digit);
            for house in houses {
                self.used[house].insert(digit);
            }
            if self.fill_from(index + 1) {
                return true;
            }
            for house in houses {
                self.used[house].remove(digit);
            }
        }
        false
    }
}
