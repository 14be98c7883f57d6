use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal, Write};
use std::num::NonZeroU64;
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use sudoku::internal::brute::Engine;
use sudoku::internal::diagnose::Status;
use sudoku::internal::generate::{self, BATCH, Generated, Request, Symmetry};
use sudoku::internal::render::csv::Columns;
use sudoku::internal::render::html::sheet::Item;
use sudoku::internal::render::json::Record;
use sudoku::internal::render::terminal::{self, Block};
use sudoku::internal::step::{Grade, Technique};
use sudoku::internal::words::{Language, Role, Sentence, generating};

use super::output::Output;
use super::{Format, Settings, Verdict, names, sheet, table};

/// The fields of a new puzzle's record.
const COLUMNS: [&str; 6] = ["status", "puzzle", "solution", "grade", "hardest", "seed"];

/// Make new puzzles
///
/// Each has exactly one solution and no given, or symmetric pair of givens, to spare. Puzzles
/// are written as they are found, so Ctrl-C loses none.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sudoku generate --grade medium            One puzzle
  sudoku generate --needs x-wing --count 5  An X-Wing and nothing harder
  sudoku generate --seed 7 --count 1000 --symmetry none > many.txt
  sudoku generate --grade easy --count 6 --format html > sheet.html")]
pub struct Args {
    /// How many puzzles
    #[arg(long, value_name = "N", default_value = "1")]
    count: NonZeroU64,
    /// Only puzzles of this grade
    #[arg(long, value_name = "NAME", ignore_case = true)]
    #[arg(value_parser = names::one_of(Grade::ALL, Grade::name))]
    grade: Option<Grade>,
    /// Only puzzles that need this technique and none later on the ladder
    #[arg(long, value_name = "NAME", value_parser = names::technique)]
    needs: Option<Technique>,
    /// The symmetry of the pattern of givens
    #[arg(
        long,
        value_name = "NAME",
        ignore_case = true,
        default_value = "half-turn"
    )]
    #[arg(value_parser = names::one_of(Symmetry::ALL, Symmetry::name))]
    symmetry: Symmetry,
    /// The same seed gives the same puzzles everywhere [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    sheet: sheet::Args,
}

pub fn run(args: &Args, settings: &Settings) -> anyhow::Result<Verdict> {
    let language = settings.language;
    settings.format_among(&Format::ALL_BUT_SVG)?;
    let mut sheet = args.sheet.start(settings)?;
    let request = Request::new(args.symmetry, args.grade, args.needs)
        .map_err(|bad| anyhow::anyhow!(generating::bad_request(language, bad)))?;
    let (wanted, seed) = (args.count.get(), args.seed.unwrap_or_else(fresh_seed));
    let settings = &table::with_columns(Columns::new(None, &COLUMNS, false), settings)?;
    let for_a_reader = wanted == 1 && io::stdout().is_terminal();
    let format = settings.format.unwrap_or(if for_a_reader {
        Format::Text
    } else {
        Format::Line
    });
    let mut progress = Progress::new(language, wanted);
    if let Some(needs) = args.needs.filter(|_| request.is_long_shot()) {
        // A warning that nobody listens to must not stop the search.
        let _ = writeln!(
            io::stderr(),
            "{}",
            generating::long_shot(language, needs.name())
        );
    }
    let mut search = Search::new(request, seed, settings);
    let mut out = Output::new(settings);
    let mut found = 0;
    while found < wanted {
        for (number, puzzle) in (found + 1..=wanted).zip(search.next_round()) {
            found = number;
            match format {
                Format::Json | Format::Csv => out.record(record(&puzzle, seed)),
                Format::Text => {
                    out.print(drawn(language, &puzzle, number, seed).paint(settings.style()))
                }
                Format::Line | Format::Svg => out.line(puzzle.givens),
                Format::Html => out.print(sheet.add(item(language, &puzzle))),
            }
        }
        if out.size() > 0 {
            progress.suspend(|| out.flush())?;
        }
        progress.show(found, search.batches * BATCH);
    }
    progress.finish();
    // In any other format the sheet is empty, and adds nothing.
    out.print(sheet.finish());
    Ok(out.flush()?)
}

/// Short enough to type again, and to survive as a number in JSON.
fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) >> 24
}

/// Its words are comments, so that the output can be read again.
fn drawn(language: Language, puzzle: &Generated, number: u64, seed: u64) -> Block {
    let comment = |text| Block::from(Sentence::join([Role::Faint.text('#'), text], " "));
    let heading = generating::heading(language, puzzle, number, seed).map(comment);
    let grid = terminal::grid(&puzzle.givens, puzzle.givens.filled());
    Block::from_iter(heading)
        .above(grid)
        .lowered(usize::from(number > 1))
}

fn item(language: Language, puzzle: &Generated) -> Item {
    let grade = Sentence::of(language, puzzle.hardest().grade());
    Item::solved(puzzle.givens.into(), puzzle.solution, grade)
}

fn record(puzzle: &Generated, seed: u64) -> Record {
    let hardest = puzzle.hardest();
    Record::new(Status::Solved, &puzzle.givens.into())
        .text("solution", puzzle.solution)
        .text("grade", hardest.grade().name())
        .text("hardest", hardest)
        .field("seed", seed)
}

/// Goes through the batches of a seed, one for each thread at a time.
struct Search {
    request: Request,
    seed: u64,
    /// How many are done.
    batches: u64,
    engines: Vec<Engine>,
}

impl Search {
    fn new(request: Request, seed: u64, settings: &Settings) -> Self {
        let engines = (0..settings.threads()).map(|_| settings.engine());
        Self {
            request,
            seed,
            batches: 0,
            engines: engines.collect(),
        }
    }

    fn next_round(&mut self) -> Vec<Generated> {
        let (request, seed, first) = (&self.request, self.seed, self.batches);
        self.batches += self.engines.len() as u64;
        let mut jobs = (first..)
            .zip(&mut self.engines)
            .map(|(number, engine)| move || generate::batch(request, seed, number, engine));
        thread::scope(|scope| {
            let own = jobs.next();
            let others: Vec<_> = jobs.map(|job| scope.spawn(job)).collect();
            let mut puzzles = own.map(|mut job| job()).unwrap_or_default();
            for other in others {
                puzzles.extend(other.join().expect("generating does not panic"));
            }
            puzzles
        })
    }
}

/// A line on standard error, at a terminal and once the search is taking long.
struct Progress {
    language: Language,
    wanted: u64,
    start: Instant,
    bar: Option<ProgressBar>,
}

impl Progress {
    const LONG: Duration = Duration::from_secs(1);

    fn new(language: Language, wanted: u64) -> Self {
        Self {
            language,
            wanted,
            start: Instant::now(),
            bar: None,
        }
    }

    fn show(&mut self, found: u64, tried: u64) {
        if self.bar.is_none() && found < self.wanted && self.start.elapsed() > Self::LONG {
            let style = ProgressStyle::with_template("{msg}").expect("the template is valid");
            self.bar = Some(ProgressBar::no_length().with_style(style));
        }
        if let Some(bar) = &self.bar {
            let seconds = self.start.elapsed().as_secs();
            let news = generating::progress(self.language, found, self.wanted, tried, seconds);
            bar.set_message(news.to_string());
        }
    }

    /// Makes room for other output to the terminal.
    fn suspend<T>(&self, write: impl FnOnce() -> T) -> T {
        match &self.bar {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }

    fn finish(self) {
        if let Some(bar) = self.bar {
            bar.finish_and_clear();
        }
    }
}
