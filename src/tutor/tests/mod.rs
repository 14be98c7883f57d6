//! `play`: its screens, its history and its saved games.

mod actions;
mod course;
mod drills;
mod killers;
mod menu;
mod mistakes;
mod notes;
mod progress;
mod replay;
mod saved_games;
mod several;
mod typing;

use proptest::prelude::*;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Modifier;

use crate::board::Candidate;
use crate::explain::{Language, Sentence};
use crate::input;
use crate::output::terminal::Style;
use crate::output::terminal::tutor::{Console, Input};
use crate::tutor::game::{Game, saved};
use crate::tutor::{Errand, Opening, Session, Start};

pub const CLASSIC: &[u8] = include_bytes!("../../../puzzles/practice/x-wing.txt");
const JIGSAW: &[u8] = include_bytes!("../../../puzzles/practice/leftovers.txt");
const KILLER: &[u8] = b".................................... \
    cages=aabbccdeebfcdghhffigjjkkillmmnioopnn sums=3,13,13,7,7,9,11,5,13,7,6,6,9,8,5,4";
const LARGE_KILLER: &[u8] =
    b"................................................................................. \
    cages=aabbcccddefbghhijdefggklijmnnookllmmnppqqqrrsttuuvwwsstxyuvzzABCxyDDzEABCCFFFEEGG \
    sums=7,14,10,20,13,17,10,16,12,5,14,9,10,16,15,10,14,4,24,10,16,6,7,7,11,22,13,11,16,6,16,18,6";
pub const LANGUAGES: [Language; 2] = [Language::English, Language::German];

pub fn game(text: &[u8]) -> Game {
    Game::new(&input::all(text).remove(0).puzzle.unwrap()).unwrap()
}

pub fn start_of(text: &[u8]) -> Start {
    Start::Game(Box::new(game(text)), Opening::New)
}

pub fn console(start: Start, language: Language) -> Console {
    let mut console = Console::new(start, language, Default::default(), 1, Default::default());
    serve(&mut console);
    console
}

/// Gives each job a step, and goes on while the player waits. No game is saved or left.
fn serve(console: &mut Console) {
    loop {
        for errand in console.session.take_errands() {
            match errand {
                Errand::Work(mut job) => {
                    job.step();
                    console.receive(job);
                }
                Errand::Begin(game) => console.session.open(Start::Game(game, Opening::New)),
                Errand::Course => console.session.open(Start::Course),
                _ => {}
            }
        }
        if !console.catch_up()
            && !console.session.is_waiting()
            && !console.session.is_leaving_screen()
        {
            return;
        }
    }
}

fn input(key: char) -> Input {
    match key {
        '\n' => Input::Enter,
        '\t' => Input::Tab,
        '\x1b' => Input::Escape,
        '\x08' => Input::Backspace,
        '\x7f' => Input::Delete,
        _ => Input::Char(key),
    }
}

/// Each key is answered before the next.
pub fn press(console: &mut Console, keys: &str) {
    for key in keys.chars() {
        console.press(input(key));
        serve(console);
    }
}

pub fn playing(text: &[u8], language: Language, keys: &str) -> Console {
    let mut console = console(start_of(text), language);
    press(&mut console, keys);
    console
}

fn play(text: &[u8], keys: &str) -> Console {
    playing(text, Language::English, keys)
}

/// The notice and the text after `keys`, in one line.
fn said(console: &mut Console, keys: &str) -> String {
    press(console, keys);
    let view = console.session.view();
    let lines = view.text.into_iter().flatten().map(|line| line.text);
    let all = [view.notice].into_iter().chain(lines);
    Sentence::join(all.filter(|text| !text.is_empty()), " ").to_string()
}

/// A game after `keys`.
pub fn played(text: &[u8], language: Language, keys: &str) -> Session {
    playing(text, language, keys).session
}

pub fn screen(console: &mut Console, width: u16, height: u16) -> String {
    let style = Style {
        color: false,
        unicode: true,
    };
    screen_in(console, width, height, style)
}

fn screen_in(console: &mut Console, width: u16, height: u16, style: Style) -> String {
    let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
    console.draw(&mut buffer, style);
    let line = |y| String::from_iter((0..width).map(|x| buffer[(x, y)].symbol()));
    (0..height)
        .map(|y| line(y).trim_end().to_owned() + "\n")
        .collect()
}

#[test]
fn screens() {
    let x_wing = "????\n".repeat(13) + "????";
    for (name, width, height) in [("small", 80, 24), ("large", 120, 40)] {
        let screens = LANGUAGES
            .map(|language| screen(&mut playing(CLASSIC, language, &x_wing), width, height));
        insta::assert_snapshot!(name, screens.concat());
    }
    insta::assert_snapshot!(
        "jigsaw",
        screen(&mut playing(JIGSAW, Language::German, "an"), 80, 24)
    );
}

#[test]
fn keys_that_are_typed_ahead_wait_for_their_screen() {
    let console = &mut console(Start::Menu(Default::default()), Language::English);
    // In the menu, t would open a grid to type in.
    for key in "1t?".chars() {
        console.press(input(key));
    }
    serve(console);
    let view = console.session.view();
    assert_eq!(view.title.to_string(), "Sudoku, easy");
    assert!(view.score.is_empty(), "the clock is hidden");
    assert_eq!(
        view.prompt.unwrap().sentence.to_string(),
        "Hint 1/4: ? tells more"
    );
}

#[test]
fn a_line_of_the_menu_can_be_clicked() {
    let console = &mut console(Start::Menu(Default::default()), Language::English);
    let menu = screen(console, 80, 24);
    let line = menu.lines().position(|line| line.contains("t  Type in"));
    console.press(Input::Click(10, line.unwrap() as u16));
    assert_eq!(console.session.view().title.to_string(), "Type in a puzzle");
}

#[test]
fn hints_alone_finish_a_game_with_a_mistake() {
    let keys = "l2".to_owned() + "h4" + &"????\n".repeat(100);
    for text in [CLASSIC, JIGSAW] {
        assert!(
            played(text, Language::English, &keys)
                .game()
                .unwrap()
                .is_solved()
        );
    }
}

#[test]
fn a_saved_game_is_input() {
    for text in [CLASSIC, JIGSAW] {
        let session = played(text, Language::English, "a????\n????\nu");
        let game = session.game().unwrap();
        let records = input::all(saved::write(game).as_bytes());
        assert_eq!(records.len(), 1);
        let puzzle = records[0].puzzle.as_ref().unwrap();
        assert_eq!(puzzle.digits, game.digits());
        assert_eq!(&puzzle.givens_alone(), game.puzzle());
    }
}

#[test]
fn at_the_large_size_no_digit_is_dimmed_like_a_mark() {
    let console = &mut play(CLASSIC, &("????\n".repeat(13) + "????"));
    let mut buffer = Buffer::empty(Rect::new(0, 0, 120, 40));
    let style = Style {
        color: true,
        unicode: true,
    };
    console.draw(&mut buffer, style);
    for Candidate { cell, digit } in console.session.game().unwrap().digits().placed() {
        let (row, column) = (
            cell.row().position() as u16,
            cell.column().position() as u16,
        );
        let drawn = &buffer[(6 + 8 * column, 3 + 4 * row)];
        assert_eq!(drawn.symbol(), digit.to_string());
        assert!(!drawn.modifier.contains(Modifier::DIM));
    }
}

proptest! {
    #![proptest_config(crate::test_support::seeded(40))]

    #[test]
    fn an_earlier_position_brings_nothing_new(
        before in r"([hjkl0-9nmabcx]|\?{4}\n){0,30}",
        since in r"([hjkl0-9nmabcx]|\?{4}\n){0,30}",
    ) {
        let earlier = played(CLASSIC, Language::English, &before).game().unwrap().position();
        let later = played(CLASSIC, Language::English, &(before + &since));
        prop_assert!(!later.game().unwrap().lacks_any_of(&earlier));
    }

    #[test]
    fn any_keys_can_be_saved_and_undone(
        is_killer: bool,
        keys in r"([hjkl0-9]{3}|[nmpozaburcx]|\?{4}\n){0,60}",
    ) {
        let puzzle = if is_killer { KILLER } else { CLASSIC };
        let after = play(puzzle, &keys).session.game().unwrap().clone();
        prop_assert_eq!(saved::read(saved::write(&after).as_bytes()), Ok(after.clone()));
        let (mut undone, mut moves) = (after.clone(), 0);
        while undone.undo().is_some() {
            moves += 1;
        }
        prop_assert_eq!(undone.position(), game(puzzle).position());
        prop_assert_eq!(undone.jottings(), []);
        for _ in 0..moves {
            undone.redo();
        }
        prop_assert_eq!(undone, after);
    }
}
