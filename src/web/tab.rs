//! One tab of a browser: a session that takes messages and gives replies.

use std::time::Duration;

use chrono::NaiveDate;

use super::bringing::Arrival;
use super::message::{Download, Greeting, Key, MOST_BYTES, Message, Reply, Request};
use crate::analysis::generate::Shape;
use crate::board::{Cell, SharedLayout};
use crate::explain::{Language, Sentence};
use crate::output::html::tutor::{Buttons, Screen, action_name};
use crate::output::keys;
use crate::tutor::course::Learner;
use crate::tutor::game::Game;
use crate::tutor::phrases::game as words;
use crate::tutor::{Action, Activity, Host, Job, Session, Shelf, Start, Voice};

/// A longer gap between messages is a sleeping device or a lost connection, and no time played.
const LONGEST_GAP: Duration = Duration::from_secs(5);

/// Its caller works on the jobs that it hands out, and brings them back.
pub struct Tab<S> {
    pub(super) session: Session,
    pub(super) host: Host<S>,
    pub(super) language: Language,
    pub(super) today: NaiveDate,
    /// That of what is brought and states none.
    pub(super) layout: SharedLayout,
    /// The grid that is being proofread, as a JPEG in Base64.
    pub(super) photo: Option<String>,
    /// About what was brought. It outlasts the notices of the screens on its way.
    pub(super) remark: Sentence,
    pub(super) is_in_course: bool,
    download: Option<Download>,
    last_number: u64,
    jobs: Vec<Job>,
}

impl<S: Shelf> Tab<S> {
    /// Opens the greeting's bookmark, or else `arrival`, or else the menu.
    pub fn open(
        mut shelf: S,
        greeting: Greeting,
        today: NaiveDate,
        language: Language,
        shape: Shape,
        arrival: Option<&Arrival>,
    ) -> Self {
        let voice = Voice {
            language,
            controls: &Buttons,
        };
        let learner = Learner {
            // A game needs none, and the course says what is wrong with it.
            progress: shelf.progress().unwrap_or_default(),
            today,
        };
        let mut tab = Self {
            layout: shape.layout().clone(),
            session: Session::new(
                Start::Menu(shelf.list()),
                voice,
                shape,
                greeting.seed,
                learner,
            ),
            host: Host::new(shelf),
            language,
            today,
            photo: None,
            remark: Sentence::default(),
            is_in_course: false,
            download: None,
            last_number: 0,
            jobs: Vec::new(),
        };
        let bookmark = greeting
            .bookmark
            .and_then(|json| serde_json::from_value(json).ok());
        match (bookmark, arrival) {
            (Some(bookmark), _) => tab.go_back_to(bookmark),
            (None, Some(arrival)) => tab.take_in(arrival),
            (None, None) => {}
        }
        tab.serve();
        tab
    }

    pub fn handle(&mut self, message: Message) {
        if message.number <= self.last_number {
            return;
        }
        (self.last_number, self.today) = (message.number, message.today);
        self.download = None;
        self.session.set_date(message.today);
        (self.session).pass_time(Duration::from_millis(message.elapsed).min(LONGEST_GAP));
        if !matches!(message.request, Request::Poll | Request::Rest) {
            self.remark = Sentence::default();
        }
        self.catch_up();
        self.follow(message.request, &message.file);
        self.serve();
    }

    /// A move is made in the game as it stands, whichever window made the last.
    fn catch_up(&mut self) {
        // Moves that are not saved must not be dropped. The shelf then keeps both games.
        if self.session.game().is_none() || self.host.has_unsaved_moves() {
            return;
        }
        if let Some(stored) = self.host.shelf.saved_elsewhere()
            && self.session.take_over(stored)
        {
            self.remark = words::went_on_elsewhere(self.language);
        }
    }

    fn follow(&mut self, request: Request, file: &[u8]) {
        match request {
            Request::Open(_) | Request::Poll => {}
            Request::Press { action, line } => self.press(action.as_deref(), line),
            Request::Key(key) => self.press_key(&key),
            Request::Select { cell } => self.act_on(&cell, Action::Select),
            Request::Grab { cell } => self.act_on(&cell, Action::Grab),
            Request::Extend { cell } => self.act_on(&cell, Action::Extend),
            Request::Paste if self.is_typing() => {
                let text = String::from_utf8_lossy(file).into_owned();
                self.session.act(Action::Paste(text));
            }
            Request::Paste | Request::Bring => self.bring(file),
            Request::Back => self.go_back(),
            Request::Leave => self.open_menu(),
            Request::ExportGame => self.download = self.export_game(),
            Request::ExportAll => self.download = Some(self.export_all()),
            Request::Rest => self.save(),
        }
    }

    /// A button that is no longer there does nothing.
    fn press(&mut self, name: Option<&str>, line: Option<usize>) {
        if let Some(index) = line {
            self.session.act(Action::Choose(index));
        }
        let view = self.session.view();
        if let Some(action) = view
            .actions()
            .find(|action| Some(&*action_name(action)) == name)
        {
            self.session.act(action.clone());
        }
    }

    fn press_key(&mut self, key: &Key) {
        let action = match (key.control, key.shift, &*key.key.to_lowercase()) {
            (true, false, "z") => Some(Action::Undo),
            (true, _, "z" | "y") => Some(Action::Redo),
            (true, ..) => None,
            _ => key
                .input()
                .and_then(|input| keys::action(input, self.session.activity())),
        };
        match action {
            Some(Action::Quit) => self.go_back(),
            Some(action) => self.session.act(action),
            None => {}
        }
    }

    fn act_on(&mut self, cell: &str, action: fn(Cell) -> Action) {
        if let Some(cell) = Cell::from_name(cell) {
            self.session.act(action(cell));
        }
    }

    fn is_typing(&self) -> bool {
        self.session.draft().is_some()
            || matches!(self.session.activity(), Activity::Copying { .. })
    }

    fn has_unsaved_work(&self) -> bool {
        match self.session.draft() {
            Some(draft) => !draft.is_empty(),
            None => self.session.game().is_some() && self.host.has_unsaved_moves(),
        }
    }

    /// Closes what is open, and else leaves for the menu.
    fn go_back(&mut self) {
        if self.session.is_waiting() || self.session.view().offers(&Action::Close) {
            self.session.act(Action::Close);
        } else if !self.has_unsaved_work() {
            self.open_menu();
        }
    }

    pub(super) fn open_menu(&mut self) {
        self.save();
        self.session.notify(Sentence::default());
        self.session.open(Start::Menu(self.host.shelf.list()));
    }

    /// For the time since the last move.
    pub(super) fn save(&mut self) {
        if let Some(game) = self.session.game() {
            self.host.save(game);
        }
    }

    /// Goes on with the latest unfinished game that `is_wanted`, and says whether there is one.
    pub(super) fn resume(&mut self, is_wanted: impl Fn(&Game) -> bool) -> bool {
        let saved = self.host.shelf.list().unfinished;
        let Some(index) = saved.iter().position(|saved| is_wanted(&saved.game)) else {
            return false;
        };
        self.session
            .open(self.host.shelf.resume_listed(index).into());
        true
    }

    fn serve(&mut self) {
        self.jobs.extend(self.host.serve(&mut self.session).jobs);
        match self.session.activity() {
            Activity::ChoosingLesson => self.is_in_course = true,
            Activity::Choosing => self.is_in_course = false,
            _ => {}
        }
        if self.session.draft().is_none() {
            self.photo = None;
        }
    }

    pub fn take_jobs(&mut self) -> Vec<Job> {
        std::mem::take(&mut self.jobs)
    }

    /// Takes back a job, done or not.
    pub fn receive(&mut self, job: Job) {
        // Its result may be saved with the game.
        self.catch_up();
        self.session.receive(job);
        self.serve();
    }

    pub fn is_waiting(&self) -> bool {
        self.session.is_waiting()
    }

    /// As JSON.
    pub fn reply(&self) -> String {
        let (session, mut view) = (&self.session, self.session.view());
        view.notice = Sentence::join([self.remark.clone(), view.notice], " ");
        view.alert = self.host.alert();
        let has_unsaved_moves = session.game().is_some() && self.host.has_unsaved_moves();
        let screen = Screen {
            language: self.language,
            view: &view,
            activity: session.activity(),
            is_waiting: session.is_waiting(),
            photo: self.photo.as_deref(),
            puzzle: session.game().map(|game| game.puzzle().line()),
            // That of `serve` holds its token.
            is_address_secret: cfg!(not(target_arch = "wasm32")),
            has_unsaved_work: self.has_unsaved_work(),
            most_megabytes: MOST_BYTES / 1_000_000,
        };
        let reply = Reply {
            html: screen.html(),
            language: self.language.pick("en", "de"),
            title: view.title.to_string(),
            bookmark: self.bookmark(&view, has_unsaved_moves),
            is_home: screen.is_home(),
            is_waiting: session.is_waiting(),
            is_working: session.is_working(),
            has_clock: session.game().is_some_and(|game| !game.is_solved()),
            has_unsaved_moves,
            most_bytes: MOST_BYTES,
            download: self.download.clone(),
        };
        serde_json::to_string(&reply).expect("strings and numbers are JSON")
    }
}
