//! Tabs over a browser's storage, without a browser.

use chrono::NaiveDate;
use proptest::prelude::*;
use serde_json::{Value, json};

use super::browser_shelf::{BrowserShelf, Entries};
use super::{Message, Tab};
use crate::explain::Language;
use crate::output::html::tutor::action_name;
use crate::tutor::Shelf;
use crate::tutor::course::{State, Topic};
use crate::tutor::game::saved;

const CLASSIC: &str =
    ".6725...8.2..........61..5.3........2.4..581....8..43..32..89..7.1.2...5....6.3..";
const SMALL: &str = "1234341221434...";
const PROGRESS: &str = include_str!("../../tutor/tests/progress-1.json");
const OLD_GAME: &str = include_str!("../../tutor/tests/version-1.json");

/// What `offline/worker.js` does.
#[derive(Default)]
struct Storage {
    entries: Entries,
    is_full: bool,
}

struct Page {
    tab: Tab<BrowserShelf>,
    number: u64,
}

impl Page {
    fn open(storage: &mut Storage, bookmark: &Value) -> Self {
        let greeting = json!({"browser": "en", "seed": 1, "bookmark": bookmark});
        let (language, today) = (Language::English, NaiveDate::default());
        let shelf = BrowserShelf::new(language, today, storage.entries.clone());
        let greeting = serde_json::from_value(greeting).unwrap();
        let tab = Tab::open(shelf, greeting, today, language, Default::default(), None);
        let mut page = Self { tab, number: 0 };
        page.send(storage, json!({"type": "poll"}), "");
        page
    }

    fn with(storage: &mut Storage, file: &str) -> Self {
        let mut page = Self::open(storage, &Value::Null);
        page.send(storage, json!({"type": "bring"}), file);
        page
    }

    /// Gives each job a step, and goes on while the player waits.
    fn send(&mut self, storage: &mut Storage, request: Value, file: &str) -> Value {
        self.number += 1;
        let head = json!({"tab": "", "number": self.number, "today": "2026-03-04", "elapsed": 0, "request": request});
        self.tab.host.shelf.load(storage.entries.clone());
        self.tab
            .handle(Message::parse(format!("{head}\n{file}").as_bytes()).unwrap());
        loop {
            for mut job in self.tab.take_jobs() {
                job.step();
                self.tab.receive(job);
            }
            if !self.tab.is_waiting() {
                break;
            }
        }
        let shelf = &mut self.tab.host.shelf;
        for (name, entry) in shelf.changes().into_iter().filter(|_| !storage.is_full) {
            match entry {
                Some(entry) => storage.entries.insert(name, entry),
                None => storage.entries.remove(&name),
            };
        }
        shelf.note_stored(storage.is_full.then_some("QuotaExceededError"));
        self.reply()
    }

    fn keys(&mut self, storage: &mut Storage, keys: &str) {
        for key in keys.chars() {
            self.send(storage, json!({"type": "key", "key": key}), "");
        }
    }

    fn reply(&self) -> Value {
        serde_json::from_str(&self.tab.reply()).unwrap()
    }

    fn shows(&self, text: &str) -> bool {
        self.reply()["html"].as_str().unwrap().contains(text)
    }
}

impl Storage {
    fn shelf(&self) -> BrowserShelf {
        BrowserShelf::new(
            Language::English,
            NaiveDate::default(),
            self.entries.clone(),
        )
    }

    /// Of each unfinished game, the latest first.
    fn first_rows(&self) -> Vec<String> {
        let games = self.shelf().list().unfinished.into_iter();
        games
            .map(|saved| saved.game.digits().to_string()[..9].to_owned())
            .collect()
    }
}

#[test]
fn a_message_that_is_sent_again_counts_once() {
    let storage = &mut Storage::default();
    let mut page = Page::with(storage, CLASSIC);
    page.keys(storage, "n4");
    page.number -= 1;
    page.keys(storage, "4");
    assert!(page.shows("r1c1, empty, notes 4"));
}

#[test]
fn a_button_that_is_not_on_the_screen_does_nothing() {
    let storage = &mut Storage::default();
    let mut page = Page::with(storage, CLASSIC);
    page.send(storage, json!({"type": "back"}), "");
    page.send(
        storage,
        json!({"type": "press", "action": "Delete(0)", "line": 99}),
        "",
    );
    assert_eq!(storage.first_rows().len(), 1);
}

#[test]
fn moves_that_could_not_be_stored_are_kept_beside_those_of_another_tab() {
    let storage = &mut Storage::default();
    let (mut one, mut other) = (Page::with(storage, CLASSIC), Page::with(storage, CLASSIC));
    storage.is_full = true;
    one.keys(storage, "4");
    assert!(one.shows("NOT SAVED"));
    storage.is_full = false;
    other.keys(storage, "9");
    one.keys(storage, "lllll3");
    assert!(!one.shows("NOT SAVED"));
    assert_eq!(storage.first_rows(), ["467253..8", "96725...8"]);
}

#[test]
fn a_game_that_is_not_stored_is_left_only_on_purpose() {
    let storage = &mut Storage {
        is_full: true,
        ..Storage::default()
    };
    let mut page = Page::with(storage, CLASSIC);
    page.keys(storage, "4");
    page.send(storage, json!({"type": "bring"}), SMALL);
    assert!(page.shows("r1c1, 4"));
    assert_eq!(
        page.send(storage, json!({"type": "back"}), "")["isHome"],
        false
    );
    assert_eq!(
        page.send(storage, json!({"type": "leave"}), "")["isHome"],
        true
    );
}

#[test]
fn an_export_brings_games_and_progress_to_another_browser() {
    let (here, there) = (&mut Storage::default(), &mut Storage::default());
    let mut page = Page::with(here, &format!("\u{feff}{OLD_GAME}{PROGRESS}"));
    page.send(here, json!({"type": "bring"}), SMALL);
    page.keys(here, "jjjl3l2l1");
    let reply = page.send(here, json!({"type": "export-all"}), "");
    let export = reply["download"]["text"].as_str().unwrap();
    assert_eq!(export.lines().count(), 3);

    assert!(Page::with(there, export).shows("New games: 2."));
    assert!(Page::with(there, export).shows("New games: 0."));
    let games = there.shelf().list();
    assert_eq!(
        Ok(&games.unfinished[0].game),
        saved::read(OLD_GAME.as_bytes()).as_ref()
    );
    assert_eq!(games.finished.len(), 1);
    assert_eq!(there.shelf().progress(), here.shelf().progress());
}

#[test]
fn an_import_takes_no_lesson_back() {
    let storage = &mut Storage::default();
    let progress = |rules, full_house| {
        let lessons = json!({"rules": {"state": rules}, "full-house": {"state": full_house}});
        json!({"format": "sudoku-progress", "version": 1, "lessons": lessons}).to_string()
    };
    Page::with(storage, &progress("known", "learning"));
    Page::with(storage, &progress("learning", "known"));
    for name in ["rules", "full-house"] {
        let topic = Topic::from_name(name).unwrap();
        assert_eq!(
            storage.shelf().progress().unwrap().state(topic),
            State::Known
        );
    }
}

#[test]
fn what_is_brought_is_played_mended_or_named() {
    for (file, shown) in [
        (
            format!("{CLASSIC}\n{SMALL}"),
            "There were 2 puzzles. This is the first.",
        ),
        (CLASSIC.replacen('.', "6", 1), "Check again"),
        (CLASSIC[1..].to_owned(), "80 cells"),
        (OLD_GAME.replace("\"version\":1", "\"version\":9"), "newer"),
    ] {
        let page = Page::with(&mut Storage::default(), &file);
        assert!(
            page.shows(shown),
            "{shown} in {:?}",
            page.tab.session.view().text
        );
    }
}

/// The next request of a player who taps anywhere.
fn tap(page: &Page, choice: usize) -> Value {
    let view = page.tab.session.view();
    let cell = format!("r{}c{}", 1 + choice / 7 % 9, 1 + choice / 63 % 9);
    // The searches for hard puzzles and rare drills would take too long.
    let is_quick = |name: &String| {
        !["NewGame", "Practise", "Study", "Quit"]
            .iter()
            .any(|slow| name.starts_with(slow))
    };
    let names: Vec<String> = view.actions().map(action_name).filter(is_quick).collect();
    match choice % 7 {
        kind @ 0..3 => json!({"type": (["select", "grab", "extend"][kind]), "cell": cell}),
        _ if names.is_empty() => json!({"type": "back"}),
        _ => json!({"type": "press", "action": names[choice / 7 % names.len()]}),
    }
}

proptest! {
    #![proptest_config(crate::test_support::seeded(30))]

    #[test]
    fn after_any_taps_a_reload_shows_the_same_grid(
        is_typing: bool,
        choices in prop::collection::vec(0..10_000_usize, 0..60),
    ) {
        let storage = &mut Storage::default();
        let mut page = Page::with(storage, CLASSIC);
        if is_typing {
            page.keys(storage, "qt");
        }
        for choice in choices {
            page.send(storage, tap(&page, choice), "");
        }
        let reloaded = Page::open(storage, &page.reply()["bookmark"]);
        let (before, after) = (&page.tab.session, &reloaded.tab.session);
        let typed = |session: &crate::tutor::Session| session.draft().map(|draft| draft.puzzle().clone());
        prop_assert_eq!(typed(before), typed(after));
        if let Some(game) = before.game().filter(|game| !game.is_solved()) {
            prop_assert!(after.game().unwrap().has_the_moves_of(game));
        }
    }
}
