//! Runs a command over its input.

mod ordered;
mod source;

use std::ffi::OsString;

use sudoku::diagnose::Status;

pub use ordered::run;
pub use source::{Entry, Place, Source};

use super::output::Output;
use super::{Settings, Verdict};

/// What `INPUT` means, for `--help`.
pub const INPUT_HELP: &str = "Puzzle text, a file, or - for standard input [default: -]";

/// Reads the one puzzle of `input`. None, or several, make the entry an error.
pub fn read_one(input: Option<&OsString>, settings: &Settings) -> Entry {
    Source::new(
        input.map(std::slice::from_ref).unwrap_or_default(),
        settings,
    )
    .only()
}

/// Runs `work` on the one puzzle of `input` and writes its output.
///
/// `work` returns the puzzle's status, as `Err` if it leaves early with `?`.
pub fn one(
    input: Option<&OsString>,
    settings: &Settings,
    work: impl FnOnce(&Entry, &mut Output) -> Result<Status, Status>,
) -> anyhow::Result<Verdict> {
    let mut out = Output::new(settings);
    let (Ok(status) | Err(status)) = work(&read_one(input, settings), &mut out);
    out.verdict.add(status, 1);
    Ok(out.flush()?)
}

/// Runs `work` on every puzzle of `source`, on all cores, with output in input order.
///
/// `work` returns the puzzle's status, as `Err` if it leaves early with `?`.
pub fn each(
    mut source: Source,
    settings: &Settings,
    work: impl Fn(&Entry, &mut Output) -> Result<Status, Status> + Sync,
) -> anyhow::Result<Verdict> {
    run(
        settings,
        || source.next(),
        |entry, out| {
            let (Ok(status) | Err(status)) = work(&entry, out);
            out.verdict.add(status, 1);
        },
    )
}
