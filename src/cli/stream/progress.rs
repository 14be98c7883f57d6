//! A progress bar and a closing summary, for long runs at a terminal.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use sudoku::internal::diagnose::Status;
use sudoku::internal::words::Language;
use sudoku::internal::words::problems::run;

use crate::cli::output::Output;
use crate::cli::{Settings, Verdict};

/// Shorter runs show nothing.
const LONG_RUN: Duration = Duration::from_secs(1);

pub struct Progress {
    language: Language,
    unicode: bool,
    /// When the run began, if standard error is a terminal.
    start: Option<Instant>,
    stdout_is_terminal: bool,
    bar: Option<ProgressBar>,
    last_drawn: Duration,
}

impl Progress {
    pub fn new(settings: &Settings) -> Self {
        Self {
            language: settings.language,
            unicode: settings.unicode,
            start: io::stderr().is_terminal().then(Instant::now),
            stdout_is_terminal: io::stdout().is_terminal(),
            bar: None,
            last_drawn: Duration::ZERO,
        }
    }

    /// The time so far, if the run is worth reporting. One puzzle is no run, however long it
    /// took to type.
    fn elapsed(&self, done: u64) -> Option<Duration> {
        Some(self.start?.elapsed()).filter(|&elapsed| elapsed >= LONG_RUN && done > 1)
    }

    pub fn show(&mut self, done: u64, expected: Option<u64>) {
        let Some(elapsed) = self
            .elapsed(done)
            .filter(|&elapsed| elapsed >= self.last_drawn + LONG_RUN / 10)
        else {
            return;
        };
        self.last_drawn = elapsed;
        let bar = self.bar.get_or_insert_with(|| {
            let template = if expected.is_some() {
                "[{bar:24}] {percent:>3}% {wide_msg}"
            } else {
                "{wide_msg}"
            };
            let style = ProgressStyle::with_template(template).expect("the template is fixed");
            ProgressBar::no_length().with_style(style.progress_chars(if self.unicode {
                "█░"
            } else {
                "#-"
            }))
        });
        bar.update(|state| {
            state.set_len(expected.unwrap_or(done).max(done));
            state.set_pos(done);
        });
        bar.set_message(run::progress(self.language, done, expected, elapsed).to_string());
    }

    /// Takes the bar off the screen if `out` is about to be written there.
    pub fn make_way(&mut self, out: &Output) {
        if out.has_complaints() || (self.stdout_is_terminal && out.size() > 0) {
            self.hide();
        }
    }

    pub fn hide(&mut self) {
        if let Some(bar) = self.bar.take() {
            bar.finish_and_clear();
        }
    }

    pub fn finish(&mut self, verdict: Verdict) {
        self.hide();
        if let Some(elapsed) = self.elapsed(verdict.total()) {
            let counts = Status::ALL.map(|status| (status, verdict.count(status)));
            let _ = writeln!(
                io::stderr(),
                "{}",
                run::summary(self.language, &counts, elapsed)
            );
        }
    }
}
