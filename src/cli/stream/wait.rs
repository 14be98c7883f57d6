//! What the standard library lacks for reading from pipes and terminals.

use std::fs::File;
use std::io;
use std::time::Duration;

/// Standard input without a buffer, so that waiting for it sees all that is unread.
#[cfg(unix)]
pub fn stdin() -> io::Result<File> {
    std::os::fd::AsFd::as_fd(&io::stdin())
        .try_clone_to_owned()
        .map(File::from)
}

#[cfg(windows)]
pub fn stdin() -> io::Result<File> {
    std::os::windows::io::AsHandle::as_handle(&io::stdin())
        .try_clone_to_owned()
        .map(File::from)
}

/// Whether `file` has something to read, or ends, within `patience`.
#[cfg(unix)]
pub fn is_ready(file: &File, patience: Duration) -> bool {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    let patience = Timespec::try_from(patience).ok();
    poll(&mut [PollFd::new(file, PollFlags::IN)], patience.as_ref()) != Ok(0)
}

/// With no way to ask, a short wait counts as failed and a long one as met: answers come at
/// once, and what is doubtful waits for the next line.
#[cfg(windows)]
pub fn is_ready(_: &File, patience: Duration) -> bool {
    patience > Duration::from_millis(50)
}
