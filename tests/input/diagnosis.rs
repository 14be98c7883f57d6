use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::json;
use sudoku::internal::board::{Candidate, CandidateSet, Cell, Digit, Digits, Puzzle};
use sudoku::internal::brute::{CodePath, Engine};
use sudoku::internal::diagnose::{Diagnosis, Fix, Shift, examine};

use crate::support::{EASY, FOUR_SOLUTIONS, PAIRS, TRIPLES, run, seeded, with};

fn digits(puzzle: &str) -> Digits {
    Digits::from_ascii(puzzle.as_bytes().try_into().unwrap())
}

fn is_proper(digits: Digits) -> bool {
    examine(&digits.into()).is_ok()
}

fn changed(mut digits: Digits, Fix { cell, digit }: Fix) -> Digits {
    digits[cell] = digit;
    digits
}

fn shifted(mut digits: Digits, Shift { digit, from, to }: Shift) -> Digits {
    (digits[from], digits[to]) = (None, Some(digit));
    digits
}

/// Every move of a digit to an empty neighbour.
fn moves(digits: Digits) -> Vec<Shift> {
    let distance = |a: usize, b: usize| (a / 9).abs_diff(b / 9) + (a % 9).abs_diff(b % 9);
    let mut moves = Vec::new();
    for Candidate { cell: from, digit } in digits.placed() {
        let is_free = |to: &Cell| digits[*to].is_none() && distance(from.index(), to.index()) == 1;
        moves.extend(
            Cell::all()
                .filter(is_free)
                .map(|to| Shift { digit, from, to }),
        );
    }
    moves
}

/// `EASY` with the 8 of r1c2 copied into r1c1.
fn slipped() -> String {
    with(&with(EASY, 0, "8"), 1, ".")
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_fixes_are_exactly_the_changes_that_work(puzzle in select(&[EASY, PAIRS, TRIPLES][..]), given: Index, typo in 1..=9u8) {
        let proper = digits(puzzle);
        let cell = *given.get(&proper.filled().iter().collect::<Vec<Cell>>());
        let mistyped = changed(proper, Fix { cell, digit: Digit::new(typo) });
        let diagnosis = Diagnosis::of(&Puzzle::from(mistyped), 1000, &mut Engine::new(CodePath::fastest()).unwrap());
        prop_assert_eq!(diagnosis.is_none(), is_proper(mistyped));
        if let Some(diagnosis) = diagnosis {
            let changes = mistyped.filled().iter().flat_map(|cell| (0..=9).map(move |value| Fix { cell, digit: Digit::new(value) }));
            let truth = Fix { cell, digit: proper[cell] };
            prop_assert!(diagnosis.fixes.contains(&truth));
            prop_assert_eq!(diagnosis.fixes, changes.filter(|&fix| is_proper(changed(mistyped, fix))).collect::<Vec<_>>());
        }
    }

    #[test]
    fn the_shifts_are_exactly_the_moves_that_work(puzzle in select(&[EASY, PAIRS, TRIPLES][..]), slip: Index) {
        let slip = *slip.get(&moves(digits(puzzle)));
        let miscopied = shifted(digits(puzzle), slip);
        let diagnosis = Diagnosis::of(&miscopied.into(), 2, &mut Engine::new(CodePath::fastest()).unwrap());
        prop_assert_eq!(diagnosis.is_none(), is_proper(miscopied));
        if let Some(diagnosis) = diagnosis {
            let back = Shift { from: slip.to, to: slip.from, ..slip };
            prop_assert!(diagnosis.shifts.contains(&back));
            let working = moves(miscopied).into_iter().filter(|&shift| is_proper(shifted(miscopied, shift)));
            prop_assert_eq!(diagnosis.shifts, working.collect::<Vec<_>>());
        }
    }

    #[test]
    fn the_additions_leave_one_solution_and_none_is_spare(kept in prop::collection::vec(prop::bool::weighted(0.8), 81)) {
        let sparse = digits(TRIPLES).within(Cell::all().filter(|cell| kept[cell.index()]).collect());
        prop_assume!(!is_proper(sparse));
        let diagnosis = Diagnosis::of(&sparse.into(), 2, &mut Engine::new(CodePath::fastest()).unwrap());
        let additions = diagnosis.unwrap().ambiguity.unwrap().additions;
        let mut extended = sparse;
        additions.iter().for_each(|added| extended[added.cell] = Some(added.digit));
        prop_assert!(is_proper(extended));
        for added in additions {
            let fewer = changed(extended, Fix { cell: added.cell, digit: None });
            prop_assert!(!is_proper(fewer));
        }
    }
}

#[test]
fn check_counts_solutions_and_lists_fixes() {
    let answer = run(&["check", "--format", "json", FOUR_SOLUTIONS], "");
    let record = answer.json();
    assert_eq!(
        (answer.code, &record["status"], &record["solutions"]),
        (1, &json!("multiple"), &json!(4))
    );
    assert_eq!(
        record["fixes"],
        json!([{"cell": "r9c1", "digit": 3}, {"cell": "r9c1", "digit": 4}])
    );
}

#[test]
fn only_givens_shift_and_only_into_empty_cells() {
    let shifts =
        |puzzle: &str| run(&["check", "--format", "json", puzzle], "").json()["shifts"].take();
    let back = json!([{"from": "r1c1", "to": "r1c2"}]);
    assert_eq!(shifts(&slipped()), back);
    assert_eq!(shifts(&with(&slipped(), 2, "+5")), back);
    assert_eq!(shifts(&with(&slipped(), 0, "+8")), json!([]));
    assert_eq!(shifts(&with(&slipped(), 1, "+3")), json!([]));
}

#[test]
fn a_shift_heeds_the_marks_of_all_cells_but_its_own() {
    let moves_back = |cell, digit| {
        let struck = Candidate::new(Cell::from_name(cell).unwrap(), Digit::new(digit).unwrap());
        let puzzle = Puzzle {
            marks: Some(CandidateSet::ALL - CandidateSet::of(struck)),
            ..digits(&slipped()).into()
        };
        let diagnosis = Diagnosis::of(&puzzle, 2, &mut Engine::new(CodePath::fastest()).unwrap());
        let is_back = |shift: &Shift| (shift.from, shift.to) == (Cell::at(0, 0), Cell::at(0, 1));
        diagnosis.unwrap().shifts.iter().any(is_back)
    };
    // Each strikes a digit of the solution.
    assert!(moves_back("r1c1", 9) && moves_back("r1c2", 8));
    assert!(!moves_back("r1c3", 5));
}

#[test]
fn a_low_limit_cuts_the_count_but_not_the_verdict() {
    for (limit, count) in [("1", 1), ("3", 3), ("5", 4)] {
        let record = run(
            &[
                "check",
                "--format",
                "json",
                "--limit",
                limit,
                FOUR_SOLUTIONS,
            ],
            "",
        )
        .json();
        assert_eq!(
            (&record["status"], &record["solutions"]),
            (&json!("multiple"), &json!(count))
        );
    }
    let answer = run(
        &["check", "--limit", "9"],
        format!("{EASY}\n{FOUR_SOLUTIONS}"),
    );
    assert_eq!(
        (&answer.stdout[..], &answer.stderr[..]),
        ("solved\nmultiple\n", "<stdin>:2: 4 solutions\n")
    );
}

#[test]
fn each_flaw_is_shown() {
    let cases = [
        ("proper", EASY.to_owned()),
        ("clash", with(EASY, 7, "8")),
        ("dead_end_at_once", with(EASY, 27, "7")),
        ("no_place", with(EASY, 46, "7")),
        ("dead_end", with(PAIRS, 1, "9")),
        ("slipped", slipped()),
        ("slipped_or_mistyped", with(&with(EASY, 7, "."), 6, "2")),
        ("several", FOUR_SOLUTIONS.to_owned()),
        ("wrong_digit", with(EASY, 0, "+4")),
        ("wrong_marks", format!(":0000:x:{EASY}:911::")),
    ];
    for language in ["en", "de"] {
        let report = |(name, puzzle): &(&str, String)| {
            let [long, short] = ["check", "solve"]
                .map(|command| run(&[command, "--lang", language, puzzle], "").stdout);
            assert!(
                long.lines()
                    .chain(short.lines())
                    .all(|line| line.chars().count() <= 80)
            );
            format!(
                "== {name}\n{long}\n{}\n",
                if *name == "proper" { "" } else { &short }
            )
        };
        insta::assert_snapshot!(
            format!("diagnoses_{language}"),
            cases.iter().map(report).collect::<String>()
        );
    }
}
