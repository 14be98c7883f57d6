//! Jobs done on all cores, their output written in order.

use crate::cli::output::Output;
use crate::cli::{Settings, Verdict};

pub fn run<J>(
    settings: &Settings,
    mut next: impl FnMut() -> Option<J> + Send,
    work: impl Fn(J, &mut Output) + Sync,
) -> anyhow::Result<Verdict> {
    let mut out = Output::new(settings);
    let mut verdict = Verdict::default();
    while let Some(job) = next() {
        work(job, &mut out);
        verdict.merge(out.flush()?);
    }
    Ok(verdict)
}
