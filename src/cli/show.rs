use std::ffi::OsString;

use super::exit::Verdict;
use super::output::Reported;
use super::settings::{Format, Settings};
use super::{mine, names, stream};
use crate::board::{Grid, House, Puzzle};
use crate::diagnose::{self, Flaw, Status};
use crate::render::html;
use crate::render::json::Record;
use crate::render::terminal::{self, Block};
use crate::solve;
use crate::words::problems::{flaws, usage};
use crate::words::{Language, position};

/// Draw the grid, its pencil marks, or one unit's matrix
///
/// The grid and the pencil marks can be read again, by any command. A digit that the player
/// filled in has a plus before it. A unit's matrix is only for looking at.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sudoku show monday.txt                 Draw the grid
  sudoku show --candidates monday.txt    Draw its pencil marks
  sudoku show --unit b5 monday.txt       See what the centre box can hold
  sudoku show --format line monday.txt   Write it in one line
  sudoku show --format svg monday.txt    Draw it for print")]
pub struct Args {
    #[arg(help = stream::INPUT_HELP)]
    input: Option<OsString>,
    #[command(flatten)]
    mine: mine::Args,
    /// Draw the pencil marks
    #[arg(long)]
    candidates: bool,
    /// Draw the cell-by-digit matrix of a unit, such as r4, c7, b5, d1 or w2
    #[arg(long, value_parser = names::unit)]
    unit: Option<House>,
}

impl Args {
    /// `puzzle` with pencil marks only if they are asked for, and no digits clash.
    fn drawn(&self, puzzle: &Puzzle) -> Puzzle {
        let grid = Grid::new(puzzle).ok().filter(|_| self.candidates);
        Puzzle {
            marks: grid.map(|grid| grid.open()),
            ..puzzle.clone()
        }
    }

    /// What the flags ask for. Empty if there are none.
    fn details(&self, language: Language, puzzle: &Puzzle, grid: &Grid) -> Block {
        let marks = self
            .candidates
            .then(|| terminal::as_played(puzzle, Some(grid)));
        let matrix = self.unit.map(|house| {
            let (text, picture) =
                position::unit(language, grid, house, &solve::arrangements(grid, house));
            terminal::illustrated(language, &picture, &text)
        });
        Block::stacked(marks.into_iter().chain(matrix))
    }
}

/// An improper puzzle is drawn too: that is how a typing error is found.
pub fn run(args: &Args, settings: &Settings) -> anyhow::Result<Verdict> {
    let format = settings.format_among(&[Format::Text, Format::Line, Format::Json, Format::Svg])?;
    if format == Format::Svg && args.unit.is_some() {
        anyhow::bail!(usage::conflict(settings.language, "--unit", "--format svg"));
    }
    let entry = args.mine.read_with(args.input.as_ref(), settings)?;
    stream::one(&entry, settings, |entry, out| {
        // What is drawn must read back, so the doubts of a picture go to standard error.
        if format == Format::Text {
            out.tell_reading_once(entry, Format::Line);
        }
        let puzzle = out.readable(entry, format)?;
        if let Some(unit) = args
            .unit
            .filter(|&unit| !puzzle.layout.houses().contains(unit))
        {
            out.complain(&entry.place, &position::no_such(settings.language, unit));
            return Err(Reported(Status::Error));
        }
        let flaw = diagnose::examine(puzzle).err();
        if format == Format::Json {
            out.proper(entry, format)?;
            out.record(Record::new(Status::Solved, puzzle, ()));
        } else if format == Format::Line {
            out.line(puzzle.layout.line(&puzzle.digits));
        } else if format == Format::Svg {
            out.print(html::svg(settings.language, &args.drawn(puzzle)));
        } else {
            let details =
                Grid::new(puzzle).map(|grid| args.details(settings.language, puzzle, &grid));
            let details = details.ok().filter(|details| details.height() > 0);
            let drawing = details.unwrap_or_else(|| terminal::as_played(puzzle, None));
            out.show(drawing);
        }
        if let Some(flaw) = &flaw {
            out.complain(&entry.place, &flaws::reason(settings.language, flaw));
        }
        Ok(flaw.as_ref().map_or(Status::Solved, Flaw::status))
    })
}
