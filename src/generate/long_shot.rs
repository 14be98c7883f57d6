//! Requests that may be possible, but that the search hardly ever meets. The limits are rough:
//! about where finds become seconds apart.

use super::{Request, Shape, Symmetry};
use crate::step::{Grade, Technique};

/// What makes a request a long shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LongShot {
    /// Only a puzzle that takes nested suppositions needs a trial, and random digging finds none.
    Needs(Technique),
    /// Too hard for a grid of that size.
    SmallGrid,
    FewClues,
    /// Too many for a puzzle that is as hard as asked for.
    ManyClues,
    /// Too high for any puzzle, or far from what the grade mostly has.
    Se,
}

impl Request {
    /// Whether so few puzzles meet it that a search may never end.
    pub fn is_long_shot(&self) -> bool {
        self.long_shot().is_some()
    }

    pub fn long_shot(&self) -> Option<LongShot> {
        let easiest = self.easiest_rung();
        let hardest = self.filter.hardest.iter().last()?;
        let is_se_rare = self.filter.se.as_ref().is_some_and(|se| {
            *se.start() > highest_usual_se(hardest.grade())
                || (easiest.grade() == Grade::Extreme && *se.end() < LOWEST_USUAL_EXTREME_SE)
        });
        match self.clues.as_deref() {
            _ if easiest == Technique::Trial => Some(LongShot::Needs(easiest)),
            _ if easiest.grade() > highest_usual_grade(self.shape.size()) => {
                Some(LongShot::SmallGrid)
            }
            _ if is_se_rare => Some(LongShot::Se),
            Some(&[.., most]) if most < fewest_usual_clues(&self.shape, self.symmetry) => {
                Some(LongShot::FewClues)
            }
            Some(&[fewest, ..]) if fewest > most_usual_clues(&self.shape, easiest) => {
                Some(LongShot::ManyClues)
            }
            _ => None,
        }
    }
}

const LOWEST_USUAL_EXTREME_SE: u8 = 82;

fn highest_usual_se(grade: Grade) -> u8 {
    match grade {
        Grade::Extreme => 91,
        Grade::Expert => 90,
        _ => 84,
    }
}

fn highest_usual_grade(size: usize) -> Grade {
    match size {
        4 => Grade::Medium,
        5 | 6 => Grade::Expert,
        _ => Grade::Extreme,
    }
}

fn fewest_usual_clues(shape: &Shape, symmetry: Symmetry) -> usize {
    let without_symmetry = match (shape.size(), shape.is_plain()) {
        (9, true) => 20,
        (8, true) => 16,
        (9, false) => 14,
        (8, false) => 11,
        (7, _) => 8,
        _ => return 0,
    };
    without_symmetry
        + match symmetry {
            Symmetry::None => 0,
            Symmetry::QuarterTurn => 4,
            _ => 1,
        }
}

/// The limits of the classic grid, in proportion to the cells.
fn most_usual_clues(shape: &Shape, hardest: Technique) -> usize {
    let of_81 = match hardest.grade() {
        _ if hardest <= Technique::HiddenSingleBox => 81,
        Grade::Easy => 70,
        Grade::Medium => 56,
        Grade::Hard => 64,
        Grade::Expert => 58,
        Grade::Extreme => 35,
    };
    of_81 * shape.cells().len() / 81
}
