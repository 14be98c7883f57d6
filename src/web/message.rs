//! What the page sends, and what it gets back. `page/messages.d.ts` says the same to its scripts.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::bookmark::Bookmark;
use crate::explain::Language;
use crate::output::keys::Input;
use crate::tutor::Direction;

/// The longest message, with its file.
pub const MOST_BYTES: usize = 16_000_000;

/// A line of JSON. A file follows that line as it is.
#[derive(Deserialize)]
pub struct Message {
    /// The page makes it up at each load.
    pub tab: String,
    /// It rises with each message, so one that is sent again is not acted on twice.
    pub number: u64,
    pub today: NaiveDate,
    /// The milliseconds for which the page was in sight since its last message.
    pub elapsed: u64,
    pub request: Request,
    #[serde(skip)]
    pub file: Vec<u8>,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Request {
    Open(Box<Greeting>),
    /// A button. It may choose a line of a list first, or do only that.
    Press {
        action: Option<String>,
        line: Option<usize>,
    },
    Key(Key),
    Select {
        cell: String,
    },
    Grab {
        cell: String,
    },
    Extend {
        cell: String,
    },
    /// The file is text from the clipboard, which may go on with what is being typed.
    Paste,
    /// The file is a puzzle in any form, a photo, or an export.
    Bring,
    Back,
    /// Goes to the menu, even if something is not saved.
    Leave,
    ExportGame,
    ExportAll,
    /// Asks for the screen again, for its clock or for the end of a job.
    Poll,
    /// The page goes out of sight, and may not come back.
    Rest,
}

#[derive(Deserialize)]
pub struct Greeting {
    /// The language that the player has chosen on the page, and that of the browser.
    pub chosen: Option<String>,
    pub browser: String,
    pub seed: u64,
    /// One that another build has made may be unreadable, and then counts as none.
    pub bookmark: Option<Value>,
}

/// As a browser's keyboard event has it.
#[derive(Deserialize)]
pub struct Key {
    pub key: String,
    #[serde(default)]
    pub shift: bool,
    #[serde(default)]
    pub control: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Reply {
    pub html: String,
    pub language: &'static str,
    pub title: String,
    pub bookmark: Bookmark,
    pub is_home: bool,
    /// Whether the player waits for a job, and whether there is any.
    pub is_waiting: bool,
    pub is_working: bool,
    pub has_clock: bool,
    pub has_unsaved_moves: bool,
    pub most_bytes: usize,
    pub download: Option<Download>,
}

#[derive(Clone, Serialize)]
pub struct Download {
    pub name: &'static str,
    pub text: String,
}

impl Message {
    pub fn parse(bytes: &[u8]) -> serde_json::Result<Self> {
        let end = memchr::memchr(b'\n', bytes).map_or(bytes.len(), |line_end| line_end + 1);
        Ok(Self {
            file: bytes[end..].to_vec(),
            ..serde_json::from_slice(&bytes[..end])?
        })
    }
}

impl Greeting {
    /// `asked` is that of the command line, if it names one.
    pub fn language(&self, asked: Option<Language>) -> Language {
        let chosen = self.chosen.as_deref().map(Language::of_locale);
        chosen
            .or(asked)
            .unwrap_or(Language::of_locale(&self.browser))
    }
}

impl Key {
    pub fn input(&self) -> Option<Input> {
        let arrow = |plain, direction| {
            if self.shift {
                Input::Shifted(direction)
            } else {
                plain
            }
        };
        Some(match self.key.as_str() {
            "ArrowUp" => arrow(Input::Up, Direction::Up),
            "ArrowDown" => arrow(Input::Down, Direction::Down),
            "ArrowLeft" => arrow(Input::Left, Direction::Left),
            "ArrowRight" => arrow(Input::Right, Direction::Right),
            "Enter" => Input::Enter,
            "Escape" => Input::Escape,
            "Backspace" => Input::Backspace,
            "Delete" => Input::Delete,
            sign => Input::Char(sign.parse::<char>().ok()?.to_ascii_lowercase()),
        })
    }
}
