use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::json;
use sudoku::internal::board::{Cell, Digit, Digits, Puzzle};
use sudoku::internal::brute::{CodePath, Engine};
use sudoku::internal::diagnose::{Diagnosis, Fix, examine};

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
