//! Other programs' formats.

use serde_json::json;

use super::forms::{cut, lines, zeros};
use super::support::{ok, only, outcomes, with};
use crate::board::{Cell, Digit};
use crate::read::Problem;
use crate::support::SINGLES;

const FIRST: Cell = Cell::at(0, 0);

/// `text` is `SINGLES` with the player's 9 in r1c1.
fn assert_played(text: &str) {
    let puzzle = only(text);
    assert_eq!(puzzle.digits.to_string(), with(SINGLES, 0, "9"), "{text}");
    assert_eq!(
        puzzle.digits.within(puzzle.given_cells()).to_string(),
        SINGLES
    );
}

#[test]
fn a_solo_id_has_letters_for_runs_of_empty_cells() {
    let id = "3x3:a8e2a2c8c9b1a4a3b3_5f4b2_1_3_9b8b9_6c3a1b2f2c7a1d8a5_7_4a";
    for text in [id, &format!("https://example.org/solo.html#{id}")] {
        assert_eq!(outcomes(text), [ok(SINGLES)]);
    }
    assert_eq!(outcomes(&id[..id.len() - 1]), [Err(Problem::Length(80))]);
    assert_eq!(outcomes(id.replace("3x3", "4x4")), [Err(Problem::Size(16))]);
}

#[test]
fn a_sudokuwiki_position_has_givens_digits_and_marks() {
    // 0i is a 9 filled in, and 7n the marks 1 and 9: 18 + 1 + 256.
    let rest: String = zeros(&SINGLES[1..])
        .chars()
        .flat_map(|cell| ['0', cell])
        .collect();
    assert_played(&format!("https://example.org/sudoku.htm?bd=S9B0i{rest}"));
    let marked = only(&format!("S9B7n087n{}", &rest[4..]));
    let marks = marked.marks.unwrap().digits_in(FIRST);
    assert_eq!(marks.iter().map(Digit::value).collect::<Vec<_>>(), [1, 9]);
    assert!(only(&format!("?bd=X9B0i{rest}")).layout.rules().diagonal);
    assert_eq!(outcomes(format!("?bd=J9B0i{rest}")), [Err(Problem::Shape)]);
}

#[test]
fn every_version_of_an_opensudoku_save_is_read() {
    for (version, notes) in [
        (1, "1,2,|"),
        (2, "3||"),
        (3, "3|"),
        (4, "3|0|"),
        (5, "3|0|2|"),
    ] {
        let cell = |digit| format!("{digit}|{notes}{}|", u8::from(digit == '0'));
        let cells: String = zeros(SINGLES).chars().map(cell).collect();
        let data = format!("version: {version}&#10;9{}", &cells[1..]);
        assert_played(&format!(
            "<opensudoku><folder name=\"a\"><game data=\"{data}\"/></folder></opensudoku>"
        ));
    }
}

#[test]
fn a_gnome_save_lists_only_the_cells_in_use() {
    let cell = |(index, digit): (usize, char)| {
        let (position, value) = ([index / 9, index % 9], digit.to_digit(10)?);
        Some(json!({"position": position, "value": value, "fixed": index > 0, "earmarks": []}))
    };
    let mut cells: Vec<_> = with(SINGLES, 0, "9")
        .chars()
        .enumerate()
        .filter_map(cell)
        .collect();
    cells.push(json!({"position": [0, 2], "value": 0, "fixed": false, "earmarks": [4]}));
    assert_played(&format!(
        "{:#}",
        json!({"time_elapsed": 3.5, "cells": cells})
    ));
    cells[3]["position"] = json!([9, 0]);
    let damaged = json!({"cells": cells}).to_string();
    assert_eq!(outcomes(damaged), [Err(Problem::Damaged("GNOME Sudoku"))]);
}

#[test]
fn the_sections_of_an_sdk_file_are_one_puzzle() {
    let [start, state, colours] =
        [SINGLES, &with(SINGLES, 0, "9"), &with(SINGLES, 1, "3")].map(|grid| lines(cut(grid, 9)));
    assert_played(&format!(
        "[Puzzle]\n{start}\n[State]\n{state}\n[Colours]\n{colours}\n"
    ));
    let other_state = format!("[Puzzle]\n{start}\n[State]\n{colours}\n");
    assert_eq!(outcomes(other_state), [Err(Problem::Conflict)]);
}
