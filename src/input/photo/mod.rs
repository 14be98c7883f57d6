//! A photo or a screenshot to a puzzle.
//!
//! ```text
//! decode -> pyramid -> grid -> cells -> network -> survey -> givens -> correction -> judge
//! ```

pub mod cells;
mod correction;
mod decode;
mod geometry;
mod givens;
mod grid;
mod judge;
mod network;
mod pyramid;
mod straighten;
mod survey;

pub use judge::Reading;

use self::grid::Lattice;
use self::network::Network;
use self::pyramid::Pyramid;
use self::survey::Survey;
use crate::board::SharedLayout;
use crate::input::PictureFault;

/// How many of a picture's grids are tried.
const GRIDS: usize = 4;

/// The share of its lines that a grid must show, if the rules do not confirm its reading.
const SUPPORT_IF_IMPROPER: f32 = 0.8;

/// Reads a JPEG, PNG or WebP file. Of several puzzles, it takes the most prominent. The
/// `layout` has 9 by 9 cells; rules and irregular boxes are not read from the picture.
pub fn read(bytes: &[u8], layout: &SharedLayout) -> Result<Reading, PictureFault> {
    let picture = Pyramid::new(decode::decode(bytes)?);
    Ok(find_and_read(&picture, layout)?.reading)
}

/// The same, with the grid alone as a square JPEG, upright and flat, to compare the reading with.
pub fn read_and_straighten(
    bytes: &[u8],
    layout: &SharedLayout,
) -> Result<(Reading, Vec<u8>), PictureFault> {
    let picture = Pyramid::new(decode::decode(bytes)?);
    let Sighting { reading, lattice } = find_and_read(&picture, layout)?;
    Ok((reading, straighten::as_jpeg(&picture, &lattice)))
}

/// A reading, and where its grid is.
struct Sighting {
    reading: Reading,
    lattice: Lattice,
}

fn find_and_read(picture: &Pyramid, layout: &SharedLayout) -> Result<Sighting, PictureFault> {
    let (grids, network) = (grid::find(picture), Network::load());
    let (first, others) = grids.split_first().ok_or(PictureFault::NoGrid)?;
    let outcome = read_grid(picture, first, &network, layout);
    if outcome
        .as_ref()
        .is_ok_and(|sighting| sighting.reading.is_proper)
    {
        return outcome;
    }
    // A neighbour must not stand in for a puzzle that is merely hard to read. Nor must the small
    // solution that is printed beside one, for any puzzle.
    let is_no_puzzle = matches!(outcome, Err(PictureFault::NoGrid | PictureFault::FewDigits));
    let rivals = others
        .iter()
        .filter(|other| is_no_puzzle || first.overlaps(other));
    let mut readings = rivals.take(GRIDS - 1).filter_map(|other| {
        let sighting = read_grid(picture, other, &network, layout).ok()?;
        let reading = &sighting.reading;
        let is_solution = reading.puzzle.given_cells().len() == 81;
        (reading.is_proper && (first.overlaps(other) || !is_solution)).then_some(sighting)
    });
    readings.next().map_or(outcome, Ok)
}

/// The first rotation that gives a proper puzzle, or else the one with the fewest doubts.
fn read_grid(
    picture: &Pyramid,
    lattice: &Lattice,
    network: &Network,
    layout: &SharedLayout,
) -> Result<Sighting, PictureFault> {
    let is_clear = lattice.support >= SUPPORT_IF_IMPROPER;
    if !lattice.is_within(picture) {
        return Err(if is_clear {
            PictureFault::CutOff
        } else {
            PictureFault::NoGrid
        });
    }
    let mut outcomes = Vec::new();
    for (survey, lattice) in Survey::upright(picture, lattice, network) {
        match judge::judge(&survey, layout).map(|reading| Sighting { reading, lattice }) {
            Ok(sighting) if sighting.reading.is_proper => return Ok(sighting),
            outcome => outcomes.push(outcome),
        }
    }
    let doubts = |outcome: &Result<Sighting, _>| {
        outcome
            .as_ref()
            .map_or(81, |sighting| sighting.reading.doubts.unsure.len())
    };
    match outcomes.into_iter().min_by_key(doubts) {
        _ if !is_clear => Err(PictureFault::NoGrid),
        outcome => outcome.unwrap_or(Err(PictureFault::FewDigits)),
    }
}

/// The first grid's corners, as shares of the picture's sides, and its cells, for training.
#[cfg(feature = "internals")]
pub fn cut_cells(bytes: &[u8]) -> Result<([[f32; 2]; 4], Vec<cells::Patch>), PictureFault> {
    let picture = Pyramid::new(decode::decode(bytes)?);
    let grids = grid::find(&picture);
    let lattice = grids.first().ok_or(PictureFault::NoGrid)?;
    let (width, height) = picture.colour.dimensions();
    let corners = lattice
        .corners()
        .map(|corner| [corner.x / width as f32, corner.y / height as f32]);
    let cutter = cells::Cutter::new(&picture, lattice);
    Ok((corners, (0..81).map(|cell| cutter.patch(cell)).collect()))
}
