//! What the network sees in the cells of one grid, held one way up.

use super::cells::Cutter;
use super::geometry::{Point, point};
use super::guess::Guess;
use super::network::Network;
use super::ranks::{quantile, ranked};
use super::{hand, ink};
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

/// The least share of a cell that its patch takes in.
const LEAST_SPAN: f32 = 0.38;

/// Digits that are lower than this, in cells, have pencil marks of nearly their own size.
const SMALL_PRINT: f32 = 0.28;

/// Among such digits, print that is lower by this share of their height is as likely a mark.
const LEEWAY: f32 = 0.15;

/// The strength of ink below which a lone digit may be only a trace.
const FAINT_INK: f32 = 0.8;

pub struct Survey {
    pub cells: CellSet,
    /// By the index of the cell, as are the colours.
    pub guesses: [Guess; 81],
    pub inks: [[f32; 3]; 81],
    pub grounds: [[f32; 3]; 81],
    /// The height of a usual digit in pixels.
    pub detail: f32,
}

/// Reads digits of one grid's own size.
pub struct Surveyor<'a> {
    cutter: &'a Cutter<'a>,
    network: &'a Network,
    /// Of a digit, in cells.
    usual_height: f32,
    span: f32,
}

impl<'a> Surveyor<'a> {
    /// For a grid that must have digits, so that they can be measured.
    pub fn measuring(cutter: &'a Cutter, network: &'a Network) -> Self {
        let height = |cell| ink::central_height(&cutter.cell(cell, Point::default(), 1.0));
        let mut heights: Vec<_> = cutter.lattice.cells().iter().map(height).collect();
        let rank = heights.len() - cutter.surely_filled();
        Self::of_height(cutter, network, ranked(&mut heights, rank))
    }

    /// For a killer, whose largest print may be its pencil marks.
    pub fn assuming(cutter: &'a Cutter, network: &'a Network) -> Self {
        Self::of_height(cutter, network, CLOSE_UP_HEIGHT)
    }

    fn of_height(cutter: &'a Cutter, network: &'a Network, usual_height: f32) -> Self {
        // The blur of a patch adds about a pixel.
        let span = ((usual_height - 0.025) / LEAST_USUAL_HEIGHT).clamp(LEAST_SPAN, 1.0);
        Self {
            cutter,
            network,
            usual_height,
            span,
        }
    }

    /// Whether the digits stand upright, or could.
    pub fn is_upright(&self) -> bool {
        let sample = self.cutter.boldest();
        let uprightness = |&cell: &Cell| (-self.first_look(cell).turn_costs[0]).exp();
        3.0 * sample.iter().map(uprightness).sum::<f32>() >= sample.len() as f32
    }

    pub fn survey(&self) -> Survey {
        let lattice = self.cutter.lattice;
        let mut survey = Survey {
            cells: lattice.cells(),
            guesses: [Guess::blank(); 81],
            inks: [[0.0; 3]; 81],
            grounds: [[0.0; 3]; 81],
            detail: self.usual_height * lattice.pitch(),
        };
        for cell in survey.cells {
            survey.guesses[cell.index()] = self.first_look(cell);
        }
        // In a grid that is nearly full, small writing is likelier a digit than a pencil mark.
        let empty = (survey.cells - survey.filled()).len() as f32 / survey.cells.len() as f32;
        let fullness = (0.37 / empty).ln().clamp(0.0, 2.5);
        for cell in survey.those(|guess| guess.margin() < SECOND_LOOK) {
            survey.guesses[cell.index()] = self.second_look(cell, fullness);
        }
        self.doubt_traces(&mut survey);
        self.compare_handwriting(&mut survey);
        if self.usual_height < SMALL_PRINT {
            self.pass_over_marks(&mut survey);
        }
        for cell in survey.cells {
            survey.guesses[cell.index()] = survey.guesses[cell.index()].up_to(lattice.size);
        }
        for cell in survey.filled() {
            let at = cell.index();
            [survey.inks[at], survey.grounds[at]] = self.cutter.colours(cell, self.span);
        }
        survey
    }

    /// A digit or two that are far fainter than all others may be rubbed out, or show through.
    fn doubt_traces(&self, survey: &mut Survey) {
        let patch = |cell| self.cutter.cell(cell, Point::default(), self.span);
        let written = survey.those(|guess| guess.best() > 0 && guess.written > 0.0);
        let faint = written.filter(|cell| ink::strength(&patch(cell)) < FAINT_INK);
        for cell in faint.iter().filter(|_| written.len() <= 2) {
            let guess = &mut survey.guesses[cell.index()];
            guess.costs[0] = guess.costs[0].min(guess.costs[guess.best()] + 1.0);
        }
    }

    fn compare_handwriting(&self, survey: &mut Survey) {
        let is_written = |guess: &Guess| guess.best() > 0 && guess.written > 0.0;
        if survey
            .those(|guess| is_written(guess) && guess.margin() < SECOND_LOOK)
            .is_empty()
        {
            return;
        }
        let features = |cell| {
            let (middle, _) = ink::extent(&self.cutter.cell(cell, Point::default(), self.span));
            self.network
                .features(&self.cutter.cell(cell, middle * self.span, self.span))
        };
        let written = Cell::all()
            .zip(&mut survey.guesses)
            .filter(|(_, guess)| is_written(guess));
        hand::compare(
            written
                .map(|(cell, guess)| (guess, features(cell)))
                .collect(),
        );
    }

    /// Print of another height than the grid's digits is a pencil mark, all the more among others.
    fn pass_over_marks(&self, survey: &mut Survey) {
        let patch = |cell, span| self.cutter.cell(cell, Point::default(), span);
        let height = |cell| ink::central_height(&patch(cell, self.span));
        let lone = survey
            .filled()
            .filter(|cell| !ink::is_crowded(&patch(cell, 1.0)));
        let usual = quantile(lone.iter().map(height), 0.5);
        let inked = survey.those(|guess| guess.best() > 0 || guess.margin() < SECOND_LOOK);
        for cell in inked.iter().filter(|_| usual > 0.0) {
            let excess = height(cell) / usual - 1.0;
            let room = match lone.contains(cell) {
                true => LEEWAY + excess,
                false => (0.7 * LEEWAY + excess).min(2.0 * LEEWAY - excess),
            };
            let guess = &mut survey.guesses[cell.index()];
            guess.costs[0] = guess.costs[0].min(guess.costs[guess.best()] + 60.0 * room);
        }
    }

    fn first_look(&self, cell: Cell) -> Guess {
        Guess::of(
            self.network,
            &[self.cutter.cell(cell, Point::default(), self.span)],
        )
    }

    fn second_look(&self, cell: Cell, fullness: f32) -> Guess {
        let look_again = |shift: Point, span: f32| {
            let cut = |[x, y, more]: [f32; 3]| {
                self.cutter
                    .cell(cell, shift + point(x, y) * span, more * span)
            };
            Guess::of(self.network, &CUTS.map(cut))
        };
        let mut second = look_again(Point::default(), self.span);
        let (middle, height) = ink::extent(&self.cutter.cell(cell, Point::default(), self.span));
        let (middle, height) = (middle * self.span, height * self.span);
        // Pencil marks sit high in their cell or are tiny, unless the grid is too full to have many.
        let is_like_mark = (middle.y < -0.1 || height < self.usual_height / 2.0) && fullness < 1.0;
        second.costs[0] += if is_like_mark { -2.5 } else { fullness };
        if second.best() == 0 || height > CLOSE_UP_HEIGHT * self.span {
            return second;
        }
        let span = (height / CLOSE_UP_HEIGHT).max(0.6 * self.span);
        second.with_digit_from(&look_again(middle, span))
    }
}

impl Survey {
    pub fn those(&self, is_wanted: impl Fn(&Guess) -> bool) -> CellSet {
        (self.cells).filter(|cell| is_wanted(&self.guesses[cell.index()]))
    }

    pub fn filled(&self) -> CellSet {
        self.those(|guess| guess.best() > 0)
    }
}
