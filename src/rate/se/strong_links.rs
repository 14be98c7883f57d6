//! X-chains of two to four links, which the scale values by the houses of their links.

use super::{Hints, Position, Tenths};
use crate::board::{CandidateSet, CellSet, Digit, House, HouseSet};

/// A house holds the digit in `off` or in `on`.
#[derive(Clone, Copy)]
pub struct Link {
    house: House,
    off: CellSet,
    on: CellSet,
    /// The spots that see all of `on`.
    struck: CellSet,
    /// A bit for each link that may follow. There are at most 108.
    next: u128,
}

/// The links so far.
#[derive(Clone, Copy, Default)]
struct Path {
    /// The spots that see all of the loose end.
    targets: CellSet,
    struck: CellSet,
    next: u128,
    cells: CellSet,
    houses: HouseSet,
    grouped: bool,
}

pub fn find(at: &Position, length: usize, base: Tenths, out: &mut Hints) {
    for digit in Digit::all() {
        let links = at.links(digit);
        for first in links {
            let start = Path {
                targets: first.off.common_peers() & at.grid.spots(digit),
                ..Path::default()
            };
            start.with(first).extend(links, length - 1, &mut |path| {
                let victims = (path.targets & path.struck) - path.cells;
                if victims.any() {
                    let victims = CandidateSet::of_digit(digit, victims);
                    out.remove(base + path.surcharge(), victims);
                }
            });
        }
    }
}

impl Path {
    fn with(self, link: &Link) -> Self {
        Self {
            targets: self.targets,
            struck: link.struck,
            next: link.next,
            cells: self.cells | link.off | link.on,
            houses: self.houses.with(link.house),
            grouped: self.grouped || link.off.several() || link.on.several(),
        }
    }

    fn extend(mut self, links: &[Link], missing: usize, found: &mut impl FnMut(Self)) {
        if missing == 0 {
            return found(self);
        }
        while self.next != 0 && !self.targets.is_subset(self.cells) {
            let link = &links[self.next.trailing_zeros() as usize];
            self.next &= self.next - 1;
            if !(link.off | link.on).meets(self.cells) {
                self.with(link).extend(links, missing - 1, found);
            }
        }
    }

    fn surcharge(self) -> Tenths {
        let kinds = [HouseSet::BOXES, HouseSet::ROWS, HouseSet::COLUMNS];
        match kinds.map(|kind| self.houses.meets(kind)) {
            _ if self.grouped => 3,
            [true, true, true] => 2,
            [false, rows, columns] if rows != columns => 0,
            _ => 1,
        }
    }
}

/// Both ways round: each house whose spots lie in two crossing houses.
pub fn links(spots: CellSet) -> Vec<Link> {
    let mut links = Vec::new();
    for house in House::all() {
        let homes = spots & house.cells();
        let mut add = |a: CellSet, b: CellSet| {
            links.extend([(a, b), (b, a)].map(|(off, on)| Link {
                house,
                off,
                on,
                struck: on.common_peers() & spots,
                next: 0,
            }));
        };
        if let Some([a, b]) = homes.pair() {
            add(CellSet::of(a), CellSet::of(b));
        } else if let Some(first) = homes.first() {
            for crossing in first
                .houses()
                .into_iter()
                .filter(|other| other.is_box() != house.is_box())
            {
                let rest = homes - crossing.cells();
                for other in rest
                    .common_houses()
                    .iter()
                    .filter(|other| other.is_box() != house.is_box())
                {
                    add(homes & crossing.cells(), homes & other.cells());
                }
            }
        }
    }
    for position in 0..links.len() {
        let follows = |next: &Link| u128::from(next.off.is_subset(links[position].struck));
        links[position].next = links
            .iter()
            .rfold(0, |bits, next| bits << 1 | follows(next));
    }
    links
}
