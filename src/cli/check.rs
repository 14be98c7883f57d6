use super::{Settings, Verdict};

/// Tell whether puzzles are proper, and if not, why
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sudoku check typo.txt")]
pub struct Args {
    #[arg(value_name = "INPUT", help = super::stream::INPUT_HELP)]
    inputs: Vec<std::ffi::OsString>,
}

pub fn run(_args: &Args, _settings: &Settings) -> anyhow::Result<Verdict> {
    anyhow::bail!("check is not built yet")
}
