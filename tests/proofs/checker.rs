//! The checker must refuse what does not follow.

use sudoku::internal::board::{CandidateSet, Grid, Puzzle};
use sudoku::internal::check::{self, Fault};
use sudoku::internal::step::{Effects, Proof, Step, Technique};
use sudoku::internal::{brute, solve, techniques};

use crate::only;

fn example(technique: Technique) -> (Grid, Step) {
    let position = techniques::example(technique);
    let step = solve::open_steps(&position, only(technique)).swap_remove(0);
    (position, step)
}

#[test]
fn each_techniques_example_is_proved_and_no_true_candidate_can_be_removed() {
    for &technique in Technique::LADDER {
        let (position, mut step) = example(technique);
        assert_eq!(check::step(&position, &step), Ok(()), "{technique}");
        let solution = brute::solutions(&position, 1).first.unwrap();
        for truth in solution.within(position.empty_cells()).placed() {
            step.effects = Effects::remove(CandidateSet::of(truth));
            assert_eq!(
                check::step(&position, &step),
                Err(Fault::NotRuledOut(truth)),
                "{technique}"
            );
        }
    }
}

#[test]
fn a_true_conclusion_without_its_premise_is_refused() {
    let (position, mut step) = example(Technique::XWing);
    let Proof::Cover(cover) = &mut step.proof else {
        panic!("an X-Wing is a cover")
    };
    cover.bases.pop();
    assert!(matches!(
        check::step(&position, &step),
        Err(Fault::NotRuledOut(_))
    ));
}

#[test]
fn a_given_cannot_be_swapped() {
    let (position, step) = example(Technique::AvoidableRectangle);
    let all_given = Puzzle {
        digits: *position.digits(),
        givens: None,
        marks: Some(position.open()),
        layout: Default::default(),
    };
    let all_given = Grid::new(&all_given).unwrap();
    assert_eq!(check::step(&all_given, &step), Err(Fault::NotDeadly));
    assert!(solve::open_steps(&all_given, only(Technique::AvoidableRectangle)).is_empty());
}
