use std::io;

use clap::CommandFactory;

use super::{Cli, Verdict};

/// Write the manual page
#[derive(clap::Args)]
pub struct Args;

pub fn run(_: &Args) -> anyhow::Result<Verdict> {
    clap_mangen::Man::new(Cli::command()).render(&mut io::stdout())?;
    Ok(Verdict::default())
}
