use std::ffi::OsString;
use std::num::NonZeroU64;

use super::exit::Verdict;
use super::settings::{Format, Settings};
use super::stream::{self, Source};
use super::verify::Verifier;
use super::{batch, table};
use crate::diagnose::{self, Contradiction, Diagnosis, Flaw, Status};
use crate::render::terminal::Block;
use crate::render::{json, problems};
use crate::words::problems::{spare, supplied};

/// Tell whether puzzles are proper, and if not, why
///
/// A proper puzzle has exactly one solution; the report names any givens that it could spare.
/// For any other, it shows what is wrong and lists every change to one given, and every move of
/// one to a neighbouring cell, that makes it proper. If it would be proper as a diagonal Sudoku or
/// a windoku, it names the --rules. The report is the default for a puzzle given as an
/// argument, or a single puzzle at a terminal. Otherwise each puzzle gets one word.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sudoku check --explain typo.txt     Find the mistyped given
  sudoku check --explain mine.txt     Which givens could go?
  sudoku check many.txt | uniq -c     Check a collection
  sudoku check --verify book.csv      Compare its column of solutions too
  sudoku check --format json --limit 1000000 sparse.txt")]
pub struct Args {
    #[arg(value_name = "INPUT", help = stream::INPUT_HELP)]
    inputs: Vec<OsString>,
    /// Count solutions up to N [default: 1000; 2 in the line format]
    #[arg(long, value_name = "N")]
    limit: Option<NonZeroU64>,
    /// Also compare each supplied solution; one that is wrong or missing gets the status 'wrong'
    #[arg(long)]
    verify: bool,
}

pub fn run(args: &Args, settings: &Settings) -> anyhow::Result<Verdict> {
    let mut source = Source::new(&args.inputs, settings).with_solutions();
    let settings = &table::begin(&mut source, &["solutions"], settings)?;
    let verifier = Verifier::new(settings.language, args.verify);
    let verdict = check(args, source, &verifier, settings)?;
    verifier.finish();
    Ok(verdict)
}

fn check(
    args: &Args,
    mut source: Source,
    verifier: &Verifier,
    settings: &Settings,
) -> anyhow::Result<Verdict> {
    let format = match settings.format {
        None if source.is_for_a_reader() => Format::Text,
        _ => settings.format_among(&[Format::Line, Format::Text, Format::Json, Format::Csv])?,
    };
    let limit = args.limit.map(NonZeroU64::get);
    if format == Format::Line {
        return batch::run(
            source,
            settings,
            batch::Answer::Status(verifier),
            limit.unwrap_or(2).max(2),
        );
    }
    let limit = limit.unwrap_or(Diagnosis::USUAL_LIMIT);
    let several = format == Format::Text && !source.is_single();
    stream::each(source, settings, |entry, out| {
        let puzzle = out.readable(entry, format)?;
        let diagnosis = Diagnosis::of(puzzle, limit, out.engine());
        let place = several.then(|| entry.place.to_string());
        let supplied = entry.extras.solution.as_ref();
        let is_compared = diagnosis.is_none() && (verifier.is_strict || supplied.is_some());
        if let Some(Ok(proper)) = is_compared.then(|| diagnose::examine(puzzle))
            && let Some(fault) = verifier.fault(supplied, &proper.solution.to_ascii())
        {
            let verdict = supplied::verdict(settings.language, fault);
            if format == Format::Json {
                out.record(json::wrong(puzzle, verdict));
            } else {
                out.show(problems::headline(verdict, place.as_deref()));
            }
            return Ok(Status::Wrong);
        }
        // A table has no column for a list.
        let lists_spare = diagnosis.is_none() && settings.columns.is_none();
        let spare = lists_spare
            .then(|| diagnose::spare_givens(puzzle, out.engine()))
            .flatten();
        if format == Format::Json {
            match &diagnosis {
                Some(found) => out.record(json::improper(settings.language, puzzle, found, limit)),
                None => out.record(json::proper(puzzle, spare.unwrap_or_default())),
            }
        } else {
            let is_unsolvable = diagnosis
                .as_ref()
                .is_some_and(|found| found.flaw == Flaw::Unsolvable);
            let contradiction = is_unsolvable.then(|| Contradiction::find(puzzle)).flatten();
            let report = problems::check(
                settings.language,
                puzzle,
                diagnosis.as_ref(),
                contradiction.as_ref(),
                place.as_deref(),
            );
            out.show(report);
            if let Some(spare) = spare {
                let summary = spare::summary(settings.language, puzzle.given_cells(), spare);
                out.show(Block::prose([summary]));
            }
        }
        Ok(diagnosis.map_or(Status::Solved, |diagnosis| diagnosis.flaw.status()))
    })
}
