use std::ffi::OsString;

use sudoku::internal::board::Grid;
use sudoku::internal::diagnose::{self, Flaw, Status};
use sudoku::internal::render::json::Record;
use sudoku::internal::render::terminal::{self, Block, WIDTH};
use sudoku::internal::solve;
use sudoku::internal::words::position;
use sudoku::internal::words::problems::flaws;

use super::{Format, Settings, Verdict, names, stream};

/// List the steps open in a position, applying none
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sudoku steps monday.txt
  sudoku steps --techniques fish --format json monday.txt")]
pub struct Args {
    #[arg(help = stream::INPUT_HELP)]
    input: Option<OsString>,
    #[command(flatten)]
    allowed: names::Allowed,
}

pub fn run(args: &Args, settings: &Settings) -> anyhow::Result<Verdict> {
    let format = settings.format_among(&[Format::Text, Format::Json])?;
    stream::one(args.input.as_ref(), settings, |entry, out| {
        let puzzle = out.readable(entry, format)?;
        let (grid, flaw) = match (diagnose::examine(puzzle), Grid::new(puzzle)) {
            (Ok(proper), _) => (proper.grid, None),
            (Err(Flaw::Multiple), Ok(grid)) => (grid, Some(Flaw::Multiple)),
            (Err(flaw), _) => return Err(out.improper(&entry.place, puzzle, &flaw, format)),
        };
        let status = flaw.as_ref().map_or(Status::Solved, Flaw::status);
        let steps = stream::with_progress(settings, || {
            solve::open_steps(&grid, args.allowed.techniques)
        })
        .map_err(|step| out.unproved(entry, &step, format))?;
        if format == Format::Text {
            let note = flaw
                .iter()
                .map(|_| Block::wrapped(&position::several_solutions(settings.language), WIDTH));
            let listing = terminal::open_steps(settings.language, &grid, &steps);
            out.print(
                note.collect::<Block>()
                    .above(listing)
                    .paint(settings.style()),
            );
            return Ok(status);
        }
        let mut record = Record::new(status, puzzle);
        if let Some(flaw) = &flaw {
            record = record.message(flaws::reason(settings.language, flaw));
        }
        out.record(record.steps(settings.language, steps.iter().map(|step| (&grid, step))));
        Ok(status)
    })
}
