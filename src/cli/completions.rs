use std::io::{self, Write};

use clap::Command;
use clap_complete::Shell;

use super::exit::Verdict;

/// Write the script that completes commands and flags in a shell
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sudoku completions bash > ~/.local/share/bash-completion/completions/sudoku
  sudoku completions fish > ~/.config/fish/completions/sudoku.fish")]
pub struct Args {
    /// The shell to write it for
    shell: Shell,
}

pub fn run(args: &Args, mut cli: Command) -> anyhow::Result<Verdict> {
    // The generator panics on a failed write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut cli, "sudoku", &mut script);
    io::stdout().write_all(&script)?;
    Ok(Verdict::default())
}
