//! What any drawing of a grid shows, whatever it is drawn with.
//!
//! A painter asks for the [`Content`] of each cell and for the [`Border`]s, and only places them.

mod borders;
mod cages;
mod content;
mod jotting;
pub mod legend;
mod marks;

pub use borders::{Border, BorderKind, Edges, Region, Side, pieces};
pub use cages::CageLabel;
pub use content::{Content, Figure, Weight};
pub use jotting::{Colour, Jotting};
pub use legend::Key;
pub use marks::{Arrow, Flag, Mark, Name, Sign, Tag};

use super::{Language, Role};
use crate::board::{
    Candidate, CandidateSet, Cell, CellSet, Digit, Grid, House, HouseSet, Layout, Puzzle,
};
use crate::logic::step::Node;

/// More units than this would cover the grid, and point at nothing.
const MOST_UNITS: usize = 4;

#[derive(Clone, Debug)]
pub struct Diagram {
    /// Givens, later digits and pencil marks. For a step, the position before it.
    pub position: Puzzle,
    pub view: View,
    pub frame: Frame,
    /// Whether text may leave out the rows above and below those that the argument touches.
    pub is_cropped: bool,

    /// The units in which an argument looks.
    pub houses: HouseSet,
    /// Units that the argument takes together, and sets against others.
    pub bands: Vec<(HouseSet, Role)>,
    /// The cells that the argument is about.
    pub cells: CellSet,
    /// A candidate can have several. A mark on a filled cell points at its digit.
    pub marks: Vec<Mark>,
    /// The parts of the pattern that are whole cells. A cell can be in several.
    pub names: Vec<Name>,
    /// The cages that the argument is about.
    pub stressed: Vec<Name>,
    pub arrows: Vec<Arrow>,
    pub legend: Vec<Key>,

    /// A player's notes and colours.
    pub jottings: Vec<(Cell, Jotting)>,
    pub flags: Vec<(CellSet, Flag)>,
    /// The cells to draw a line round.
    pub outlined: CellSet,
    /// The digit that stands out wherever it is written.
    pub highlighted: Option<Digit>,
    pub cursor: Option<Cell>,
    /// The cells that an entry goes to, if they are several.
    pub selected: CellSet,
    /// The boxes that are being typed in, in place of the layout's.
    pub unfinished_boxes: Option<Vec<CellSet>>,
}

/// What is drawn of the position. For a step, the least that a reader needs to check it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    /// All that is written in it. A mark on an empty cell fills its digit in.
    Position,
    /// Where one digit is and where it can go.
    Digit(Digit),
    /// The empty cells of one unit against its missing digits.
    Unit(House),
    /// Every candidate.
    Candidates,
    /// The cages and digits, with the candidates of the watched cells, and those that are marked.
    Sums,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Frame {
    /// With the numbers by which sentences call rows, columns, irregular boxes and windows.
    Numbered,
    /// As puzzles are printed and passed around.
    Bare,
}

impl Diagram {
    /// `position` as it stands, in a numbered frame.
    pub fn of_position(position: Puzzle) -> Self {
        Self {
            position,
            view: View::Position,
            frame: Frame::Numbered,
            is_cropped: false,
            houses: HouseSet::EMPTY,
            bands: Vec::new(),
            cells: CellSet::EMPTY,
            marks: Vec::new(),
            names: Vec::new(),
            stressed: Vec::new(),
            arrows: Vec::new(),
            legend: Vec::new(),
            jottings: Vec::new(),
            flags: Vec::new(),
            outlined: CellSet::EMPTY,
            highlighted: None,
            cursor: None,
            selected: CellSet::EMPTY,
            unfinished_boxes: None,
        }
    }

    /// The same with the digits that clash flagged as wrong.
    pub fn with_clashes(position: Puzzle) -> Self {
        let clashes = position.clashes();
        let clashing = clashes.iter().flat_map(|clash| clash.cells).collect();
        Self::of_position(position).flagged(clashing, Flag::Wrong)
    }

    /// The digits of `grid`, without its candidates.
    pub fn of_digits(grid: &Grid) -> Self {
        Self::of_position(Puzzle {
            marks: None,
            ..grid.to_puzzle()
        })
    }

    /// The ground for an argument about `grid`, with nothing marked yet.
    pub fn of_grid(grid: &Grid, view: View) -> Self {
        Self {
            view,
            ..Self::of_position(grid.to_puzzle())
        }
    }

    #[must_use]
    pub fn framed(self, frame: Frame) -> Self {
        Self { frame, ..self }
    }

    #[must_use]
    pub fn flagged(mut self, cells: CellSet, flag: Flag) -> Self {
        self.flags.push((cells, flag));
        self
    }

    pub fn layout(&self) -> &Layout {
        &self.position.layout
    }

    /// The units to point out.
    pub fn units(&self) -> HouseSet {
        if !self.bands.is_empty() {
            return self.bands.iter().flat_map(|band| band.0).collect();
        }
        if self.houses.len() > MOST_UNITS {
            return HouseSet::EMPTY;
        }
        self.houses
    }

    /// Whether any cell has a candidate, a note or a colour.
    pub fn has_pencil(&self) -> bool {
        self.position.marks.is_some_and(|marks| marks.any()) || !self.jottings.is_empty()
    }

    pub fn marked(&self) -> CandidateSet {
        self.marks.iter().map(|mark| mark.candidate).collect()
    }

    pub fn mark(
        &mut self,
        candidates: impl IntoIterator<Item = Candidate>,
        role: Role,
        sign: Sign,
    ) {
        let mark = |candidate| Mark {
            candidate,
            role,
            sign,
        };
        self.marks.extend(candidates.into_iter().map(mark));
    }

    pub fn name(&mut self, cells: CellSet, role: Role, sign: Sign) {
        self.cells |= cells;
        self.names.push(Name { cells, role, sign });
    }

    pub fn arrow(&mut self, from: Node, to: Node, strong: bool) {
        self.arrows.push(Arrow { from, to, strong });
    }

    pub fn mark_proved(&mut self, language: Language, placed: Candidate) {
        self.cells.insert(placed.cell);
        self.mark([placed], Role::Pattern, Sign::Proved);
        self.key(Role::Pattern, Sign::Proved, legend::proved(language));
    }

    pub fn mark_ruled_out(&mut self, language: Language, removed: CandidateSet) {
        if removed.any() {
            self.mark(removed, Role::RuledOut, Sign::RuledOut);
            self.key(Role::RuledOut, Sign::RuledOut, legend::ruled_out(language));
        }
    }

    /// Leaves what the argument concludes for the reader to find.
    pub fn hide_conclusion(&mut self) {
        self.marks.retain(|mark| !mark.sign.is_conclusion());
        self.legend.retain(|key| !key.sign.is_conclusion());
    }

    /// Shows the argument of `step` with its position and all its candidates.
    pub fn show_step(&mut self, step: &Self) {
        self.show_over_position(Some(step));
        self.position.clone_from(&step.position);
        self.jottings.clear();
        self.view = match step.view {
            // The grid stays in sight, so there is no room for a unit's matrix.
            View::Unit(_) => View::Candidates,
            view => view,
        };
    }

    /// Shows the argument of a single, or none, and leaves the pencil marks as they are.
    pub fn show_over_position(&mut self, step: Option<&Self>) {
        let unmarked = Self::of_position(self.position.clone());
        let step = step.unwrap_or(&unmarked);
        self.view = View::Position;
        self.houses = step.houses;
        self.bands.clone_from(&step.bands);
        self.cells = step.cells;
        self.marks.clone_from(&step.marks);
        self.names.clone_from(&step.names);
        self.stressed.clone_from(&step.stressed);
        self.arrows.clone_from(&step.arrows);
        self.legend.clone_from(&step.legend);
    }
}
