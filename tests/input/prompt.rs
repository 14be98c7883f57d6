//! Typing a puzzle, in a real pseudo-terminal.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::forms::{cut, frame};
use crate::support::{EASY, PAIRS, SOLUTION};

struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    _open: Box<dyn MasterPty + Send>,
}

impl Terminal {
    fn start(arguments: &[&str]) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_sudoku"));
        command.args(arguments);
        command.args(["--lang", "en", "--color", "never"]);
        let mut screen = pair.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = screen.read(&mut buffer) {
                let _ = sender.send(buffer[..count].to_vec());
            }
        });
        Self {
            child: pair.slave.spawn_command(command).unwrap(),
            keys: pair.master.take_writer().unwrap(),
            output,
            _open: pair.master,
        }
    }

    /// Types `text`, and leaves a pause as a person does.
    fn types(&mut self, text: &str) {
        self.keys.write_all(text.as_bytes()).unwrap();
        thread::sleep(Duration::from_millis(250));
    }

    fn shows(&self, text: &str) {
        let mut screen = Vec::new();
        while !String::from_utf8_lossy(&screen).contains(text) {
            let more = self.output.recv_timeout(Duration::from_secs(60));
            screen.extend(
                more.unwrap_or_else(|_| {
                    panic!("no {text:?} in {}", String::from_utf8_lossy(&screen))
                }),
            );
        }
    }

    fn exit_code(mut self) -> u32 {
        self.child.wait().unwrap().exit_code()
    }
}

#[test]
fn a_mistyped_row_costs_only_that_row() {
    let mut terminal = Terminal::start(&["solve", "--format", "line"]);
    terminal.shows("Paste or type");
    let slips = [".8.....2", "", "..1.4.3...", "35.....o4", "..", "oops"];
    for (index, row) in cut(EASY, 9).iter().enumerate() {
        if let Some(slip) = slips.get(index).filter(|slip| !slip.is_empty()) {
            terminal.types(&format!("{slip}\r"));
            terminal.shows(&format!("Type row {} again.", index + 1));
        }
        terminal.types(&format!("{row}\r"));
    }
    terminal.shows(SOLUTION);
    assert_eq!(terminal.exit_code(), 0);
}

#[test]
fn a_paste_is_answered_and_the_keys_of_pause_still_arrive() {
    let mut terminal = Terminal::start(&["solve", "--pause"]);
    terminal.shows("Paste or type");
    terminal.types(&format!("[Puzzle]\n{}\n", frame(PAIRS)));
    for key in [" ", "q"] {
        terminal.shows("q quits");
        terminal.types(key);
    }
    assert_eq!(terminal.exit_code(), 0);
}

#[test]
fn pause_takes_keys_without_a_prompt_before_it() {
    let mut terminal = Terminal::start(&["solve", "--pause", PAIRS]);
    for key in [" ", "q"] {
        terminal.shows("q quits");
        terminal.types(key);
    }
    assert_eq!(terminal.exit_code(), 0);
}
