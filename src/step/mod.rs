//! A step is data: a technique, the proof it found, and what follows. Words come later.

mod cases;
mod chain;
mod cover;
mod deadly;
mod explanation;
mod node;
mod technique;
mod uses;

pub use cases::{Branch, Cases, DeadEnd, Forced, Implications, Move, Struck};
pub use chain::{Chain, Link};
pub use cover::Cover;
pub use deadly::{Deadly, DeadlyCase, DeadlyKind};
pub use explanation::{Explanation, Stage, StageKind};
pub use node::{Node, Reason};
pub use technique::{Grade, Technique, TechniqueSet};
pub use uses::{Removals, Turn};

use crate::board::{Candidate, CandidateSet, Constraint, Grid, Layout};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub technique: Technique,
    pub proof: Proof,
    pub effects: Effects,
}

/// The five shapes of argument. Checker, wording and pictures have a case for each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Proof {
    /// `within` has one candidate left. A full house is a cell's single.
    Single {
        only: Candidate,
        within: Constraint,
    },
    Cover(Cover),
    Chain(Chain),
    Cases(Cases),
    Deadly(Deadly),
}

/// What a step concludes: a digit, or candidates to strike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Effects {
    /// Placing also strikes the digit's rivals; those are not in `remove`.
    pub place: Option<Candidate>,
    pub remove: CandidateSet,
}

impl Effects {
    pub fn place(candidate: Candidate) -> Self {
        Self {
            place: Some(candidate),
            remove: CandidateSet::EMPTY,
        }
    }

    pub fn remove(candidates: CandidateSet) -> Self {
        Self {
            place: None,
            remove: candidates,
        }
    }

    pub fn any(&self) -> bool {
        self.place.is_some() || self.remove.any()
    }

    pub fn apply(&self, grid: &mut Grid) {
        grid.strike(&self.remove);
        if let Some(candidate) = self.place {
            grid.place(candidate);
        }
    }
}

impl Step {
    /// The step that `proof` makes in `grid`, unless it changes nothing there.
    pub fn new(technique: Technique, proof: Proof, grid: &Grid) -> Option<Self> {
        let effects = proof.effects(grid);
        effects.any().then_some(Self {
            technique,
            proof,
            effects,
        })
    }

    /// What it costs to read: its premises, and up to four cells of a deadly pattern.
    pub fn size(&self) -> usize {
        match &self.proof {
            Proof::Single { .. } => 1,
            Proof::Cover(cover) => cover.bases.len(),
            Proof::Chain(chain) => chain.size(),
            Proof::Cases(_) => self.proof.premises().len(),
            Proof::Deadly(deadly) => deadly.premises().len() + 4,
        }
    }
}

impl Proof {
    /// The constraints that it relies on, each once, in the order of the argument.
    pub fn premises(&self) -> Vec<Constraint> {
        let mut premises = match self {
            Self::Single { within, .. } => vec![*within],
            Self::Cover(cover) => cover.bases.clone(),
            Self::Chain(chain) => chain.premises(),
            Self::Cases(cases) => cases.premises(),
            Self::Deadly(deadly) => deadly.premises(),
        };
        let mut seen = [false; Constraint::COUNT];
        premises.retain(|premise| !std::mem::replace(&mut seen[premise.index()], true));
        premises
    }

    /// The candidates, open or not, whose state it depends on.
    pub fn relies_on(&self, layout: &Layout) -> CandidateSet {
        let pattern = match self {
            Self::Deadly(deadly) => deadly.outside_pattern(),
            _ => CandidateSet::EMPTY,
        };
        self.premises()
            .iter()
            .fold(pattern, |all, &premise| all | layout.members(premise))
    }

    /// All that follows from it in `grid`, where it must hold.
    pub fn effects(&self, grid: &Grid) -> Effects {
        let mut effects = self.conclusion(grid);
        effects.remove &= grid.open();
        effects
    }

    /// The same, with the candidates that it rules out and `grid` has lost already.
    pub fn conclusion(&self, grid: &Grid) -> Effects {
        match self {
            Self::Single { only, .. } => Effects::place(*only),
            Self::Cover(cover) => cover.effects(grid),
            Self::Chain(chain) => chain.effects(grid),
            Self::Cases(cases) => cases.effects(grid),
            Self::Deadly(deadly) => deadly.effects(grid),
        }
    }
}
