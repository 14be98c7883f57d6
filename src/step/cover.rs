use crate::board::{CandidateSet, Constraint, Grid};

/// N bases need N true candidates, and those lie in N covers, so the covers are
/// used up and their other candidates are false, unless a fin is true.
///
/// | Pattern | Bases | Covers |
/// |---|---|---|
/// | pointing, claiming, double pair, fish | a digit in houses | that digit in other houses |
/// | naked subset | cells | digits in their house |
/// | hidden subset | digits in a house | cells |
/// | Sue de Coq | cells | digits in a line, digits in a box |
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cover {
    pub bases: Vec<Constraint>,
    pub covers: Vec<Constraint>,
}

impl Cover {
    /// The open candidates of the bases.
    pub fn body(&self, grid: &Grid) -> CandidateSet {
        tally(&self.bases).once & grid.open()
    }

    /// The candidates that could spoil the count: in a base but in no cover, or in two bases.
    pub fn fins(&self, grid: &Grid) -> CandidateSet {
        let bases = tally(&self.bases);
        ((bases.once - tally(&self.covers).once) | bases.twice) & grid.open()
    }

    /// The covers' spare candidates that every fin excludes too. A base
    /// candidate in two covers is spare as well: it would use up both.
    pub(super) fn victims(&self, grid: &Grid) -> CandidateSet {
        let covers = tally(&self.covers);
        ((covers.once - tally(&self.bases).once) | covers.twice) & self.fins(grid).common_rivals()
    }
}

/// The candidates in at least one, and in at least two, of some constraints.
#[derive(Default)]
struct Tally {
    once: CandidateSet,
    twice: CandidateSet,
}

fn tally(constraints: &[Constraint]) -> Tally {
    constraints
        .iter()
        .map(|constraint| constraint.members())
        .fold(Tally::default(), |tally, members| Tally {
            once: tally.once | members,
            twice: tally.twice | (tally.once & members),
        })
}
