//! `id`, `--format csv` and `check --verify`.

use serde_json::json;

use super::forms::frame;
use super::support::with;
use crate::support::{FOUR_SOLUTIONS, PAIRS, SINGLES, SOLUTION, run};

fn book() -> String {
    let slipped = with(SOLUTION, 4, "1");
    format!(
        "id;name;puzzle;solution\n\
         1;\"Daily, #1\";{SINGLES};{SOLUTION}\n\
         2;=1+1;{SINGLES};{slipped}\n\
         -3;@home;{PAIRS};\n\
         4;;{FOUR_SOLUTIONS};{SOLUTION}\n\
         5;lost;;\n\
         6;rounded;{SINGLES};9.85E+80\n"
    )
}

#[test]
fn every_command_passes_the_id_on() {
    for command in ["solve", "check", "rate", "show", "steps", "hint"] {
        for (input, id) in [
            (
                format!("puzzle,name\n{SINGLES},Daily #2"),
                json!("Daily #2"),
            ),
            (
                json!({"name": "x", "id": 7, "puzzle": SINGLES}).to_string(),
                json!(7),
            ),
            (
                json!({"id": "lost", "puzzle": null}).to_string(),
                json!("lost"),
            ),
            (SINGLES.to_owned(), json!(null)),
        ] {
            let record = run(&[command, "--format", "json"], input).json();
            assert_eq!(record["id"], id, "{command}");
        }
    }
}

#[test]
fn a_table_keeps_its_columns_and_gains_the_results() {
    let table = |command| run(&[command, "--format", "csv"], book()).stdout;
    insta::assert_snapshot!(["solve", "check", "rate"].map(table).join("\n"));
}

#[test]
fn what_csv_writes_reads_back() {
    let new = ["generate", "--seed", "3", "--count", "3"];
    let made = run(&[&new[..], &["--format", "csv"]].concat(), "").stdout;
    assert!(made.starts_with("status,puzzle,solution,grade,hardest,seed,clues\n"));
    let solutions = run(&["solve"], run(&new, "").stdout).stdout;
    let rated = run(&["rate", "--format", "csv"], made.clone()).stdout;
    for table in [made, rated] {
        assert_eq!(run(&["solve"], table.clone()).stdout, solutions);
        assert_eq!(run(&["check", "--verify"], table).code, 0);
    }
}

#[test]
fn a_later_table_goes_by_the_names_of_its_columns() {
    let second = format!("puzzle,extra,name\n{PAIRS},x,b\n");
    let answer = run(
        &["check", "--format", "csv", "-", &second],
        format!("name,puzzle\na,{SINGLES}\n"),
    );
    assert!(answer.stdout.contains(&format!("\nb,{PAIRS},solved,")));
    assert!(answer.stderr.contains("left out"));
}

#[test]
fn verify_names_each_wrong_or_missing_solution() {
    let statuses = "solved wrong wrong multiple error wrong".split(' ');
    let records = run(&["check", "--verify", "--format", "json"], book()).stdout;
    for (record, status) in records.lines().zip(statuses.clone()) {
        assert!(record.starts_with(&format!("{{\"status\":\"{status}\"")));
    }
    let report = |language| {
        let answer = run(&["check", "--verify", "--lang", language], book());
        assert!(answer.stdout.lines().eq(statuses.clone()));
        answer.stderr
    };
    insta::assert_snapshot!(["en", "de"].map(report).join("\n"));
}

#[test]
fn verify_takes_a_solution_from_any_form() {
    for (solution, code) in [(SOLUTION.to_owned(), 0), (with(SOLUTION, 0, "1"), 1)] {
        for input in [
            format!("{SINGLES},{solution}\n").repeat(3),
            format!("{SINGLES} {solution}\n").repeat(3),
            json!([{"quiz": SINGLES, "answer": solution}]).to_string(),
            format!("{}\n\n{}", frame(SINGLES), frame(&solution)),
        ] {
            assert_eq!(
                run(&["check", "--verify"], input.clone()).code,
                code,
                "{input}"
            );
        }
    }
}

#[test]
fn without_verify_wrong_solutions_are_only_counted() {
    let input = format!(
        "{}{SINGLES},{SOLUTION}\n",
        format!("{PAIRS},{SOLUTION}\n").repeat(3)
    );
    for format in ["line", "json", "text", "csv"] {
        let answer = run(&["check", "--format", format], input.clone());
        assert_eq!(answer.code, 0);
        assert!(
            answer.stderr.starts_with("3 supplied solutions are wrong"),
            "{format}"
        );
    }
}
