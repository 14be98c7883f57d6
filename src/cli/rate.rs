use super::{Settings, Verdict};

/// Rate how hard puzzles are
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sudoku rate many.txt")]
pub struct Args {
    #[arg(value_name = "INPUT", help = super::stream::INPUT_HELP)]
    inputs: Vec<std::ffi::OsString>,
}

pub fn run(_args: &Args, _settings: &Settings) -> anyhow::Result<Verdict> {
    anyhow::bail!("rate is not built yet")
}
