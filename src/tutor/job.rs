//! Work that may take a while. A job is data, and is worked on step by step, so that one thread
//! can do it between actions, and giving it up takes nothing but not going on.

use crate::analysis::diagnose::{Diagnosis, Flaw};
use crate::analysis::generate;
use crate::analysis::hint::{self, Hint};
use crate::board::{Grid, Puzzle};
use crate::logic::checker::Unproved;
use crate::logic::solve::{self, Options};
use crate::logic::step::{Explanation, Grade, Step, Technique, TechniqueSet};
use crate::logic::techniques::example;
use crate::search::Engine;
use crate::tutor::game::{Answer, Drill, DrillSearch, Game, PuzzleSearch, Ruling, Verdict};

/// Searches take many steps, of one batch of puzzles or one position each. All that is about one
/// given puzzle takes one.
pub enum Task {
    Hint(Box<Game>),
    Explain(Box<Grid>),
    Grade(Box<Puzzle>),
    /// Finds the game of a puzzle that was typed in, or what is wrong with it.
    Examine(Box<Puzzle>),
    NewGame(Box<GameSearch>),
    Drill(Box<DrillSearch>),
    /// Finds the whole puzzle of a lesson.
    Puzzle(Box<PuzzleSearch>),
    Judge(Box<Ruling>),
    /// Works the example of its lesson.
    Lesson(Technique),
}

pub struct GameSearch {
    pub request: generate::Recipe,
    pub grade: Grade,
    pub seed: u64,
    pub batches_done: u64,
}

pub enum Found {
    Hint(Box<Hint>),
    Explanation(Box<Explanation>),
    Grade(Grade),
    Game(Box<Game>),
    Diagnosis(Box<Diagnosis>),
    Drill(Box<Drill>),
    /// The step that bears an answer out, if there is one.
    Verdict(Answer, Option<Box<Step>>),
    /// The example of a lesson.
    Lesson(Box<Grid>, Box<Step>),
    Improper(Flaw),
    /// A step that the checker refused in this position.
    Unproved(Box<Puzzle>, Unproved),
    Nothing,
}

pub struct Job {
    number: u64,
    task: Task,
    found: Option<Found>,
}

impl Job {
    /// Does the next step, unless the job is done.
    pub fn step(&mut self) {
        if self.found.is_none() {
            self.found = self.task.step();
        }
    }

    pub fn is_done(&self) -> bool {
        self.found.is_some()
    }
}

impl Task {
    /// `None` while there is more to do.
    fn step(&mut self) -> Option<Found> {
        match self {
            Self::Hint(game) => Some(find_hint(game)),
            Self::Explain(grid) => Some(explain(grid)),
            Self::Grade(puzzle) => Some(grade(puzzle).map_or(Found::Nothing, Found::Grade)),
            Self::Examine(puzzle) => Some(examine(puzzle)),
            Self::NewGame(search) => search.step(),
            Self::Drill(search) => Some(match search.step()? {
                Ok(drill) => Found::Drill(Box::new(drill)),
                Err(step) => unproved(example(search.technique()).givens_alone(), step),
            }),
            Self::Puzzle(search) => Some(new_game(&search.step()?, search.technique.grade())),
            Self::Judge(ruling) => match ruling.step() {
                Ok(Verdict::Open) => None,
                Ok(Verdict::Shown(step)) => Some(Found::Verdict(ruling.answer, Some(step))),
                Ok(Verdict::NotShown) => Some(Found::Verdict(ruling.answer, None)),
                Err(step) => Some(unproved(ruling.drill.grid.to_puzzle(), step)),
            },
            Self::Lesson(technique) => Some(match solve::worked_example(*technique) {
                Ok((grid, step)) => Found::Lesson(Box::new(grid), Box::new(step)),
                Err(step) => unproved(example(*technique).to_puzzle(), step),
            }),
        }
    }
}

fn find_hint(game: &Game) -> Found {
    match game.hint() {
        Ok(hint) => Found::Hint(Box::new(hint)),
        Err(hint::Error::Improper(flaw)) => Found::Improper(flaw),
        Err(hint::Error::Unproved(step)) => unproved(game.position(), step),
    }
}

fn explain(grid: &Grid) -> Found {
    match solve::explain(grid, Options::default()) {
        Ok(explanation) => Found::Explanation(Box::new(explanation)),
        Err(step) => unproved(grid.to_puzzle(), step),
    }
}

fn unproved(position: Puzzle, step: Unproved) -> Found {
    Found::Unproved(Box::new(position), step)
}

fn grade(puzzle: &Puzzle) -> Option<Grade> {
    let grid = Grid::new(puzzle).ok()?;
    Some(solve::hardest(&grid, TechniqueSet::ALL)?.grade())
}

fn examine(puzzle: &Puzzle) -> Found {
    if let Ok(game) = Game::new(puzzle) {
        return Found::Game(Box::new(game));
    }
    match Diagnosis::of(puzzle, Diagnosis::USUAL_LIMIT, &mut Engine::fastest()) {
        Some(diagnosis) => Found::Diagnosis(Box::new(diagnosis)),
        None => Found::Nothing,
    }
}

impl GameSearch {
    fn step(&mut self) -> Option<Found> {
        let engine = &mut Engine::fastest();
        let mut batch = generate::batch(&self.request, self.seed, self.batches_done, engine);
        self.batches_done += 1;
        Some(new_game(&batch.pop()?.puzzle(), self.grade))
    }
}

fn new_game(puzzle: &Puzzle, grade: Grade) -> Found {
    match Game::new(puzzle) {
        Ok(mut game) => {
            game.grade = Some(grade);
            Found::Game(Box::new(game))
        }
        Err(flaw) => Found::Improper(flaw),
    }
}

/// Whether the player waits for a job.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Urgency {
    Awaited,
    Aside,
}

/// At most one job of each urgency is wanted. A new one replaces the old.
#[derive(Default)]
pub struct Jobs {
    /// The number of the wanted job, for each urgency.
    wanted: [Option<u64>; 2],
    started: u64,
    /// Those that the session's caller is yet to be given.
    due: Vec<Job>,
}

impl Jobs {
    pub fn start(&mut self, urgency: Urgency, task: Task) {
        self.started += 1;
        self.wanted[urgency as usize] = Some(self.started);
        self.due.push(Job {
            number: self.started,
            task,
            found: None,
        });
    }

    pub fn has(&self, urgency: Urgency) -> bool {
        self.wanted[urgency as usize].is_some()
    }

    pub fn give_up(&mut self, urgency: Urgency) {
        self.wanted[urgency as usize] = None;
    }

    pub fn take_due(&mut self) -> Vec<Job> {
        let mut due = std::mem::take(&mut self.due);
        due.retain(|job| self.urgency_of(job).is_some());
        due
    }

    /// What `job` has found, if it is done and still wanted. An unfinished one is due again.
    pub fn take_back(&mut self, job: Job) -> Option<(Found, Urgency)> {
        let urgency = self.urgency_of(&job)?;
        let Some(found) = job.found else {
            self.due.push(job);
            return None;
        };
        self.give_up(urgency);
        Some((found, urgency))
    }

    fn urgency_of(&self, job: &Job) -> Option<Urgency> {
        let is_its = |&urgency: &Urgency| self.wanted[urgency as usize] == Some(job.number);
        [Urgency::Awaited, Urgency::Aside].into_iter().find(is_its)
    }
}
