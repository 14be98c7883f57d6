//! Reads one grid of a picture: finds which way is up, and whether it is a killer.

use super::cells::Cutter;
use super::grid::Lattice;
use super::judge::{Reading, judge};
use super::layout::{Cages, Layouts, Marking, Sums};
use super::network::Networks;
use super::pyramid::Pyramid;
use super::survey::Surveyor;
use crate::board::Layout;
use crate::input::PictureFault;

/// The share of its lines that a grid must show, if the rules do not confirm its reading.
const SUPPORT_IF_IMPROPER: f32 = 0.8;

/// With fewer pixels along a cell, a killer's sums can hardly be read.
const PIXELS_FOR_SUMS: f32 = 24.0;

/// A reading, and where its grid is.
pub struct Sighting {
    pub reading: Reading,
    pub lattice: Lattice,
}

type Outcome = Result<Sighting, PictureFault>;

pub struct Reader<'a> {
    pub picture: &'a Pyramid,
    pub networks: Networks,
    pub told: &'a Layout,
}

impl Reader<'_> {
    pub fn read(&self, lattice: &Lattice) -> Outcome {
        let is_clear = lattice.support >= SUPPORT_IF_IMPROPER;
        let outcome = match lattice.is_within(self.picture) {
            true => self.read_whole(lattice),
            false if lattice.size == 9 => Err(PictureFault::CutOff),
            false => Err(PictureFault::NoGrid),
        };
        match outcome {
            Ok(sighting) if sighting.reading.is_proper => Ok(sighting),
            Err(PictureFault::Cages) => outcome,
            _ if is_clear => outcome,
            _ => Err(PictureFault::NoGrid),
        }
    }

    fn read_whole(&self, lattice: &Lattice) -> Outcome {
        let rotations = std::iter::successors(Some(lattice.clone()), |last| Some(last.turned()));
        let rotations: Vec<_> = rotations.take(4).collect();
        let markings = Marking::all(&Cutter::new(self.picture, lattice), &self.networks.outlines);
        let Some(cages) = Cages::suspected(&markings) else {
            return self.without_cages(&rotations, &markings);
        };
        if let Some(outcome) = self.as_killer(&rotations, &markings) {
            return outcome;
        }
        // Without sums, the outlines may be those of boxes, or lines that show through the page.
        let would_show_sums = lattice.pitch() >= PIXELS_FOR_SUMS;
        match self.without_cages(&rotations, &markings) {
            Ok(sighting) if sighting.reading.is_proper && would_show_sums => Ok(sighting),
            _ if cages.are_outlined() => Err(PictureFault::Cages),
            outcome => outcome,
        }
    }

    /// None if it is no killer after all. The sums tell which way is up, as there may be no digit.
    fn as_killer(&self, rotations: &[Lattice], markings: &[Marking]) -> Option<Outcome> {
        let mut glances = Vec::new();
        for (turns, lattice) in rotations.iter().enumerate() {
            let cutter = Cutter::new(self.picture, lattice);
            let sums = Sums::glance(&cutter, &self.networks.sums);
            let is_upright = 6 * sums.of_two_figures().len() >= sums.cells.len();
            glances.push((turns, cutter, sums));
            if is_upright {
                break;
            }
        }
        let (turns, cutter, mut sums) = glances
            .into_iter()
            .rev()
            .max_by_key(|(_, _, sums)| sums.evidence())?;
        if !sums.present().several() {
            return None;
        }
        sums.look_again(&cutter, &self.networks.sums);
        let markings = Marking::turned(markings, turns);
        let cages = Cages::suspected(&markings)?;
        // In a tiny picture the sums show longer than the cages.
        let is_tiny = cutter.lattice.pitch() < PIXELS_FOR_SUMS;
        let is_plain = cages.are_plain(&sums)
            || (is_tiny && 12 * sums.of_two_figures().len() >= sums.cells.len());
        let cagings = cages.readings(&sums);
        let Some(likeliest) = cagings.first() else {
            return is_plain.then_some(Err(PictureFault::Cages));
        };
        let survey = Surveyor::assuming(&cutter, &self.networks.digits).survey();
        let lattice = cutter.lattice.clone();
        let layouts = Layouts::of(&cutter, &markings, &cagings, self.told);
        let outcome = judge(&survey, &layouts).map(|reading| Sighting { reading, lattice });
        let is_killer = outcome.is_ok() || is_plain || likeliest.cages.len() >= rotations[0].size;
        is_killer.then_some(outcome)
    }

    /// The first rotation that gives a proper puzzle, or else the one with the fewest doubts.
    fn without_cages(&self, rotations: &[Lattice], markings: &[Marking]) -> Outcome {
        let mut outcomes = Vec::new();
        for (turns, lattice) in rotations.iter().cloned().enumerate() {
            let cutter = Cutter::new(self.picture, &lattice);
            let surveyor = Surveyor::measuring(&cutter, &self.networks.digits);
            if !surveyor.is_upright() {
                continue;
            }
            let layouts = Layouts::of(&cutter, &Marking::turned(markings, turns), &[], self.told);
            match judge(&surveyor.survey(), &layouts).map(|reading| Sighting { reading, lattice }) {
                Ok(sighting) if sighting.reading.is_proper => return Ok(sighting),
                outcome => outcomes.push(outcome),
            }
        }
        let doubts = |outcome: &Outcome| {
            outcome
                .as_ref()
                .map_or(81, |sighting| sighting.reading.doubts.unsure.len())
        };
        let no_digits = if rotations[0].size == 9 {
            PictureFault::FewDigits
        } else {
            PictureFault::NoGrid
        };
        outcomes
            .into_iter()
            .min_by_key(doubts)
            .unwrap_or(Err(no_digits))
    }
}
