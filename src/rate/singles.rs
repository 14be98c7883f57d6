//! All open singles of a position at once, as sets of cells.

use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, Grid};

#[derive(Default)]
pub struct Singles {
    /// By digit, the cells that are its only place in their box.
    in_box: [CellSet; 9],
    /// The same for rows and columns.
    in_line: [CellSet; 9],
    naked: CellSet,
}

impl Singles {
    pub fn of(grid: &Grid) -> Self {
        let mut singles = Self::default();
        singles.update(grid, DigitSet::ALL);
        singles
    }

    /// Catches up with `grid`, in which only the spots of the `changed` digits are new.
    pub fn update(&mut self, grid: &Grid, changed: DigitSet) {
        for digit in changed {
            [self.in_box[digit.index()], self.in_line[digit.index()]] = alone(grid.spots(digit));
        }
        let open = Digit::all().fold(Tally::default(), |open, digit| {
            open.with(grid.spots(digit).bits())
        });
        self.naked = CellSet::from_bits(open.exactly_once());
    }

    /// The singles in boxes, the other hidden singles, and those that are only naked.
    pub fn by_kind(&self) -> [CellSet; 3] {
        let union = |by_digit: &[CellSet; 9]| {
            by_digit
                .iter()
                .fold(CellSet::EMPTY, |all, &cells| all | cells)
        };
        let (in_box, in_line) = (union(&self.in_box), union(&self.in_line));
        [in_box, in_line - in_box, self.naked - in_box - in_line]
    }

    pub fn cells(&self) -> CellSet {
        let [in_box, in_line, naked] = self.by_kind();
        in_box | in_line | naked
    }

    /// Fills one of [`Self::cells`].
    pub fn play(&self, grid: &mut Grid, cell: Cell) {
        let is_single = |digit: &Digit| {
            (self.in_box[digit.index()] | self.in_line[digit.index()] | self.naked).contains(cell)
        };
        if let Some(digit) = grid.candidates(cell).iter().find(is_single) {
            grid.place(Candidate::new(cell, digit));
        }
    }

    /// Fills them all, and says whether there were any.
    pub fn play_all(&self, grid: &mut Grid) -> bool {
        let cells = self.cells();
        cells.iter().for_each(|cell| self.play(grid, cell));
        cells.any()
    }
}

/// Those of `cells` that are alone in their box, and those alone in their row or column.
fn alone(cells: CellSet) -> [CellSet; 2] {
    const FIRST_COLUMN: u128 = 0o001_001_001_001_001_001_001_001_001;
    const BOX_CORNERS: u128 = 0o000_000_111_000_000_111_000_000_111;
    let bits = cells.bits();
    let all = Tally::default().with(bits);
    // Each house is counted in its first cell, and multiplying spreads the count back over it.
    let (across, down) = (all.three(1), all.three(9));
    let boxes = (across.three(9).exactly_once() & BOX_CORNERS) * 0o007_007_007;
    let rows = (across.three(3).exactly_once() & FIRST_COLUMN) * 0o777;
    let columns = (down.three(27).exactly_once() & 0o777) * FIRST_COLUMN;
    [boxes, rows | columns].map(|houses| CellSet::from_bits(bits & houses))
}

/// For each bit, whether it was counted at least once, and at least twice.
#[derive(Clone, Copy, Default)]
struct Tally {
    once: u128,
    twice: u128,
}

impl Tally {
    fn with(self, bits: u128) -> Self {
        Self {
            once: self.once | bits,
            twice: self.twice | (self.once & bits),
        }
    }

    /// Each bit counted together with the two that follow it at this `stride`.
    fn three(self, stride: u32) -> Self {
        let twice = self.twice | self.twice >> stride | self.twice >> (2 * stride);
        Self { twice, ..self }
            .with(self.once >> stride)
            .with(self.once >> (2 * stride))
    }

    fn exactly_once(self) -> u128 {
        self.once & !self.twice
    }
}
