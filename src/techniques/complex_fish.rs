//! A fish whose bases and covers may be any mix of rows, columns and boxes.
//! If the victim were true, N houses would have to share N - 1 others for the digit.

use super::{Findings, Survey};
use crate::board::{Cell, CellSet, Digit, HouseSet, Layout};
use crate::step::{Cover, Proof};

const LARGEST: usize = 6;

pub fn find(at: &Survey, out: &mut Findings) {
    let layout = at.grid.layout();
    for digit in Digit::all() {
        let spots = at.grid.spots(digit);
        // Whatever a fish removes, no arrangement of the digit uses.
        for victim in at.misfits(digit) {
            let left = spots.without(victim) - layout.peers(victim);
            let usable = layout.houses().iter().filter(|&house| {
                layout.cells_of(house).meets(left) && !layout.cells_of(house).contains(victim)
            });
            let hunt = Hunt {
                layout,
                spots,
                victim,
                left,
                usable: usable.collect(),
            };
            if let Some(net) = (2..=LARGEST.min(out.limit())).find_map(|size| hunt.of_size(size)) {
                out.add(Proof::Cover(Cover::of_digit(digit, net.bases, net.covers)));
            }
        }
    }
}

struct Hunt<'a> {
    layout: &'a Layout,
    spots: CellSet,
    victim: Cell,
    /// The spots that remain if the victim is true.
    left: CellSet,
    usable: HouseSet,
}

/// A fish in the making.
#[derive(Clone, Copy, Default)]
struct Net {
    bases: HouseSet,
    covers: HouseSet,
    body: CellSet,
    covered: CellSet,
    bases_missing: usize,
    covers_missing: usize,
}

impl Hunt<'_> {
    fn of_size(&self, size: usize) -> Option<Net> {
        self.grow(
            Net {
                bases_missing: size,
                covers_missing: size - 1,
                ..Net::default()
            },
            self.usable,
        )
    }

    /// Covers what the bases hold, then adds one of `usable` that reaches into the covers.
    fn grow(&self, net: Net, mut usable: HouseSet) -> Option<Net> {
        let layout = self.layout;
        if let Some(bare) = (net.body - net.covered).first() {
            let covers_missing = net.covers_missing.checked_sub(1)?;
            return layout
                .houses_of(bare)
                .into_iter()
                .filter(|&cover| !net.bases.contains(cover))
                .find_map(|cover| {
                    let (covers, covered) =
                        (net.covers.with(cover), net.covered | layout.cells_of(cover));
                    self.grow(
                        Net {
                            covers,
                            covered,
                            covers_missing,
                            ..net
                        },
                        usable.without(cover),
                    )
                });
        }
        let Some(bases_missing) = net.bases_missing.checked_sub(1) else {
            return self.finish(net);
        };
        usable.iter().find_map(|base| {
            let homes = self.left & layout.cells_of(base);
            if homes.meets(net.body) || (net.bases.any() && !homes.meets(net.covered)) {
                return None;
            }
            usable.remove(base);
            self.grow(
                Net {
                    bases: net.bases.with(base),
                    body: net.body | homes,
                    bases_missing,
                    ..net
                },
                usable,
            )
        })
    }

    /// Adds the victim's house that leaves the fewest fins.
    fn finish(&self, net: Net) -> Option<Net> {
        let layout = self.layout;
        let bare = (self.spots & layout.cells_of_all(net.bases)) - net.covered;
        let last = layout
            .houses_of(self.victim)
            .into_iter()
            .max_by_key(|&house| (bare & layout.cells_of(house)).len())?;
        let covers = net.covers.with(last);
        let is_plain = |bases, crossing| net.bases.is_subset(bases) && covers.is_subset(crossing);
        let plain = is_plain(HouseSet::ROWS, HouseSet::COLUMNS)
            || is_plain(HouseSet::COLUMNS, HouseSet::ROWS);
        (net.covers_missing == 0 && !plain).then_some(Net { covers, ..net })
    }
}
