//! The whole puzzle that ends a lesson: a game like any other, which leads back to the course.

use std::time::Duration;

use super::overview::Overview;
use super::progress::{Happening, State};
use super::studying;
use super::syllabus::Topic;
use crate::logic::step::Technique;
use crate::tutor::action::Action;
use crate::tutor::game::Game;
use crate::tutor::job::{Found, Urgency};
use crate::tutor::phrases::tutor::paragraphs;
use crate::tutor::phrases::{course as words, labels};
use crate::tutor::playing::Playing;
use crate::tutor::screen::{Context, Errand, Screen};
use crate::tutor::view::{Activity, Offer, View, Voice};

pub struct Proving {
    technique: Technique,
    playing: Playing,
    /// Whether solving this puzzle has left the lesson unfinished.
    takes_another: bool,
}

/// Whether the tutor has done what a puzzle on `technique` was to show: its step, or most digits.
fn is_the_tutors_work(game: &Game, technique: Technique) -> bool {
    let help = game.help();
    // In the first lessons nearly every digit is such a step, so one of them says little.
    let has_few_steps = technique > Technique::HiddenSingleBox;
    let has_told_its_step = has_few_steps && help.hardest_told >= Some(technique);
    has_told_its_step || 2 * help.told.len() > game.own_cells().len()
}

impl Proving {
    pub fn new(technique: Technique, playing: Playing) -> Self {
        Self {
            technique,
            playing,
            takes_another: false,
        }
    }

    fn is_solved(&self) -> bool {
        self.game().is_some_and(Game::is_solved)
    }

    fn judge(&mut self, context: &mut Context) {
        let topic = Topic::Technique(self.technique);
        let is_told = |game| is_the_tutors_work(game, self.technique);
        let happening = if self.game().is_some_and(is_told) {
            Happening::PuzzleTold
        } else {
            Happening::Passed
        };
        context.record(topic, happening);
        self.takes_another = context.progress.state(topic) != State::Known;
    }

    /// From the last screen.
    fn go_on(&self, context: &mut Context) {
        if self.takes_another {
            studying::set_puzzle(self.technique, context);
        } else {
            studying::finish(Topic::Technique(self.technique), context);
        }
    }

    fn leave(&self, context: &mut Context) {
        // The time since the last move.
        let game = self.game().cloned().map(Box::new);
        context.errands.extend(game.map(Errand::Save));
        Overview::open(context);
    }
}

impl Screen for Proving {
    fn act(&mut self, action: Action, context: &mut Context) {
        let topic = Topic::Technique(self.technique);
        if action == Action::Close && !self.playing.has_something_to_close() {
            return self.leave(context);
        }
        self.playing.act(action, context);
        if self.is_solved() && context.progress.puzzle(topic).is_some() {
            self.judge(context);
        }
        let asks_for_menu = |errand: &mut Errand| matches!(errand, Errand::Menu);
        if context.errands.pop_if(asks_for_menu).is_some() {
            self.go_on(context);
        }
    }

    fn receive(&mut self, found: Found, urgency: Urgency, context: &mut Context) {
        self.playing.receive(found, urgency, context);
    }

    fn activity(&self) -> Activity {
        self.playing.activity()
    }

    fn view(&self, voice: Voice) -> View {
        let (language, mut view) = (voice.language, self.playing.view(voice));
        if !matches!(self.activity(), Activity::Playing(_)) {
            return view;
        }
        view.title = words::title(language, Topic::Technique(self.technique));
        if !self.playing.has_something_to_close() && (self.takes_another || !self.is_solved()) {
            (view.offers).push(Offer::new(Action::Close, labels::course(language)));
        }
        if self.is_solved() {
            let goal = if self.takes_another {
                (view.text).splice(1..1, paragraphs([words::once_more(language)]));
                words::to_another_puzzle
            } else {
                words::to_the_course
            };
            view.prompt = Some(voice.onward(goal(language)));
            for offer in &mut view.offers {
                if offer.actions == [Action::Confirm] {
                    offer.label = labels::next(language);
                }
            }
        } else if view.prompt.is_none() && !self.game().is_some_and(Game::is_begun) {
            let task = voice.naming(Action::Close, words::whole_puzzle);
            view.text.splice(..0, paragraphs([task]));
        }
        view
    }

    fn pass_time(&mut self, time: Duration) {
        self.playing.pass_time(time);
    }

    fn take_over(&mut self, game: Game) {
        self.playing.take_over(game);
    }

    fn game(&self) -> Option<&Game> {
        self.playing.game()
    }
}
