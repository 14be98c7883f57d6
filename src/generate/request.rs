use super::{Generated, Symmetry};
use crate::solve;
use crate::step::{Grade, Technique, TechniqueSet};

/// The kind of puzzle wanted. The default is any, with half-turn symmetry.
#[derive(Clone, Copy, Debug, Default)]
pub struct Request {
    pub(super) symmetry: Symmetry,
    /// The rungs that may be the hardest; `None` for any.
    hardest: Option<TechniqueSet>,
}

/// A request that no puzzle meets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadRequest {
    #[error("{needs} is not of the grade {}", grade.name())]
    Contradiction { grade: Grade, needs: Technique },
    /// Each full house completes one of 27 houses, which leaves at least 54 givens. No puzzle
    /// is known that cannot spare some of so many.
    #[error("a puzzle that full houses finish has givens to spare")]
    FullHouse,
}

/// Only a puzzle that takes nested suppositions needs a trial, and random digging finds none.
const LONG_SHOTS: TechniqueSet = TechniqueSet::of(&[Technique::Trial]);

impl Request {
    /// `grade` and `needs` mean what they mean in a rating: see [`solve::hardest`].
    pub fn new(
        symmetry: Symmetry,
        grade: Option<Grade>,
        needs: Option<Technique>,
    ) -> Result<Self, BadRequest> {
        let hardest = match (grade, needs) {
            (Some(grade), Some(needs)) if needs.grade() != grade => {
                return Err(BadRequest::Contradiction { grade, needs });
            }
            (_, Some(Technique::FullHouse)) => return Err(BadRequest::FullHouse),
            (_, Some(needs)) => Some(TechniqueSet::of(&[needs])),
            (Some(grade), None) => {
                let rungs = TechniqueSet::ALL
                    .iter()
                    .filter(|rung| rung.grade() == grade);
                Some(TechniqueSet::of(&rungs.collect::<Vec<_>>()))
            }
            (None, None) => None,
        };
        Ok(Self { symmetry, hardest })
    }

    /// Whether so few puzzles meet it that a search may never end.
    pub fn is_long_shot(&self) -> bool {
        self.hardest
            .is_some_and(|rungs| rungs - LONG_SHOTS == TechniqueSet::EMPTY)
    }

    pub(super) fn is_met_by(&self, puzzle: &Generated) -> bool {
        let Some(wanted) = self.hardest else {
            return true;
        };
        // Later rungs are the dearest to search, and could only confirm that it is too hard.
        let ladder = wanted.iter().last().map(TechniqueSet::up_to);
        ladder
            .and_then(|ladder| solve::hardest(&puzzle.grid(), ladder))
            .is_some_and(|hardest| wanted.contains(hardest))
    }
}
