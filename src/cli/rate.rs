use std::ffi::OsString;

use sudoku::internal::diagnose::{self, Status};
use sudoku::internal::rate;
use sudoku::internal::render::rating;
use sudoku::internal::step::{Grade, Technique, TechniqueSet};
use sudoku::internal::words::Role;
use sudoku::internal::words::problems::flaws;

use super::output::Output;
use super::stream::{self, Entry, Source};
use super::{Format, Settings, Verdict, explain, names, table};

/// The plain fields of a rating's record.
const COLUMNS: [&str; 6] = [
    "grade",
    "se",
    "minutes",
    "hardest",
    "hurdles",
    "extrapolated",
];

/// Rate how hard puzzles are
///
/// A puzzle given as an argument, or a single puzzle at a terminal, gets a short report.
/// Otherwise each gets a line: puzzle, grade, Sudoku Explainer rating, a typical player's
/// minutes, and the hardest technique needed.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sudoku rate --explain monday.txt      How hard, and how long?
  sudoku rate many.txt | sort -n -k3    By Sudoku Explainer rating
  sudoku rate --needs x-wing many.txt   An X-Wing and nothing harder
  sudoku rate --format csv book.csv     Add the ratings to a table
  sudoku rate --grade easy many.txt | cut -f1 > easy.txt")]
pub struct Args {
    #[arg(value_name = "INPUT", help = stream::INPUT_HELP)]
    inputs: Vec<OsString>,
    /// Keep only puzzles that need this technique and none later on the ladder
    #[arg(long, value_name = "NAME", value_parser = names::technique)]
    needs: Option<Technique>,
    /// Keep only puzzles of this grade
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = names::one_of(Grade::ALL, Grade::name))]
    grade: Option<Grade>,
}

impl Args {
    /// The techniques that may be a puzzle's hardest, if there is a filter.
    fn filter(&self) -> Option<TechniqueSet> {
        let matches = |rung: &Technique| {
            self.needs.is_none_or(|needs| needs == *rung)
                && self.grade.is_none_or(|grade| grade == rung.grade())
        };
        let rungs: Vec<_> = TechniqueSet::ALL.iter().filter(matches).collect();
        (self.needs.is_some() || self.grade.is_some()).then(|| TechniqueSet::of(&rungs))
    }
}

pub fn run(args: &Args, settings: &Settings) -> anyhow::Result<Verdict> {
    let mut source = Source::new(&args.inputs, settings);
    let settings = &table::begin(&mut source, &COLUMNS, settings)?;
    let format = match settings.format {
        None if source.is_for_a_reader() => Format::Text,
        _ => settings.format_among(&[Format::Line, Format::Text, Format::Json, Format::Csv])?,
    };
    let job = Job {
        settings,
        format,
        filter: args.filter(),
        with_headings: format == Format::Text && !source.is_single(),
    };
    stream::each(source, settings, |entry, out| job.rate(entry, out))
}

struct Job<'a> {
    settings: &'a Settings,
    format: Format,
    filter: Option<TechniqueSet>,
    with_headings: bool,
}

impl Job<'_> {
    fn rate(&self, entry: &Entry, out: &mut Output) -> Result<Status, Status> {
        let language = self.settings.language;
        // A bad puzzle matches no filter, so all it gets then is its reason on standard error.
        let puzzle = out.readable(entry, self.filter.map_or(self.format, |_| Format::Text))?;
        let proper = diagnose::examine(puzzle).map_err(|flaw| {
            if self.filter.is_some() {
                out.complain(&entry.place, &flaws::reason(language, &flaw));
                return flaw.status();
            }
            if self.format == Format::Line {
                out.print(format_args!("{}\t", puzzle.digits));
            }
            self.heading(entry, out);
            out.improper(&entry.place, puzzle, &flaw, self.format)
        })?;
        if let Some(rated) = rate::rate_if(&proper.grid, self.filter.unwrap_or(TechniqueSet::ALL)) {
            self.heading(entry, out);
            match self.format {
                Format::Line => out.line(rating::line(puzzle, &rated)),
                Format::Json | Format::Csv => out.record(rating::record(puzzle, &rated)),
                Format::Text | Format::Html | Format::Svg => {
                    out.print(rating::report(language, &rated).paint(self.settings.style()))
                }
            }
        }
        Ok(Status::Solved)
    }

    fn heading(&self, entry: &Entry, out: &mut Output) {
        if self.with_headings {
            let heading = explain::ruled_heading(Role::Plain.text(&entry.place), entry);
            out.print(heading.paint(self.settings.style()));
        }
    }
}
