use super::{Settings, Verdict};

/// List the techniques, or teach one
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sudoku techniques x-wing")]
pub struct Args {
    /// The technique to teach
    #[arg(value_parser = super::names::technique)]
    name: Option<sudoku::step::Technique>,
}

pub fn run(_args: &Args, _settings: &Settings) -> anyhow::Result<Verdict> {
    anyhow::bail!("techniques is not built yet")
}
