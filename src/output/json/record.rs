use std::fmt::Display;

use serde::Serialize;
use serde_json::value::RawValue;

use super::values::{Text, cell_names};
use crate::analysis::diagnose::Status;
use crate::board::{Cell, Puzzle};
use crate::explain::report::Failure;
use crate::input::{Extras, Id};
use crate::output::spelled::Spelled;

/// The fields that all commands share, and a command's `Own`.
#[derive(Serialize)]
#[must_use]
pub struct Record<Own = ()> {
    status: Text<Status>,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<IdValue>,
    #[serde(flatten)]
    input: Option<Spelled>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
    #[serde(flatten)]
    own: Own,
    #[serde(skip_serializing_if = "Option::is_none")]
    unsure: Option<Vec<Text<Cell>>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    unsure_sums: Vec<Text<Cell>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    unsure_borders: Vec<Text<Cell>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum IdValue {
    Text(String),
    Number(Box<RawValue>),
}

impl<Own> Record<Own> {
    pub fn new(status: Status, puzzle: &Puzzle, own: Own) -> Self {
        Self::of(status, Some(puzzle), own)
    }

    fn of(status: Status, puzzle: Option<&Puzzle>, own: Own) -> Self {
        Self {
            status: Text(status),
            id: None,
            input: puzzle.map(Spelled::of),
            message: None,
            own,
            unsure: None,
            unsure_sums: Vec::new(),
            unsure_borders: Vec::new(),
        }
    }

    pub fn with_message(mut self, message: Option<impl Display>) -> Self {
        self.message = message.map(|message| message.to_string());
        self
    }

    /// Adds the input's `id`, and the doubts of a photo.
    pub fn with_extras(mut self, extras: &Extras) -> Self {
        self.id = extras.id.as_ref().and_then(|id| match id {
            Id::Text(text) => Some(IdValue::Text(text.clone())),
            Id::Number(figures) => RawValue::from_string(figures.clone())
                .ok()
                .map(IdValue::Number),
        });
        self.unsure = extras.doubts.map(|doubts| cell_names(doubts.cells()));
        if let Some(doubts) = extras.doubts {
            [self.unsure_sums, self.unsure_borders] = [doubts.sums, doubts.borders].map(cell_names);
        }
        self
    }
}

impl Record {
    pub fn failed(failure: &Failure, message: impl Display) -> Self {
        Self::of(failure.status(), failure.puzzle(), ()).with_message(Some(message))
    }
}
