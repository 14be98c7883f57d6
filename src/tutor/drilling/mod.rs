//! Position after position, each with a step to find.

mod posed;
mod series;

use posed::Posed;
use series::Practice;
pub use series::{Manner, Outcome, Series};

use super::action::Action;
use super::job::{Found, Task, Urgency};
use super::pager::{Pager, Reading};
use super::screen::{Context, Screen};
use super::view::{Activity, Offer, View, Voice};
use crate::board::Cell;
use crate::logic::step::Technique;
use crate::tutor::game::{Budget, Drill, DrillSearch};
use crate::tutor::phrases::{drill as words, labels};

pub struct Drilling {
    series: Box<dyn Series>,
    /// None until the first position is found.
    posed: Option<Posed>,
    /// Whether the series has been told how that position ended.
    is_noted: bool,
    /// The next position, if it was found while the player was busy with this one.
    spare: Option<Drill>,
    lesson: Option<Pager>,
    number: usize,
}

impl Drilling {
    /// One technique, without end.
    pub fn new(technique: Technique, context: &mut Context) -> Self {
        let found = 0;
        Self::of(Box::new(Practice { technique, found }), context)
    }

    pub fn of(series: Box<dyn Series>, context: &mut Context) -> Self {
        let mut drilling = Self {
            series,
            posed: None,
            is_noted: false,
            spare: None,
            lesson: None,
            number: 0,
        };
        context.jobs.give_up(Urgency::Aside);
        drilling.go_on(context);
        drilling
    }

    fn go_on(&mut self, context: &mut Context) {
        let Some(technique) = self.series.next() else {
            return self.series.finish(context);
        };
        match self.spare.take() {
            Some(spare) if spare.technique() == technique => self.pose(spare, context),
            _ => search(technique, Urgency::Awaited, context),
        }
    }

    fn pose(&mut self, drill: Drill, context: &mut Context) {
        let cursor = self.posed.as_ref().map_or(Cell::at(0, 0), Posed::cursor);
        self.posed = Some(Posed::new(drill, self.series.manner(), cursor));
        self.is_noted = false;
        self.number += 1;
        if let Some(technique) = self.series.after_next()
            && self.spare.is_none()
            && !context.jobs.has(Urgency::Aside)
        {
            search(technique, Urgency::Aside, context);
        }
    }

    fn note_outcome(&mut self, context: &mut Context) {
        if let Some((used, outcome)) = self.posed.as_ref().and_then(Posed::outcome)
            && !self.is_noted
        {
            self.is_noted = true;
            self.series.note(used, outcome, context);
        }
    }
}

fn search(technique: Technique, urgency: Urgency, context: &mut Context) {
    let budget = match urgency {
        Urgency::Awaited => Budget::SHORT,
        Urgency::Aside => Budget::LONG,
    };
    let search = DrillSearch::new(technique, context.next_seed(), budget);
    context.jobs.start(urgency, Task::Drill(Box::new(search)));
}

impl Screen for Drilling {
    fn act(&mut self, action: Action, context: &mut Context) {
        if let Some(pager) = &mut self.lesson {
            if pager.act(&action) != Reading::GoesOn {
                self.lesson = None;
            }
            return;
        }
        let Some(posed) = &mut self.posed else {
            return self.series.leave(context);
        };
        match action {
            Action::Confirm if self.is_noted => self.go_on(context),
            Action::Close if !posed.has_something_to_close() => self.series.leave(context),
            Action::Skip => {
                let goes_on = self.is_noted || self.series.manner() == Manner::Guided;
                posed.give_up(context.voice.language);
                self.note_outcome(context);
                if goes_on {
                    self.go_on(context);
                }
            }
            _ => {
                posed.act(&action.on_one_cell(), context);
                self.note_outcome(context);
            }
        }
    }

    fn receive(&mut self, found: Found, urgency: Urgency, context: &mut Context) {
        match (found, urgency) {
            (Found::Drill(drill), Urgency::Awaited) => self.pose(*drill, context),
            (Found::Drill(drill), Urgency::Aside) => self.spare = Some(*drill),
            (Found::Lesson(grid, step), _) => {
                self.lesson = Some(Pager::of_example(context.voice.language, &grid, &step));
            }
            (Found::Verdict(answer, step), _) if let Some(posed) = &mut self.posed => {
                posed.take_verdict(answer, step.as_deref(), context);
                self.note_outcome(context);
            }
            _ => {}
        }
    }

    fn activity(&self) -> Activity {
        match &self.posed {
            _ if self.lesson.is_some() => Activity::Reading,
            Some(posed) => Activity::Drilling(posed.mode()),
            None => Activity::Searching,
        }
    }

    fn view(&self, voice: Voice) -> View {
        let language = voice.language;
        if let Some(pager) = &self.lesson {
            return pager.view(voice);
        }
        let Some(posed) = &self.posed else {
            return View {
                title: words::searching(language),
                offers: vec![Offer::new(Action::Quit, labels::quit(language))],
                ..View::default()
            };
        };
        let next = match self.series.next() {
            Some(_) => words::next_position(language),
            None => self.series.goal(language),
        };
        View {
            title: self.series.title(language, self.number),
            score: self.series.score(language),
            ..posed.view(voice, voice.onward(next))
        }
    }
}
