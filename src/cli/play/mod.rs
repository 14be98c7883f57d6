//! `play`: what to start with, and what is said after the screen is given back.

mod event_loop;
mod input;
mod store;
mod terminal;

use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use store::Store;

use super::exit::Verdict;
use super::output::{Output, Reported};
use super::settings::{Format, Settings};
use super::{mine, names, stream};
use crate::game::{Draft, Game};
use crate::generate::Shape;
use crate::play::{Session, Start};
use crate::step::Technique;
use crate::words::generating;
use crate::words::play::files as words;

/// Play in the terminal, with a tutor
///
/// Without INPUT, a menu offers your unfinished games, a new puzzle, and typing one in. The game
/// is saved after every move. The keys are on the screen; ? gives a hint, and again a bigger one.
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
    if !terminal::is_present() {
        anyhow::bail!(words::needs_a_terminal(language));
    }
    let mut store = Store::new(args.save.clone(), language);
    let mut out = Output::new(settings);
    let start = match args.start(&mut store, settings, &mut out)? {
        Ok(start) => start,
        Err(reported) => {
            out.count(Err(reported));
            return Ok(out.flush()?);
        }
    };
    let shape = Shape::new(
        None,
        settings.rules.unwrap_or_default(),
        settings.regions.as_deref(),
    );
    let shape = match (shape, &start) {
        (Err(bad), Start::Menu(_)) => anyhow::bail!(generating::bad_request(language, bad)),
        (shape, _) => shape.unwrap_or_default(),
    };
    let mut session = Session::new(start, language, shape, RandomState::new().hash_one(()));
    let played = event_loop::run(&mut session, &mut store, settings.style());
    if let Some(game) = session.game() {
        if let Err(reason) = store.save(game) {
            // The last chance to keep the game.
            let line = game.layout().line(&game.digits());
            let _ = writeln!(io::stderr(), "{}", words::position_was(language, &line));
            anyhow::bail!(reason);
        }
        if let Some(file) = store.file_name().filter(|_| !game.is_solved()) {
            out.line(words::saved_in(language, &file));
        }
    }
    played?;
    Ok(out.flush()?)
}

impl Args {
    fn start(
        &self,
        store: &mut Store,
        settings: &Settings,
        out: &mut Output,
    ) -> anyhow::Result<Result<Start, Reported>> {
        if let Some(technique) = self.practice {
            return Ok(Ok(Start::Drill(technique)));
        }
        let input = self.input.as_ref().filter(|&input| input != "-");
        let path = input.map(Path::new);
        let named = store.open_named(path)?;
        // A prompt would go on reading the terminal, and take the game's keys.
        let brought = if input.is_none() && io::stdin().is_terminal() {
            None
        } else if let Some(saved) = path
            .map(|path| store.read_input(path))
            .transpose()?
            .flatten()
        {
            Some(saved)
        } else {
            let entry = stream::read_one(input, settings);
            if let (Ok(puzzle), Some(doubts)) = (&entry.puzzle, entry.extras.doubts)
                && named.is_none()
                && !self.mine.is_given()
            {
                let draft = Draft::of(puzzle.clone(), doubts.unsure);
                return Ok(Ok(Start::Draft(Box::new(draft))));
            }
            let game = out.readable(&entry, Format::Text).and_then(|puzzle| {
                Game::new(puzzle)
                    .map_err(|flaw| out.improper(&entry.place, puzzle, &flaw, Format::Text))
            });
            match game {
                Ok(game) => Some(game),
                Err(reported) => return Ok(Err(reported)),
            }
        };
        let (mut game, is_resumed) = match (brought, named) {
            (Some(brought), named) => store.join(brought, named)?,
            (None, Some(named)) => (named, true),
            (None, None) if self.mine.is_given() => {
                anyhow::bail!(words::mine_needs_a_puzzle(settings.language))
            }
            (None, None) => return Ok(Ok(Start::Menu(store.list()))),
        };
        if let Some(mine) = self.mine.position(&game.position(), settings)? {
            match out.readable(&mine, Format::Text) {
                Ok(position) => game.go_to(position),
                Err(reported) => return Ok(Err(reported)),
            }
        }
        let game = Box::new(game);
        Ok(Ok(Start::Game { game, is_resumed }))
    }
}
