//! What the network sees in the corners of the cells, where cages have their sums.

use crate::board::{Cell, CellSet};
use crate::input::photo::cells::Cutter;
use crate::input::photo::geometry::{Point, point};
use crate::input::photo::guess::SumGuess;
use crate::input::photo::network::Network;

/// A corner with a smaller margin is cut again in these ways: shifts in cells, and a span.
const SECOND_LOOK: f32 = 5.0;
const CUTS: [[f32; 3]; 5] = [
    [0.0, 0.0, 1.0],
    [0.015, 0.01, 0.92],
    [-0.015, -0.01, 1.06],
    [0.015, -0.01, 1.0],
    [-0.01, 0.015, 0.96],
];

pub struct Sums {
    pub cells: CellSet,
    guesses: [SumGuess; 81],
}

impl Sums {
    pub fn glance(cutter: &Cutter, network: &Network) -> Self {
        let (cells, mut guesses) = (cutter.lattice.cells(), [SumGuess::blank(); 81]);
        for cell in cells {
            guesses[cell.index()] =
                SumGuess::of(network, &[cutter.corner(cell, Point::default(), 1.0)]);
        }
        Self { cells, guesses }
    }

    pub fn look_again(&mut self, cutter: &Cutter, network: &Network) {
        for cell in self.cells {
            let guess = &mut self.guesses[cell.index()];
            if guess.margin_of(guess.best()) < SECOND_LOOK || (0.1..0.9).contains(&guess.presence) {
                let cuts = CUTS.map(|[x, y, span]| cutter.corner(cell, point(x, y), span));
                *guess = SumGuess::of(network, &cuts);
            }
        }
    }

    pub fn of(&self, cell: Cell) -> &SumGuess {
        &self.guesses[cell.index()]
    }

    pub fn present(&self) -> CellSet {
        self.cells.filter(|cell| self.of(cell).presence > 0.7)
    }

    /// These are no pencil marks.
    pub fn of_two_figures(&self) -> CellSet {
        self.present().filter(|cell| self.of(cell).best() >= 10)
    }

    /// Of the four ways up, the right one has the most.
    pub fn evidence(&self) -> usize {
        self.present().len() + self.of_two_figures().len()
    }
}
