//! The course, as a learner takes it.

use super::progress::{add, day, kept};
use super::{CLASSIC, LANGUAGES, input, screen, start_of};
use crate::board::{Candidate, Cell, Digit, Grid};
use crate::explain::lessons::lookup;
use crate::explain::{Language, technique_name};
use crate::logic::solve;
use crate::logic::step::{Step, Technique, TechniqueSet};
use crate::output::terminal::tutor::Console;
use crate::search;
use crate::tutor::course::{Basic, Happening, Learner, Progress, State, Topic};
use crate::tutor::drilling::Outcome;
use crate::tutor::phrases::course as words;
use crate::tutor::{Action, Activity, Errand, Opening, Start, View};

const POINTING: Topic = Topic::Technique(Technique::Pointing);

/// Someone at a console, and what has been stored for them.
struct Pupil {
    console: Console,
    stored: Progress,
}

impl Pupil {
    fn new(progress: Progress, today: u64, language: Language, seed: u64) -> Self {
        let learner = Learner {
            progress: progress.clone(),
            today: day(today),
        };
        Self {
            console: Console::new(Start::Course, language, Default::default(), seed, learner),
            stored: progress,
        }
    }

    fn with(progress: Progress, today: u64) -> Self {
        Self::new(progress, today, Language::English, 1)
    }

    fn serve(&mut self) {
        loop {
            let errands = self.console.session.take_errands();
            let has_only_work = errands
                .iter()
                .all(|errand| matches!(errand, Errand::Work(_)));
            let has_waited = self.console.session.is_waiting();
            for errand in errands {
                match errand {
                    Errand::Work(mut job) => {
                        job.step();
                        self.console.receive(job);
                    }
                    Errand::Record(event) => self.stored.add(&event),
                    Errand::Begin(game) => {
                        self.console.session.open(Start::Game(game, Opening::New))
                    }
                    _ => {}
                }
            }
            if has_only_work && !has_waited {
                return;
            }
        }
    }

    fn act(&mut self, action: Action) {
        self.console.session.act(action);
        self.serve();
    }

    fn press(&mut self, keys: &str) {
        for key in keys.chars() {
            self.console.press(input(key));
            self.serve();
        }
    }

    fn view(&self) -> View {
        self.console.session.view()
    }

    fn activity(&self) -> Activity {
        self.console.session.activity()
    }

    fn screen(&mut self) -> String {
        screen(&mut self.console, 80, 24)
    }

    fn is_right(&self) -> bool {
        matches!(&*self.view().status.to_string(), "Right!" | "Richtig!")
    }

    fn grid(&self) -> Grid {
        let mut position = self.view().diagram.unwrap().position;
        position.marks = position.marks.filter(|marks| marks.any());
        Grid::new(&position).unwrap()
    }

    fn read_example(&mut self) {
        while self.activity() == Activity::Reading {
            self.press("\n");
        }
    }

    /// Opens the test of `topic`.
    fn test_out(&mut self, topic: Topic) {
        self.act(Action::Study(topic));
        self.press("t");
    }

    fn write(&mut self, placed: Candidate) {
        self.act(Action::Select(placed.cell));
        self.act(Action::Write(placed.digit));
    }

    fn strike(&mut self, struck: Candidate) {
        self.act(Action::Select(struck.cell));
        self.act(Action::Strike(struck.digit));
    }

    fn steps_of(&self, technique: Technique) -> Vec<Step> {
        solve::open_steps(&self.grid(), TechniqueSet::of(&[technique])).unwrap()
    }

    /// Answers with the easiest step, and returns its technique.
    fn answer(&mut self) -> Technique {
        let easiest = |technique| self.steps_of(technique).pop();
        let step = TechniqueSet::ALL.iter().find_map(easiest).unwrap();
        match step.effects.place {
            Some(placed) => self.write(placed),
            None => self.strike(step.effects.remove.iter().next().unwrap()),
        }
        assert!(self.is_right(), "{}", self.screen());
        step.technique
    }

    /// The digits of the solution that are still to be written.
    fn missing(&self) -> Vec<Candidate> {
        let grid = self.grid();
        let solution = search::solutions(&grid, 1).first.unwrap();
        solution
            .placed()
            .filter(|placed| grid.empty_cells().contains(placed.cell))
            .collect()
    }

    /// Tries each digit and each cell.
    fn do_exercise(&mut self) {
        let digits = Digit::all().map(|digit| vec![Action::Write(digit)]);
        let cells = Cell::all().map(|cell| vec![Action::Select(cell), Action::Confirm]);
        for action in digits.chain(cells).flatten() {
            self.act(action);
            if self.is_right() {
                return;
            }
        }
        panic!("nothing is right in\n{}", self.screen());
    }
}

fn knowing(techniques: &[Technique]) -> Progress {
    let mut progress = Progress::default();
    for &technique in techniques {
        add(
            &mut progress,
            Topic::Technique(technique),
            Happening::Passed,
            0,
        );
    }
    progress
}

fn basics() -> impl Iterator<Item = Topic> {
    Topic::all()
        .into_iter()
        .filter(|topic| matches!(topic, Topic::Basic(_)))
}

#[test]
fn the_overview() {
    let screens = LANGUAGES.map(|language| Pupil::new(kept(), 1, language, 1).screen());
    insta::assert_snapshot!(screens.concat());
}

#[test]
fn the_lessons_on_ideas() {
    let mut screens = String::new();
    for topic in basics() {
        let mut pupil = Pupil::with(Progress::default(), 0);
        pupil.act(Action::Study(topic));
        while pupil.activity() == Activity::Reading {
            screens += &pupil.screen();
            pupil.press("\n");
        }
        screens += &pupil.screen();
    }
    insta::assert_snapshot!(screens);
}

#[test]
fn every_lesson_is_found_by_its_name_and_its_titles() {
    for topic in Topic::all() {
        let titles = LANGUAGES.map(|language| words::title(language, topic).to_string());
        for name in [topic.name(), &titles[0], &titles[1]] {
            let technique = || {
                lookup::look_up(name)?
                    .techniques
                    .only()
                    .map(Topic::Technique)
            };
            let found = Basic::look_up(name).map(Topic::Basic).or_else(technique);
            assert_eq!(found, Some(topic), "{name}");
        }
    }
}

#[test]
fn the_exercises_can_be_solved_in_any_disguise() {
    for (seed, language) in (0..6).zip(LANGUAGES.into_iter().cycle()) {
        for topic in basics() {
            let mut pupil = Pupil::new(Progress::default(), 0, language, seed * 10);
            pupil.act(Action::Study(topic));
            pupil.read_example();
            for _ in 0..topic.drills() {
                assert_eq!(pupil.stored.state(topic), State::Learning);
                pupil.do_exercise();
                pupil.press("\n");
            }
            assert_eq!(pupil.stored.state(topic), State::Known);
            assert_eq!(pupil.activity(), Activity::ChoosingLesson);
        }
    }
}

#[test]
fn a_lesson_goes_from_its_example_through_drills_to_a_puzzle_that_needs_it() {
    let mut pupil = Pupil::with(Progress::default(), 0);
    pupil.act(Action::Study(POINTING));
    pupil.read_example();
    // One that is skipped does not count, and the others are kept over a break.
    pupil.press("s");
    for solved in 0..3 {
        assert_eq!(pupil.view().score.to_string(), format!("{solved} of 3"));
        assert_eq!(pupil.answer(), Technique::Pointing);
        pupil = Pupil::new(pupil.stored, 0, Language::English, solved);
        pupil.press("\n");
    }
    let puzzle = pupil.grid();
    assert_eq!(
        solve::hardest(&puzzle, TechniqueSet::ALL),
        Some(Technique::Pointing)
    );
    pupil.press("\x1b\n");
    assert_eq!(pupil.grid().digits(), puzzle.digits());
    for placed in pupil.missing() {
        assert_eq!(pupil.stored.state(POINTING), State::Learning);
        pupil.write(placed);
    }
    assert_eq!(pupil.stored.state(POINTING), State::Known);
    pupil.press("\n");
    let view = pupil.view();
    assert_eq!(
        view.notice.to_string(),
        "Learnt: Pointing. It comes back for review tomorrow."
    );
    assert_eq!(
        view.menu[0].action,
        Action::Study(Topic::Technique(Technique::DoublePair))
    );
}

/// At the whole puzzle of the lesson.
fn proving(technique: Technique) -> Pupil {
    let (mut progress, topic) = (Progress::default(), Topic::Technique(technique));
    for _ in 0..topic.drills() {
        add(
            &mut progress,
            topic,
            Happening::Drilled(Outcome::Unaided),
            0,
        );
    }
    let mut pupil = Pupil::with(progress, 0);
    pupil.press("\n");
    pupil
}

#[test]
fn a_puzzle_whose_step_the_tutor_told_is_followed_by_another() {
    for (keys, state) in [
        ("???\x1b", State::Known),
        ("????\x1b", State::Learning),
        ("w\x1b", State::Learning),
    ] {
        let mut pupil = proving(Technique::Pointing);
        let first = pupil.grid();
        while let Some(step) = solve::open_steps(&pupil.grid(), TechniqueSet::SINGLES)
            .unwrap()
            .pop()
        {
            pupil.write(step.effects.place.unwrap());
        }
        pupil.press(keys);
        for placed in pupil.missing() {
            pupil.write(placed);
        }
        assert_eq!(pupil.stored.state(POINTING), state, "{keys:?}");
        if keys.starts_with("????") {
            insta::assert_snapshot!(pupil.screen());
            pupil.press("\n");
            assert_ne!(pupil.grid().digits(), first.digits());
            for placed in pupil.missing() {
                pupil.write(placed);
            }
            assert_eq!(pupil.stored.due(POINTING), Some(day(1)));
        }
    }
}

#[test]
fn a_first_lesson_allows_some_told_digits_but_not_most() {
    for (told, state) in [(2, State::Known), (12, State::Learning)] {
        let mut pupil = proving(Technique::FullHouse);
        pupil.press(&"????\n".repeat(told));
        for placed in pupil.missing() {
            pupil.write(placed);
        }
        let topic = Topic::Technique(Technique::FullHouse);
        assert_eq!(pupil.stored.state(topic), state);
    }
}

#[test]
fn enter_reads_on_before_it_turns_the_page() {
    let mut pupil = Pupil::with(Progress::default(), 0);
    pupil.act(Action::Study(Topic::Technique(Technique::AlsXz)));
    assert!(pupil.screen().contains("Space: read on"));
    while pupil.screen().contains("Space: read on") {
        pupil.press("\n");
        assert_eq!(pupil.view().score.to_string(), "1/4");
    }
    pupil.press("\n");
    assert_eq!(pupil.view().score.to_string(), "2/4");
}

#[test]
fn a_test_stands_in_for_a_lesson() {
    let mut pupil = Pupil::with(Progress::default(), 0);
    pupil.test_out(POINTING);
    pupil.press("?");
    assert_eq!(
        pupil.view().notice.to_string(),
        "There are no hints here. s shows the answer."
    );
    for _ in 0..3 {
        assert_eq!(pupil.stored.state(POINTING), State::New);
        pupil.answer();
        pupil.press("\n");
    }
    assert_eq!(pupil.stored.due(POINTING), Some(day(3)));
    assert_eq!(pupil.activity(), Activity::ChoosingLesson);
}

#[test]
fn a_wrong_answer_ends_a_test_and_leads_to_the_lesson() {
    let mut pupil = Pupil::with(Progress::default(), 0);
    pupil.test_out(POINTING);
    pupil.strike(pupil.missing()[0]);
    pupil.press("\n");
    assert_eq!(pupil.activity(), Activity::Reading);

    pupil.press("\x1b");
    pupil.test_out(Topic::Basic(Basic::Rules));
    // r1c1 is never asked for.
    pupil.press("\n\n");
    assert_eq!(pupil.activity(), Activity::Reading);
    assert_eq!(pupil.stored, Progress::default());
}

#[test]
fn a_review_mixes_what_is_known_unnamed_and_repeats_what_was_missed() {
    let known = [
        Technique::HiddenSingleBox,
        Technique::Pointing,
        Technique::NakedPair,
    ];
    let mut pupil = Pupil::with(knowing(&known), 3);
    pupil.press("\ns\n");
    let mut found = Vec::new();
    while pupil.activity() != Activity::ChoosingLesson {
        let screen = pupil.screen().to_lowercase();
        let is_named =
            |&rung| screen.contains(&technique_name(Language::English, rung).to_lowercase());
        assert!(!Technique::LADDER.iter().any(is_named), "{screen}");
        found.push(pupil.answer());
        pupil.press("\n");
    }
    let due = found
        .iter()
        .map(|&rung| pupil.stored.due(Topic::Technique(rung)).unwrap());
    assert_eq!(Vec::from_iter(due), [day(12), day(12), day(4)]);
    found.sort();
    assert_eq!(found, known);
}

#[test]
fn a_review_takes_any_known_technique_but_no_lucky_guess() {
    let mut pupil = Pupil::with(knowing(&[Technique::FullHouse]), 3);
    pupil.press("\n");
    let singles = solve::open_steps(&pupil.grid(), TechniqueSet::SINGLES).unwrap();
    let is_single = |placed: &Candidate| {
        singles
            .iter()
            .any(|step| step.effects.place == Some(*placed))
    };
    pupil.write(
        pupil
            .missing()
            .into_iter()
            .find(|placed| !is_single(placed))
            .unwrap(),
    );
    assert!(
        pupil
            .view()
            .notice
            .to_string()
            .contains("no one step that you have learnt")
    );

    let full_houses = pupil.steps_of(Technique::FullHouse);
    let is_other = |step: &&Step| {
        full_houses
            .iter()
            .all(|own| own.effects.place != step.effects.place)
    };
    pupil.write(
        singles
            .iter()
            .find(is_other)
            .unwrap()
            .effects
            .place
            .unwrap(),
    );
    assert!(pupil.is_right());
    assert_eq!(
        pupil.stored.count_due(day(3)),
        1,
        "a full house has not been found"
    );
}

#[test]
fn a_hint_in_any_game_brings_its_review_forward() {
    let singles = Vec::from_iter(TechniqueSet::SINGLES.iter());
    let mut pupil = Pupil::with(knowing(&singles), 1);
    pupil.console.session.open(start_of(CLASSIC));
    assert_eq!(pupil.stored.count_due(day(1)), 0);
    pupil.press("?");
    assert_eq!(pupil.stored.count_due(day(1)), 1);
}
