use std::ffi::OsString;

use super::exit::Verdict;
use super::output::{Output, Reported};
use super::place::Entry;
use super::settings::{Format, Settings};
use super::stream::{self, Source};
use super::{batch, explain, mine, names, page, sheet, table};
use crate::diagnose::{Proper, Status};
use crate::render::json;
use crate::solve::{self, Options, Order, Path};
use crate::step::TechniqueSet;
use crate::words::problems::flaws;

/// Solve puzzles and explain the way
///
/// A puzzle given as an argument, or a single puzzle at a terminal, is explained step by step.
/// Otherwise each puzzle gets one line: its solution, or a word for what is wrong with it.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sudoku solve --explain monday.txt     Explain the puzzle in a file
  sudoku solve --why r9c3 monday.txt    Explain one cell
  sudoku solve many.txt > solved.txt    Solve millions, on all cores
  sudoku solve --format json --techniques all,-uniqueness many.txt
  sudoku solve --format html monday.txt > monday.html")]
pub struct Args {
    #[arg(value_name = "INPUT", help = stream::INPUT_HELP)]
    inputs: Vec<OsString>,
    #[command(flatten)]
    mine: mine::Args,
    #[command(flatten)]
    explain: explain::Args,
    /// Play singles as a person scanning boxes does, or in waves as a computer does
    #[arg(long, default_value = "human")]
    #[arg(value_parser = names::named([("human", Order::Human), ("computer", Order::Computer)]))]
    order: Order,
    /// Find the least to read, or always take the first technique that applies
    #[arg(long, default_value = "short")]
    #[arg(value_parser = names::named([("short", Path::Short), ("plain", Path::Plain)]))]
    path: Path,
    #[command(flatten)]
    allowed: names::Allowed,
    #[command(flatten)]
    sheet: sheet::Args,
}

impl Args {
    fn options(&self) -> Options {
        Options {
            order: self.order,
            path: self.path,
            techniques: self.allowed.set(),
        }
    }
}

pub fn run(args: &Args, settings: &Settings) -> anyhow::Result<Verdict> {
    settings.format_among(&Format::ALL_BUT_SVG)?;
    let sheet = args.sheet.start(settings)?;
    let mut source = Source::new(&args.inputs, settings);
    if args.mine.is_given() {
        args.mine.check(args.inputs.first(), settings)?;
        source.replace_only(|entry| args.mine.applied(entry, settings))?;
    }
    let settings = &table::begin(&mut source, &["solution"], settings)?;
    let options = args.options();
    let format = settings.format.unwrap_or_else(|| {
        let for_a_reader = args.explain.asks_for_text() || source.is_for_a_reader();
        if for_a_reader {
            Format::Text
        } else {
            Format::Line
        }
    });
    match format {
        Format::Text => explain::run(&args.explain, source, options, settings),
        Format::Html => page::run(
            &args.explain,
            sheet,
            args.sheet.given(),
            source,
            options,
            settings,
        ),
        // The full ladder finishes every proper puzzle, so no step has to be found.
        Format::Line if options.techniques == TechniqueSet::ALL => {
            batch::run(source, settings, batch::Answer::Solution, 2)
        }
        _ => stream::each(source, settings, |entry, out| {
            result(entry, format, options, settings, out)
        }),
    }
}

/// As a line or a record.
fn result(
    entry: &Entry,
    format: Format,
    options: Options,
    settings: &Settings,
    out: &mut Output,
) -> Result<Status, Reported> {
    let (language, puzzle) = (settings.language, out.readable(entry, format)?);
    let Proper { grid, solution } = out.proper(entry, format)?;
    // A table has no column for the steps.
    let has_steps = format == Format::Json && settings.columns.is_none();
    let explained = match has_steps {
        true => solve::explain(&grid, options).map(|steps| (steps.end.empty_cells(), Some(steps))),
        false => solve::left_empty(&grid, options).map(|empty| (empty, None)),
    };
    let (empty, steps) = explained.map_err(|step| out.unproved(entry, &step, format))?;
    if format == Format::Json {
        out.record(json::solved(
            language,
            puzzle,
            &solution,
            empty,
            steps.as_ref(),
        ));
    } else if empty.any() {
        out.line(Status::Stuck);
        out.complain(
            &entry.place,
            &flaws::stuck(language, empty.len(), grid.layout()),
        );
    } else {
        out.line(grid.layout().spell(&solution));
    }
    Ok(if empty.any() {
        Status::Stuck
    } else {
        Status::Solved
    })
}
