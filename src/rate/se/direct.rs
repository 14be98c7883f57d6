//! Locked candidates and hidden subsets that give a digit at once.

use super::hints::{Hints, Tenths};
use super::position::Position;
use crate::board::{CLASSIC, Candidate, CandidateSet, Constraint, Grid, House};
use crate::step::{Step, Technique};

/// The digit is left one place in a house of the same kind as the one that confines it.
pub fn locked(at: &Position, technique: Technique, value: Tenths, out: &mut Hints) {
    for step in at.steps(technique) {
        let Some(base) = base_house(&step) else {
            continue;
        };
        for victim in step.effects.remove.iter() {
            let houses = CLASSIC.houses_of(victim.cell).iter();
            for house in houses.filter(|house| house.kind() == base.kind()) {
                last_place(at.grid, &step.effects.remove, victim, house)
                    .inspect(|&only| out.place(value, only));
            }
        }
    }
}

/// Another digit is left one place in the subset's house.
pub fn hidden_subset(at: &Position, technique: Technique, value: Tenths, out: &mut Hints) {
    for step in at.steps(technique) {
        let Some(house) = base_house(&step) else {
            continue;
        };
        for victim in step.effects.remove.iter() {
            last_place(at.grid, &step.effects.remove, victim, house)
                .inspect(|&only| out.place(value, only));
        }
    }
}

fn base_house(step: &Step) -> Option<House> {
    match step.proof.premises().first()? {
        Constraint::House(house, _) => Some(*house),
        Constraint::Cell(_) => None,
    }
}

/// Where the digit of `victim` goes in `house` once `removed` are gone.
fn last_place(
    grid: &Grid,
    removed: &CandidateSet,
    victim: Candidate,
    house: House,
) -> Option<Candidate> {
    let left = (grid.spots(victim.digit) & CLASSIC.cells_of(house)) - removed.spots(victim.digit);
    Some(Candidate::new(left.only()?, victim.digit))
}
