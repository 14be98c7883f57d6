//! `play`: what to start with, and what is said after the screen is given back.

mod event_loop;
mod input;
mod phrases;

use std::env;
use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use super::exit::Verdict;
use super::output::Output;
use super::print::text;
use super::saving::{self, Files, Record, Store};
use super::settings::{Format, Settings};
use super::{mine, names, stream};
use crate::analysis::diagnose::Status;
use crate::analysis::generate::Shape;
use crate::explain::report::Failure;
use crate::explain::{Language, generating};
use crate::logic::step::Technique;
use crate::output::terminal::tutor::Console;
use crate::tutor::course::Learner;
use crate::tutor::game::{Draft, Game};
use crate::tutor::{Host, Start};

/// Play in the terminal, with a tutor
///
/// Without INPUT, a menu offers your unfinished games, new puzzles, the course, and typing a puzzle
/// in. The game is saved after every move. The keys are on the screen; ? gives a hint, and again a
/// bigger one.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sudoku play                          Go on, start anew, or type a puzzle in
  sudoku play monday.txt               Play this puzzle, or go on with it
  sudoku play monday.txt --save m.json Keep the game in a file of your choice
  sudoku play --practice x-wing        Find one X-Wing after another")]
pub struct Args {
    /// Puzzle text, a file, a picture, a saved game, or - for standard input
    input: Option<OsString>,
    #[command(flatten)]
    mine: mine::Args,
    /// The saved game to go on with or to begin [default: one in your data folder]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Drill a technique, on positions where it is the easiest step
    #[arg(long, value_name = "NAME", value_parser = names::technique)]
    #[arg(conflicts_with_all = ["input", "mine", "save"])]
    practice: Option<Technique>,
}

pub fn run(args: &Args, settings: &Settings) -> anyhow::Result<Verdict> {
    let language = settings.language;
    settings.format_among(&[Format::Text])?;
    if !has_terminal() {
        anyhow::bail!(phrases::needs_a_terminal(language));
    }
    let mut store = Store::new(args.save.as_deref(), language)?;
    let mut out = Output::new(settings);
    let start = match args.start(&mut store, settings, &mut out)? {
        Ok(start) => start,
        Err(status) => {
            out.count(status);
            return Ok(out.flush()?);
        }
    };
    let shape = match (settings.shape(), &start) {
        (Err(bad), Start::Menu(_)) => anyhow::bail!(generating::bad_request(language, bad)),
        (shape, _) => shape.unwrap_or_default(),
    };
    tutor(start, shape, store, settings, out)
}

/// Opens the course, unless the stored progress cannot be read.
pub fn run_course(settings: &Settings) -> anyhow::Result<Verdict> {
    learner(settings.language)?;
    let store = Store::new(None, settings.language)?;
    tutor(
        Start::Course,
        Shape::default(),
        store,
        settings,
        Output::new(settings),
    )
}

pub fn learner(language: Language) -> anyhow::Result<Learner> {
    let progress = Record::new(language).load();
    Ok(Learner {
        progress: progress.map_err(|reason| anyhow::anyhow!(reason))?,
        today: saving::today(),
    })
}

/// Runs the tutor from `start` until the player leaves.
fn tutor(
    start: Start,
    shape: Shape,
    store: Store,
    settings: &Settings,
    mut out: Output,
) -> anyhow::Result<Verdict> {
    let (language, seed) = (settings.language, RandomState::new().hash_one(()));
    let record = Record::new(language);
    let learner = Learner {
        // A game needs none, and the course says what is wrong with it.
        progress: record.load().unwrap_or_default(),
        today: saving::today(),
    };
    let mut console = Console::new(start, language, shape, seed, learner);
    let mut host = Host::new(Files { store, record });
    let played = event_loop::run(&mut console, &mut host, settings.style());
    let Files { mut store, record } = host.shelf;
    let recorded = record.finish();
    if let Some(game) = console.session.game() {
        if let Err(reason) = store.save(game) {
            // The last chance to keep the game.
            let line = game.layout().line(&game.digits());
            let _ = writeln!(
                anstream::stderr(),
                "{}",
                phrases::position_was(language, &line)
            );
            anyhow::bail!(reason);
        }
        if let Some(file) = store.file_name().filter(|_| !game.is_solved()) {
            out.line(phrases::saved_in(language, &file));
        }
    }
    played?;
    let verdict = out.flush()?;
    recorded.map_err(|reason| anyhow::anyhow!(reason))?;
    Ok(verdict)
}

pub fn has_terminal() -> bool {
    io::stdout().is_terminal() && env::var_os("TERM").is_none_or(|term| term != "dumb")
}

/// A picture is proofread, unless that was done for a game which can go on.
fn start_of_picture(draft: Draft, store: &mut Store) -> anyhow::Result<Start> {
    store.check_room(|game| game.resembles(&draft))?;
    let mut unfinished = store.unfinished().into_iter();
    match unfinished.find(|saved| saved.game.has_settled(&draft)) {
        Some(saved) => Ok(store.resume(saved).into()),
        None => Ok(Start::Draft(Box::new(draft))),
    }
}

impl Args {
    fn start(
        &self,
        store: &mut Store,
        settings: &Settings,
        out: &mut Output,
    ) -> anyhow::Result<Result<Start, Status>> {
        if let Some(technique) = self.practice {
            return Ok(Ok(Start::Drill(technique)));
        }
        let input = self.input.as_ref().filter(|&input| input != "-");
        let saved = match input {
            Some(input) => store.read_input(Path::new(input))?,
            None => None,
        };
        let (mut game, mut opening) = if let Some(saved) = saved {
            store.check_room(|game| game.puzzle() == saved.game.puzzle())?;
            store.resume(saved)
        } else if input.is_none() && io::stdin().is_terminal() {
            // A prompt would go on reading the terminal, and take the game's keys.
            match store.named() {
                Some(named) => store.resume(named),
                None if self.mine.is_given() => {
                    anyhow::bail!(phrases::mine_needs_a_puzzle(settings.language))
                }
                None => return Ok(Ok(Start::Menu(store.list()))),
            }
        } else {
            let entry = match stream::read_one(input, settings) {
                entry if self.mine.is_given() => self.mine.corrected(entry),
                entry => entry.with_likelier_reading(),
            };
            if let (Ok(puzzle), Some(doubts)) = (&entry.puzzle, entry.extras.doubts)
                && !self.mine.is_given()
            {
                let draft = Draft::of_picture(puzzle.clone(), &doubts);
                return Ok(Ok(start_of_picture(draft, store)?));
            }
            let brought = text::accept(&entry, out, |puzzle| {
                Game::new(puzzle).map_err(|flaw| Failure::improper(puzzle, flaw))
            });
            let brought = match brought {
                Ok(game) => game,
                Err(status) => return Ok(Err(status)),
            };
            store.check_room(|game| game.puzzle() == brought.puzzle())?;
            store.join(brought)
        };
        if let Some(mine) = self.mine.position(&game.position(), settings)? {
            match text::accept(&mine, out, Ok) {
                Ok(position) => opening = opening.after_adding(&mut game, position),
                Err(status) => return Ok(Err(status)),
            }
        }
        Ok(Ok((game, opening).into()))
    }
}
