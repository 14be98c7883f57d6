use super::{Settings, Verdict};

/// Make new puzzles
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sudoku generate --count 10")]
pub struct Args {}

pub fn run(_args: &Args, _settings: &Settings) -> anyhow::Result<Verdict> {
    anyhow::bail!("generate is not built yet")
}
