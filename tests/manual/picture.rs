//! The README's picture is drawn from real output. `INSTA_UPDATE=always` draws it anew.

use std::path::Path;
use std::{env, fs};

use anstyle_svg::{Term, WIN10_CONSOLE};

use super::run;

#[test]
fn the_picture_in_the_readme_is_what_the_program_prints() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (succeeded, printed) = run(
        "sudoku solve --explain --color always puzzles/singles.txt",
        root,
    );
    assert!(succeeded);
    let lines = printed
        .lines()
        .take_while(|line| !line.contains("─".repeat(40).as_str()));
    let opening = lines.collect::<Vec<_>>().join("\n");
    let drawn = Term::new()
        .palette(WIN10_CONSOLE)
        .render_svg(opening.trim_end());
    let path = root.join("docs/singles.svg");
    if env::var_os("INSTA_UPDATE").is_some_and(|update| update == "always") {
        fs::write(&path, &drawn).unwrap();
    }
    assert!(
        fs::read_to_string(path).unwrap() == drawn,
        "docs/singles.svg is out of date"
    );
}
