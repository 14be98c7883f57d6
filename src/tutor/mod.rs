//! The tutor: a [`Session`] takes [`Action`]s and gives a [`View`]. It knows no terminal, file,
//! thread or clock. Its caller tells it the time and runs its [`Errand`]s.

mod action;
mod cards;
mod choosing;
pub mod course;
mod drilling;
pub mod game;
mod hinting;
mod host;
mod job;
mod menu;
mod opening;
mod pager;
pub mod phrases;
mod playing;
mod replay;
mod screen;
#[cfg(test)]
mod tests;
mod typing;
mod view;

use std::collections::BTreeMap;
use std::time::Duration;

use chrono::NaiveDate;

pub use action::{Action, Direction, Mode};
use course::{Happening, Learner, Overview, Progress, Proving, Topic};
use drilling::Drilling;
pub use host::{Host, Shelf};
pub use job::Job;
use job::{Found, Jobs, Urgency};
use menu::Menu;
pub use menu::{Dated, Level, Page, SavedGames};
pub use opening::Opening;
use playing::Playing;
pub use screen::Errand;
use screen::{Context, Screen};
use typing::{Copying, Typing};
pub use view::{Activity, Choice, Controls, Gestures, Offer, View, Voice};

use crate::analysis::generate::Shape;
use crate::board::Puzzle;
use crate::explain::Sentence;
use crate::explain::problems::{flaws, system};
use crate::logic::step::Technique;
use crate::tutor::game::{Draft, Game};
use crate::tutor::phrases::game as words;

/// The first screen.
pub enum Start {
    Menu(SavedGames),
    /// The menu's page of saved games.
    SavedGames(SavedGames),
    Course,
    Game(Box<Game>, Opening),
    /// A grid that was read from a picture. Its doubtful cells are proofread first.
    Draft(Box<Draft>),
    /// A grid that is being typed in.
    Typed(Box<Draft>),
    /// A puzzle that has not been examined. It is played if it is proper, and else mended first.
    Brought(Box<Puzzle>),
    Drill(Technique),
}

pub struct Session {
    screen: Box<dyn Screen>,
    context: Context,
    /// Shown until it is taken back, such as that saving fails.
    pub alert: Sentence,
}

impl From<(Game, Opening)> for Start {
    fn from((game, opening): (Game, Opening)) -> Self {
        Self::Game(Box::new(game), opening)
    }
}

impl Session {
    /// New puzzles have `shape`, and follow from `seed` and the actions alone.
    pub fn new(start: Start, voice: Voice, shape: Shape, seed: u64, learner: Learner) -> Self {
        let mut context = Context {
            voice,
            shape,
            seed,
            progress: learner.progress,
            today: learner.today,
            jobs: Jobs::default(),
            errands: Vec::new(),
            next: None,
            arrival: Opening::New,
            notice: Sentence::default(),
        };
        Self {
            screen: first_screen(start, &mut context),
            context,
            alert: Sentence::default(),
        }
    }

    pub fn open(&mut self, start: Start) {
        self.context.jobs.give_up(Urgency::Awaited);
        self.screen = first_screen(start, &mut self.context);
    }

    /// While the session [is waiting](Self::is_waiting), only a game goes on. Other screens take
    /// nothing but [`Action::Close`] and [`Action::Quit`] then.
    pub fn act(&mut self, action: Action) {
        match action {
            Action::Quit => return self.context.errands.push(Errand::Quit),
            Action::Close if self.is_waiting() && self.game().is_some() => {
                return self.context.jobs.give_up(Urgency::Awaited);
            }
            Action::Close => self.context.jobs.give_up(Urgency::Awaited),
            _ if self.is_waiting() && self.game().is_none() => return,
            _ => {}
        }
        self.context.notice = Sentence::default();
        self.screen.act(action, &mut self.context);
        self.change_screen();
    }

    /// Takes back the job of an [`Errand::Work`].
    pub fn receive(&mut self, job: Job) {
        let Some((found, urgency)) = self.context.jobs.take_back(job) else {
            return;
        };
        let (language, hints_before) = (self.context.voice.language, self.hints_taken());
        match found {
            Found::Improper(flaw) => self.context.notice = flaws::reason(language, &flaw),
            Found::Unproved(position, step) if urgency == Urgency::Awaited => {
                self.context.notice = system::unproved(language, &position, &step);
            }
            found => self.screen.receive(found, urgency, &mut self.context),
        }
        for (technique, count) in self.hints_taken() {
            if hints_before.get(&technique) < Some(&count) {
                let topic = Topic::Technique(technique);
                self.context.record(topic, Happening::NeededHint);
            }
        }
        self.change_screen();
    }

    fn hints_taken(&self) -> BTreeMap<Technique, usize> {
        let hints = self.game().map(|game| game.help().hints.clone());
        hints.unwrap_or_default()
    }

    fn change_screen(&mut self) {
        if let Some(next) = self.context.next.take() {
            self.screen = next;
        }
    }

    pub fn take_errands(&mut self) -> Vec<Errand> {
        let jobs = self.context.jobs.take_due().into_iter().map(Errand::Work);
        self.context.errands.drain(..).chain(jobs).collect()
    }

    pub fn pass_time(&mut self, time: Duration) {
        self.screen.pass_time(time);
    }

    pub fn set_date(&mut self, today: NaiveDate) {
        self.context.today = today;
    }

    /// Takes over what is stored, to which another window may have added.
    pub fn set_progress(&mut self, progress: Progress) {
        self.context.progress = progress;
    }

    /// Goes on with the game in hand as another window has stored it. Says whether it has other moves.
    pub fn take_over(&mut self, mut stored: Game) -> bool {
        let Some(own) = self.screen.game() else {
            return false;
        };
        stored.seconds = stored.seconds.max(own.seconds);
        let has_other_moves = !own.has_the_moves_of(&stored);
        if has_other_moves {
            self.context.jobs.give_up(Urgency::Awaited);
        }
        self.screen.take_over(stored);
        has_other_moves
    }

    /// Shows `notice` until the next action.
    pub fn notify(&mut self, notice: Sentence) {
        self.context.notice = notice;
    }

    /// Whether any job is wanted, even one that the player does not wait for.
    pub fn is_working(&self) -> bool {
        self.is_waiting() || self.context.jobs.has(Urgency::Aside)
    }

    /// Whether the player waits for a job.
    pub fn is_waiting(&self) -> bool {
        self.context.jobs.has(Urgency::Awaited)
    }

    /// Whether an errand that is yet to be taken asks for another screen.
    pub fn is_leaving_screen(&self) -> bool {
        self.context.errands.iter().any(Errand::opens_a_screen)
    }

    pub fn game(&self) -> Option<&Game> {
        self.screen.game()
    }

    pub fn draft(&self) -> Option<Draft> {
        self.screen.draft()
    }

    pub fn activity(&self) -> Activity {
        self.screen.activity()
    }

    pub fn view(&self) -> View {
        let voice = self.context.voice;
        let notice = if self.is_waiting() {
            voice.naming(Action::Close, words::thinking)
        } else {
            self.context.notice.clone()
        };
        View {
            alert: self.alert.clone(),
            notice,
            ..self.screen.view(voice)
        }
    }
}

fn first_screen(start: Start, context: &mut Context) -> Box<dyn Screen> {
    match start {
        Start::Menu(saved) => Box::new(Menu::new(saved, Page::Main, context)),
        Start::SavedGames(saved) => Box::new(Menu::new(saved, Page::SavedGames, context)),
        Start::Course => Box::new(Overview::new(context)),
        Start::Game(game, opening) => game_screen(*game, opening, context),
        Start::Draft(draft) => Box::new(Typing::proofreading(*draft, context)),
        Start::Typed(draft) => Box::new(Typing::new(*draft)),
        Start::Brought(puzzle) => Box::new(Typing::brought(*puzzle, context)),
        Start::Drill(technique) => Box::new(Drilling::new(technique, context)),
    }
}

fn game_screen(game: Game, opening: Opening, context: &mut Context) -> Box<dyn Screen> {
    let arrival = std::mem::replace(&mut context.arrival, Opening::New);
    let opening = match opening {
        Opening::New => arrival,
        saved => saved,
    };
    if opening == Opening::Typed && !game.is_begun() {
        return Box::new(Copying::new(game, context));
    }
    context.notice = opening.notice(context.voice);
    let lesson = context.progress.lesson_of(game.puzzle());
    let playing = Playing::new(game, context);
    match lesson {
        Some(technique) => Box::new(Proving::new(technique, playing)),
        None => Box::new(playing),
    }
}
