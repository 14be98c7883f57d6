//! `play` in a real pseudo-terminal. With `--save`, it never touches the data folder.

use std::process::Command;

use super::terminal::Terminal;
use crate::game::saved;
use crate::support::PAIRS;

#[test]
fn a_typed_puzzle_with_a_wrong_move_is_finished_by_hints() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.json");
    let mut terminal = Terminal::start(&["play", "--save", file.to_str().unwrap()]);
    terminal.draws("New game");
    terminal.types(&format!("t{PAIRS}\r"));
    terminal.draws("Writing digits");
    terminal.types("9?");
    terminal.draws("One of your digits is wrong");
    // One Enter too many would leave the finished game, so each move is waited for.
    let on_disk = || saved::read(&std::fs::read(&file).unwrap()).unwrap();
    while !on_disk().is_solved() {
        let before = on_disk().position();
        terminal.types("????\r");
        terminal.waits_for(|_| on_disk().position() != before);
    }
    terminal.draws("Finished, and every digit");
}

#[test]
#[cfg(feature = "pictures")]
fn a_photo_is_proofread_before_the_game() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.json");
    let photo = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/pictures/newspaper.jpg");
    let mut terminal = Terminal::start(&["play", photo, "--save", file.to_str().unwrap()]);
    terminal.draws("r1c3");
    terminal.types("5\r");
    terminal.draws("Writing digits");
    terminal.types("q");
    assert_eq!(terminal.exit_code(), 0);
    let game = saved::read(&std::fs::read(&file).unwrap()).unwrap();
    assert!(game.digits().to_string().starts_with("985....2."));
}

#[test]
fn no_signal_costs_a_move_and_the_terminal_is_given_back() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.json");
    let file = file.to_str().unwrap();
    let signal = |terminal: &Terminal, name: &str| {
        let kill = format!("kill -{name} {}", terminal.child.process_id().unwrap());
        assert!(
            Command::new("sh")
                .args(["-c", &kill])
                .status()
                .unwrap()
                .success()
        );
    };
    let mut killed = Terminal::start(&["play", PAIRS, "--save", file]);
    killed.draws("Writing digits");
    killed.types("n49");
    killed.draws("Marks in r1c1: 49");
    signal(&killed, "KILL");
    killed.exit_code();

    let mut resumed = Terminal::start(&["play", "--save", file]);
    resumed.draws("Marks in r1c1: 49");
    resumed.resize(60, 15);
    resumed.draws("too small");
    resumed.resize(80, 24);
    resumed.draws("Marks in r1c1: 49");
    resumed.types("u\x03");
    resumed.waits_for(|screen| !screen.alternate_screen() && !screen.hide_cursor());
    assert_eq!(resumed.exit_code(), 0);

    let mut ended = Terminal::start(&["play", "--save", file]);
    ended.draws("[4.");
    signal(&ended, "TERM");
    ended.waits_for(|screen| !screen.alternate_screen());
}

#[test]
fn a_file_that_is_not_this_game_is_never_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.json");
    let kept = include_str!("../screens/version-1.json");
    for (text, reason) in [
        (kept[..200].to_owned(), "damaged"),
        (kept.replace("\"version\":1", "\"version\":2"), "newer"),
        (kept.to_owned(), "unfinished"),
    ] {
        std::fs::write(&file, &text).unwrap();
        let terminal = Terminal::start(&["play", PAIRS, "--save", file.to_str().unwrap()]);
        terminal.shows(reason);
        assert_eq!(terminal.exit_code(), 2);
        assert_eq!(std::fs::read_to_string(&file).unwrap(), text);
    }
}

#[test]
fn two_games_at_once_both_survive_and_a_failed_save_is_shown() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.json");
    let start = || {
        let mut terminal = Terminal::start(&["play", PAIRS, "--save", file.to_str().unwrap()]);
        terminal.draws("Writing digits");
        terminal
    };
    let first_digit = |name: &str| {
        let game = saved::read(&std::fs::read(folder.path().join(name)).unwrap()).unwrap();
        game.digits().to_ascii()[0]
    };
    let (mut one, mut other) = (start(), start());
    one.types("4");
    one.draws("[ 4  ]");
    other.types("9");
    other.draws("Something else has changed");
    assert_eq!(
        [first_digit("game.json"), first_digit("game-1.json")],
        *b"49"
    );

    folder.close().unwrap();
    one.types("u");
    one.draws("NOT SAVED");
    one.types("q");
    assert_eq!(one.exit_code(), 2);
}

#[test]
fn a_puzzle_can_be_pasted_and_a_cell_clicked() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.json");
    let mut terminal = Terminal::start(&["play", "--save", file.to_str().unwrap()]);
    terminal.draws("New game");
    terminal.types("t");
    terminal.types(&format!("\x1b[200~{PAIRS}\x1b[201~"));
    terminal.types("\r");
    terminal.draws("Writing digits");
    terminal.types("\x1b[<0;25;11M\x1b[<0;25;11m");
    terminal.types("n7");
    terminal.draws("Marks in r5c5: 7");
}

#[test]
fn without_a_terminal_it_refuses() {
    let output = Command::new(env!("CARGO_BIN_EXE_sudoku"))
        .args(["play", PAIRS, "--lang", "en"])
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("needs a terminal"));
}
