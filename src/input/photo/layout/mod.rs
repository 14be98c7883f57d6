//! The layouts that a grid may show. `marking` measures each edge, `walls` turns that into odds,
//! and `partition` into `boxes` and `cages`. `units` looks for diagonals and windows.

mod boxes;
mod cages;
mod marking;
mod partition;
mod sums;
mod units;
mod walls;

pub use self::cages::{Cages, Caging};
pub use self::marking::Marking;
pub use self::sums::Sums;

use super::cells::Cutter;
use crate::board::Layout;
use crate::input::Doubts;

/// One way to read a grid's layout.
#[derive(Clone)]
pub struct Proposal {
    pub layout: Layout,
    /// How much less likely it is than the first, as a logarithm.
    pub cost: f32,
    /// Its sums and borders that are in doubt.
    pub doubts: Doubts,
}

impl Proposal {
    pub fn of(layout: Layout) -> Self {
        Self {
            layout,
            cost: 0.0,
            doubts: Doubts::default(),
        }
    }
}

/// How well a grid's boxes were seen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sight {
    Read,
    /// Borders wind through the grid, but make no boxes.
    Unreadable,
    /// A small grid shows none, as a table or a part of a larger grid would.
    Missing,
}

pub struct Layouts {
    /// The likeliest comes first.
    pub proposals: Vec<Proposal>,
    pub boxes: Sight,
}

/// Whether `told` has a say on the size and the boxes. The classic ones are only the default.
pub fn has_own_boxes(told: &Layout) -> bool {
    told.box_shape() != Some((3, 3))
}

impl Layouts {
    /// With each of the `cagings`, if there are any.
    pub fn of(cutter: &Cutter, markings: &[Marking], cagings: &[Caging], told: &Layout) -> Self {
        let (boxings, boxes) = match has_own_boxes(told) {
            true => (vec![Proposal::of(told.clone())], Sight::Read),
            false => boxes::proposals(markings, cutter.lattice.cells(), !cagings.is_empty()),
        };
        let mut proposals = Vec::new();
        for (rules, cost_of_rules) in units::proposals(cutter, markings, told.rules()) {
            for boxing in &boxings {
                let Ok(layout) = boxing.layout.with_rules(rules) else {
                    continue;
                };
                let cost = cost_of_rules + boxing.cost;
                let caged = |caging: &Caging| {
                    Some(Proposal {
                        layout: layout.with_cages(caging.cages.clone()).ok()?,
                        cost: cost + caging.cost,
                        doubts: caging.doubts.and(boxing.doubts),
                    })
                };
                proposals.extend(cagings.iter().filter_map(caged));
                if cagings.is_empty() {
                    proposals.push(Proposal {
                        layout,
                        cost,
                        doubts: boxing.doubts,
                    });
                }
            }
        }
        proposals.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        Self { proposals, boxes }
    }
}
