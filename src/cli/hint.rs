use super::{Settings, Verdict};

/// Give the next nudge, after checking your own digits
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sudoku hint monday.txt")]
pub struct Args {
    #[arg(help = super::stream::INPUT_HELP)]
    input: Option<std::ffi::OsString>,
}

pub fn run(_args: &Args, _settings: &Settings) -> anyhow::Result<Verdict> {
    anyhow::bail!("hint is not built yet")
}
