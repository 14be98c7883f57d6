//! The `text` and `html` output of `solve`.

use sudoku::board::Cell;
use sudoku::diagnose::Status;
use sudoku::solve::Options;

use super::stream::{self, Source};
use super::{Format, Settings, Verdict, names};

#[derive(clap::Args)]
#[group(id = "explanation")]
pub struct Args {
    /// Give every single a line with its reason
    #[arg(long)]
    steps: bool,
    /// Show only the steps that this cell's digit depends on
    #[arg(long, value_name = "CELL", value_parser = names::cell)]
    why: Option<Cell>,
    /// Show the human and the computer order side by side
    #[arg(long)]
    compare: bool,
    /// At a terminal, wait for a key between stages
    #[arg(long)]
    pause: bool,
}

impl Args {
    /// Whether a flag makes `text` the default format.
    pub fn asks_for_text(&self) -> bool {
        self.steps || self.why.is_some() || self.compare || self.pause
    }
}

pub fn run(
    _args: &Args,
    source: Source,
    _options: Options,
    format: Format,
    settings: &Settings,
) -> anyhow::Result<Verdict> {
    stream::each(source, settings, |entry, out| {
        // An unreadable or improper puzzle gets its short diagnosis here.
        let proper = out.proper(entry, format)?;
        out.line(proper.solution);
        Ok(Status::Solved)
    })
}
