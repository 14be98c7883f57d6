//! Settles on one reading of a grid, says what is in doubt, or rejects it.

use super::correction::{self, Proper};
use super::givens;
use super::layout::{Layouts, Proposal, Sight};
use super::survey::Survey;
use crate::board::{Cell, CellSet, Layout, Puzzle};
use crate::input::{Doubts, PictureFault};

/// A cell whose second reading costs less than this much more is in doubt.
const DOUBT: f32 = 3.0;

/// The same for a typed digit that is not the solution's. A handwritten one always is in doubt.
const DOUBT_OF_MISTAKE: f32 = 6.0;

/// The most doubtful cells in a believable reading that the rules do not confirm. If they do, a
/// third of the cells may be.
const MOST_DOUBTS_IF_IMPROPER: usize = 6;
const MOST_CLASHES: usize = 5;

pub struct Reading {
    pub puzzle: Puzzle,
    pub doubts: Doubts,
    /// Whether the givens have one solution.
    pub is_proper: bool,
}

pub fn judge(survey: &Survey, layouts: &Layouts) -> Result<Reading, PictureFault> {
    let doubtful = survey.those(|guess| guess.margin() < DOUBT);
    if 3 * doubtful.len() > survey.cells.len() {
        return Err(PictureFault::Illegible);
    }
    let splits = givens::splits(survey);
    let propers = correction::propers(survey, &splits, &layouts.proposals);
    if let Some(likeliest) = propers.first() {
        let best = with_most_rules(likeliest, &propers);
        return Ok(confirmed(survey, best, &propers, doubtful));
    }
    match (layouts.boxes, layouts.proposals.first()) {
        (Sight::Read, Some(first)) => improper(survey, first, &splits[0], doubtful),
        (Sight::Unreadable, _) => Err(PictureFault::Borders),
        _ => Err(PictureFault::NoGrid),
    }
}

/// A nearly full grid is proper without its faint diagonals too. But a large solution does not keep
/// a rule by chance.
fn with_most_rules<'a>(likeliest: &'a Proper, propers: &'a [Proper]) -> &'a Proper<'a> {
    let rules = |proper: &Proper| proper.proposal.layout.rules().names().count();
    let has_more = |other: &&Proper| {
        (other.digits, other.solution) == (likeliest.digits, likeliest.solution)
            && other.proposal.layout.size() >= 8
            && rules(other) > rules(likeliest)
    };
    propers.iter().find(has_more).unwrap_or(likeliest)
}

fn confirmed(survey: &Survey, proper: &Proper, rivals: &[Proper], doubtful: CellSet) -> Reading {
    let Proper {
        proposal,
        digits,
        givens,
        solution,
        ..
    } = *proper;
    let first = correction::first_reading(survey);
    let corrected = survey.cells.filter(|cell| digits[cell] != first[cell]);
    let mistakes = digits
        .filled()
        .filter(|cell| digits[cell] != solution[cell]);
    let fallible = survey.those(|guess| guess.written > 0.0 || guess.margin() < DOUBT_OF_MISTAKE);
    let mut doubts = Doubts {
        unsure: doubtful | corrected | (mistakes & fallible),
        corrected,
        ..proposal.doubts
    };
    let mut others = rivals
        .iter()
        .filter(|rival| rival.solution != solution)
        .map(|rival| differences(proper, rival));
    if let Some(differences) = others.find(Doubts::any) {
        doubts = Doubts {
            undecided: differences.cells(),
            ..doubts.and(differences)
        };
    }
    Reading {
        puzzle: Puzzle {
            givens: (givens != digits.filled()).then_some(givens),
            ..Puzzle::new(proposal.layout.clone().into(), digits)
        },
        doubts,
        is_proper: true,
    }
}

/// The digits, sums and borders that two readings differ in.
fn differences(one: &Proper, other: &Proper) -> Doubts {
    let layouts = [&one.proposal.layout, &other.proposal.layout];
    let is_parted = |layout: &Layout, [a, b]: [Cell; 2]| {
        (
            layout.block(a) != layout.block(b),
            layout.cage_of(a) != layout.cage_of(b),
        )
    };
    let moved = super::edge::Edge::all(layouts[0].size())
        .filter(|edge| is_parted(layouts[0], edge.cells) != is_parted(layouts[1], edge.cells));
    let sum = |layout: &Layout, cell| layout.cage_of(cell).map(|cage| cage.sum);
    let labels = layouts[0].cages().iter().map(|cage| cage.first_cell());
    Doubts {
        unsure: layouts[0]
            .cells()
            .filter(|cell| one.digits[cell] != other.digits[cell]),
        sums: labels
            .filter(|&cell| sum(layouts[0], cell) != sum(layouts[1], cell))
            .collect(),
        borders: moved.map(|edge| edge.both()).collect(),
        ..Doubts::default()
    }
}

/// A misprint or a variant can be read clearly too, and `check` should get to say what is wrong.
/// But nothing confirms such a reading, so its layout must be beyond doubt, and the cell that is
/// likeliest to be at fault is in doubt.
fn improper(
    survey: &Survey,
    proposal: &Proposal,
    split: &givens::Split,
    doubtful: CellSet,
) -> Result<Reading, PictureFault> {
    let mut puzzle = Puzzle::new(
        proposal.layout.clone().into(),
        correction::first_reading(survey),
    );
    let (filled, clashes) = (puzzle.digits.filled(), puzzle.clashes());
    let (is_killer, in_proportion) = (proposal.layout.is_killer(), |of_81: usize| {
        of_81 * survey.cells.len() / 81
    });
    if proposal.doubts.any() || proposal.cost > 1.0 {
        return Err(if is_killer {
            PictureFault::Cages
        } else {
            PictureFault::Borders
        });
    } else if doubtful.len() > MOST_DOUBTS_IF_IMPROPER || clashes.len() > MOST_CLASHES {
        return Err(PictureFault::Illegible);
    } else if filled.len() < in_proportion(12) && !is_killer {
        return Err(PictureFault::FewDigits);
    }
    let givens = filled.filter(|cell| split[cell.index()] < 0.0);
    let are_enough = is_killer || givens.len() >= in_proportion(17);
    puzzle.givens = (givens != filled && are_enough).then_some(givens);
    let margin = |cell: &Cell| survey.guesses[cell.index()].margin();
    let weakest = || {
        survey
            .cells
            .iter()
            .min_by(|a, b| margin(a).total_cmp(&margin(b)))
    };
    // Trying each change of a killer would take too long.
    let suspect = (!is_killer)
        .then(|| correction::likeliest_slip(survey, &puzzle.givens_alone()).or_else(weakest));
    let clashing = clashes.iter().flat_map(|clash| clash.cells);
    let doubts = Doubts {
        unsure: doubtful | clashing.chain(suspect.flatten()).collect(),
        ..Doubts::default()
    };
    Ok(Reading {
        puzzle,
        doubts,
        is_proper: false,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::photo::guess::Guess;

    const PUZZLE: &str =
        ".8.....2.2...8...9..1.4.3..35......4..2139..8..96...3.1..2......2...7.1....8.574.";

    /// A clear print of the puzzle, where `cell` looks like `seen`, and less so like `second`.
    fn reading(cell: usize, [seen, second]: [usize; 2], margin: f32, written: f32) -> Reading {
        let guess = |content: usize, written| {
            let costs = std::array::from_fn(|other| if other == content { 0.0 } else { 9.0 });
            Guess {
                costs,
                written,
                turn_costs: [0.0; 4],
            }
        };
        let content = |at: usize| usize::from(PUZZLE.as_bytes()[at].saturating_sub(b'0'));
        let mut guesses = std::array::from_fn(|at| guess(content(at), -9.0));
        guesses[cell] = guess(seen, written);
        guesses[cell].costs[second] = margin;
        let (inks, grounds) = ([[0.0; 3]; 81], [[255.0; 3]; 81]);
        judge(
            &Survey {
                cells: CellSet::ALL,
                detail: 30.0,
                guesses,
                inks,
                grounds,
            },
            &Layouts {
                proposals: vec![Proposal::of(crate::board::CLASSIC.clone())],
                boxes: Sight::Read,
            },
        )
        .unwrap()
    }

    #[test]
    fn a_doubtful_given_is_corrected() {
        for seen in [0, 2, 3] {
            let Reading { puzzle, doubts, .. } = reading(1, [seen, 8], 4.0, -9.0);
            assert_eq!(puzzle.digits.to_string(), PUZZLE);
            assert_eq!(
                [doubts.unsure, doubts.corrected],
                [CellSet::of(Cell::at(0, 1)); 2]
            );
        }
    }

    #[test]
    fn a_clear_given_is_only_suspected() {
        let Reading {
            puzzle,
            doubts,
            is_proper,
        } = reading(1, [3, 8], 7.0, -9.0);
        assert_eq!(puzzle.digits.to_string(), PUZZLE.replacen('8', "3", 1));
        assert_eq!(doubts.unsure, CellSet::of(Cell::at(0, 1)));
        assert!(doubts.corrected.is_empty() && !is_proper);
    }

    #[test]
    fn a_given_is_undecided_if_a_believable_other_one_is_proper_too() {
        let undecided = |second, margin| reading(1, [8, second], margin, -9.0).doubts.undecided;
        assert_eq!(undecided(9, 1.0), CellSet::of(Cell::at(0, 1)));
        assert!(undecided(9, 5.0).is_empty() && undecided(3, 1.0).is_empty());
    }

    #[test]
    fn a_written_digit_is_not_bent_towards_the_solution() {
        // The solution has a 9 in r1c1.
        let Reading { puzzle, doubts, .. } = reading(0, [4, 9], 0.1, 9.0);
        assert_eq!(puzzle.digits.to_string(), PUZZLE.replacen('.', "4", 1));
        assert_eq!(puzzle.givens_alone().digits.to_string(), PUZZLE);
        assert_eq!(doubts.unsure, CellSet::of(Cell::at(0, 0)));
    }
}
