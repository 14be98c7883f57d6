//! A photo or a screenshot to a puzzle.
//!
//! ```text
//! decode -> pyramid -> grid -> cells -> network -> survey, layout -> givens -> correction -> judge
//! ```

mod cells;
mod correction;
mod decode;
mod edge;
mod geometry;
mod givens;
mod grid;
mod guess;
mod hand;
mod ink;
mod judge;
mod layout;
mod network;
#[cfg(feature = "internals")]
#[path = "training/patches.rs"]
pub mod patches;
mod pyramid;
mod ranks;
mod reader;
mod solver;
mod straighten;
mod survey;

pub use judge::Reading;

use self::network::Networks;
use self::pyramid::Pyramid;
use self::reader::{Reader, Sighting};
use crate::board::SharedLayout;
use crate::input::PictureFault;

/// How many of a picture's grids are tried.
const GRIDS: usize = 4;

/// Reads a JPEG, PNG or WebP file. Of several puzzles, it takes the most prominent. The rules of
/// `told` hold beside those that are seen, and its boxes instead, unless they are the classic ones.
pub fn read(bytes: &[u8], told: &SharedLayout) -> Result<Reading, PictureFault> {
    let picture = Pyramid::new(decode::decode(bytes)?);
    Ok(find_and_read(&picture, told)?.reading)
}

/// The same, with the grid alone as a square JPEG, upright and flat, to compare the reading with.
pub fn read_and_straighten(
    bytes: &[u8],
    told: &SharedLayout,
) -> Result<(Reading, Vec<u8>), PictureFault> {
    let picture = Pyramid::new(decode::decode(bytes)?);
    let Sighting { reading, lattice } = find_and_read(&picture, told)?;
    Ok((reading, straighten::as_jpeg(&picture, &lattice)))
}

fn find_and_read(picture: &Pyramid, told: &SharedLayout) -> Result<Sighting, PictureFault> {
    let mut grids = grid::find(picture);
    grids.retain(|grid| !layout::has_own_boxes(told) || grid.size == told.size());
    let reader = Reader {
        picture,
        networks: Networks::load(),
        told,
    };
    let mut grids = grids.iter().take(2 * GRIDS);
    // A small grid without boxes is a table, a keypad, or a part of the puzzle.
    let (first, outcome) = (grids.by_ref().map(|grid| (grid, reader.read(grid))))
        .find(|(grid, outcome)| grid.size == 9 || !matches!(outcome, Err(PictureFault::NoGrid)))
        .ok_or(PictureFault::NoGrid)?;
    if outcome
        .as_ref()
        .is_ok_and(|sighting| sighting.reading.is_proper)
    {
        return outcome;
    }
    // A neighbour must not stand in for a puzzle that is merely hard to read. Nor must the small
    // solution that is printed beside one, for any puzzle, nor a grid's digits for its cages.
    let is_no_puzzle = matches!(outcome, Err(PictureFault::NoGrid | PictureFault::FewDigits));
    let needs_cages = matches!(outcome, Err(PictureFault::Cages));
    let rivals = grids.filter(|other| is_no_puzzle || first.overlaps(other));
    let mut readings = rivals.take(GRIDS - 1).filter_map(|other| {
        let sighting = reader.read(other).ok()?;
        let Reading {
            puzzle, is_proper, ..
        } = &sighting.reading;
        let is_solution = puzzle.given_cells() == puzzle.layout.cells();
        let stands_in =
            (first.overlaps(other) || !is_solution) && (puzzle.layout.is_killer() || !needs_cages);
        (*is_proper && stands_in).then_some(sighting)
    });
    readings.next().map_or(outcome, Ok)
}
