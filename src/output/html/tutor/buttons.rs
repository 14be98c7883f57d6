//! The button of each action: its name in a message, its label and its icon.

use maud::{Markup, html};

use super::icons::Icon;
use super::{Screen, phrases};
use crate::explain::{Language, Role, Sentence};
use crate::output::keys::Keyboard;
use crate::tutor::phrases::labels;
use crate::tutor::{Action, Activity, Controls, Gestures};

/// Names the buttons in the tutor's sentences.
pub struct Buttons;

impl Controls for Buttons {
    fn name(&self, language: Language, action: &Action) -> Sentence {
        let label = usual_label(language, action).unwrap_or_default();
        phrases::quoted(language, label.capitalized())
    }

    fn gestures(&self) -> Gestures {
        Gestures::Dragging
    }
}

/// It is only ever compared with the names of the actions on offer, and never parsed.
pub fn action_name(action: &Action) -> String {
    format!("{action:?}")
}

/// `action` must be on offer.
pub fn button(screen: &Screen, action: &Action, class: &str) -> Markup {
    let (name, label) = (action_name(action), label(screen, action).capitalized());
    let is_on = screen.view.offer_of(action).and_then(|offer| offer.is_on);
    let key = Keyboard.name(screen.language, action);
    html! {
        button class=(class) data-key=(name) data-action=(name) aria-pressed=[is_on] title=(label.clone().with_aside(&key)) {
            @if let Some(icon) = Icon::of(action) { (icon) }
            span { (label) }
        }
    }
}

pub fn label(screen: &Screen, action: &Action) -> Sentence {
    let language = screen.language;
    let offered = screen
        .view
        .offer_of(action)
        .map(|offer| offer.label.clone());
    let is_typing = matches!(
        screen.activity,
        Activity::Typing { .. } | Activity::Caging | Activity::Boxing
    );
    let label = match action {
        Action::Confirm if !is_typing => offered,
        Action::Close | Action::Skip => offered,
        Action::NextSize => {
            let size = screen
                .view
                .diagram
                .as_ref()
                .map(|diagram| diagram.layout().size());
            size.map(|size| phrases::size(language, size))
        }
        _ => usual_label(language, action).or(offered),
    };
    label.unwrap_or_default()
}

/// For the actions that sentences name, and those whose label in a terminal is too terse.
fn usual_label(language: Language, action: &Action) -> Option<Sentence> {
    let phrase = match action {
        Action::Confirm => return Some(Role::Plain.text("OK")),
        Action::Close => phrases::back,
        Action::Undo => phrases::undo,
        Action::Redo => phrases::redo,
        Action::Erase => labels::erase,
        Action::Blank => labels::blank,
        Action::TakeBack => phrases::take_back,
        Action::ToggleNotes => labels::notes,
        Action::ToggleCandidates => labels::candidates,
        Action::ToggleColours => labels::colours,
        Action::ToggleStriking => labels::strike,
        Action::ToggleCages => labels::cages,
        Action::ToggleBoxes => labels::boxes,
        Action::ColourCell => labels::colour_cell,
        Action::ClearColours => labels::clear_colours,
        Action::FillMarks => phrases::fill_marks,
        Action::Hint => labels::hint,
        Action::Lesson => labels::lesson,
        Action::Drill => labels::drill,
        Action::Skip => labels::give_up,
        Action::Check => labels::check,
        Action::GoBack => phrases::go_back,
        Action::Restart => phrases::restart,
        Action::Explain => phrases::explain,
        Action::NextDoubt => phrases::next_doubt,
        Action::NextStep => phrases::next_step,
        Action::PreviousStep => phrases::previous,
        Action::NextHardStep => phrases::next_hard_step,
        _ => return None,
    };
    Some(phrase(language))
}
