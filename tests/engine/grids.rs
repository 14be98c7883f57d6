//! Seeded grids of every kind.

use rand_pcg::Pcg64;
use rand_pcg::rand_core::{Rng, SeedableRng};
use sudoku::board::{CandidateSet, Cell, Digit, Digits, Grid, Puzzle};
use sudoku::brute::solutions;

/// Has no solution, as three digits share two cells, yet takes a plain search minutes to refute.
pub const NOTORIOUS: &str =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";

pub fn parse(cells: &str) -> Digits {
    Digits::from_ascii(cells.as_bytes().try_into().unwrap())
}

pub struct Grids(Pcg64);

impl Grids {
    pub fn new(seed: u64) -> Self {
        Self(Pcg64::seed_from_u64(seed))
    }

    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    fn digit(&mut self) -> Digit {
        Digit::from_index(self.below(9))
    }

    fn shuffled<const N: usize>(&mut self) -> [usize; N] {
        let mut order = std::array::from_fn(|index| index);
        (1..N).for_each(|last| order.swap(last, self.below(last + 1)));
        order
    }

    /// 8 to 20 random givens, no two of which clash.
    pub fn sparse(&mut self) -> Digits {
        let givens = 8 + self.below(13);
        let mut digits = Digits::EMPTY;
        while digits.filled().len() < givens {
            let (cell, digit) = (Cell::from_index(self.below(81)), self.digit());
            if cell.peers().iter().all(|peer| digits[peer] != Some(digit)) {
                digits[cell] = Some(digit);
            }
        }
        digits
    }

    pub fn solved(&mut self) -> Digits {
        loop {
            let grid = Grid::new(&self.sparse().into()).unwrap();
            if let Some(solution) = solutions(&grid, 1).first {
                return solution;
            }
        }
    }

    /// A puzzle with one solution and no given to spare.
    pub fn proper(&mut self) -> Digits {
        let mut digits = self.solved();
        for cell in self.shuffled::<81>().map(Cell::from_index) {
            let given = digits[cell].take();
            if solutions(&Grid::new(&digits.into()).unwrap(), 2).count > 1 {
                digits[cell] = given;
            }
        }
        digits
    }

    /// A proper puzzle less one given.
    pub fn ambiguous(&mut self) -> Digits {
        let mut digits = self.proper();
        let given = digits.filled().iter().nth(self.below(17)).unwrap();
        digits[given] = None;
        digits
    }

    /// A proper puzzle with a random digit written anywhere: mostly unsolvable, often by a clash.
    pub fn mistyped(&mut self) -> Digits {
        let mut digits = self.proper();
        digits[Cell::from_index(self.below(81))] = Some(self.digit());
        digits
    }

    /// A puzzle with several solutions, and a few of its pencil marks struck.
    pub fn marked(&mut self) -> Puzzle {
        let mut marks = CandidateSet::ALL;
        for _ in 0..self.below(30) {
            let cell = Cell::from_index(self.below(81));
            marks.spots_mut(self.digit()).remove(cell);
        }
        Puzzle {
            marks: Some(marks),
            ..self.ambiguous().into()
        }
    }

    /// The same puzzle with its digits renamed and its lines reordered.
    pub fn morph(&mut self, digits: Digits) -> Digits {
        let names = self.shuffled::<9>();
        let [rows, columns] = [(); 2].map(|()| {
            let thirds = self.shuffled::<3>();
            thirds
                .map(|third| self.shuffled::<3>().map(|line| 3 * third + line))
                .concat()
        });
        let mut morphed = Digits::EMPTY;
        for placed in digits.placed() {
            let cell = Cell::at(
                rows[placed.cell.index() / 9],
                columns[placed.cell.index() % 9],
            );
            morphed[cell] = Some(Digit::from_index(names[placed.digit.index()]));
        }
        morphed
    }
}
