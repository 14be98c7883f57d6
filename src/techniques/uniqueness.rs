//! Four cells in two rows, two columns and two boxes that held only two digits could swap
//! them, and the puzzle would have a second solution. So one of them holds something else.
//! A given cannot be swapped and never takes part.

use super::combinations::positions;
use super::{findings::Findings, survey::Survey};
use crate::board::{
    Candidate, CandidateSet, Cell, CellSet, Constraint, Digit, DigitSet, Grid, House, Layout,
};
use crate::step::{Deadly, DeadlyCase, DeadlyKind, Proof};

#[derive(Clone, Copy)]
struct Rectangle {
    corners: CellSet,
    digits: DigitSet,
    /// The corners that have other candidates too.
    roof: CellSet,
}

impl Rectangle {
    fn proof(self, kind: DeadlyKind) -> Proof {
        Proof::Deadly(Deadly {
            pattern: Box::new(CandidateSet::in_cells(self.corners, self.digits)),
            kind,
        })
    }

    fn opposite(self, corner: Cell) -> CellSet {
        let apart = |other: &Cell| other.row() != corner.row() && other.column() != corner.column();
        self.corners.iter().filter(apart).collect()
    }

    /// What `suppose` forces in the rest of the roof, if that closes every escape.
    fn case(self, grid: &Grid, suppose: Candidate) -> Option<DeadlyCase> {
        let layout = grid.layout();
        let other = self.digits.without(suppose.digit).only()?;
        let force = |cell: Cell| {
            let digit = if layout.sees(cell, suppose.cell) {
                other
            } else {
                suppose.digit
            };
            let forced = Candidate::new(cell, digit);
            let left = grid.spots(digit) - (layout.rivals(suppose).spots(digit) & self.corners);
            let house = layout
                .houses_of(cell)
                .into_iter()
                .find(|&house| left & layout.cells_of(house) == CellSet::of(cell))?;
            Some((forced, Constraint::House(house, digit)))
        };
        let forced = self
            .roof
            .without(suppose.cell)
            .iter()
            .map(force)
            .collect::<Option<_>>()?;
        grid.is_open(suppose)
            .then_some(DeadlyCase { suppose, forced })
    }

    /// Types 1, 2 and 5: every escape excludes the victim. Type 3: the escapes complete a naked subset.
    fn report_escapes(self, grid: &Grid, out: &mut Findings) {
        let layout = grid.layout();
        let extras = grid.candidates_in(self.roof) - self.digits;
        if !self.roof.several() || !extras.several() {
            return out.add(self.proof(DeadlyKind::Direct));
        }
        for house in layout.common_houses(self.roof) {
            let others: Vec<Cell> = (grid.gaps(house) - self.corners).iter().collect();
            for choice in (1..1_u16 << others.len()).filter(|choice| choice.count_ones() <= 3) {
                let cells: CellSet = positions(choice).map(|position| others[position]).collect();
                let digits = extras | grid.candidates_in(cells);
                if digits.len() == cells.len() + 1 && !digits.meets(self.digits) {
                    out.add(self.proof(DeadlyKind::Subset {
                        house,
                        cells,
                        digits,
                    }));
                }
            }
        }
    }
}

/// Types 1 to 6.
pub fn unique_rectangle(at: &Survey, out: &mut Findings) {
    for rectangle in open_rectangles(at) {
        rectangle.report_escapes(at.grid, out);
        for digit in rectangle
            .digits
            .iter()
            .filter(|_| rectangle.roof.len() == 2)
        {
            let cases = rectangle
                .roof
                .iter()
                .filter_map(|cell| rectangle.case(at.grid, Candidate::new(cell, digit)));
            let cases: Vec<_> = cases.collect();
            if !cases.is_empty() {
                out.add(rectangle.proof(DeadlyKind::Cases(cases)));
            }
        }
    }
}

/// Opposite a corner with only the two digits, one digit would force the other into both neighbours.
pub fn hidden_rectangle(at: &Survey, out: &mut Findings) {
    for rectangle in open_rectangles(at).filter(|rectangle| rectangle.roof.several()) {
        for cell in rectangle
            .corners
            .iter()
            .filter(|&cell| !rectangle.opposite(cell).meets(rectangle.roof))
        {
            for case in rectangle
                .digits
                .iter()
                .filter_map(|digit| rectangle.case(at.grid, Candidate::new(cell, digit)))
            {
                out.add(rectangle.proof(DeadlyKind::Cases(vec![case])));
            }
        }
    }
}

/// Some corners are filled already, by the player and not by the setter.
pub fn avoidable_rectangle(at: &Survey, out: &mut Findings) {
    let layout = at.grid.layout();
    let grid = at.grid;
    let free = layout.cells() - grid.givens();
    let possible = grid.open() | grid.digits().placed().collect();
    for Candidate {
        cell: anchor,
        digit,
    } in grid.digits().within(free).placed()
    {
        for corners in corners_around(layout, anchor, free, possible.spots(digit) & free) {
            let (filled, empty) = (corners - grid.empty_cells(), corners & grid.empty_cells());
            if filled.first() != Some(anchor) || empty.is_empty() {
                continue;
            }
            let placed: DigitSet = filled
                .iter()
                .filter_map(|cell| grid.digits()[cell])
                .collect();
            let pairs = Digit::all()
                .map(|digit| placed.with(digit))
                .filter(|digits| digits.len() == 2);
            for digits in pairs.take(if placed.several() { 1 } else { 9 }) {
                let could_close = |cell| grid.candidates(cell).meets(digits);
                if empty.iter().all(could_close) && alternates(grid, corners, anchor, digits) {
                    rectangle(grid, corners, digits)
                        .inspect(|rectangle| rectangle.report_escapes(grid, out));
                }
            }
        }
    }
}

/// Whether every corner holds, or could hold, the digit that the filled `anchor` leaves it.
fn alternates(grid: &Grid, corners: CellSet, anchor: Cell, digits: DigitSet) -> bool {
    let layout = grid.layout();
    corners.iter().all(|cell| {
        let wanted = digits
            .iter()
            .find(|&digit| (grid.digits()[anchor] == Some(digit)) != layout.sees(cell, anchor));
        wanted.is_some_and(|digit| {
            grid.digits()[cell] == Some(digit) || grid.candidates(cell).contains(digit)
        })
    })
}

/// The rectangles of empty cells in which at least one corner has only the two digits.
fn open_rectangles<'a>(at: &'a Survey) -> impl Iterator<Item = Rectangle> + 'a {
    let layout = at.grid.layout();
    let grid = at.grid;
    at.bivalue_cells.iter().flat_map(move |anchor| {
        let digits = grid.candidates(anchor);
        // A corner may have lost one digit to an earlier step, but must not see it placed.
        let either = digits
            .iter()
            .fold(CellSet::EMPTY, |cells, digit| cells | grid.spots(digit));
        let has_room = move |house: House| {
            digits
                .iter()
                .all(|digit| grid.spots(digit).meets(layout.cells_of(house)))
        };
        corners_around(layout, anchor, either, either)
            .filter(move |corners| {
                corners.iter().find(|&cell| grid.candidates(cell) == digits) == Some(anchor)
            })
            .filter(move |corners| {
                corners
                    .iter()
                    .flat_map(|cell| layout.houses_of(cell))
                    .all(has_room)
            })
            .filter_map(move |corners| rectangle(grid, corners, digits))
    })
}

fn rectangle(grid: &Grid, corners: CellSet, digits: DigitSet) -> Option<Rectangle> {
    let roof: CellSet = corners
        .iter()
        .filter(|&cell| !grid.candidates(cell).is_subset(digits))
        .collect();
    roof.any().then_some(Rectangle {
        corners,
        digits,
        roof,
    })
}

/// The rectangles with `anchor`, two of `sides` and one of `opposites` as corners, whose digits
/// could swap: each house, a diagonal or window too, has two neighbouring corners or none.
fn corners_around(
    layout: &Layout,
    anchor: Cell,
    sides: CellSet,
    opposites: CellSet,
) -> impl Iterator<Item = CellSet> {
    let opposites = opposites.without(anchor) - layout.peers(anchor);
    (layout.cells_of(anchor.row()) & sides)
        .iter()
        .flat_map(move |beside| {
            (layout.cells_of(beside.column()) & opposites)
                .iter()
                .filter_map(move |opposite| {
                    let below = Cell::at(opposite.row().position(), anchor.column().position());
                    let corners = [anchor, opposite, beside, below];
                    let [a, b, c, d] = corners.map(|cell| layout.houses_of(cell));
                    let can_swap = a | b == c | d && !c.meets(d);
                    (can_swap && sides.contains(below)).then(|| CellSet::from_iter(corners))
                })
        })
}

/// Without one candidate, every cell would have two digits and every digit two places
/// in each house. Such a grid has two solutions or none, so that candidate is true.
pub fn bug_plus_one(at: &Survey, out: &mut Findings) {
    let layout = at.grid.layout();
    let grid = at.grid;
    let crowded = grid.empty_cells() - at.bivalue_cells;
    let Some(cell) = crowded.only() else { return };
    for digit in grid.candidates(cell) {
        let pattern = grid.open() - CandidateSet::of(Candidate::new(cell, digit));
        if layout
            .constraints()
            .all(|constraint| matches!((pattern & layout.members(constraint)).len(), 0 | 2))
        {
            out.add(Proof::Deadly(Deadly {
                pattern: Box::new(pattern),
                kind: DeadlyKind::Direct,
            }));
        }
    }
}
