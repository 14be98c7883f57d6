//! Carries keys and jobs to the session, and its errands and drawings out.

use std::io::{self, BufWriter};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event;
use crossterm::style::force_color_output;
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

use super::input;
use crate::cli::saving::{self, Files};
use crate::cli::stint;
use crate::cli::terminal::{self, Purpose, Taken};
use crate::output::terminal::Style;
use crate::output::terminal::tutor::{Console, Input};
use crate::tutor::{Host, Job};

/// How often the clock is redrawn.
const TICK: Duration = Duration::from_millis(250);
/// A longer gap between ticks is a sleeping computer, and no time played.
const LONGEST_GAP: Duration = Duration::from_secs(5);
/// Keys that are closer together than this came from no hand.
const RUSH: Duration = Duration::from_millis(2);

enum Message {
    Rush(io::Result<Vec<Input>>),
    Worked(Job),
}

pub fn run(console: &mut Console, host: &mut Host<Files>, style: Style) -> io::Result<()> {
    // The settings have decided on colour, and --color always beats NO_COLOR.
    force_color_output(true);
    let taken = Taken::new(Purpose::FullScreen)?;
    let stdout = BufWriter::with_capacity(1 << 16, io::stdout());
    let mut terminal = Terminal::new(CrosstermBackend::new(stdout))?;
    let (sender, messages) = mpsc::channel();
    let keys = sender.clone();
    // This starts the watch for a change of size, before the first drawing asks for it.
    event::poll(Duration::ZERO)?;
    thread::Builder::new().spawn(move || while keys.send(Message::Rush(read_rush())).is_ok() {})?;
    let mut last_tick = Instant::now();
    while serve(host, console, &sender)? {
        let since = std::mem::replace(&mut last_tick, Instant::now());
        if taken.was_suspended() {
            // This makes the next drawing whole. `clear` would ask the terminal for its cursor,
            // and the thread of the keys is in the way of the answer.
            terminal.resize(terminal.size()?.into())?;
            last_tick = Instant::now();
        } else {
            console
                .session
                .pass_time((last_tick - since).min(LONGEST_GAP));
        }
        console.session.set_date(saving::today());
        terminal.draw(|frame| console.draw(frame.buffer_mut(), style))?;
        match messages.recv_timeout(TICK) {
            Ok(Message::Worked(job)) => console.receive(job),
            Ok(Message::Rush(rush)) => {
                let mut rush = rush?;
                if console.takes_text()
                    && let Some(paste) = input::pasted(&rush)
                {
                    rush = vec![paste];
                }
                for input in rush {
                    match input {
                        Input::Interrupt => return Ok(()),
                        Input::Suspend => terminal::suspend()?,
                        input => console.press(input),
                    }
                    if !serve(host, console, &sender)? {
                        return Ok(());
                    }
                }
            }
            Err(_) => {}
        }
    }
    Ok(())
}

/// The next event, and those that follow it at once. Empty if the window has changed its size.
fn read_rush() -> io::Result<Vec<Input>> {
    let mut events = Vec::new();
    loop {
        let event = event::read()?;
        let is_resize = event.is_resize();
        events.extend(input::translated(event));
        if (is_resize || !events.is_empty()) && !event::poll(RUSH)? {
            return Ok(input::without_torn_sequence(events));
        }
    }
}

/// Runs the session's errands, and says whether it goes on.
fn serve(
    host: &mut Host<Files>,
    console: &mut Console,
    sender: &Sender<Message>,
) -> io::Result<bool> {
    loop {
        let served = host.serve(&mut console.session);
        if served.has_quit {
            return Ok(false);
        }
        for job in served.jobs {
            let sender = sender.clone();
            // Nobody listens once the player has left.
            stint::work_on(job, move |job| _ = sender.send(Message::Worked(job)))?;
        }
        if !console.catch_up() {
            return Ok(true);
        }
    }
}
