use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use sudoku::internal::brute::{self, CodePath, Engine};
use sudoku::internal::generate::{self, Request, Symmetry};
use sudoku::internal::step::{Grade, Technique, TechniqueSet};
use sudoku::internal::{read, solve};

use crate::{assert_fits_80_columns, digits, grid, json, output, refusal};

fn hardest(line: &str) -> Technique {
    solve::hardest(&grid(digits(line)), TechniqueSet::ALL).unwrap()
}

#[test]
fn puzzles_are_proper_symmetric_and_have_nothing_to_spare() {
    let mut engine = Engine::new(CodePath::fastest()).unwrap();
    for symmetry in Symmetry::ALL {
        let request = Request::new(symmetry, None, None).unwrap();
        for puzzle in &generate::batch(&request, 3, 0, &mut engine)[..25] {
            let found = brute::solutions(&puzzle.grid(), 2);
            assert_eq!((found.count, found.first), (1, Some(puzzle.solution)));
            let givens = puzzle.givens.filled();
            for cell in givens {
                let partner = symmetry.partner(cell);
                assert!(givens.contains(partner));
                let fewer = puzzle.givens.within(givens.without(cell).without(partner));
                assert_eq!(brute::solutions(&grid(fewer), 2).count, 2);
            }
        }
    }
}

#[test]
fn a_seed_always_means_these_puzzles() {
    let of = |symmetry: Symmetry| {
        let name = symmetry.name();
        let puzzles = output(&["generate", "--seed=7", "--count=2", "--symmetry", name]);
        format!("{name}\n{puzzles}")
    };
    insta::assert_snapshot!(Symmetry::ALL.map(of).concat());
}

#[test]
fn neither_threads_nor_count_change_a_seed() {
    let run = |count, threads| output(&["generate", "--seed=1", "--grade=hard", count, threads]);
    let many = run("--count=100", "--threads=1");
    assert_eq!(many.lines().count(), 100);
    assert_eq!(many, run("--count=100", "--threads=4"));
    assert!(many.starts_with(&run("--count=3", "--threads=2")));
    let request = Request::new(Symmetry::default(), Some(Grade::Hard), None).unwrap();
    assert!(many.starts_with(&generate::puzzle(&request, 1).givens.to_string()));
}

#[test]
fn code_paths_agree() {
    let batch = |mut engine: Engine| generate::batch(&Request::default(), 5, 0, &mut engine);
    let portable = batch(Engine::new(CodePath::Portable).unwrap());
    for engine in CodePath::ALL.into_iter().filter_map(Engine::new) {
        assert_eq!(batch(engine), portable);
    }
}

#[test]
fn other_seeds_and_no_seed_give_other_puzzles() {
    let run = |seed| output(&["generate", "--count=20", seed]);
    let first = run("--seed=0");
    assert!(run("--seed=1").lines().all(|line| !first.contains(line)));
    assert_ne!(output(&["generate"]), output(&["generate"]));
}

#[test]
fn filters_keep_exactly_what_the_full_ladder_rates_so() {
    let all = output(&["generate", "--seed=9", "--count=1000"]);
    let rated: Vec<_> = all.lines().map(|line| (line, hardest(line))).collect();
    let check = |flag, name, is_wanted: &dyn Fn(Technique) -> bool| {
        let wanted = rated.iter().filter(|(_, hardest)| is_wanted(*hardest));
        let wanted: Vec<_> = wanted.map(|(line, _)| *line).collect();
        let count = wanted.len().to_string();
        let found = output(&["generate", "--seed=9", "--count", &count, flag, name]);
        assert_eq!(found.lines().collect::<Vec<_>>(), wanted, "{name}");
    };
    for grade in &Grade::ALL[..4] {
        check("--grade", grade.name(), &|rung| rung.grade() == *grade);
    }
    for needs in ["hidden-single-line", "naked-pair", "xy-wing", "aic"] {
        check("--needs", needs, &|rung| rung.name() == needs);
    }
}

#[test]
fn json_has_the_solution_the_rating_and_a_seed_that_repeats_the_run() {
    let record = json(&["generate", "--needs=pointing", "--grade=medium"]);
    assert_eq!(record["status"], "solved");
    assert_eq!(
        (&record["grade"], &record["hardest"]),
        (&"medium".into(), &"pointing".into())
    );
    let found = brute::solutions(&grid(digits(record["puzzle"].as_str().unwrap())), 2);
    assert_eq!(record["solution"], found.first.unwrap().to_string());
    let seed = record["seed"].to_string();
    assert_eq!(
        json(&["generate", "--needs=pointing", "--seed", &seed]),
        record
    );
}

#[test]
fn text_can_be_read_again() {
    let run = |flag| output(&["generate", "--seed=7", "--count=2", "--explain", flag]);
    insta::assert_snapshot!(run("--lang=en"));
    for text in ["--lang=en", "--lang=de"].map(run) {
        assert_fits_80_columns(&text);
        let records = read::all(text.as_bytes()).into_iter();
        let lines = records.map(|record| format!("{}\n", record.puzzle.unwrap().digits));
        assert_eq!(
            lines.collect::<String>(),
            output(&["generate", "--seed=7", "--count=2"])
        );
    }
}

#[test]
fn requests_that_no_puzzle_meets_are_wrong_usage() {
    let contradiction = refusal(&["generate", "--grade=easy", "--needs=x-wing"]);
    assert!(contradiction.contains("is hard, not easy"));
    assert!(refusal(&["generate", "--needs=full-house"]).contains("givens to spare"));
    assert!(refusal(&["generate", "--needs=xwing"]).contains("x-wing"));
    assert!(refusal(&["generate", "--symmetry=star"]).contains("half-turn"));
}

/// The first line on one stream of a run that does not end by itself.
fn first_line_before_stopping(arguments: &[&str], of_errors: bool) -> String {
    let mut child = Command::new(env!("CARGO_BIN_EXE_sudoku"))
        .args(arguments)
        .args(["--lang=en", "--threads=1"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut line = String::new();
    match of_errors {
        true => BufReader::new(child.stderr.take().unwrap()).read_line(&mut line),
        false => BufReader::new(child.stdout.take().unwrap()).read_line(&mut line),
    }
    .unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    line
}

#[test]
fn a_puzzle_is_written_when_it_is_found() {
    let endless = ["generate", "--seed=1", "--needs=x-wing", "--count=1000000"];
    let line = first_line_before_stopping(&endless, false);
    assert_eq!(hardest(line.trim_end()), Technique::XWing);
}

#[test]
fn a_long_shot_is_announced() {
    let line = first_line_before_stopping(&["generate", "--needs=trial"], true);
    assert!(line.starts_with("Hardly any puzzle needs trial"));
}

#[test]
fn html_is_the_sheet_that_solve_makes_of_the_same_puzzles() {
    let generate = |format| output(&["generate", "--seed=7", "--count=3", format]);
    let lines = generate("--format=line");
    let solved = crate::command(&["solve", "--format=html"])
        .write_stdin(lines)
        .assert();
    solved.success().stdout(generate("--format=html"));
}
