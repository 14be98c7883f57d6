//! Several cells at once, and a layout that is typed in.

use super::{CLASSIC, console, play, press, said, screen};
use crate::board::Cell;
use crate::explain::Language;
use crate::output::terminal::tutor::{Console, Input};
use crate::tutor::game::saved;
use crate::tutor::{Action, Direction, Start};

const SMALL: &[u8] = b"..3.3..22143.321";

fn drag(console: &mut Console, cells: &str) {
    for (index, name) in cells.split(' ').enumerate() {
        let action = if index == 0 {
            Action::Grab
        } else {
            Action::Extend
        };
        console.session.act(action(Cell::from_name(name).unwrap()));
    }
}

fn field(console: &Console, name: &str) -> String {
    let text = saved::write(console.session.game().unwrap());
    serde_json::from_str::<serde_json::Value>(&text).unwrap()[name].to_string()
}

#[test]
fn a_digit_fills_the_cells_that_lack_it_and_then_leaves_all() {
    let console = &mut play(CLASSIC, "");
    let empty = Vec::from_iter(console.session.game().unwrap().empty_cells());
    let possible = console.session.game().unwrap().puzzle().candidates();
    let digit = possible.digits_in(empty[0]).first().unwrap();
    press(console, "n");
    console.session.act(Action::Select(empty[0]));
    press(console, &digit.to_string());
    Cell::all().for_each(|cell| console.session.act(Action::Extend(cell)));

    let noted = |console: &Console| console.session.game().unwrap().jottings().len();
    press(console, &digit.to_string());
    assert_eq!(
        noted(console),
        possible
            .spots(digit)
            .iter()
            .filter(|cell| empty.contains(cell))
            .count()
    );
    press(console, &digit.to_string());
    assert_eq!(noted(console), 0);
    press(console, "uu");
    assert_eq!(noted(console), 1);
}

#[test]
fn colours_of_several_cells_end_up_the_same() {
    let console = &mut play(SMALL, "po4");
    console.press(Input::Shifted(Direction::Right));
    press(console, "o4");
    assert_eq!(field(console, "colours"), r#"{"r1c1":"B4b","r1c2":"B4b"}"#);
}

#[test]
fn erasing_several_cells_takes_their_digits_before_any_marks() {
    let console = &mut play(SMALL, "1ln4n");
    drag(console, "r1c1 r1c2 r1c3");
    press(console, "0");
    assert_eq!(field(console, "mine"), field(console, "puzzle"));
    assert_eq!(field(console, "notes"), r#"{"r1c2":"4"}"#);
}

fn typing(keys: &str) -> Console {
    let mut console = console(Start::Menu(Default::default()), Language::English);
    press(&mut console, &format!("t{keys}"));
    console
}

fn layout(console: &Console) -> String {
    format!("{:?}", *console.session.draft().unwrap().puzzle().layout)
}

#[test]
fn rules_and_sizes_are_switched_while_typing() {
    assert_eq!(layout(&typing("xw")), "9x9 rules=diagonal,windoku");
    assert_eq!(layout(&typing("sssxw")), "6x6 rules=diagonal");
    assert_eq!(layout(&typing("1s")), "9x9", "a digit must not be lost");
    assert_eq!(layout(&typing("ss\x1b")), "9x9", "5 by 5 takes boxes");
}

#[test]
fn boxes_are_typed_by_number_and_the_last_follows() {
    let console = &mut typing("sb1112122");
    press(console, "\x1bbjlll");
    insta::assert_snapshot!(screen(console, 80, 24));
    assert!(said(console, "\n").starts_with("Box 2 needs 4 cells, and has 3."));
    assert!(said(console, "2\n").starts_with("Cells in no box: 8."));
    press(console, "333jl3\n");
    assert_eq!(layout(console), "4x4 regions=1112122233343444");
}

#[test]
fn a_drag_from_another_cell_closes_the_cage() {
    let console = &mut typing("sc");
    drag(console, "r1c1 r1c2");
    press(console, "3");
    drag(console, "r2c1 r2c2 r1c2");
    press(console, "7\n");
    drag(console, "r1c2 r1c3");
    press(console, "6\n");
    assert_eq!(layout(console), "4x4 cages=aaa.bb.......... sums=6,7");
}
