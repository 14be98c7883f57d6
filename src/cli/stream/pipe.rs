//! Reads a pipe or a terminal on a thread of its own, so that a pause can be noticed. That works
//! alike on every system, which `poll` does not.

use std::fs::File;
use std::io::ErrorKind::{Interrupted, WouldBlock};
use std::io::{self, Read};
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

/// A read cannot be called off, so whoever wants the terminal next must take over its thread.
static TERMINAL: Mutex<Option<Pipe>> = Mutex::new(None);

pub struct Pipe {
    chunks: Receiver<io::Result<Vec<u8>>>,
    next: Option<io::Result<Vec<u8>>>,
}

impl Pipe {
    pub fn new(mut file: File) -> io::Result<Self> {
        let (sender, chunks) = mpsc::sync_channel(4);
        thread::Builder::new().spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            loop {
                let chunk = match file.read(&mut buffer) {
                    Ok(0) => return,
                    Err(error) if matches!(error.kind(), Interrupted | WouldBlock) => {
                        thread::sleep(Duration::from_millis(2));
                        continue;
                    }
                    read => read.map(|count| buffer[..count].to_vec()),
                };
                if sender.send(chunk).is_err() {
                    return;
                }
            }
        })?;
        Ok(Self { chunks, next: None })
    }

    /// The terminal's pipe, if a prompt has left it open.
    pub fn of_terminal() -> Option<Self> {
        TERMINAL.lock().ok()?.take()
    }

    pub fn leave_open(self) {
        if let Ok(mut terminal) = TERMINAL.lock() {
            *terminal = Some(self);
        }
    }

    /// Whether nothing comes within `patience`, not even the end.
    pub fn is_quiet(&mut self, patience: Duration) -> bool {
        if self.next.is_none() {
            match self.chunks.recv_timeout(patience) {
                Ok(chunk) => self.next = Some(chunk),
                Err(error) => return error == RecvTimeoutError::Timeout,
            }
        }
        false
    }

    /// Waits for the next bytes. There are none at the end.
    pub fn take(&mut self) -> io::Result<Vec<u8>> {
        let chunk = self.next.take().or_else(|| self.chunks.recv().ok());
        chunk.unwrap_or(Ok(Vec::new()))
    }
}

/// Waits for the bytes of a key, if a prompt has left the terminal open.
pub fn typed_key() -> Option<io::Result<Vec<u8>>> {
    let mut pipe = Pipe::of_terminal()?;
    let key = pipe.take();
    pipe.leave_open();
    Some(key)
}
