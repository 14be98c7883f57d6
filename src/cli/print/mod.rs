//! Puts reports and failures on the two output streams, with a file for each format.
//!
//! A command chooses its printer once, before it works. It offers a format by having a printer of
//! its report there.

pub mod csv;
pub mod html;
pub mod json;
pub mod line;
pub mod text;

use super::output::Output;
use super::place::{Entry, Place};
use crate::analysis::diagnose::Mended;
use crate::explain::Sentence;
use crate::explain::problems::{flaws, left_out, photos};
use crate::explain::report::{Failure, Report, Shown};
use crate::input::{Doubts, Extras};
use crate::output::problems;

/// What a format says about any puzzle of the input. Unless it has a place for these things, they
/// go to standard error.
pub trait Printer {
    /// Comes before the report or the failure, and tells how a photo was read.
    fn introduce(&self, entry: &Entry, out: &mut Output) {
        complain_of_doubts(&entry.place, &entry.extras, out);
    }

    fn failure(&self, entry: &Entry, failure: &Failure, out: &mut Output) {
        complain_of_failure(&entry.place, failure, out);
    }
}

/// A printer of the report `R`.
pub trait Prints<R>: Printer {
    fn report(&self, entry: &Entry, report: R, out: &mut Output);
}

/// One that several threads can use at once.
pub type Shared<R> = Box<dyn Prints<R> + Sync>;

/// A printer of the reports `R` of a command that reads no puzzle.
pub trait Lists<R> {
    fn add(&mut self, report: R, out: &mut Output);

    /// Comes after the last report.
    fn finish(self: Box<Self>, _: &mut Output) {}
}

/// Prints what became of `entry`, and counts it.
pub fn outcome<R: Report>(
    printer: &(impl Prints<R> + ?Sized),
    entry: &Entry,
    outcome: Result<R, Failure>,
    out: &mut Output,
) {
    let status = match outcome {
        Ok(report) => {
            let status = report.status();
            printer.report(entry, report, out);
            status
        }
        Err(failure) => {
            printer.failure(entry, &failure, out);
            failure.status()
        }
    };
    out.count(status);
}

/// Prints only the reports that a filter keeps. A bad puzzle matches no filter, so all it gets is
/// its reason on standard error.
pub struct Sieve<R>(pub Shared<R>);

impl<R> Printer for Sieve<R> {}

impl<R> Prints<Option<R>> for Sieve<R> {
    fn report(&self, entry: &Entry, kept: Option<R>, out: &mut Output) {
        if let Some(report) = kept {
            self.0.report(entry, report, out);
        }
    }
}

/// Names the cells of a photo that are in doubt.
pub fn complain_of_doubts(place: &Place, extras: &Extras, out: &mut Output) {
    if let Some(doubts) = extras.doubts.filter(Doubts::any) {
        out.complain(place, &photos::doubts(out.language(), &doubts));
    }
}

/// Names the player's mistakes that were left out.
pub fn complain_of_mistakes(place: &Place, extras: &Extras, mended: &Mended, out: &mut Output) {
    if let Some(note) = mistakes_note(extras, mended, out) {
        out.complain(place, &note);
    }
}

fn mistakes_note(extras: &Extras, mended: &Mended, out: &Output) -> Option<Sentence> {
    if mended.mistakes.is_empty() {
        return None;
    }
    let is_from_photo = extras.may_misread(mended.cells());
    let note = left_out::mistakes(out.language(), &mended.mistakes, is_from_photo);
    Some(note)
}

/// Says what is wrong with a puzzle that `show` has drawn all the same.
fn complain_of_flaw(entry: &Entry, report: &Shown, out: &mut Output) {
    if let Some(improper) = &report.improper {
        out.complain(&entry.place, &flaws::reason(out.language(), &improper.flaw));
    }
}

/// Gives the bare reason, or quotes the line that could not be read.
fn complain_of_failure(place: &Place, failure: &Failure, out: &mut Output) {
    let (language, name) = (out.language(), place.to_string());
    match failure {
        Failure::Unreadable(error) => out.show_error(problems::unreadable(language, &name, error)),
        _ => out.complain(place, &failure.reason(language, &name)),
    }
}

/// The message of a record that stands for `failure`. Standard error is also told of a failure
/// that is not the input's fault.
fn recorded_message(place: &Place, failure: &Failure, out: &mut Output) -> Sentence {
    if !matches!(failure, Failure::Unreadable(_) | Failure::Improper(_)) {
        complain_of_failure(place, failure, out);
    }
    failure.message(out.language(), &place.to_string(), out.engine())
}
