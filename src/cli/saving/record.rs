//! The stored progress in the course. Each event is added to what the file holds by then, so two
//! windows lose nothing of each other's.

use std::path::PathBuf;
use std::{fs, io};

use chrono::{Local, NaiveDate};

use super::phrases;
use super::slot::{Change, Slot};
use super::store::{data_folder, name};
use crate::explain::{Language, Sentence};
use crate::tutor::course::{Event, Progress, saved};
use crate::tutor::phrases::saving;

/// How often another process may come between reading and writing.
const ATTEMPTS: usize = 5;

pub fn today() -> NaiveDate {
    Local::now().date_naive()
}

pub struct Record {
    language: Language,
    /// In a folder of its own, as every JSON file of the data folder is taken for a game.
    path: Option<PathBuf>,
    unsaved: Vec<Event>,
}

impl Record {
    pub fn new(language: Language) -> Self {
        Self {
            language,
            path: data_folder().map(|folder| folder.join("course").join("progress.json")),
            unsaved: Vec::new(),
        }
    }

    /// What is stored, with the events that could not be.
    pub fn load(&self) -> Result<Progress, Sentence> {
        Ok(self.open()?.1)
    }

    fn open(&self) -> Result<(Slot, Progress), Sentence> {
        let language = self.language;
        let path = self
            .path
            .as_ref()
            .ok_or_else(|| phrases::no_home(language))?;
        let slot = Slot::open(path)
            .map_err(|error| phrases::cannot_read(language, &name(path), &error.to_string()))?;
        let stored = (slot.read_with(saved::read))
            .map_err(|why| saving::unreadable_progress(language, &name(path), why))?;
        let mut progress = stored.unwrap_or_default();
        self.unsaved.iter().for_each(|event| progress.add(event));
        Ok((slot, progress))
    }

    /// Returns the progress as it is stored now. After a failure, the event is tried again with
    /// the next.
    pub fn add(&mut self, event: Event) -> Result<Progress, Sentence> {
        self.unsaved.push(event);
        self.save()
    }

    /// The last chance for the events that could not be stored.
    pub fn finish(mut self) -> Result<(), Sentence> {
        if !self.unsaved.is_empty() {
            self.save()?;
        }
        Ok(())
    }

    fn save(&mut self) -> Result<Progress, Sentence> {
        let language = self.language;
        let not_saved = |reason: Sentence| saving::not_saved(language, &reason.to_string());
        let mut attempts = 0;
        loop {
            let (mut slot, progress) = self.open().map_err(not_saved)?;
            attempts += 1;
            let file = name(slot.path());
            match write(&mut slot, &progress) {
                Ok(Change::Made) => {
                    self.unsaved.clear();
                    return Ok(progress);
                }
                Ok(Change::Forestalled) if attempts < ATTEMPTS => {}
                Ok(Change::Forestalled) => {
                    return Err(not_saved(saving::changed_meanwhile(language, &file)));
                }
                Err(error) => {
                    return Err(saving::not_saved(
                        language,
                        &format!("{file}: {}", error.kind()),
                    ));
                }
            }
        }
    }
}

fn write(slot: &mut Slot, progress: &Progress) -> io::Result<Change> {
    if let Some(folder) = slot.path().parent() {
        fs::create_dir_all(folder)?;
    }
    slot.write(saved::write(progress).as_bytes())
}
