//! Runs a command over its input.

mod input;
mod ordered;
mod picture;
mod pipe;
mod prompt;
mod reading;
mod source;

use std::ffi::OsString;

pub use input::{is_puzzle_text, join_words};
pub use pipe::typed_key;
pub use source::{Chunk, Source};

use super::exit::Verdict;
use super::output::{Output, Reported};
use super::place::Entry;
use super::settings::Settings;
use crate::diagnose::Status;

/// What `INPUT` means, for `--help`.
pub const INPUT_HELP: &str = "Puzzle text, a file, a picture, or - for standard input [default: -]";

/// Reads the one puzzle of `input`. None, or several, make the entry an error.
pub fn read_one(input: Option<&OsString>, settings: &Settings) -> Entry {
    Source::new(
        input.map(std::slice::from_ref).unwrap_or_default(),
        settings,
    )
    .only()
}

/// Runs `work` on one puzzle and writes its output.
pub fn one(
    entry: &Entry,
    settings: &Settings,
    work: impl FnOnce(&Entry, &mut Output) -> Result<Status, Reported>,
) -> anyhow::Result<Verdict> {
    let mut out = Output::new(settings);
    out.subject.clone_from(&entry.extras);
    let outcome = work(entry, &mut out);
    out.count(outcome);
    Ok(out.flush()?)
}

/// Runs `work` on every puzzle of `source`, on all cores, with output in input order.
pub fn each(
    source: Source,
    settings: &Settings,
    work: impl Fn(&Entry, &mut Output) -> Result<Status, Reported> + Sync,
) -> anyhow::Result<Verdict> {
    each_screened(source, settings, |_| true, work)
}

/// The same, but `is_kept` first sees each entry, in input order. The others count as solved.
pub fn each_screened(
    source: Source,
    settings: &Settings,
    mut is_kept: impl FnMut(&Entry) -> bool + Send,
    work: impl Fn(&Entry, &mut Output) -> Result<Status, Reported> + Sync,
) -> anyhow::Result<Verdict> {
    type Job = (Vec<Entry>, Vec<bool>);
    let take = |source: &mut Source, (entries, kept): &mut Job, size| {
        let has_any = source.take_entries(entries, size);
        kept.extend(entries.iter().map(&mut is_kept));
        has_any
    };
    let work_through = |(entries, kept): &mut Job, out: &mut Output| {
        for (entry, is_kept) in entries.drain(..).zip(kept.drain(..)) {
            out.subject.clone_from(&entry.extras);
            let outcome = is_kept.then(|| work(&entry, out));
            out.count(outcome.unwrap_or(Ok(Status::Solved)));
        }
    };
    // Small jobs, so that a stretch of hard puzzles after easy ones is shared too.
    ordered::run(source, settings, 1..=16, take, work_through)
}

/// The same for work that takes puzzles by the thousand. It adds to `out.verdict` itself.
pub fn chunks(
    source: Source,
    settings: &Settings,
    work: impl Fn(&mut Chunk, &mut Output) + Sync,
) -> anyhow::Result<Verdict> {
    ordered::run(source, settings, 256..=2048, Source::take_chunk, work)
}
