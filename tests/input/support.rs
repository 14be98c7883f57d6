use std::process::{Command, Stdio};
use std::sync::LazyLock;

use proptest::strategy::Strategy;
use proptest::test_runner::{Config, RngSeed};
use sudoku::internal::board::Puzzle;
use sudoku::internal::read::{self, Batch, Keep, Problem, Reader, Record};

pub const EASY: &str =
    ".8.....2.2...8...9..1.4.3..35......4..2139..8..96...3.1..2......2...7.1....8.574.";
pub const SOLUTION: &str =
    "985376421234581679761942385356728194472139568819654237147293856528467913693815742";
pub const PAIRS: &str =
    ".6725...8.2..........61..5.3........2.4..581....8..43..32..89..7.1.2...5....6.3..";
pub const TRIPLES: &str =
    "...8..9..89......26..7.9..5...9.43..42...68...5......4....78.4..8.1.....3.7....6.";
pub const FOUR_SOLUTIONS: &str =
    "895.....7..79...6...65..3.....34.6.9.....81...2.....4..7...5.....8......9..6....5";

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Config::default()
    }
}

/// The digits of each record, or its problem.
pub fn outcomes(input: impl AsRef<[u8]>) -> Vec<Result<String, Problem>> {
    let outcome = |record: read::Record| match record.puzzle {
        Ok(puzzle) => Ok(puzzle.digits.to_string()),
        Err(error) => Err(error.problem),
    };
    read::all(input.as_ref()).into_iter().map(outcome).collect()
}

/// The one puzzle of `text`.
pub fn only(text: &str) -> Puzzle {
    let mut records = read::all(text.as_bytes());
    assert_eq!(records.len(), 1, "{text}\n{records:?}");
    records.remove(0).puzzle.unwrap()
}

/// The records as a batch reads them, fast routes and all, without their extras.
pub fn in_chunks(bytes: &[u8], size: usize) -> Vec<Record> {
    let (mut reader, mut batch) = (Reader::new(Keep::None), Batch::default());
    bytes
        .chunks(size)
        .for_each(|chunk| reader.feed(chunk, &mut batch));
    reader.finish(&mut batch);
    batch.drain().map(bare).collect()
}

pub fn without_extras(bytes: &[u8]) -> Vec<Record> {
    read::all(bytes).into_iter().map(bare).collect()
}

fn bare(record: Record) -> Record {
    Record::new(record.line, record.puzzle)
}

pub fn ok(puzzle: &str) -> Result<String, Problem> {
    Ok(puzzle.to_owned())
}

/// `text` with the character at `index` replaced.
pub fn with(text: &str, index: usize, replacement: &str) -> String {
    format!("{}{replacement}{}", &text[..index], &text[index + 1..])
}

/// The binary in an English UTF-8 locale, with all its streams piped.
pub fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sudoku"));
    command
        .args(arguments)
        .env("LC_ALL", "C.UTF-8")
        .env_remove("SUDOKU_SIMD");
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

#[derive(Debug, PartialEq)]
pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn of(command: Command, input: impl Into<Vec<u8>>) -> Self {
        let output = assert_cmd::Command::from_std(command)
            .write_stdin(input)
            .output()
            .unwrap();
        Self {
            code: output.status.code().unwrap(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap()
    }
}

pub fn run(arguments: &[&str], input: impl Into<Vec<u8>>) -> Run {
    Run::of(command(arguments), input)
}

pub fn proper_puzzles() -> impl Strategy<Value = String> {
    static PUZZLES: LazyLock<Vec<String>> = LazyLock::new(|| {
        let puzzle = |seed| sudoku::Puzzle::generate(seed).to_string();
        (0..200).map(puzzle).collect()
    });
    proptest::sample::select(&PUZZLES[..])
}
