//! Finds the grids in a picture: `seeds` are grown along the lines that each `border` shows, and
//! the `lattice` is then fitted crossing by crossing.

mod border;
mod growth;
mod lattice;
mod seeds;
mod tracing;

pub use lattice::Lattice;

use self::seeds::Seed;
use super::geometry::{Perspective, centre, contains, point};
use super::pyramid::Pyramid;

/// The share of its borders that a grid must show, that it shows if it is nearly clear, and
/// that ends the search around it.
const LEAST_SUPPORT: f32 = 0.6;
const GOOD_SUPPORT: f32 = 0.85;
const FULL_SUPPORT: f32 = 0.94;

/// With less, a corner may have lost its lines.
const FLAWLESS_SUPPORT: f32 = 0.985;

/// A level with more pixels is searched only if the smaller ones show no clear grid.
const LARGE_LEVEL: usize = 1_400_000;

/// These bound the time: the seeds to try within a grid that is nearly clear, and the lattices to
/// fit in all.
const RETRIES: usize = 10;
const FITS: usize = 30;

/// The likeliest to be meant comes first: clear, large and near the middle.
pub fn find(picture: &Pyramid) -> Vec<Lattice> {
    let mut search = GridFinder::default();
    for level in picture.levels.iter().rev() {
        if level.grey.len() > LARGE_LEVEL
            && search
                .found
                .iter()
                .any(|lattice| lattice.support >= GOOD_SUPPORT)
        {
            break;
        }
        for are_lines_dark in [true, false] {
            for seed in seeds::seeds(level, are_lines_dark) {
                search.try_seed(picture, &seed);
            }
        }
    }
    let mut found = search.found;
    found.retain(|lattice| lattice.support >= LEAST_SUPPORT);
    let by_prominence = |a: &_, b: &_| prominence(picture, b).total_cmp(&prominence(picture, a));
    found.sort_by(by_prominence);
    for lattice in found
        .iter_mut()
        .take(2)
        .filter(|lattice| lattice.support < FLAWLESS_SUPPORT)
    {
        let traced = tracing::traced(picture, lattice).fitted(picture, 2);
        if traced.ink > 1.005 * lattice.ink && traced.support > lattice.support - 0.05 {
            *lattice = traced;
        }
    }
    found.sort_by(by_prominence);
    // Some apps draw hardly more than the boxes. Then only the rules can confirm a bare outline.
    if found.iter().all(|lattice| lattice.support < GOOD_SUPPORT) {
        let outlines = search.outlines.into_iter();
        let mut outlines: Vec<_> = outlines.map(|outline| outline.fitted(picture, 0)).collect();
        outlines.sort_by(by_prominence);
        outlines.dedup_by(|a, b| is_same(a, b));
        found.truncate(2);
        found.extend(outlines.into_iter().take(2));
    }
    found
}

#[derive(Default)]
struct GridFinder {
    found: Vec<Lattice>,
    /// Each lattice that was fitted, as it was before.
    grown: Vec<Lattice>,
    /// The seeds that may be a whole grid, as they are.
    outlines: Vec<Lattice>,
    retries: usize,
}

impl GridFinder {
    fn try_seed(&mut self, picture: &Pyramid, seed: &Seed) {
        if seed.cells == 9 {
            let view = Perspective::of(&seed.quad, 9.0);
            self.outlines.push(Lattice::new(9, |place| view.at(place)));
        }
        let around = self
            .found
            .iter()
            .filter(|lattice| contains(&lattice.corners(), centre(&seed.quad)))
            // A part of a larger grid, or every other line of it, can pass for a small one.
            .filter(|lattice| {
                let is_alike = (0.8..1.25).contains(&(seed.pitch() / lattice.pitch()));
                lattice.size == 9 || (is_alike && seed.cells as usize <= lattice.size)
            });
        let support = around.map(|lattice| lattice.support).fold(0.0, f32::max);
        let is_retry = support >= GOOD_SUPPORT;
        if support >= FULL_SUPPORT
            || (is_retry && self.retries >= RETRIES)
            || self.grown.len() >= FITS
        {
            return;
        }
        let grown = growth::grow(picture, seed);
        self.retries += usize::from(is_retry && !grown.is_empty());
        grown.into_iter().for_each(|grown| self.fit(picture, grown));
    }

    fn fit(&mut self, picture: &Pyramid, grown: Lattice) {
        if self.grown.iter().any(|known| is_same(known, &grown)) {
            return;
        }
        self.grown.push(grown.clone());
        let lattice = mended(picture, grown.settled(picture));
        if lattice.size < 9 && !lattice.is_closed(picture) {
            return;
        }
        match self.found.iter_mut().find(|known| is_same(known, &lattice)) {
            Some(known) if known.merit() < lattice.merit() => *known = lattice,
            Some(_) => {}
            None => self.found.push(lattice),
        }
    }
}

/// A stray line can draw one corner away. Growing again from the middle box leaves it out.
fn mended(picture: &Pyramid, lattice: Lattice) -> Lattice {
    let (near, far) = ((lattice.size / 2 - 1) as f32, (lattice.size / 2 + 2) as f32);
    let middle_box = [(near, near), (far, near), (far, far), (near, far)];
    let quad = middle_box.map(|(x, y)| lattice.at(point(x, y)));
    let is_worth_it = (LEAST_SUPPORT..FULL_SUPPORT).contains(&lattice.support);
    let regrown = is_worth_it.then(|| growth::grow(picture, &Seed { quad, cells: 3 }));
    let regrown = regrown
        .into_iter()
        .flatten()
        .find(|grown| grown.size == lattice.size);
    let regrown = regrown.map(|grown| grown.settled(picture));
    regrown
        .filter(|other| other.merit() > lattice.merit())
        .unwrap_or(lattice)
}

fn is_same(a: &Lattice, b: &Lattice) -> bool {
    let mut pairs = a.corners().into_iter().zip(b.corners());
    a.size == b.size && pairs.all(|(one, other)| (one - other).length() < 0.3 * a.pitch())
}

fn prominence(picture: &Pyramid, lattice: &Lattice) -> f32 {
    let (width, height) = picture.colour.dimensions();
    let middle = point(width as f32, height as f32) * 0.5;
    let remoteness = (centre(&lattice.corners()) - middle).length() / middle.length();
    // Of two grids in one place, the one with more lines.
    let size = lattice.size as f32;
    (size * lattice.pitch()).ln() + 0.04 * size + 3.0 * lattice.merit() - 0.5 * remoteness
}
