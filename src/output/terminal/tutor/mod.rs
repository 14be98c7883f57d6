//! The tutor in a terminal: keys become its actions, and its view is drawn into a buffer.

mod window;

use std::collections::VecDeque;

use ratatui::buffer::Buffer;
use window::Window;

use super::Style;
use super::screen::Canvas;
use crate::analysis::generate::Shape;
use crate::explain::Language;
pub use crate::output::keys::Input;
use crate::output::keys::{self, Keyboard};
use crate::tutor::course::Learner;
use crate::tutor::{Action, Activity, Direction, Job, Session, Start, Voice};

/// A session with a keyboard and a window.
pub struct Console {
    pub session: Session,
    language: Language,
    window: Window,
    /// Keys that were typed ahead of the screen that gives them their meaning.
    held: VecDeque<Input>,
}

impl Console {
    pub fn new(
        start: Start,
        language: Language,
        shape: Shape,
        seed: u64,
        learner: Learner,
    ) -> Self {
        let voice = Voice {
            language,
            controls: &Keyboard,
        };
        Self {
            session: Session::new(start, voice, shape, seed, learner),
            language,
            window: Window::default(),
            held: VecDeque::new(),
        }
    }

    pub fn press(&mut self, mut input: Input) {
        if let Input::Char(sign) = &mut input {
            sign.make_ascii_lowercase();
        }
        if input == Input::Escape && self.session.is_waiting() {
            self.held.clear();
        } else if self.must_hold(&input) {
            self.held.push_back(input);
            return;
        }
        let action = match input {
            Input::Char(' ') if self.takes_cells() => keys::action(input, self.session.activity()),
            Input::Char(' ') => return self.window.read_on(),
            Input::Enter if self.is_amid_a_page() => return self.window.page_down(),
            // A list scrolls with its cursor.
            Input::PageDown if self.shows_a_list() => Some(Action::Move(Direction::Right)),
            Input::PageUp if self.shows_a_list() => Some(Action::Move(Direction::Left)),
            Input::PageDown => return self.window.page_down(),
            Input::PageUp => return self.window.page_up(),
            Input::Click(x, y) => match self.window.action_at(x, y) {
                None => return,
                action => action,
            },
            _ => keys::action(input, self.session.activity()),
        };
        self.session.act(action.unwrap_or(Action::Dismiss));
    }

    fn must_hold(&self, input: &Input) -> bool {
        if self.session.is_leaving_screen() {
            return true;
        }
        if !self.session.is_waiting() {
            return false;
        }
        if !self.held.is_empty() {
            return true;
        }
        match input {
            Input::Char('q') => false,
            Input::Char('?') | Input::Enter => true,
            // A game goes on while its hint is worked out.
            _ => self.session.game().is_none(),
        }
    }

    /// As [`Session::receive`], and then the keys that were typed ahead.
    pub fn receive(&mut self, job: Job) {
        self.session.receive(job);
        self.catch_up();
    }

    /// Presses the keys that were typed ahead, as far as their screen has come. Says whether there
    /// were such.
    pub fn catch_up(&mut self) -> bool {
        if self.session.is_waiting() || self.held.is_empty() {
            return false;
        }
        for input in std::mem::take(&mut self.held) {
            self.press(input);
        }
        true
    }

    /// Whether digits are being typed row by row, so that a space is a cell.
    fn takes_cells(&self) -> bool {
        let activity = self.session.activity();
        matches!(activity, Activity::Typing { .. } | Activity::Copying { .. })
    }

    /// Whether a puzzle is being typed in, so that keys in a rush may be a paste.
    pub fn takes_text(&self) -> bool {
        self.takes_cells() || self.session.activity() == Activity::Caging
    }

    /// Whether a lesson's page goes on below the window.
    fn is_amid_a_page(&self) -> bool {
        self.session.activity() == Activity::Reading
            && self.window.has_more_of(&self.session.view())
    }

    fn shows_a_list(&self) -> bool {
        matches!(
            self.session.activity(),
            Activity::Choosing | Activity::ChoosingLesson
        )
    }

    pub fn draw(&mut self, buffer: &mut Buffer, style: Style) {
        let canvas = &mut Canvas { buffer, style };
        self.window
            .draw(canvas, self.language, &self.session.view());
    }
}
