use std::collections::VecDeque;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal, Write};
use std::num::NonZeroU64;
use std::ops::RangeInclusive;
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::output::Output;
use super::{Format, Settings, Verdict, names, sheet, table};
use crate::brute::Engine;
use crate::diagnose::Status;
use crate::generate::{
    self, BadRequest, Criteria, Generated, LongShot, Repeats, Request, Shape, Share, Symmetry,
};
use crate::rate::SeRange;
use crate::render::csv::Columns;
use crate::render::html::sheet::Item;
use crate::render::json::Record;
use crate::render::terminal::{self, Block};
use crate::step::{Grade, Technique};
use crate::words::{Language, Role, Sentence, generating};

/// The fields of a new puzzle's record.
const COLUMNS: [&str; 6] = ["status", "puzzle", "solution", "grade", "hardest", "seed"];

/// Make new puzzles
///
/// Each has exactly one solution. Without --clues, no given can go without breaking that or the
/// symmetry. Puzzles are written as they are found, so Ctrl-C loses none. --size, --rules and
/// --regions choose the grid; --regions random draws new boxes for each puzzle.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sudoku generate --grade medium            One puzzle
  sudoku generate --needs x-wing --count 5  An X-Wing and nothing harder
  sudoku generate --grade easy --clues 45   For a beginner
  sudoku generate --size 4 --count 12       For children
  sudoku generate --rules diagonal          A Sudoku X
  sudoku generate --size 7 --regions random A jigsaw
  sudoku generate --se 4-5.5                By Sudoku Explainer rating
  sudoku generate --grade easy,medium,hard --count 12
  sudoku generate --seed 7 --count 1000 --symmetry none > many.txt
  sudoku generate --grade easy --count 6 --format html > sheet.html")]
pub struct Args {
    /// How many puzzles [default: 1, or one for each grade]
    #[arg(long, value_name = "N")]
    count: Option<NonZeroU64>,
    /// The rows and columns; 5 and 7 need --regions [default: 9, or that of the map]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = names::one_of([4, 5, 6, 7, 8, 9], |size| ["4", "5", "6", "7", "8", "9"][size - 4]))]
    size: Option<usize>,
    /// Only puzzles of this grade; several, such as easy,medium, get equal shares in that order
    #[arg(long, value_name = "LIST", ignore_case = true, value_delimiter = ',')]
    #[arg(value_parser = names::one_of(Grade::ALL, Grade::name))]
    grade: Vec<Grade>,
    /// Only puzzles that need this technique and none later on the ladder
    #[arg(long, value_name = "NAME", value_parser = names::technique)]
    needs: Option<Technique>,
    /// Only classic puzzles with this Sudoku Explainer rating, such as 4.2 or 2.6-4
    #[arg(long, value_name = "A-B", value_parser = names::se)]
    se: Option<SeRange>,
    /// The number of givens, such as 45 or 30-35; some may then be spare
    #[arg(long, value_name = "N|A-B", value_parser = names::clues)]
    clues: Option<RangeInclusive<usize>>,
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

impl Args {
    fn shares(&self, settings: &Settings) -> Result<Vec<Share>, BadRequest> {
        let rules = settings.rules.unwrap_or_default();
        let criteria = Criteria {
            shape: Shape::new(self.size, rules, settings.regions.as_deref())?,
            symmetry: self.symmetry,
            grade: None,
            needs: self.needs,
            se: self.se.clone(),
            clues: self.clues.clone(),
        };
        generate::shares(&criteria, &self.grade, self.count.map(NonZeroU64::get))
    }
}

pub fn run(args: &Args, settings: &Settings) -> anyhow::Result<Verdict> {
    let language = settings.language;
    settings.format_among(&Format::ALL_BUT_SVG)?;
    let mut sheet = args.sheet.start(settings)?;
    let shares = args
        .shares(settings)
        .map_err(|bad| anyhow::anyhow!(generating::bad_request(language, bad)))?;
    let wanted = shares.iter().map(|share| share.count).sum();
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let layout_columns = [
        ("rules", settings.rules.is_some()),
        ("regions", settings.regions.is_some()),
    ];
    let mut columns = COLUMNS.to_vec();
    columns.extend(
        layout_columns
            .iter()
            .filter_map(|&(name, is_asked)| is_asked.then_some(name)),
    );
    let settings = &table::with_columns(Columns::new(None, &columns, false), settings)?;
    let for_a_reader = wanted == 1 && io::stdout().is_terminal();
    let format = settings.format.unwrap_or(if for_a_reader {
        Format::Text
    } else {
        Format::Line
    });
    let mut progress = Progress::new(language, wanted);
    if let Some(cause) = shares.iter().find_map(|share| share.request.long_shot()) {
        progress.warn(Some(cause));
    }
    let mut search = Search::new(shares, seed, settings);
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
                Format::Line | Format::Svg => out.line(puzzle.layout.line(&puzzle.givens)),
                Format::Html => out.print(sheet.add(item(language, &puzzle))),
            }
        }
        if out.size() > 0 {
            progress.suspend(|| out.flush())?;
        }
        progress.show(found, search.tried);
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
    let grid = terminal::grid(&puzzle.layout, &puzzle.givens, puzzle.givens.filled());
    Block::from_iter(heading)
        .above(grid)
        .lowered(usize::from(number > 1))
}

fn item(language: Language, puzzle: &Generated) -> Item {
    let grade = Sentence::of(language, puzzle.hardest().grade());
    Item::solved(puzzle.puzzle(), puzzle.solution, grade)
}

fn record(puzzle: &Generated, seed: u64) -> Record {
    let hardest = puzzle.hardest();
    Record::new(Status::Solved, &puzzle.puzzle())
        .text("solution", puzzle.layout.spell(&puzzle.solution))
        .text("grade", hardest.grade().name())
        .text("hardest", hardest)
        .field("seed", seed)
}

/// Goes through the batches of a seed for each share in turn, one for each thread at a time.
struct Search {
    /// What is still to be found.
    shares: VecDeque<Share>,
    seed: u64,
    /// How many are done for the first share.
    batches: u64,
    tried: u64,
    engines: Vec<Engine>,
    repeats: Repeats,
}

impl Search {
    fn new(shares: Vec<Share>, seed: u64, settings: &Settings) -> Self {
        let engines = (0..settings.threads()).map(|_| settings.engine());
        Self {
            shares: shares.into(),
            seed,
            batches: 0,
            tried: 0,
            engines: engines.collect(),
            repeats: Repeats::default(),
        }
    }

    fn next_round(&mut self) -> Vec<Generated> {
        let Some(mut share) = self.shares.pop_front() else {
            return Vec::new();
        };
        let found = self.next_batches(&share.request).into_iter();
        let fresh = found.filter(|puzzle| self.repeats.admit(puzzle));
        let puzzles: Vec<_> = fresh.take(share.count as usize).collect();
        if (puzzles.len() as u64) < share.count {
            share.count -= puzzles.len() as u64;
            self.shares.push_front(share);
        } else {
            self.batches = 0;
        }
        puzzles
    }

    fn next_batches(&mut self, request: &Request) -> Vec<Generated> {
        let (seed, first) = (self.seed, self.batches);
        self.batches += self.engines.len() as u64;
        self.tried += self.engines.len() as u64 * request.batch_size();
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
    /// The number found, and since when.
    last_find: (u64, Instant),
    has_warned: bool,
    bar: Option<ProgressBar>,
}

impl Progress {
    const LONG: Duration = Duration::from_secs(1);

    /// After so long without a find, a request is a long shot, foreseen or not.
    const FRUITLESS: Duration = Duration::from_secs(10);

    fn new(language: Language, wanted: u64) -> Self {
        Self {
            language,
            wanted,
            start: Instant::now(),
            last_find: (0, Instant::now()),
            has_warned: false,
            bar: None,
        }
    }

    /// Also where standard error is no terminal.
    fn warn(&mut self, cause: Option<LongShot>) {
        self.has_warned = true;
        let warning = generating::long_shot(self.language, cause);
        // A warning that nobody listens to must not stop the search.
        let _ = self.suspend(|| writeln!(io::stderr(), "{warning}"));
    }

    fn show(&mut self, found: u64, tried: u64) {
        if found > self.last_find.0 {
            self.last_find = (found, Instant::now());
        } else if !self.has_warned && self.last_find.1.elapsed() > Self::FRUITLESS {
            self.warn(None);
        }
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
