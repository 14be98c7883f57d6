//! Runs every `$` command in the README and in docs/, and compares it with the output shown.
//!
//! A line `...` stands for any lines. A command shown without output must only be accepted.
#![cfg(unix)]

mod picture;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

struct Example {
    command: String,
    shown: Vec<String>,
}

fn examples(page: &str) -> Vec<Example> {
    let mut examples: Vec<Example> = Vec::new();
    for block in page.split("```console\n").skip(1) {
        let mut lines = block.lines().take_while(|line| !line.starts_with("```"));
        while let Some(line) = lines.next() {
            if let Some(command) = line.strip_prefix("$ ") {
                let mut command = command.to_owned();
                while command.ends_with('\\') {
                    command = format!("{command}\n{}", lines.next().unwrap());
                }
                examples.push(Example {
                    command,
                    shown: Vec::new(),
                });
            } else {
                examples
                    .last_mut()
                    .unwrap()
                    .shown
                    .push(line.trim_end().to_owned());
            }
        }
    }
    examples
}

fn matches(shown: &[String], printed: &[&str]) -> bool {
    match shown.split_first() {
        None => printed.iter().all(|line| line.is_empty()),
        Some((gap, rest)) if gap == "..." => {
            (0..=printed.len()).any(|skip| matches(rest, &printed[skip..]))
        }
        Some((line, rest)) if printed.is_empty() => line.is_empty() && matches(rest, printed),
        Some((line, rest)) => line == printed[0] && matches(rest, &printed[1..]),
    }
}

fn pages() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let docs = fs::read_dir(root.join("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    docs.filter(|path| path.extension().is_some_and(|ending| ending == "md"))
        .chain([root.join("README.md")])
        .collect()
}

/// Whether the command succeeded, and what it printed on both streams.
fn run(command: &str, folder: &Path) -> (bool, String) {
    let binaries = Path::new(env!("CARGO_BIN_EXE_sudoku")).parent().unwrap();
    let output = Command::new("sh")
        .args(["-c", &format!("exec 2>&1; {command}")])
        .current_dir(folder)
        .env_clear()
        .env(
            "PATH",
            format!("{}:{}", binaries.display(), env::var("PATH").unwrap()),
        )
        .env("LANG", "en_US.UTF-8")
        .stdin(Stdio::null())
        .output()
        .unwrap();
    (
        output.status.success(),
        String::from_utf8(output.stdout).unwrap(),
    )
}

#[test]
fn every_command_in_the_manual_prints_what_it_shows() {
    let (mut count, mut failures) = (0, Vec::new());
    for page in pages() {
        let folder = tempfile::tempdir().unwrap();
        assert!(
            run(
                &format!("cp -R '{}/puzzles' .", env!("CARGO_MANIFEST_DIR")),
                folder.path()
            )
            .0
        );
        for Example { command, shown } in examples(&fs::read_to_string(&page).unwrap()) {
            let (succeeded, printed) = run(&command, folder.path());
            let lines: Vec<_> = printed.lines().map(str::trim_end).collect();
            if !(if shown.is_empty() {
                succeeded
            } else {
                matches(&shown, &lines)
            }) {
                failures.push(format!("{}: {command}\n{printed}", page.display()));
            }
            count += 1;
        }
    }
    assert!(count > 20, "only {count} commands were found");
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn every_link_in_the_manual_leads_to_a_file() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let targets = text
            .split("](")
            .skip(1)
            .filter_map(|rest| rest.split([')', '#']).next());
        for target in targets.filter(|target| !target.starts_with("https://")) {
            assert!(
                page.with_file_name(target).exists() || target.is_empty(),
                "{}: {target}",
                page.display()
            );
        }
    }
}
