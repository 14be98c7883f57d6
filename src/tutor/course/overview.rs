//! The whole course as a list, with what comes next at its top.

use chrono::NaiveDate;

use super::progress::{Progress, State};
use super::review::Review;
use super::studying;
use super::syllabus::{Topic, Track};
use crate::explain::{Language, Sentence};
use crate::logic::step::TechniqueSet;
use crate::tutor::action::Action;
use crate::tutor::choosing::Choosing;
use crate::tutor::drilling::Drilling;
use crate::tutor::job::{Found, Urgency};
use crate::tutor::phrases::{course as words, labels};
use crate::tutor::screen::{Context, Errand, Screen};
use crate::tutor::view::{Activity, Choice, Offer, Prompt, View, Voice};

pub struct Overview {
    list: Choosing,
    tally: Sentence,
    offers_review: bool,
}

impl Overview {
    pub fn new(context: &mut Context) -> Self {
        context.jobs.give_up(Urgency::Aside);
        let (language, progress) = (context.voice.language, &context.progress);
        let (known, lessons) = progress.tally(Track::Classic);
        let mut choices = what_is_next(language, progress, context.today);
        choices.extend(Topic::all().into_iter().map(|topic| {
            let heading = words::chapter(language, topic.chapter());
            lesson(language, heading, topic, progress, context.today)
        }));
        Self {
            list: Choosing::new(choices),
            tally: words::tally(language, known, lessons),
            offers_review: progress.known_techniques() != TechniqueSet::EMPTY,
        }
    }

    /// Changes to this screen.
    pub(super) fn open(context: &mut Context) {
        context.next = Some(Box::new(Self::new(context)));
    }

    fn chosen_topic(&self) -> Option<Topic> {
        match self.list.chosen() {
            Some(&Action::Study(topic)) => Some(topic),
            _ => None,
        }
    }
}

fn lesson(
    language: Language,
    heading: Sentence,
    topic: Topic,
    progress: &Progress,
    today: NaiveDate,
) -> Choice {
    Choice::new(heading, words::title(language, topic), Action::Study(topic))
        .with_detail(words::standing(language, topic, progress, today))
}

/// The next lesson and the review. A review that is due comes first, unless a lesson is under way.
fn what_is_next(language: Language, progress: &Progress, today: NaiveDate) -> Vec<Choice> {
    let (heading, next) = (words::next_up(language), progress.next_lesson());
    let next_lesson = next.map(|topic| lesson(language, heading.clone(), topic, progress, today));
    let mut choices = Vec::from_iter(next_lesson);
    if progress.known_techniques() == TechniqueSet::EMPTY {
        return choices;
    }
    let due = progress.count_due(today);
    let review = Choice::new(heading, words::review(language), Action::Review);
    choices.push(review.with_detail(words::how_many_due(language, due)));
    if due > 0 && next.is_none_or(|topic| progress.state(topic) == State::New) {
        choices.reverse();
    }
    choices
}

impl Screen for Overview {
    fn act(&mut self, action: Action, context: &mut Context) {
        match (self.list.act(action), self.chosen_topic()) {
            (Some(Action::Study(topic)), _) => studying::go_on_with(topic, context),
            (Some(Action::Lesson), Some(topic)) => studying::begin(topic, context),
            (Some(Action::TestOut), Some(topic)) => studying::test(topic, context),
            (Some(Action::Review), _) if self.offers_review => {
                let review = Box::new(Review::new(context));
                context.next = Some(Box::new(Drilling::of(review, context)));
            }
            (Some(Action::Review), _) => {
                context.notice = words::nothing_to_review(context.voice.language);
            }
            (Some(Action::Close), _) => context.errands.push(Errand::Menu),
            _ => {}
        }
    }

    fn receive(&mut self, _: Found, _: Urgency, _: &mut Context) {}

    fn activity(&self) -> Activity {
        Activity::ChoosingLesson
    }

    fn view(&self, voice: Voice) -> View {
        let language = voice.language;
        let mut offers = vec![
            Offer::of_moves(labels::choose(language)),
            Offer::new(Action::Confirm, labels::start(language)),
        ];
        let mut gist = words::review_gist(language);
        if let Some(topic) = self.chosen_topic() {
            gist = words::gist(language, topic);
            offers.push(Offer::new(Action::TestOut, labels::test_out(language)));
            offers.push(Offer::new(Action::Lesson, labels::example(language)));
        }
        offers.push(Offer::new(Action::Close, labels::menu(language)));
        offers.push(Offer::new(Action::Quit, labels::quit(language)));
        View {
            title: words::course(language),
            score: self.tally.clone(),
            prompt: Some(Prompt {
                action: Action::Confirm,
                sentence: gist,
                label: labels::start(language),
            }),
            menu: self.list.choices(),
            offers,
            ..View::default()
        }
    }
}
