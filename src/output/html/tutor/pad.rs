//! Which offer goes where: under the thumb, into the panel, or behind "More".

use maud::{Markup, html};

use super::buttons::{action_name, button, label};
use super::{Screen, phrases};
use crate::explain::{Language, Sentence};
use crate::tutor::{Action, Activity, Mode};

/// The row of tools and the keypad.
pub fn pad(screen: &Screen) -> Markup {
    let main = main_button(screen);
    let is_main = |action: &Action| main.as_ref().is_some_and(|main| main.0 == *action);
    let tools = offered(screen, tools(screen)).filter(|action| !is_main(action));
    html! {
        section.pad aria-label=(phrases::controls(screen.language)) {
            div.tools {
                @for action in tools { (button(screen, action, "tool")) }
                @if let Some((action, label)) = &main {
                    button.main data-key="main" data-action=(action_name(action)) { (label.clone().capitalized()) }
                }
            }
            (keypad(screen))
        }
    }
}

/// Buttons at the foot of the panel, for what goes with the mode.
pub fn chips(screen: &Screen) -> Markup {
    html! {
        div.chips {
            @for action in offered(screen, chip_actions(screen)) { (button(screen, action, "chip")) }
        }
    }
}

/// The offers that have no other place.
pub fn others<'a>(screen: &Screen<'a>) -> Vec<&'a Action> {
    if screen.view.diagram.is_none() {
        return Vec::new();
    }
    let main = main_button(screen).map(|(action, _)| action);
    let has_a_place = |action: &Action| {
        matches!(action, Action::Quit | Action::Close)
            || tools(screen).contains(action)
            || main.as_ref() == Some(action)
    };
    let single = screen
        .view
        .offers
        .iter()
        .filter(|offer| offer.actions.len() == 1);
    let actions = single.map(|offer| &offer.actions[0]);
    actions.filter(|action| !has_a_place(action)).collect()
}

fn offered<'a>(screen: &Screen, actions: &'a [Action]) -> impl Iterator<Item = &'a Action> {
    actions.iter().filter(|action| screen.view.offers(action))
}

/// Six fit a phone, or four beside the main button.
fn tools(screen: &Screen) -> &'static [Action] {
    use Action::*;

    let view = screen.view;
    match screen.activity {
        Activity::Playing(_) if view.offers(&Confirm) => &[Lesson, Drill],
        Activity::Playing(_) if view.prompt.is_some() => &[Close, Lesson, GoBack, ToggleNotes],
        Activity::Playing(_) => &[Undo, Redo, Erase, ToggleNotes, ToggleCandidates, Hint],
        Activity::Drilling(_) if view.prompt.is_some() => &[ToggleStriking, Lesson, Skip],
        Activity::Drilling(_) => &[ToggleStriking, Highlight, Lesson, Skip, Hint],
        Activity::Typing { .. } => &[Blank, TakeBack, NextDoubt, ToggleCages],
        Activity::Caging => &[TakeBack, Erase, ToggleCages, Close],
        Activity::Boxing => &[Erase],
        Activity::Copying { .. } => &[Blank, TakeBack, Hint],
        Activity::Replaying => &[PreviousStep, NextHardStep, Confirm],
        Activity::Reading => &[PreviousStep, TestOut],
        Activity::Choosing | Activity::ChoosingLesson | Activity::Searching => &[],
    }
}

fn chip_actions(screen: &Screen) -> &'static [Action] {
    use Action::*;

    match screen.activity {
        Activity::Playing(_) if screen.view.prompt.is_some() => &[],
        Activity::Playing(Mode::Colour) => &[ColourCell, ClearColours, ToggleColours],
        Activity::Playing(Mode::Mark) => &[FillMarks],
        Activity::Playing(_) => &[Check, FillMarks, ToggleColours],
        Activity::Typing { .. } | Activity::Boxing => {
            &[NextSize, ToggleBoxes, ToggleDiagonals, ToggleWindows]
        }
        _ => &[],
    }
}

/// What the player is likeliest to do next.
fn main_button(screen: &Screen) -> Option<(Action, Sentence)> {
    if let Some(prompt) = &screen.view.prompt {
        return Some((prompt.action.clone(), prompt.label.clone()));
    }
    let action = match screen.activity {
        Activity::Replaying => Action::NextStep,
        _ => Action::Confirm,
    };
    screen
        .view
        .offers(&action)
        .then(|| (action.clone(), label(screen, &action)))
}

fn keypad(screen: &Screen) -> Markup {
    let (language, view) = (screen.language, screen.view);
    let mut keys: Vec<_> = view
        .actions()
        .filter_map(|action| Some((figure_of(action)?, action)))
        .collect();
    // A sum's 0 comes last, as on a keyboard.
    keys.sort_by_key(|&(figure, _)| figure == 0);
    let is_pencil = !matches!(
        keys.first(),
        Some((_, Action::Write(_) | Action::Figure(_)))
    );
    let to_place = |figure: u8| {
        let own = view
            .to_place
            .iter()
            .find(|(digit, _)| digit.value() == figure);
        own.map(|&(_, count)| count)
    };
    // An argument is being read, and may need the room.
    let is_idle = view.prompt.is_some()
        && view
            .diagram
            .as_ref()
            .is_some_and(|board| board.cursor.is_none());
    html! {
        div.keypad.small[is_pencil].idle[is_idle] {
            @for &(figure, action) in &keys { (key(language, figure, action, to_place(figure))) }
        }
    }
}

/// It sends its figure as a keyboard does, which is right even if the mode has just changed.
fn key(language: Language, figure: u8, action: &Action, to_place: Option<usize>) -> Markup {
    let description = to_place.map(|count| phrases::to_place(language, count));
    html! {
        button.done[to_place == Some(0)].strike[matches!(action, Action::Strike(_))] data-press=(figure)
            aria-label=(figure) aria-description=[description] {
            b { (figure) }
            @if let Some(count @ 1..) = to_place { small { (count) } }
        }
    }
}

fn figure_of(action: &Action) -> Option<u8> {
    match *action {
        Action::Write(digit)
        | Action::Note(digit)
        | Action::Mark(digit)
        | Action::Colour(digit)
        | Action::Strike(digit) => Some(digit.value()),
        Action::Figure(figure) => Some(figure),
        _ => None,
    }
}
