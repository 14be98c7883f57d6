//! What the network sees in the 81 cells of one grid, held one way up.

use std::array::from_fn;

use super::cells::{Cutter, ink_extent, ranked};
use super::geometry::{Point, point};
use super::grid::Lattice;
use super::network::{Guess, Network};
use super::pyramid::Pyramid;
use crate::board::{Cell, CellSet};

/// A cell with a smaller margin is cut again in these ways: shifts in cells, and a span.
const SECOND_LOOK: f32 = 6.0;
const CUTS: [[f32; 3]; 5] = [
    [0.0, 0.0, 1.0],
    [0.04, 0.03, 1.06],
    [-0.04, -0.03, 1.06],
    [0.03, -0.03, 0.95],
    [-0.03, 0.03, 0.95],
];

/// In cells. A grid with smaller digits is enlarged, and so is a doubtful digit below the second.
const LEAST_USUAL_HEIGHT: f32 = 0.46;
const CLOSE_UP_HEIGHT: f32 = 0.58;

pub struct Survey {
    pub guesses: [Guess; 81],
    pub inks: [[f32; 3]; 81],
    pub grounds: [[f32; 3]; 81],
}

impl Survey {
    /// In whichever of the four rotations the digits stand upright, if any.
    pub fn upright(
        picture: &Pyramid,
        lattice: &Lattice,
        network: &Network,
    ) -> impl Iterator<Item = (Self, Lattice)> {
        let rotations = std::iter::successors(Some(lattice.clone()), |last| Some(last.turned()));
        rotations.take(4).filter_map(|lattice| {
            let survey = Self::if_upright(&Cutter::new(picture, &lattice), network)?;
            Some((survey, lattice))
        })
    }

    fn if_upright(cutter: &Cutter, network: &Network) -> Option<Self> {
        let sample = cutter.boldest::<12>();
        let mut heights = sample.map(|cell| ink_extent(&cutter.patch(cell)).1);
        let usual_height = ranked(&mut heights, 8);
        let span = (usual_height / LEAST_USUAL_HEIGHT).clamp(0.75, 1.0);
        let uprightness = sample.map(|cell| {
            let guess = network.guess(&[cutter.moved_patch(cell, Point::default(), span)]);
            (-guess.turn_costs[0]).exp()
        });
        if uprightness.iter().sum::<f32>() < 4.0 {
            return None;
        }
        let firsts: [_; 81] =
            from_fn(|cell| network.guess(&[cutter.moved_patch(cell, Point::default(), span)]));
        // In a grid that is nearly full, small writing is likelier a digit than a pencil mark.
        let empty = firsts.iter().filter(|guess| guess.best() == 0).count() as f32;
        let fullness = (30.0 / empty).ln().clamp(0.0, 2.5);
        let guesses = from_fn(|cell| match firsts[cell] {
            first if first.margin() >= SECOND_LOOK => first,
            _ => second_look(cutter, network, cell, span, fullness, usual_height),
        });
        let colours: [_; 81] = from_fn(|cell| match guesses[cell].best() {
            0 => Default::default(),
            _ => cutter.colours(cell),
        });
        let [inks, grounds] = [0, 1].map(|kind| colours.map(|pair| pair[kind]));
        Some(Self {
            guesses,
            inks,
            grounds,
        })
    }

    pub fn cells(&self, is_wanted: impl Fn(&Guess) -> bool) -> CellSet {
        Cell::all()
            .filter(|cell| is_wanted(&self.guesses[cell.index()]))
            .collect()
    }

    pub fn filled(&self) -> CellSet {
        self.cells(|guess| guess.best() > 0)
    }
}

fn second_look(
    cutter: &Cutter,
    network: &Network,
    cell: usize,
    span: f32,
    fullness: f32,
    usual_height: f32,
) -> Guess {
    let look_again = |shift: Point, span: f32| {
        let cut = |[x, y, more]: [f32; 3]| {
            cutter.moved_patch(cell, shift + point(x, y) * span, more * span)
        };
        network.guess(&CUTS.map(cut))
    };
    let mut second = look_again(Point::default(), span);
    let (middle, height) = ink_extent(&cutter.patch(cell));
    // Pencil marks sit high in their cell or are tiny, unless the grid is too full to have many.
    let is_like_mark = (middle.y < -0.1 || height < usual_height / 2.0) && fullness < 1.0;
    second.costs[0] += if is_like_mark { -2.5 } else { fullness };
    if second.best() == 0 || height > CLOSE_UP_HEIGHT {
        return second;
    }
    second.with_digit_from(&look_again(middle, (height / CLOSE_UP_HEIGHT).max(0.6)))
}
