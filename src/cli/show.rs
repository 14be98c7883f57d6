use super::{Settings, Verdict};

/// Draw the grid, its pencil marks, or one unit's matrix
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sudoku show --unit b5 monday.txt")]
pub struct Args {
    #[arg(help = super::stream::INPUT_HELP)]
    input: Option<std::ffi::OsString>,
    /// Draw the pencil marks
    #[arg(long)]
    candidates: bool,
    /// Draw the cell-by-digit matrix of a unit, such as r4, c7 or b5
    #[arg(long, value_parser = super::names::unit)]
    unit: Option<sudoku::board::House>,
}

pub fn run(_args: &Args, _settings: &Settings) -> anyhow::Result<Verdict> {
    anyhow::bail!("show is not built yet")
}
