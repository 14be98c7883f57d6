use std::ffi::OsString;

use clap::builder::{RangedU64ValueParser, TypedValueParser};

use super::exit::Verdict;
use super::progress::with_progress;
use super::settings::{Format, Settings};
use super::{explain, mine, stream};
use crate::diagnose::Status;
use crate::hint::{self, Level};
use crate::render;
use crate::render::terminal::Block;
use crate::words::hints;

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
  sudoku hint monday.txt --mine mine.txt --level 4  Just tell me
  sudoku hint monday.txt --mine 'r2c2=2 r8c8=6'     Your digits as moves

One grid can hold both: a plus marks each digit of your own, as in +5.
  sudoku hint .8.....2.2...8...9..1.4.3..35......4..2139..8..96+5..3.1..2......2...7.1....8.574."
)]
pub struct Args {
    #[arg(help = stream::INPUT_HELP)]
    input: Option<OsString>,
    #[command(flatten)]
    mine: mine::Args,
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
    args.mine.check(args.input.as_ref(), settings)?;
    let entry = stream::read_one(args.input.as_ref(), settings);
    let mine = entry
        .puzzle
        .as_ref()
        .ok()
        .map(|puzzle| args.mine.read(puzzle, settings));
    let mine = mine.transpose()?.flatten();
    stream::one(&entry, settings, |entry, out| {
        let puzzle = out.readable(entry, format)?;
        let mine = mine
            .as_ref()
            .map(|mine| out.readable(mine, format))
            .transpose()?;
        let hint = with_progress(settings, || hint::hint(puzzle, mine));
        let hint = hint.map_err(|error| {
            let flaw = match error {
                hint::Error::Improper(flaw) => flaw,
                hint::Error::Unproved(step) => return out.unproved(entry, &step, format),
            };
            let reported = out.improper(&entry.place, puzzle, &flaw, format);
            if format == Format::Text && mine.is_none() && reported.0 != Status::Multiple {
                out.show(Block::prose([hints::try_mine(language)]));
            }
            reported
        })?;
        if format == Format::Json {
            let level = args.level.unwrap_or(Level::Answer);
            out.record(render::hint::record(language, puzzle, &hint, level));
        } else {
            let level = args.level.unwrap_or(Level::Nudge);
            let text = render::hint::text(language, &hint, level, explain::detail(args.steps));
            out.show(text);
        }
        Ok(Status::Solved)
    })
}
