use std::ffi::OsString;

use super::exit::Verdict;
use super::progress::with_progress;
use super::settings::{Format, Settings};
use super::{explain, mine, names, stream};
use crate::diagnose::{self, Flaw, Status};
use crate::render::json;
use crate::render::terminal::{self, Block};
use crate::solve;
use crate::step::{Technique, TechniqueSet};
use crate::words::problems::flaws;
use crate::words::steps::notation;
use crate::words::{Role, position};

/// List the steps open in a position, applying none
///
/// While easier steps are open, the text leaves out forcing chains, nets and trials, unless
/// --techniques is given.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sudoku steps monday.txt
  sudoku steps --format line monday.txt
  sudoku steps --techniques fish --format json monday.txt")]
pub struct Args {
    #[arg(help = stream::INPUT_HELP)]
    input: Option<OsString>,
    #[command(flatten)]
    mine: mine::Args,
    #[command(flatten)]
    allowed: names::Allowed,
    /// Draw no pictures, and write each step as one line of forum notation
    #[arg(long)]
    brief: bool,
    /// Give every trial its whole proof instead of an outline
    #[arg(long)]
    steps: bool,
}

pub fn run(args: &Args, settings: &Settings) -> anyhow::Result<Verdict> {
    let format = settings.format_among(&[Format::Text, Format::Line, Format::Json])?;
    let language = settings.language;
    let entry = args.mine.read_with(args.input.as_ref(), settings)?;
    stream::one(&entry, settings, |entry, out| {
        let puzzle = out.readable(entry, format)?;
        let (grid, flaw) = diagnose::solvable(puzzle)
            .map_err(|flaw| out.improper(&entry.place, puzzle, &flaw, format))?;
        let status = flaw.as_ref().map_or(Status::Solved, Flaw::status);
        let mut open = |techniques| {
            with_progress(settings, || solve::open_steps(&grid, techniques))
                .map_err(|step| out.unproved(entry, &step, format))
        };
        // There are nearly always dozens of suppositions, which would bury the patterns.
        let easier = match format == Format::Text && args.allowed.techniques.is_none() {
            true => open(TechniqueSet::up_to(Technique::PatternOverlay))?,
            false => Vec::new(),
        };
        let (steps, left_out) = match easier.is_empty() {
            true => (open(args.allowed.set())?, None),
            false => (easier, Some(position::suppositions_left_out(language))),
        };
        let lines = steps.iter().map(|step| notation(step, &grid));
        if format == Format::Line {
            lines.for_each(|line| out.line(line));
            flaw.inspect(|flaw| out.complain(&entry.place, &flaws::reason(language, flaw)));
            return Ok(status);
        }
        if format == Format::Text {
            let listing = match args.brief && !steps.is_empty() {
                true => lines
                    .map(|line| Block::from(Role::Plain.text(line)))
                    .collect(),
                false => terminal::open_steps(language, &grid, &steps, explain::detail(args.steps)),
            };
            let top = Block::prose(flaw.map(|_| position::several_solutions(language)));
            out.show(Block::stacked([top.above(listing), Block::prose(left_out)]));
            return Ok(status);
        }
        out.record(json::steps(language, puzzle, &grid, &steps, flaw.as_ref()));
        Ok(status)
    })
}
