use std::ffi::OsString;

use clap::ValueEnum;

use super::output::Output;
use super::stream::{self, Entry, Source};
use super::{Format, Settings, Verdict, batch, explain, mine, names, page, sheet, table};
use crate::board::{CellSet, Grid};
use crate::checker::Unproved;
use crate::diagnose::{Proper, Status};
use crate::render::json::Record;
use crate::solve::{self, Options};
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
    order: Order,
    /// Find the least to read, or always take the first technique that applies
    #[arg(long, default_value = "short")]
    path: Path,
    #[command(flatten)]
    allowed: names::Allowed,
    #[command(flatten)]
    sheet: sheet::Args,
}

#[derive(Clone, Copy, ValueEnum)]
enum Order {
    Human,
    Computer,
}

#[derive(Clone, Copy, ValueEnum)]
enum Path {
    Short,
    Plain,
}

impl Args {
    fn options(&self) -> Options {
        Options {
            order: match self.order {
                Order::Human => solve::Order::Human,
                Order::Computer => solve::Order::Computer,
            },
            path: match self.path {
                Path::Short => solve::Path::Short,
                Path::Plain => solve::Path::Plain,
            },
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
        Format::Json | Format::Csv => stream::each(source, settings, |entry, out| {
            json(entry, options, settings, out)
        }),
        // The full ladder finishes every proper puzzle, so no step has to be found.
        Format::Line if options.techniques == TechniqueSet::ALL => {
            batch::run(source, settings, batch::Answer::Solution, 2)
        }
        Format::Line | Format::Svg => stream::each(source, settings, |entry, out| {
            line(entry, options, settings, out)
        }),
    }
}

fn json(
    entry: &Entry,
    options: Options,
    settings: &Settings,
    out: &mut Output,
) -> Result<Status, Status> {
    let puzzle = out.readable(entry, Format::Json)?;
    let Proper { grid, solution } = out.proper(entry, Format::Json)?;
    // A table has no column for the steps.
    let explanation = settings
        .columns
        .is_none()
        .then(|| solve::explain(&grid, options))
        .transpose()
        .map_err(|step| out.unproved(entry, &step, Format::Json))?;
    let empty = match &explanation {
        Some(told) => told.end.empty_cells(),
        None => {
            left_empty(&grid, options).map_err(|step| out.unproved(entry, &step, Format::Json))?
        }
    };
    let (status, mut record) = match empty.len() {
        0 => (
            Status::Solved,
            Record::new(Status::Solved, puzzle).text("solution", puzzle.layout.spell(&solution)),
        ),
        empty => {
            let record = Record::new(Status::Stuck, puzzle).message(flaws::stuck(
                settings.language,
                empty,
                grid.layout(),
            ));
            (Status::Stuck, record)
        }
    };
    if let Some(explanation) = explanation {
        record = record.steps(settings.language, explanation.turns());
    }
    out.record(record);
    Ok(status)
}

fn line(
    entry: &Entry,
    options: Options,
    settings: &Settings,
    out: &mut Output,
) -> Result<Status, Status> {
    let Proper { grid, solution } = out.proper(entry, Format::Line)?;
    let empty =
        left_empty(&grid, options).map_err(|step| out.unproved(entry, &step, Format::Line))?;
    if empty.any() {
        out.line(Status::Stuck);
        out.complain(
            &entry.place,
            &flaws::stuck(settings.language, empty.len(), grid.layout()),
        );
        return Ok(Status::Stuck);
    }
    out.line(grid.layout().spell(&solution));
    Ok(Status::Solved)
}

/// The cells that the allowed techniques do not fill.
fn left_empty(grid: &Grid, options: Options) -> Result<CellSet, Unproved> {
    // Only the end matters, so no explanation is needed to know that the short path gets there.
    let finishes = || solve::hardest(grid, solve::usable(grid, options.techniques)).is_some();
    match options.path {
        _ if options.techniques == TechniqueSet::ALL => Ok(CellSet::EMPTY),
        solve::Path::Short if finishes() => Ok(CellSet::EMPTY),
        _ => Ok(solve::explain(grid, options)?.end.empty_cells()),
    }
}
