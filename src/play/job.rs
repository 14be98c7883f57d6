//! Work that may take a while, and so is done beside the screen.

use std::sync::{Arc, Weak};

use crate::diagnose::Diagnosis;
use crate::game::{Drill, Game};
use crate::hint::Hint;
use crate::step::{Explanation, Grade};
use crate::words::Sentence;

pub enum Found {
    Hint(Box<Hint>),
    Explanation(Box<Explanation>),
    Grade(Grade),
    Game(Box<Game>),
    Diagnosis(Box<Diagnosis>),
    Drill(Box<Drill>),
    /// A drill for later.
    Spare(Box<Drill>),
    Failure(Sentence),
}

/// Lives as long as the session wants the job's reply.
pub struct Ticket(Weak<()>);

impl Ticket {
    pub fn is_wanted(&self) -> bool {
        self.0.strong_count() > 0
    }
}

type Work = Box<dyn FnOnce(&Ticket) -> Option<Found> + Send>;

pub struct Job {
    ticket: Ticket,
    work: Work,
}

pub struct Reply {
    ticket: Ticket,
    found: Option<Found>,
}

impl Job {
    pub fn run(self) -> Reply {
        Reply {
            found: (self.work)(&self.ticket),
            ticket: self.ticket,
        }
    }
}

/// At most one job that the player waits for, and one that they do not. A new one replaces the old.
#[derive(Default)]
pub struct Jobs {
    awaited: Option<Arc<()>>,
    aside: Option<Arc<()>>,
    new: Vec<Job>,
}

impl Jobs {
    pub fn wait_for(&mut self, work: impl FnOnce(&Ticket) -> Option<Found> + Send + 'static) {
        self.awaited = Some(self.add(Box::new(work)));
    }

    pub fn run_aside(&mut self, work: impl FnOnce(&Ticket) -> Option<Found> + Send + 'static) {
        self.aside = Some(self.add(Box::new(work)));
    }

    fn add(&mut self, work: Work) -> Arc<()> {
        let wanted = Arc::new(());
        let ticket = Ticket(Arc::downgrade(&wanted));
        self.new.push(Job { ticket, work });
        wanted
    }

    pub fn is_awaited(&self) -> bool {
        self.awaited.is_some()
    }

    pub fn is_busy_aside(&self) -> bool {
        self.aside.is_some()
    }

    pub fn give_up(&mut self) {
        self.awaited = None;
    }

    pub fn give_up_aside(&mut self) {
        self.aside = None;
    }

    pub fn take_new(&mut self) -> Vec<Job> {
        std::mem::take(&mut self.new)
    }

    /// What the job found, if that is still wanted.
    pub fn accept(&mut self, Reply { ticket, found }: Reply) -> Option<Found> {
        let wanted = ticket.0.upgrade()?;
        for slot in [&mut self.awaited, &mut self.aside] {
            slot.take_if(|own| Arc::ptr_eq(own, &wanted));
        }
        found
    }
}
