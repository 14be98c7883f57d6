//! Jobs done on all cores, their output written in order.
//!
//! Every worker reads its own job and writes its own output, so one thread hands nothing over.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::{Condvar, Mutex, MutexGuard};
use std::time::{Duration, Instant};
use std::{io, process, thread};

use super::source::Source;
use crate::cli::exit::{self, Verdict};
use crate::cli::output::Output;
use crate::cli::progress::{self, Progress};
use crate::cli::settings::Settings;

/// Jobs are sized to take about this long: enough to make the locks cheap, and little enough
/// for the workers to end together.
const JOB_TIME: Duration = Duration::from_millis(2);

/// How much output may wait for a slow job before it, counting each job as at least a page.
const BACKLOG_BYTES: usize = 8 << 20;

/// Calls `work` on each job that `take` fills with some number of puzzles out of `sizes`.
pub fn run<Job: Default>(
    source: Source,
    settings: &Settings,
    sizes: RangeInclusive<usize>,
    take: impl FnMut(&mut Source, &mut Job, usize) -> bool + Send,
    work: impl Fn(&mut Job, &mut Output) + Sync,
) -> anyhow::Result<Verdict> {
    let source = Mutex::new((source, 0.., take));
    let writer = Writer::new(settings);
    let worker = |after_first_job: &mut dyn FnMut()| {
        let (mut job, mut out, mut size) = (Job::default(), Output::new(settings), *sizes.start());
        loop {
            let mut guard = lock(&source);
            let (source, turns, take) = &mut *guard;
            if !take(source, &mut job, size) {
                return;
            }
            let (turn, expected) = (turns.next().unwrap_or(u64::MAX), source.expected());
            let needs_help = turn == 0 && !source.is_exhausted();
            drop(guard);
            if needs_help {
                after_first_job();
            }
            lock(&writer.state).progress.begin_job();
            let start = Instant::now();
            work(&mut job, &mut out);
            size = if start.elapsed() < JOB_TIME {
                size * 2
            } else {
                size / 2
            }
            .clamp(*sizes.start(), *sizes.end());
            if let Err(error) = writer.write(turn, &mut out, expected) {
                // Another worker may wait for input that never comes, so it cannot be joined.
                process::exit(exit::fail(&error.into(), settings).into());
            }
        }
    };
    let redraw = || {
        let state = &mut *lock(&writer.state);
        state.progress.show(state.verdict.total());
    };
    progress::while_redrawing(redraw, || {
        thread::scope(|scope| {
            worker(&mut || {
                for _ in 1..settings.threads() {
                    // If the system refuses a thread, the others do its share.
                    let _ = thread::Builder::new()
                        .stack_size(8 << 20)
                        .spawn_scoped(scope, || worker(&mut || {}));
                }
            });
        })
    });
    let state = &mut *lock(&writer.state);
    state.progress.finish(state.verdict);
    Ok(state.verdict)
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("a worker panicked")
}

struct Writer<'a> {
    state: Mutex<State<'a>>,
    advanced: Condvar,
}

struct State<'a> {
    turn: u64,
    backlog: BTreeMap<u64, Output<'a>>,
    backlog_bytes: usize,
    verdict: Verdict,
    progress: Progress,
}

impl<'a> Writer<'a> {
    fn new(settings: &Settings) -> Self {
        let state = State {
            turn: 0,
            backlog: BTreeMap::new(),
            backlog_bytes: 0,
            verdict: Verdict::default(),
            progress: Progress::new(settings),
        };
        Self {
            state: Mutex::new(state),
            advanced: Condvar::new(),
        }
    }

    /// Empties `out`: writes it if it is its turn, and else leaves it in the backlog.
    fn write(&self, turn: u64, out: &mut Output<'a>, expected: Option<u64>) -> io::Result<()> {
        let weight = |out: &Output| out.size().max(4096);
        let must_wait = |state: &mut State| {
            state.turn != turn && state.backlog_bytes + weight(out) > BACKLOG_BYTES
        };
        let mut state = self
            .advanced
            .wait_while(lock(&self.state), must_wait)
            .expect("a worker panicked");
        let state = &mut *state;
        state.progress.end_job(expected);
        if state.turn != turn {
            state.backlog_bytes += weight(out);
            state.backlog.insert(turn, out.split_off());
            return Ok(());
        }
        state.flush(out)?;
        while let Some(mut next) = state.backlog.remove(&state.turn) {
            state.backlog_bytes -= weight(&next);
            state.flush(&mut next)?;
        }
        self.advanced.notify_all();
        Ok(())
    }
}

impl State<'_> {
    fn flush(&mut self, out: &mut Output) -> io::Result<()> {
        self.progress.make_way(out);
        self.verdict
            .merge(out.flush().inspect_err(|_| self.progress.hide())?);
        self.turn += 1;
        Ok(())
    }
}
