//! Arguments, files, the environment and the terminal. Each command has a file, in which it
//! chooses a printer, and then hands that its reports.

mod batch;
mod check;
mod completions;
mod exit;
mod explain;
mod generate;
mod hint;
mod learn;
mod locale;
mod man;
mod mine;
mod names;
mod output;
mod pause;
mod phrases;
mod place;
mod play;
mod print;
mod progress;
mod rate;
mod saving;
mod serve;
mod settings;
mod sheet;
mod show;
mod solve;
mod steps;
mod stint;
mod stream;
mod techniques;
mod terminal;
mod usage;
mod verify;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use exit::Verdict;
use settings::{Flags, Format, Settings};

/// Solves Sudoku puzzles and explains every step.
#[derive(Parser)]
#[command(name = "sudoku", version, max_term_width = 80)]
#[command(after_help = "\
Examples:
  sudoku solve --explain monday.txt    Explain a puzzle step by step
  sudoku solve many.txt > solved.txt   Solve a file, one puzzle per line
  sudoku hint monday.txt               Get a nudge
  sudoku play                          Play, with a tutor
  sudoku learn                         Take the course, from the rules on
  sudoku serve --lan                   Do both in a browser, or on your phone
  sudoku check typo.txt                Find out why a puzzle does not work

Exit status:
  0  Every puzzle was proper and done
  1  Some puzzle was invalid, unsolvable, had several solutions or got stuck;
     or a solution that check --verify compared was wrong
  2  Wrong usage, unreadable input, or output that could not be written")]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    flags: Flags,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Args),
    Steps(steps::Args),
    Show(show::Args),
    Check(check::Args),
    Hint(hint::Args),
    Play(play::Args),
    Learn(learn::Args),
    Serve(serve::Args),
    Rate(rate::Args),
    Generate(generate::Args),
    Techniques(techniques::Args),
    Completions(completions::Args),
    Man(man::Args),
}

impl Command {
    fn run(&self, settings: &Settings) -> anyhow::Result<Verdict> {
        if !matches!(self, Self::Generate(_) | Self::Play(_) | Self::Serve(_)) {
            settings.check_regions()?;
        }
        if matches!(self, Self::Completions(_) | Self::Man(_)) {
            settings.format_among(&[Format::Text])?;
        }
        match self {
            Self::Solve(args) => solve::run(args, settings),
            Self::Steps(args) => steps::run(args, settings),
            Self::Show(args) => show::run(args, settings),
            Self::Check(args) => check::run(args, settings),
            Self::Hint(args) => hint::run(args, settings),
            Self::Play(args) => play::run(args, settings),
            Self::Learn(args) => learn::run(args, settings),
            Self::Serve(args) => serve::run(args, settings),
            Self::Rate(args) => rate::run(args, settings),
            Self::Generate(args) => generate::run(args, settings),
            Self::Techniques(args) => techniques::run(args, settings),
            Self::Completions(args) => completions::run(args, Cli::command()),
            Self::Man(_) => man::run(Cli::command()),
        }
    }
}

/// The whole `sudoku` command, on this process's arguments and streams. Feature `cli`.
pub fn run_command_line() -> ExitCode {
    // No shell expands wildcards on Windows. What is quoted or matches no file stays as it is, and
    // so does a puzzle with `*` or `?` for its empty cells.
    ExitCode::from(run(wild::args_os().collect()))
}

fn run(arguments: Vec<OsString>) -> u8 {
    let cli: Cli = match usage::parse(stream::join_words(arguments)) {
        Ok(cli) => cli,
        Err(code) => return code,
    };
    let mut settings = Settings::new(&cli.flags);
    match settings
        .choose_code_path()
        .and_then(|()| cli.command.run(&settings))
    {
        Ok(verdict) => verdict.code(),
        Err(error) => exit::fail(&error, &settings),
    }
}
