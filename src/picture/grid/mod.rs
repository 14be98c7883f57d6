//! Finds the grids in a picture: `seeds` are grown along the lines that each `border` shows, and
//! the `lattice` is then fitted crossing by crossing.

mod border;
mod growth;
mod lattice;
mod seeds;

pub use lattice::Lattice;

use self::seeds::Seed;
use super::geometry::{centre, contains, point};
use super::pyramid::Pyramid;

/// The share of its borders that a grid must show, and the share that ends the search around it.
const LEAST_SUPPORT: f32 = 0.6;
const FULL_SUPPORT: f32 = 0.94;

/// A level with more pixels is searched only if the smaller ones show no clear grid.
const LARGE_LEVEL: usize = 1_400_000;

/// The likeliest to be meant comes first: clear, large and near the middle.
pub fn find(picture: &Pyramid) -> Vec<Lattice> {
    let (mut found, mut tried) = (Vec::<Lattice>::new(), Vec::new());
    for level in picture.levels.iter().rev() {
        let is_clear = |lattice: &Lattice| lattice.support >= FULL_SUPPORT;
        if level.grey.len() > LARGE_LEVEL && found.iter().any(|lattice| lattice.support > 0.8) {
            break;
        }
        for seed in [true, false]
            .into_iter()
            .flat_map(|is_dark| seeds::seeds(level, is_dark))
        {
            let holds_seed = |lattice: &Lattice| contains(&lattice.corners(), centre(&seed.quad));
            if found
                .iter()
                .any(|lattice| is_clear(lattice) && holds_seed(lattice))
            {
                continue;
            }
            let Some(grown) = growth::grow(picture, &seed) else {
                continue;
            };
            if tried.iter().any(|known| is_same(known, &grown)) {
                continue;
            }
            tried.push(grown.clone());
            let lattice = mended(picture, grown.settled(picture));
            match found.iter_mut().find(|known| is_same(known, &lattice)) {
                Some(known) if known.merit() < lattice.merit() => *known = lattice,
                Some(_) => {}
                None => found.push(lattice),
            }
        }
    }
    found.retain(|lattice| lattice.support >= LEAST_SUPPORT);
    found.sort_by(|a, b| prominence(picture, b).total_cmp(&prominence(picture, a)));
    found
}

/// A stray line can draw one corner away. Growing again from the middle box leaves it out.
fn mended(picture: &Pyramid, lattice: Lattice) -> Lattice {
    let middle_box = [(3.0, 3.0), (6.0, 3.0), (6.0, 6.0), (3.0, 6.0)];
    let quad = middle_box.map(|(x, y)| lattice.at(point(x, y)));
    let is_worth_it = (LEAST_SUPPORT..0.98).contains(&lattice.support);
    let regrown = is_worth_it.then(|| growth::grow(picture, &Seed { quad, cells: 3 }));
    let regrown = regrown.flatten().map(|grown| grown.settled(picture));
    regrown
        .filter(|other| other.merit() > lattice.merit())
        .unwrap_or(lattice)
}

fn is_same(a: &Lattice, b: &Lattice) -> bool {
    let mut pairs = a.corners().into_iter().zip(b.corners());
    pairs.all(|(one, other)| (one - other).length() < 0.3 * a.pitch())
}

fn prominence(picture: &Pyramid, lattice: &Lattice) -> f32 {
    let (width, height) = picture.colour.dimensions();
    let middle = point(width as f32, height as f32) * 0.5;
    let remoteness = (centre(&lattice.corners()) - middle).length() / middle.length();
    lattice.pitch().ln() + 3.0 * lattice.merit() - 0.5 * remoteness
}
