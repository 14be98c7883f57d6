//! Half-played puzzles: pencil marks, and digits filled in later.

use sudoku::internal::board::{Candidate, Cell, Digit, Grid, Puzzle};
use sudoku::internal::read;

use crate::forms::{cut, frame, lines, rows, star_frame};
use crate::support::{EASY, PAIRS, TRIPLES, run, with};

fn only(text: &str) -> Puzzle {
    let mut records = read::all(text.as_bytes());
    assert_eq!(records.len(), 1, "{text}\n{records:?}");
    records.remove(0).puzzle.unwrap()
}

fn grid(text: &str) -> Grid {
    Grid::new(&only(text)).unwrap()
}

/// Each cell's digit or candidates.
fn contents(grid: &Grid) -> Vec<String> {
    let content = |cell| {
        grid.digits()[cell]
            .into_iter()
            .chain(grid.candidates(cell))
            .map(|digit| digit.to_string())
            .collect()
    };
    Cell::all().map(content).collect()
}

fn in_rows(cells: &[String], joint: &str) -> String {
    lines(cells.chunks(9).map(|row| row.join(joint)))
}

/// `PAIRS` where singles stop, so that no cell has a single mark.
const STOPPED: &str =
    ".672531.8125.8.763..361725.3.....5..2.4.35816...8..43.6325.89.17.132.6.5....6.3..";

fn struck() -> Grid {
    let mut grid = grid(STOPPED);
    grid.strike_from(
        Digit::new(9).unwrap(),
        [Cell::at(3, 1)].into_iter().collect(),
    );
    grid
}

#[test]
fn pencil_marks_are_kept_in_every_form() {
    let cells = contents(&struck());
    let place = |cell: &String| {
        ('1'..='9')
            .map(|digit| if cell.contains(digit) { digit } else { '.' })
            .collect::<String>()
    };
    for text in [
        in_rows(&cells, "  "),
        in_rows(&cells, ","),
        cells.join(" "),
        cells.iter().map(place).collect(),
        format!(":0000:x:{STOPPED}:942::"),
        format!("{}\n\n{}", frame(STOPPED), in_rows(&cells, " ")),
    ] {
        assert_eq!(contents(&grid(&text)), cells, "{text}");
    }
}

#[test]
fn later_digits_are_told_from_givens() {
    let played = with(EASY, 0, "9");
    let mut sdx = contents(&grid(&played));
    sdx[0] = "u9".to_owned();
    let marks = in_rows(&contents(&grid(&played)), " ");
    for text in [
        format!(":0000:x:+{played}:::"),
        format!("+{played}"),
        format!("{EASY},{played}"),
        format!(
            "[Puzzle]\n{}\n[State]\n{}",
            lines(cut(EASY, 9)),
            lines(cut(&played, 9))
        ),
        format!("{}\n\n{}\n\n{marks}", star_frame(EASY), star_frame(&played)),
        in_rows(&sdx, " "),
    ] {
        let puzzle = only(&text);
        assert_eq!(puzzle.digits[Cell::at(0, 0)], Digit::new(9), "{text}");
        assert!(!puzzle.givens.unwrap().contains(Cell::at(0, 0)), "{text}");
        assert!(puzzle.givens.unwrap().contains(Cell::at(0, 1)), "{text}");
    }
}

#[test]
fn a_section_of_pencil_marks_may_leave_a_single_mark() {
    let marks = lines(rows(&with(&".".repeat(81), 0, "9"), ",")).replace('.', "");
    let puzzle = only(&format!(
        "[Puzzle]\n{}\n[PencilMarks]\n{marks}",
        lines(cut(EASY, 9))
    ));
    assert_eq!(puzzle.digits.to_string(), EASY);
    assert_eq!(
        puzzle.marks.unwrap().digits_in(Cell::at(0, 0)).only(),
        Digit::new(9)
    );
}

#[test]
fn a_json_record_reads_back() {
    let position = format!(":0000:x:+4{}:912 916::", &PAIRS[1..]);
    assert_eq!(
        grid(&run(&["check", "--format", "json", &position], "").stdout),
        grid(&position)
    );
}

#[test]
fn the_explanation_goes_on_from_the_marks() {
    let steps = run(
        &[
            "steps",
            "--format",
            "json",
            "--techniques",
            "naked-single",
            &format!(":0000:x:{PAIRS}:111 911::"),
        ],
        "",
    )
    .json();
    let places = |step: &serde_json::Value| {
        step["place"][0] == serde_json::json!({"cell": "r1c1", "digit": 4})
    };
    assert!(steps["steps"].as_array().unwrap().iter().any(places));
}

/// The flags that change how a grid is drawn.
fn looks() -> impl Iterator<Item = [&'static str; 3]> {
    let looks = ["--color=never", "--color=always"]
        .into_iter()
        .flat_map(|color| ["--lang=en", "--lang=de"].map(|language| (color, language)));
    looks.flat_map(|(color, language)| {
        ["--ascii", "--threads=1"].map(|frames| [color, language, frames])
    })
}

#[test]
fn what_show_prints_reads_back() {
    // In EASY, r4c4 has a single mark, which a grid of marks cannot tell from a digit.
    let single = Candidate::new(Cell::at(3, 3), Digit::new(7).unwrap());
    for look in looks() {
        let show = |flags: &[&str]| run(&[&["show", EASY], flags, &look].concat(), "").stdout;
        assert_eq!(only(&show(&[])), only(EASY));
        let (marks, mut expected) = (grid(&show(&["--candidates"])), grid(EASY));
        expected.place(single);
        assert_eq!(contents(&marks), contents(&expected));
    }
}

#[test]
fn the_position_printed_when_stuck_reads_back() {
    let techniques = ["--techniques", "singles,pointing"];
    let options = sudoku::internal::solve::Options {
        techniques: sudoku::internal::step::TechniqueSet::up_to(
            sudoku::internal::step::Technique::Pointing,
        ),
        ..Default::default()
    };
    let end = sudoku::internal::solve::explain(&grid(TRIPLES), options).end;
    for look in looks() {
        let stuck = run(&[&["solve", TRIPLES][..], &techniques, &look].concat(), "");
        assert_eq!(stuck.code, 1);
        let position = stuck.stdout.rsplit("\n\n").next().unwrap();
        assert_eq!(contents(&grid(position)), contents(&end));
    }
}
