//! `play` in a real pseudo-terminal. With `--save`, it never touches the data folder.

use std::process::Command;

use sudoku::internal::game::saved;

use crate::support::PAIRS;
use crate::terminal::Terminal;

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
