//! What a screen shows, in no particular medium: a diagram, sentences and the actions on offer.

use super::action::{Action, Direction, Mode};
use crate::board::{Digit, Layout};
use crate::explain::diagram::Diagram;
use crate::explain::{Language, Paragraph, Sentence};

#[derive(Default)]
pub struct View {
    pub diagram: Option<Diagram>,
    pub title: Sentence,
    /// The clock, or the number of drills solved.
    pub score: Sentence,
    /// What the digits do, or how things stand.
    pub status: Sentence,
    /// Whether a player who overlooks the status would go wrong.
    pub status_stands_out: bool,
    /// Stays until its cause is gone, such as that saving fails.
    pub alert: Sentence,
    /// The answer to the last action.
    pub notice: Sentence,
    /// Each digit with the number of times that it is still to be placed. May be empty.
    pub to_place: Vec<(Digit, usize)>,
    pub menu: Vec<Choice>,
    pub text: Vec<Paragraph>,
    /// It should stay in sight, however long the text is.
    pub prompt: Option<Prompt>,
    /// The most useful first.
    pub offers: Vec<Offer>,
}

/// An action with its label, or several alike under one, such as writing each of the digits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    /// Never empty.
    pub actions: Vec<Action>,
    pub label: Sentence,
    /// For an action that switches something: whether that is on now.
    pub is_on: Option<bool>,
}

/// What to do next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prompt {
    pub action: Action,
    /// It names the action's control.
    pub sentence: Sentence,
    /// The same in a few words, for a button.
    pub label: Sentence,
}

/// A line of a menu.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// The same for neighbours that belong together.
    pub heading: Sentence,
    pub label: Sentence,
    /// What stands beside the label. May be empty.
    pub detail: Sentence,
    pub action: Action,
    /// Whether [`Action::Confirm`] would take it.
    pub is_chosen: bool,
}

/// What the player is busy with. A keyboard needs it to give one key several meanings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Choosing,
    ChoosingLesson,
    Typing {
        /// Whether the last action typed the last cell of a row, and the cursor ran on.
        has_ended_row: bool,
    },
    /// The cages of a killer are typed in.
    Caging,
    /// The boxes of a jigsaw are typed in.
    Boxing,
    /// The player's own digits are typed in after the printed ones.
    Copying {
        has_ended_row: bool,
    },
    Playing(Mode),
    Replaying,
    /// A lesson is open.
    Reading,
    /// The first position of a drill has not been found.
    Searching,
    Drilling(Mode),
}

/// How a player takes in several cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gestures {
    Keys,
    Dragging,
}

/// What a front end calls its keys or buttons, for the sentences that point to one.
pub trait Controls {
    /// The control for `action`. It must read well as the subject of a sentence.
    fn name(&self, language: Language, action: &Action) -> Sentence;

    /// All controls for `action`, where a sentence has room for them.
    fn all_names(&self, language: Language, action: &Action) -> Sentence {
        self.name(language, action)
    }

    fn gestures(&self) -> Gestures {
        Gestures::Keys
    }
}

/// How the tutor speaks to one player.
#[derive(Clone, Copy)]
pub struct Voice {
    pub language: Language,
    pub controls: &'static dyn Controls,
}

impl Voice {
    pub(super) fn control(self, action: Action) -> Sentence {
        self.controls.name(self.language, &action)
    }

    pub(super) fn gestures(self) -> Gestures {
        self.controls.gestures()
    }

    /// A `phrase` that names the control for `action`.
    pub(super) fn naming(
        self,
        action: Action,
        phrase: fn(Language, Sentence) -> Sentence,
    ) -> Sentence {
        phrase(self.language, self.control(action))
    }

    /// The same as a prompt for [`Action::Confirm`].
    pub(super) fn prompt(
        self,
        phrase: fn(Language, Sentence) -> Sentence,
        label: fn(Language) -> Sentence,
    ) -> Prompt {
        Prompt {
            action: Action::Confirm,
            sentence: self.naming(Action::Confirm, phrase),
            label: label(self.language),
        }
    }

    /// A prompt that says where [`Action::Confirm`] leads.
    pub(super) fn onward(self, goal: Sentence) -> Prompt {
        Prompt {
            action: Action::Confirm,
            sentence: Sentence::join([self.control(Action::Confirm), goal.clone()], ": "),
            label: goal,
        }
    }
}

impl View {
    pub fn offer_of(&self, action: &Action) -> Option<&Offer> {
        let mut offers = self.offers.iter();
        offers.find(|offer| offer.actions.contains(action))
    }

    pub fn offers(&self, action: &Action) -> bool {
        self.offer_of(action).is_some()
    }

    /// Those of its offers, its prompt and its menu.
    pub fn actions(&self) -> impl Iterator<Item = &Action> {
        let offered = self.offers.iter().flat_map(|offer| &offer.actions);
        let prompted = self.prompt.iter().map(|prompt| &prompt.action);
        offered
            .chain(prompted)
            .chain(self.menu.iter().map(|choice| &choice.action))
    }
}

impl Choice {
    pub(super) fn new(heading: Sentence, label: Sentence, action: Action) -> Self {
        Self {
            heading,
            label,
            detail: Sentence::default(),
            action,
            is_chosen: false,
        }
    }

    pub(super) fn with_detail(self, detail: Sentence) -> Self {
        Self { detail, ..self }
    }
}

impl Offer {
    pub(super) fn new(action: Action, label: Sentence) -> Self {
        Self::of_several(vec![action], label)
    }

    pub(super) fn of_several(actions: Vec<Action>, label: Sentence) -> Self {
        Self {
            actions,
            label,
            is_on: None,
        }
    }

    pub(super) fn of_switch(action: Action, label: Sentence, is_on: bool) -> Self {
        Self {
            is_on: Some(is_on),
            ..Self::new(action, label)
        }
    }

    pub(super) fn of_moves(label: Sentence) -> Self {
        Self::of_several(Direction::ALL.map(Action::Move).into(), label)
    }

    pub(super) fn of_digits(mode: Mode, layout: &Layout, label: Sentence) -> Self {
        let digits = layout.digits().iter();
        Self::of_several(digits.map(|digit| mode.action(digit)).collect(), label)
    }
}
