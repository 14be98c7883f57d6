//! `--format html` and `svg` as text. What needs a browser is in `tests/browser`.

mod sheet;
mod svg;
mod walkthrough;

use assert_cmd::Command;

const SINGLES: &str =
    ".8.....2.2...8...9..1.4.3..35......4..2139..8..96...3.1..2......2...7.1....8.574.";
const TRIPLES: &str =
    "...8..9..89......26..7.9..5...9.43..42...68...5......4....78.4..8.1.....3.7....6.";
const AMBIGUOUS: &str =
    "895.....7..79...6...65..3.....34.6.9.....81...2.....4..7...5.....8......9..6....5";

struct Run {
    page: String,
    errors: String,
    code: i32,
}

fn html(arguments: &[&str], input: &str) -> Run {
    run("html", arguments, input)
}

fn run(format: &str, arguments: &[&str], input: &str) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sudoku"));
    command.env("LC_ALL", "C").write_stdin(input);
    let output = command.args(arguments).args(["--format", format]).output();
    let output = output.unwrap();
    Run {
        page: String::from_utf8(output.stdout).unwrap(),
        errors: String::from_utf8(output.stderr).unwrap(),
        code: output.status.code().unwrap(),
    }
}

impl Run {
    /// What follows the shared drawings, without the controls and the script.
    fn content(&self) -> &str {
        between(&self.page, "<main>", "</main>")[0]
    }

    fn headings(&self) -> Vec<&str> {
        between(self.content(), "<h2>", "</h2>")
    }

    fn problems(&self) -> Vec<&str> {
        between(self.content(), "\"problem\">", "</div>")
    }

    fn grids(&self) -> Vec<&str> {
        between(self.content(), "<svg class=\"board\"", "</svg>")
    }
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> Vec<&'a str> {
    let tails = text.split(start).skip(1);
    tails.map(|tail| tail.split_once(end).unwrap().0).collect()
}

/// The digits of one class, read back from where `grid` draws them.
fn drawn(grid: &str, class: &str) -> String {
    let mut cells = ['.'; 81];
    for group in between(grid, &format!("<g class=\"{class}\">"), "</g>") {
        for row in between(group, "<text x=\"", "</text>") {
            let (xs, rest) = row.split_once("\" y=\"").unwrap();
            let (y, digits) = rest.split_once("\">").unwrap();
            let index = |at: &str| at.parse::<usize>().unwrap() / 60;
            for (x, digit) in xs.split(' ').zip(digits.chars()) {
                cells[9 * index(y) + index(x)] = digit;
            }
        }
    }
    cells.iter().collect()
}

fn all_digits(grid: &str) -> String {
    let (given, filled) = (drawn(grid, "given"), drawn(grid, "filled"));
    let cells = given.chars().zip(filled.chars());
    cells.map(|(given, filled)| given.max(filled)).collect()
}
