//! Work on a job of the tutor, on another thread, so that the player is answered even during a long step.

use std::io;
use std::thread;
use std::time::{Duration, Instant};

use crate::tutor::Job;

/// How long a job is worked on before its session is asked whether it still wants it.
const STINT: Duration = Duration::from_millis(100);

pub fn work_on(mut job: Job, hand_back: impl FnOnce(Job) + Send + 'static) -> io::Result<()> {
    thread::Builder::new().spawn(move || {
        let start = Instant::now();
        while !job.is_done() && start.elapsed() < STINT {
            job.step();
        }
        hand_back(job);
    })?;
    Ok(())
}
