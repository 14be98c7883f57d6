//! The exports of the offline build, which `offline/worker.js` calls. Each takes and gives bytes.

use std::cell::RefCell;

use wasm_minimal_protocol::{initiate_protocol, wasm_func};

use super::browser_shelf::{BrowserShelf, Entries};
use super::{Message, Request, Tab};
use crate::tutor::Job;

initiate_protocol!();

#[derive(Default)]
struct Worker {
    tab: Option<Tab<BrowserShelf>>,
    jobs: Vec<Job>,
}

thread_local! {
    static WORKER: RefCell<Worker> = RefCell::default();
}

/// `entries` are all that is stored, as JSON, or empty if nothing has changed. Returns the changes.
#[wasm_func]
fn handle(message: &[u8], entries: &[u8]) -> serde_json::Result<Vec<u8>> {
    let message = Message::parse(message)?;
    let entries: Option<Entries> = match entries {
        [] => None,
        json => Some(serde_json::from_slice(json)?),
    };
    WORKER.with_borrow_mut(|worker| {
        if let Request::Open(greeting) = message.request {
            let (language, today) = (greeting.language(None), message.today);
            let shelf = BrowserShelf::new(language, today, entries.unwrap_or_default());
            worker.tab = Some(Tab::open(
                shelf,
                *greeting,
                today,
                language,
                Default::default(),
                None,
            ));
            worker.jobs.clear();
        } else if let Some(tab) = &mut worker.tab {
            tab.host.shelf.today = message.today;
            if let Some(entries) = entries {
                tab.host.shelf.load(entries);
            }
            worker.jobs.drain(..).for_each(|job| tab.receive(job));
            tab.handle(message);
        }
        let tab = worker.tab.as_mut().expect("the first message opens a tab");
        worker.jobs = tab.take_jobs();
        serde_json::to_vec(&tab.host.shelf.changes())
    })
}

/// `error` is empty if the changes were stored.
#[wasm_func]
fn reply(error: &[u8]) -> Vec<u8> {
    let error = str::from_utf8(error).ok().filter(|error| !error.is_empty());
    WORKER.with_borrow_mut(|worker| {
        let tab = worker.tab.as_mut().expect("the first message opens a tab");
        tab.host.shelf.note_stored(error);
        tab.reply().into_bytes()
    })
}

/// Does a step of the latest job, which is the one that the player waits for, if any. Returns
/// nothing once that is done.
#[wasm_func]
fn step() -> Vec<u8> {
    WORKER.with_borrow_mut(|worker| {
        let Some(job) = worker.jobs.last_mut() else {
            return Vec::new();
        };
        job.step();
        if job.is_done() {
            Vec::new()
        } else {
            b"more".to_vec()
        }
    })
}
