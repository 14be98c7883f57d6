use assert_cmd::cargo::cargo_bin_cmd;
use insta::assert_snapshot;

use crate::scale;

/// An easy puzzle, one with many solutions, an X-Wing, an unreadable line and a forcing net.
const MIXED: &str = "\
..1.9..7.5..3.....78...5.6.6..5..9..89.....12..2..6..8.5.1...24.....4..1.4..2.7..
895.....7..79...6...65..3.....34.6.9.....81...2.....4..7...5.....8......9..6....5
97...2...1..98......4..1..8..519..8...1...7...8..245..3..8..4......45..3...2...17
97...2...1..98......4..1..8..519..8...1...7...8..245..3..8..4......45..3...2...1
6...741...5....4..1..2........7.683.....3.....684.5........3..9..5....4...954...2
";

struct Run {
    code: i32,
    stdout: String,
    stderr: String,
}

fn rate(arguments: &[&str], input: &str) -> Run {
    let mut command = cargo_bin_cmd!("sudoku");
    let output = command
        .env("LC_ALL", "C")
        .arg("rate")
        .args(arguments)
        .write_stdin(input)
        .output()
        .unwrap();
    Run {
        code: output.status.code().unwrap(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

fn mixed(line: usize) -> &'static str {
    MIXED.lines().nth(line).unwrap()
}

#[test]
fn every_puzzle_gets_its_line() {
    let run = rate(&[], MIXED);
    assert_eq!(run.code, 2);
    assert_snapshot!(run.stdout);
}

#[test]
fn json_has_the_figures_as_numbers() {
    let record: serde_json::Value =
        serde_json::from_str(&rate(&["--format", "json"], mixed(2)).stdout).unwrap();
    assert_eq!(
        [&record["status"], &record["grade"], &record["hardest"]],
        ["solved", "hard", "x-wing"]
    );
    assert_eq!(record["se"], 3.2);
    assert_eq!(record["extrapolated"], true);
    assert!(record["hurdles"].as_u64().unwrap() > 0);
    let minutes = format!("\t{:.1}\t", record["minutes"].as_f64().unwrap());
    assert!(rate(&[], mixed(2)).stdout.contains(&minutes));
}

#[test]
fn a_filter_writes_only_what_matches_and_still_reports_bad_puzzles() {
    for format in ["line", "json", "text"] {
        let run = rate(&["--format", format, "--needs", "swordfish"], MIXED);
        assert_eq!((run.code, run.stdout.as_str()), (2, ""));
        assert!(run.stderr.contains("solution"), "{}", run.stderr);
    }
    let x_wing = rate(&[], mixed(2)).stdout;
    assert_eq!(rate(&["--needs", "x-wing"], MIXED).stdout, x_wing);
    assert_eq!(rate(&["--grade", "Hard"], MIXED).stdout, x_wing);
    assert_eq!(
        rate(&["--grade", "easy", "--needs", "x-wing"], MIXED).stdout,
        ""
    );
}

#[test]
fn threads_change_nothing() {
    let input = scale::puzzles().collect::<Vec<_>>().join("\n");
    let [one, two] = ["1", "2"].map(|threads| rate(&["--threads", threads], &input));
    assert_eq!(
        (one.code, one.stdout.lines().count()),
        (0, input.lines().count())
    );
    assert_eq!(one.stdout, two.stdout);
}

#[test]
fn one_puzzle_gets_a_report_in_either_language() {
    for language in ["en", "de"] {
        let reports = [0, 2, 4].map(|line| rate(&["--lang", language, mixed(line)], "").stdout);
        assert_snapshot!(format!("report_{language}"), reports.join("\n"));
    }
}

#[test]
fn reports_fit_eighty_columns() {
    let input = scale::puzzles().collect::<Vec<_>>().join("\n");
    for language in ["en", "de"] {
        let text = rate(&["--explain", "--lang", language], &input).stdout;
        assert_eq!(
            text.lines().map(|line| line.chars().count()).max(),
            Some(80)
        );
    }
}
