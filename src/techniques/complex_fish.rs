//! A fish whose bases and covers may be any mix of rows, columns and boxes.
//! If the victim were true, N houses would have to share N - 1 others for the digit.

use super::{findings::Findings, survey::Survey};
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
            let search = FishSearch {
                layout,
                spots,
                victim,
                left,
                usable: usable.collect(),
            };
            if let Some(fish) = (2..=LARGEST.min(out.limit())).find_map(|size| search.of_size(size))
            {
                out.add(Proof::Cover(Cover::of_digit(
                    digit,
                    fish.bases,
                    fish.covers,
                )));
            }
        }
    }
}

struct FishSearch<'a> {
    layout: &'a Layout,
    spots: CellSet,
    victim: Cell,
    /// The spots that remain if the victim is true.
    left: CellSet,
    usable: HouseSet,
}

#[derive(Clone, Copy, Default)]
struct PartialFish {
    bases: HouseSet,
    covers: HouseSet,
    body: CellSet,
    covered: CellSet,
    bases_missing: usize,
    covers_missing: usize,
}

impl FishSearch<'_> {
    fn of_size(&self, size: usize) -> Option<PartialFish> {
        self.grow(
            PartialFish {
                bases_missing: size,
                covers_missing: size - 1,
                ..PartialFish::default()
            },
            self.usable,
        )
    }

    /// Covers what the bases hold, then adds one of `usable` that reaches into the covers.
    fn grow(&self, fish: PartialFish, mut usable: HouseSet) -> Option<PartialFish> {
        let layout = self.layout;
        if let Some(bare) = (fish.body - fish.covered).first() {
            let covers_missing = fish.covers_missing.checked_sub(1)?;
            return layout
                .houses_of(bare)
                .into_iter()
                .filter(|&cover| !fish.bases.contains(cover))
                .find_map(|cover| {
                    let (covers, covered) = (
                        fish.covers.with(cover),
                        fish.covered | layout.cells_of(cover),
                    );
                    self.grow(
                        PartialFish {
                            covers,
                            covered,
                            covers_missing,
                            ..fish
                        },
                        usable.without(cover),
                    )
                });
        }
        let Some(bases_missing) = fish.bases_missing.checked_sub(1) else {
            return self.finish(fish);
        };
        usable.iter().find_map(|base| {
            let homes = self.left & layout.cells_of(base);
            if homes.meets(fish.body) || (fish.bases.any() && !homes.meets(fish.covered)) {
                return None;
            }
            usable.remove(base);
            self.grow(
                PartialFish {
                    bases: fish.bases.with(base),
                    body: fish.body | homes,
                    bases_missing,
                    ..fish
                },
                usable,
            )
        })
    }

    /// Adds the victim's house that leaves the fewest fins.
    fn finish(&self, fish: PartialFish) -> Option<PartialFish> {
        let layout = self.layout;
        let bare = (self.spots & layout.cells_of_all(fish.bases)) - fish.covered;
        let last = layout
            .houses_of(self.victim)
            .into_iter()
            .max_by_key(|&house| (bare & layout.cells_of(house)).len())?;
        let covers = fish.covers.with(last);
        let is_plain = |bases, crossing| fish.bases.is_subset(bases) && covers.is_subset(crossing);
        let plain = is_plain(HouseSet::ROWS, HouseSet::COLUMNS)
            || is_plain(HouseSet::COLUMNS, HouseSet::ROWS);
        (fish.covers_missing == 0 && !plain).then_some(PartialFish { covers, ..fish })
    }
}
