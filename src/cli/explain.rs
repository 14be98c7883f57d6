//! The `text` output of `solve`.

use std::io::{self, IsTerminal};

use console::{Key, Term};
use sudoku::board::{Cell, Grid};
use sudoku::diagnose::Status;
use sudoku::render::terminal::{self, Block, WIDTH};
use sudoku::solve::{self, Options, Order};
use sudoku::words::story::{self, Detail, Story};
use sudoku::words::{Language, Role, Sentence};

use super::output::Output;
use super::stream::{self, Entry, Source};
use super::{Format, Settings, Verdict, names};

#[derive(clap::Args)]
#[group(id = "explanation")]
pub struct Args {
    /// Give every single a line with its reason
    #[arg(long)]
    pub steps: bool,
    /// Show only the steps that this cell's digit depends on
    #[arg(long, value_name = "CELL", value_parser = names::cell)]
    pub why: Option<Cell>,
    /// Show the human and the computer order side by side
    #[arg(long, conflicts_with_all = ["why", "order"])]
    pub compare: bool,
    /// At a terminal, wait for a key between stages
    #[arg(long)]
    pause: bool,
}

impl Args {
    /// Whether a flag makes `text` the default format.
    pub fn asks_for_text(&self) -> bool {
        self.steps || self.why.is_some() || self.compare || self.pause
    }

    /// The explanation of `grid`, cut where a reader may pause, and how it ends.
    fn pages(&self, language: Language, grid: &Grid, options: Options) -> (Vec<Block>, Status) {
        let explanation = solve::explain(grid, options);
        let detail = if self.steps {
            Detail::EveryMove
        } else {
            Detail::Stages
        };
        let story_of = |explanation| Story::new(language, explanation, options.techniques, detail);
        let mut done = explanation.is_solved();
        let pages = if let Some(cell) = self.why {
            done = explanation.end.digits()[cell].is_some();
            let story = Story::of_cell(
                language,
                &explanation,
                cell,
                &solve::why(&explanation, cell),
            );
            terminal::cell_story(language, &story)
        } else if self.compare {
            let computer = solve::explain(
                grid,
                Options {
                    order: Order::Computer,
                    ..options
                },
            );
            terminal::compare(language, &story_of(&explanation), &story_of(&computer))
        } else {
            terminal::story(language, &story_of(&explanation), !self.steps)
        };
        (pages, if done { Status::Solved } else { Status::Stuck })
    }
}

pub fn run(
    args: &Args,
    mut source: Source,
    options: Options,
    settings: &Settings,
) -> anyhow::Result<Verdict> {
    let several = !source.is_single();
    let pages = |entry: &Entry, out: &mut Output| {
        if several {
            out.print(heading(settings.language, entry).paint(settings.style()));
        }
        let proper = out.proper(entry, Format::Text)?;
        Ok(args.pages(settings.language, &proper.grid, options))
    };
    if args.pause && io::stdout().is_terminal() {
        return page_by_page(source, settings, pages);
    }
    stream::each(source, settings, |entry, out| {
        let (pages, status) = pages(entry, out)?;
        out.print(Block::stacked(pages).paint(settings.style()));
        Ok(status)
    })
}

/// Sets one of several puzzles off from the one before.
fn heading(language: Language, entry: &Entry) -> Block {
    let place = match entry.place.file {
        Some(_) => Sentence::of(language, entry.place.to_string()),
        None => story::on_line(language, entry.place.line),
    };
    let title = story::puzzle_number(language, entry.index + 1, place).in_role(Role::Strong);
    let heading = Block::wrapped(&title, WIDTH).above(Block::rule('═', WIDTH));
    heading.lowered(usize::from(entry.index > 0))
}

fn page_by_page(
    source: Source,
    settings: &Settings,
    pages: impl Fn(&Entry, &mut Output) -> Result<(Vec<Block>, Status), Status>,
) -> anyhow::Result<Verdict> {
    let mut out = Output::new(settings);
    let mut verdict = Verdict::default();
    for entry in source {
        if entry.index > 0 && !go_on(settings)? {
            break;
        }
        let (pages, status) = pages(&entry, &mut out).unwrap_or_else(|status| (Vec::new(), status));
        verdict.add(status, 1);
        for (index, page) in pages.into_iter().enumerate() {
            if index > 0 && !go_on(settings)? {
                return Ok(verdict);
            }
            out.print(page.lowered(usize::from(index > 0)).paint(settings.style()));
            out.flush()?;
        }
        out.flush()?;
    }
    Ok(verdict)
}

/// Waits for a key, and says whether the reader wants more.
fn go_on(settings: &Settings) -> io::Result<bool> {
    let prompt = Block::from(story::press_a_key(settings.language).in_role(Role::Faint));
    let terminal = Term::stdout();
    terminal.write_str(prompt.paint(settings.style()).trim_end())?;
    let key = terminal.read_key();
    terminal.clear_line()?;
    Ok(!matches!(key?, Key::Char('q' | 'Q') | Key::Escape))
}
