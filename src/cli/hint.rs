use std::ffi::OsString;

use clap::builder::{RangedU64ValueParser, TypedValueParser};
use sudoku::internal::diagnose::Status;
use sudoku::internal::hint::{self, Level};
use sudoku::internal::render;
use sudoku::internal::render::json::Record;
use sudoku::internal::render::terminal::{Block, WIDTH};
use sudoku::internal::words::hints;

use super::{Format, Settings, Verdict, explain, stream};

/// Give the next nudge, after checking your own digits
///
/// Mistakes come first. If there are none, the hint leads to the easiest next
/// digit. Each level adds a little:
///
/// 1  Where to look, or that there is a mistake
/// 2  What to ask yourself there, or the mistake's box
/// 3  The argument short of its digit, or the mistake's cell
/// 4  The digit
#[derive(clap::Args)]
#[command(
    verbatim_doc_comment,
    after_help = "\
Examples:
  sudoku hint monday.txt                            Where do I start?
  sudoku hint monday.txt --mine mine.txt            Am I right, and what next?
  sudoku hint monday.txt --mine mine.txt --level 4  Just tell me"
)]
pub struct Args {
    #[arg(help = stream::INPUT_HELP)]
    input: Option<OsString>,
    /// Your grid so far, in any form that INPUT can have, pencil marks included
    #[arg(long, value_name = "GRID", allow_hyphen_values = true)]
    mine: Option<OsString>,
    /// How much to give away, 1 to 4 [default: 1; in JSON, 4]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=4).map(|number| Level::ALL[number - 1]))]
    level: Option<Level>,
    /// Give a trial its whole proof instead of an outline
    #[arg(long)]
    steps: bool,
}

pub fn run(args: &Args, settings: &Settings) -> anyhow::Result<Verdict> {
    let language = settings.language;
    let format = settings.format_among(&[Format::Text, Format::Json])?;
    let is_stdin = |input: &OsString| input == "-";
    if args.input.as_ref().is_none_or(is_stdin) && args.mine.as_ref().is_some_and(is_stdin) {
        anyhow::bail!(hints::both_from_stdin(language));
    }
    stream::one(args.input.as_ref(), settings, |entry, out| {
        let puzzle = out.readable(entry, format)?;
        let mine = args.mine.as_ref().map(|mine| read_mine(mine, settings));
        let mine = mine
            .as_ref()
            .map(|mine| out.readable(mine, format))
            .transpose()?;
        let hint = stream::with_progress(settings, || hint::hint(puzzle, mine));
        let hint = hint.map_err(|error| {
            let flaw = match error {
                hint::Error::Improper(flaw) => flaw,
                hint::Error::Unproved(step) => return out.unproved(entry, &step, format),
            };
            let status = out.improper(&entry.place, puzzle, &flaw, format);
            if format == Format::Text && mine.is_none() && status != Status::Multiple {
                out.print(
                    Block::wrapped(&hints::try_mine(language), WIDTH).paint(settings.style()),
                );
            }
            status
        })?;
        if format == Format::Json {
            let (record, level) = (
                Record::new(Status::Solved, puzzle),
                args.level.unwrap_or(Level::Answer),
            );
            out.record(render::hint::json(record, language, &hint, level));
        } else {
            let level = args.level.unwrap_or(Level::Nudge);
            let text = render::hint::text(language, &hint, level, explain::detail(args.steps));
            out.print(text.paint(settings.style()));
        }
        Ok(Status::Solved)
    })
}

fn read_mine(input: &OsString, settings: &Settings) -> stream::Entry {
    let mut entry = stream::read_one(Some(input), settings);
    // An error must say which of the two grids it is about.
    entry.place.file.get_or_insert_with(|| "--mine".into());
    entry
}
