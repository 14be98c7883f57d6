//! A thread for each open tab, so that a photo or a slow disk holds up no other.

use std::collections::VecDeque;
use std::io;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use tokio::sync::oneshot;

use crate::analysis::generate::Shape;
use crate::cli::saving::{Files, Record, Store};
use crate::cli::stint;
use crate::explain::Language;
use crate::web::{Arrival, Message, Request, Tab};

/// One more ends the tab that has been silent for longest. Its page comes back by its bookmark.
const MOST_TABS: usize = 32;
/// How long a poll waits for the job that the player waits for.
const PATIENCE: Duration = Duration::from_millis(40);

/// What the command line has set for every tab.
#[derive(Default)]
pub struct Setup {
    pub language: Option<Language>,
    pub shape: Shape,
    pub arrival: Option<Arrival>,
    /// The file of the INPUT, if that is a saved game which can go on there.
    pub guest: Option<PathBuf>,
}

type Question = (Message, oneshot::Sender<String>);

pub struct Tabs {
    setup: Arc<Setup>,
    /// By their names, the one that spoke last at the back.
    open: Mutex<VecDeque<(String, Sender<Question>)>>,
}

impl Tabs {
    pub fn new(setup: Setup) -> Self {
        Self {
            setup: Arc::new(setup),
            open: Mutex::default(),
        }
    }

    /// None if the message's tab is not open.
    pub async fn ask(&self, message: Message) -> Option<String> {
        let (answer, reply) = oneshot::channel();
        self.line_to_tab(&message)?.send((message, answer)).ok()?;
        reply.await.ok()
    }

    fn line_to_tab(&self, message: &Message) -> Option<Sender<Question>> {
        let mut open = self.open.lock().ok()?;
        let known = open.iter().position(|(name, _)| *name == message.tab);
        let known = known.and_then(|index| open.remove(index));
        let line = match message.request {
            Request::Open(_) => self.start_thread().ok()?,
            _ => known?.1,
        };
        open.push_back((message.tab.clone(), line.clone()));
        if open.len() > MOST_TABS {
            open.pop_front();
        }
        Some(line)
    }

    fn start_thread(&self) -> io::Result<Sender<Question>> {
        let ((line, questions), setup) = (mpsc::channel(), self.setup.clone());
        thread::Builder::new().spawn(move || run_tab(&setup, &questions))?;
        Ok(line)
    }
}

/// Jobs go on only while the page asks, so a closed one leaves no search running.
fn run_tab(setup: &Setup, questions: &Receiver<Question>) -> io::Result<()> {
    let Ok((
        Message {
            request: Request::Open(greeting),
            today,
            ..
        },
        mut answer,
    )) = questions.recv()
    else {
        return Ok(());
    };
    let language = greeting.language(setup.language);
    let files = Files {
        store: Store::of_data_folder(setup.guest.clone(), language),
        record: Record::new(language),
    };
    let mut tab = Tab::open(
        files,
        *greeting,
        today,
        language,
        setup.shape.clone(),
        setup.arrival.as_ref(),
    );
    let (hand_back, worked) = mpsc::channel();
    loop {
        for job in tab.take_jobs() {
            let hand_back = hand_back.clone();
            // Nobody listens once the tab has ended, or its page.
            stint::work_on(job, move |job| _ = hand_back.send(job))?;
        }
        _ = answer.send(tab.reply());

        let Ok((message, next_answer)) = questions.recv() else {
            return Ok(());
        };
        answer = next_answer;
        let waits = tab.is_waiting() && matches!(message.request, Request::Poll);
        let awaited = worked.recv_timeout(if waits { PATIENCE } else { Duration::ZERO });
        for job in awaited.into_iter().chain(worked.try_iter()) {
            tab.receive(job);
        }
        tab.handle(message);
    }
}
