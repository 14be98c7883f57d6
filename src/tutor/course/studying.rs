//! The way through a lesson, and the screen of its worked example.

use super::basics;
use super::exercising::Exercising;
use super::overview::Overview;
use super::progress::{Happening, Stage, State};
use super::series::{LessonDrills, Test};
use super::syllabus::Topic;
use crate::input;
use crate::logic::step::Technique;
use crate::tutor::action::Action;
use crate::tutor::drilling::Drilling;
use crate::tutor::game::{Game, PuzzleSearch};
use crate::tutor::job::{Found, Task, Urgency};
use crate::tutor::pager::{Pager, Reading};
use crate::tutor::phrases::{course as words, labels};
use crate::tutor::screen::{Context, Errand, Screen};
use crate::tutor::view::{Activity, Offer, View, Voice};

/// Changes to the screen on which the lesson was left.
pub fn go_on_with(topic: Topic, context: &mut Context) {
    match (context.progress.stage(topic), topic) {
        (Stage::Drills(solved), _) => drill(topic, solved, context),
        (Stage::Puzzle, Topic::Technique(technique)) => set_puzzle(technique, context),
        _ => begin(topic, context),
    }
}

/// Changes to the worked example.
pub fn begin(topic: Topic, context: &mut Context) {
    let mut studying = Studying { topic, pager: None };
    match topic {
        Topic::Basic(basic) => studying.read(basics::pager(context.voice, basic)),
        Topic::Technique(technique) => {
            (context.jobs).start(Urgency::Awaited, Task::Lesson(technique));
        }
    }
    context.next = Some(Box::new(studying));
}

fn drill(topic: Topic, solved: usize, context: &mut Context) {
    context.next = Some(match topic {
        Topic::Basic(basic) => Box::new(Exercising::of_lesson(basic, solved, context)),
        Topic::Technique(technique) => {
            let series = Box::new(LessonDrills::new(technique, solved));
            Box::new(Drilling::of(series, context))
        }
    });
}

pub fn test(topic: Topic, context: &mut Context) {
    context.next = Some(match topic {
        Topic::Basic(basic) => Box::new(Exercising::of_test(basic, context)),
        Topic::Technique(technique) => {
            Box::new(Drilling::of(Box::new(Test::new(technique)), context))
        }
    });
}

/// Goes on with the lesson's whole puzzle, or looks for one.
pub fn set_puzzle(technique: Technique, context: &mut Context) {
    let topic = Topic::Technique(technique);
    context.jobs.give_up(Urgency::Aside);
    context.next = Some(Box::new(Studying { topic, pager: None }));
    if let Some(game) = context.progress.puzzle(topic).and_then(game_of) {
        context.errands.push(Errand::Begin(Box::new(game)));
    } else {
        let search = Box::new(PuzzleSearch::new(technique, context.next_seed()));
        context.jobs.start(Urgency::Awaited, Task::Puzzle(search));
    }
}

fn game_of(line: &str) -> Option<Game> {
    Game::new(&input::all(line.as_bytes()).pop()?.puzzle.ok()?).ok()
}

/// Changes to the overview, which says that the lesson is known.
pub fn finish(topic: Topic, context: &mut Context) {
    let language = context.voice.language;
    context.notice = words::learnt(language, topic, &context.progress, context.today);
    Overview::open(context);
}

struct Studying {
    topic: Topic,
    /// None while the example or the whole puzzle is being prepared.
    pager: Option<Pager>,
}

impl Studying {
    fn read(&mut self, mut pager: Pager) {
        pager.goal = words::your_turn;
        self.pager = Some(pager);
    }

    fn go_on(&self, context: &mut Context) {
        context.record(self.topic, Happening::Read);
        if context.progress.state(self.topic) == State::Known {
            drill(self.topic, 0, context);
        } else {
            go_on_with(self.topic, context);
        }
    }
}

impl Screen for Studying {
    fn act(&mut self, action: Action, context: &mut Context) {
        match self.pager.as_mut().map(|pager| pager.act(&action)) {
            Some(Reading::GoesOn) if action == Action::TestOut => test(self.topic, context),
            Some(Reading::GoesOn) => {}
            Some(Reading::Finished) => self.go_on(context),
            Some(Reading::Closed) | None => Overview::open(context),
        }
    }

    fn receive(&mut self, found: Found, _: Urgency, context: &mut Context) {
        match found {
            Found::Lesson(grid, step) => {
                self.read(Pager::of_example(context.voice.language, &grid, &step));
            }
            Found::Game(game) => {
                context.record(self.topic, Happening::puzzle_set(game.puzzle()));
                context.errands.push(Errand::Begin(game));
            }
            _ => {}
        }
    }

    fn activity(&self) -> Activity {
        match self.pager {
            Some(_) => Activity::Reading,
            None => Activity::Searching,
        }
    }

    fn view(&self, voice: Voice) -> View {
        let language = voice.language;
        let Some(pager) = &self.pager else {
            return View {
                title: words::title(language, self.topic),
                offers: vec![Offer::new(Action::Quit, labels::quit(language))],
                ..View::default()
            };
        };
        let mut view = pager.view(voice);
        let test_out = Offer::new(Action::TestOut, labels::test_out(language));
        view.offers.insert(2, test_out);
        view
    }
}
