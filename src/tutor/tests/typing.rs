//! Typing in a puzzle from paper: printed digits, cages, and the player's own digits.

use proptest::prelude::*;

use super::{KILLER, console, game, press, said, screen};
use crate::analysis::diagnose::BrokenSum;
use crate::analysis::generate::Shape;
use crate::board::{Cell, CellSet, Digits};
use crate::explain::Language;
use crate::output::terminal::tutor::{Console, Input};
use crate::test_support::{PAIRS, with};
use crate::tutor::game::Draft;
use crate::tutor::{Activity, Mode, Start};

/// The cages of [`KILLER`], each with its sum and the way through its cells.
const CAGES: &str = "3l\n13lj\n13lj\n7j\n7l\n9jl\n11j\n5l\n13jj\n7l\n6l\n6l\n9l\n8jh\n5l\n4\n";

fn typing(size: usize, language: Language) -> Console {
    let shape = Shape::new(Some(size), Default::default(), None).unwrap();
    let mut console = Console::new(
        Start::Menu(Default::default()),
        language,
        shape,
        1,
        Default::default(),
    );
    press(&mut console, "t");
    console
}

fn paste(console: &mut Console, text: &str) {
    console.press(Input::Paste(text.to_owned()));
}

fn line(console: &Console) -> String {
    let position = console.session.view().diagram.unwrap().position;
    position.layout.line(&position.digits)
}

fn is_playing(console: &Console) -> bool {
    console.session.activity() == Activity::Playing(Mode::Write)
}

#[test]
fn the_printed_digits_come_first_and_then_ones_own() {
    let console = &mut typing(9, Language::English);
    assert!(said(console, "").starts_with("Type the printed digits"));
    assert!(said(console, &format!("{PAIRS}\n")).contains("Type your digits"));
    // A printed digit may be typed again or left out, and Enter may end a row.
    press(console, "46 ..3. 8\n9\x081j7");
    let own = with(&with(&with(&with(PAIRS, 0, "4"), 5, "3"), 9, "1"), 19, "7");
    assert_eq!(line(console), own);
    press(console, "\n");
    assert!(is_playing(console));
    let played = console.session.game().unwrap();
    assert_eq!(played.puzzle(), game(PAIRS.as_bytes()).puzzle());
    assert_eq!(played.layout().spell(&played.digits()), own);
    assert!(said(console, "?").starts_with("One of your digits is wrong"));
}

#[test]
fn ones_own_digits_change_no_printed_one_and_can_be_pasted() {
    let console = &mut typing(9, Language::English);
    let notice = said(console, &format!("{PAIRS}\n.7"));
    assert!(notice.starts_with("r1c2 keeps its printed 6."));
    paste(console, &with(PAIRS, 1, "7"));
    assert!(said(console, "").starts_with("That grid is of another puzzle."));
    paste(console, &with(PAIRS, 0, "4"));
    assert!(said(console, "?").starts_with("All your digits are right"));
    assert!(is_playing(console));
}

#[test]
fn the_game_starts_after_the_last_doubtful_cell() {
    let read = |cells: &str, doubtful: &[usize]| {
        let puzzle = crate::test_support::digits(cells).into();
        let doubtful: CellSet = doubtful.iter().map(|&at| Cell::from_index(at)).collect();
        let draft = Box::new(Draft::of(puzzle, doubtful));
        console(Start::Draft(draft), Language::English)
    };
    assert!(is_playing(&read(PAIRS, &[])));
    for keys in ["6\n\x7f", "6\n0", "\t\n06", "\t\t06\n"] {
        let console = &mut read(&with(&with(PAIRS, 1, "8"), 9, "3"), &[1, 2, 9]);
        let (keys, last) = keys.split_at(keys.len() - 1);
        press(console, keys);
        assert!(!is_playing(console));
        press(console, last);
        assert!(is_playing(console), "{keys:?}");
        assert_eq!(line(console), PAIRS);
    }
    let console = &mut read(&with(PAIRS, 1, "8"), &[1]);
    assert!(said(console, "\n").starts_with("Invalid: row 1 has two 8s"));
    press(console, "6\n");
    assert!(is_playing(console));
}

/// [`PAIRS`] as a picture shows it, with the player's digits at some indexes.
fn read_with(own: &[(usize, &str)], doubtful: &[usize]) -> Console {
    let cells = (own.iter()).fold(PAIRS.to_owned(), |cells, &(at, digit)| {
        with(&cells, at, digit)
    });
    let mut puzzle = game(PAIRS.as_bytes()).position();
    (puzzle.digits, puzzle.marks) = (crate::test_support::digits(&cells), None);
    let doubtful = doubtful.iter().map(|&at| Cell::from_index(at)).collect();
    let draft = Box::new(Draft::of(puzzle, doubtful));
    console(Start::Draft(draft), Language::English)
}

#[test]
fn a_digit_that_does_not_fit_is_asked_about_before_it_is_called_wrong() {
    // r1c1 is 4.
    assert!(is_playing(&read_with(&[(0, "4")], &[])));
    for (answer, verdict) in [
        ("\n", "One of your digits is wrong"),
        ("9", "One of your digits is wrong"),
        ("4", "All your digits are right"),
    ] {
        let console = &mut read_with(&[(0, "9")], &[]);
        assert!(said(console, "").contains("I read r1c1 as 9. Is that what the picture shows?"));
        press(console, answer);
        assert!(is_playing(console));
        assert!(said(console, "c").starts_with(verdict), "{answer:?}");
    }
}

#[test]
fn nothing_tells_a_digit_that_does_not_fit_from_an_unsure_one() {
    let [mut misfit, mut unsure] = [&[1][..], &[0, 1]].map(|cells| read_with(&[(0, "9")], cells));
    for _ in 0..2 {
        assert!(!is_playing(&misfit));
        assert_eq!(screen(&mut misfit, 80, 24), screen(&mut unsure, 80, 24));
        press(&mut misfit, "\n");
        press(&mut unsure, "\n");
    }
    assert!(is_playing(&misfit) && is_playing(&unsure));
}

#[test]
fn a_digit_that_does_not_fit_is_asked_about_once_the_givens_are_mended() {
    let mut puzzle = game(PAIRS.as_bytes()).position();
    let misread = with(&with(PAIRS, 0, "9"), 1, "8");
    (puzzle.digits, puzzle.marks) = (crate::test_support::digits(&misread), None);
    let draft = Box::new(Draft::of(puzzle, CellSet::of(Cell::at(0, 1))));
    let console = &mut console(Start::Draft(draft), Language::English);
    assert!(said(console, "").contains("I read r1c2 as 8."));
    assert!(said(console, "6").contains("I read r1c1 as 9."));
}

/// A puzzle as it was read, with the cells whose sum and whose borders are in doubt.
fn read_layout(line: &str, sums: &[&str], borders: &[&str]) -> Console {
    let puzzle = crate::input::all(line.as_bytes()).remove(0).puzzle.unwrap();
    let cells = |names: &[&str]| {
        names
            .iter()
            .filter_map(|name| Cell::from_name(name))
            .collect()
    };
    let draft = Draft::asking(puzzle, [CellSet::EMPTY, cells(sums), cells(borders)]);
    console(Start::Draft(Box::new(draft)), Language::English)
}

#[track_caller]
fn assert_plays(console: &Console, line: &str) {
    assert_eq!(
        console.session.game().unwrap().puzzle(),
        game(line.as_bytes()).puzzle()
    );
}

#[test]
fn a_doubtful_sum_is_confirmed_or_typed_anew() {
    let killer = str::from_utf8(KILLER).unwrap();
    let console = &mut read_layout(
        &killer.replacen("3,13,13", "3,11,13", 1),
        &["r1c3", "r1c5"],
        &[],
    );
    assert!(said(console, "").contains("I read the sum in r1c3 as 11."));
    assert!(said(console, "13\n").contains("I read the sum in r1c5 as 13."));
    press(console, "\n");
    assert_plays(console, killer);
}

#[test]
fn a_doubtful_cage_is_mended_with_the_pen_for_cages() {
    let killer = str::from_utf8(KILLER).unwrap();
    let misread = killer.replacen("deeb", "deee", 1);
    let console = &mut read_layout(&misread, &[], &["r1c4", "r2c4"]);
    assert!(said(console, "").contains("I read a cage of r1c3 and r1c4."));
    assert!(said(console, "\t").contains("I read a cage of r2c2, r2c3 and r2c4."));
    // Takes r2c4 out of its cage, and adds it to the one above.
    press(console, "c\x08\x08\n");
    press(console, "k\x08j\n");
    assert_plays(console, killer);
}

#[test]
fn doubtful_boxes_are_confirmed_or_mended() {
    let jigsaw = ".1..4......2.4......4..5. regions=1112233122431524335544455";
    let console = &mut read_layout(jigsaw, &[], &["r1c3", "r1c4"]);
    assert!(said(console, "").contains("Do the box borders round r1c3 run as in the picture?"));
    press(console, "\n\n");
    assert_plays(console, jigsaw);
    let console = &mut read_layout(
        &jigsaw.replacen("=1112233122", "=1121233122", 1),
        &[],
        &["r1c3", "r1c4"],
    );
    press(console, "b1112\n");
    assert_plays(console, jigsaw);
}

#[test]
fn a_killer_is_typed_cage_by_cage() {
    let console = &mut typing(6, Language::English);
    press(console, &format!("c{CAGES}"));
    assert!(said(console, "").starts_with("Every cell is in a cage."));
    press(console, "\n\n");
    assert!(is_playing(console));
    assert_eq!(
        console.session.game().unwrap().puzzle(),
        game(KILLER).puzzle()
    );
}

#[test]
fn a_slip_in_a_cage_is_named_at_once() {
    for (keys, notice) in [
        ("17\n", "One cell cannot make 17. Add cells with the arrows"),
        ("18l\n", "Two cells make 3 to 17, not 18. Add cells"),
        ("5ll\n", "Three cells make 6 to 24, not 5. Take a cell back"),
        ("44llllllll\n", "Nine cells always make 45, not 44."),
        (
            "45llllllllj",
            "A cage holds no digit twice, so it has at most 9",
        ),
        ("3l\n7h", "r1c2 belongs to the 3-cage at r1c1."),
        ("3l\n\n", "Cells in no cage: 79."),
    ] {
        let said = said(&mut typing(9, Language::English), &format!("c{keys}"));
        assert!(said.starts_with(notice), "{keys:?}: {said}");
    }
    let keys = format!("c4{}", &CAGES[1..]);
    let said = said(&mut typing(6, Language::English), &keys);
    assert!(said.starts_with("The sums make 127, but a full grid makes 126."));
}

#[test]
fn a_cage_can_be_changed_and_nothing_is_lost_to_one_key() {
    for (keys, map, sums) in [
        ("", "aa..", "3"),
        ("h7\n", "aa..", "7"),
        ("h7\x1b", "aa..", "3"),
        ("\x08l6\n", "aaa.", "6"),
        ("\x08\x08\n", "a...", "3"),
        ("56\x08lk\n", "aabb", "3,5"),
        ("5l\nkl\x7f", "..aa", "5"),
        ("0l\n\x1b\x1b", "aabb", "3,0"),
    ] {
        let console = &mut typing(4, Language::English);
        press(console, &format!("c3l\n{keys}"));
        let dots = ".".repeat(12);
        let expected = format!("....{dots} cages={map}{dots} sums={sums}");
        assert_eq!(line(console), expected, "{keys:?}");
    }
}

#[test]
fn a_pasted_puzzle_brings_its_own_cages_or_none() {
    let (console, killer) = (
        &mut typing(9, Language::English),
        str::from_utf8(KILLER).unwrap(),
    );
    press(console, "c3l\n");
    paste(console, killer);
    assert_eq!(line(console), killer);
    paste(console, PAIRS);
    assert_eq!(line(console), PAIRS);
    paste(console, killer.trim_end_matches(",4"));
    assert!(said(console, "").contains("is left without a sum"));
}

#[test]
fn screens() {
    let mut screens = String::new();
    for language in super::LANGUAGES {
        let console = &mut typing(9, language);
        for keys in ["", "c7l\n14lhj\n28ll\n"] {
            press(console, keys);
            screens += &screen(console, 80, 24);
        }
        let console = &mut typing(9, language);
        press(console, &format!("{PAIRS}\n4"));
        screens += &screen(console, 80, 24);
    }
    insta::assert_snapshot!(screens);
}

proptest! {
    #![proptest_config(crate::test_support::seeded(40))]

    #[test]
    fn any_keys_leave_cages_that_can_make_their_sums(
        keys in r"c([0-9]{0,2}[hjkl]{0,5}\n|[\x08\x7f\x1bc]|[hjkl]){0,25}",
    ) {
        let console = &mut typing(6, Language::English);
        // Close the cage in hand if that can be done, and else abandon it.
        press(console, &format!("{keys}\n\x1b"));
        let position = console.session.view().diagram.unwrap().position;
        for cage in position.layout.cages() {
            let broken = BrokenSum::around(cage.first_cell(), &position.layout, &Digits::EMPTY);
            prop_assert_eq!(broken, None);
        }
    }
}
