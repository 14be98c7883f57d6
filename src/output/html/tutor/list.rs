//! The screens without a board: the menu's pages, and the course.

use maud::{Markup, html};

use super::buttons::action_name;
use super::icons::Icon;
use super::{Screen, notice, phrases};
use crate::output::html::prose::{paragraph, sentence};
use crate::tutor::phrases::labels;
use crate::tutor::{Action, Activity, Choice};

pub fn list(screen: &Screen) -> Markup {
    let view = screen.view;
    let lines: Vec<(usize, &Choice)> = view.menu.iter().enumerate().collect();
    html! {
        div.toast aria-live="polite" { (notice(&view.notice, screen.is_waiting)) }
        div.list data-key=(view.title) {
            @if screen.is_home() { (bringing(screen)) }
            @if !view.status.is_empty() { p.aside-text { (sentence(&view.status)) } }
            @for lines in &view.text { div.aside-text { (paragraph(lines)) } }
            @for group in lines.chunk_by(|one, next| one.1.heading == next.1.heading) {
                section {
                    @if !group[0].1.heading.is_empty() { h2 { (group[0].1.heading) } }
                    ul { @for &(index, choice) in group { (line(screen, index, choice)) } }
                }
            }
        }
    }
}

/// The ways to bring a puzzle that only a browser has.
fn bringing(screen: &Screen) -> Markup {
    let language = screen.language;
    html! {
        section.bringing {
            button.hero data-command="photo" {
                (Icon::Camera)
                span { b { (phrases::take_a_photo(language)) } small { (phrases::photo_gist(language)) } }
            }
            button data-opens="paste" { (Icon::Paste) (phrases::paste(language)) }
            button data-command="file" { (Icon::File) (phrases::open_a_file(language)) }
        }
    }
}

fn line(screen: &Screen, index: usize, choice: &Choice) -> Markup {
    let language = screen.language;
    let words = html! {
        @if let Some(icon) = Icon::of(&choice.action) { (icon) }
        span { b { (choice.label) } " " small { (sentence(&choice.detail)) } }
    };
    let is_lesson = screen.activity == Activity::ChoosingLesson;
    let is_tile = matches!(choice.action, Action::NewGame(_));
    let can_be_deleted = matches!(choice.action, Action::Resume(_)) && !screen.is_home();
    // A lesson unfolds first, as there are several ways into it.
    let action = (!is_lesson || choice.is_chosen).then(|| action_name(&choice.action));
    html! {
        li.tile[is_tile].unfolded[is_lesson && choice.is_chosen] {
            // A best time only informs.
            @if choice.action == Action::Close && choice.heading.is_empty() {
                div.line-of-list { (words) }
            } @else {
                button.line-of-list data-line=(index) data-action=[action] data-chosen[choice.is_chosen]
                    aria-expanded=[is_lesson.then_some(choice.is_chosen)] { (words) }
            }
            @if can_be_deleted {
                @let delete = labels::delete(language).capitalized();
                button.round data-line=(index) data-action=(action_name(&Action::AskToDelete)) title=(delete)
                    aria-label={ (delete) ": " (choice.label) ", " (choice.detail) } { (Icon::Bin) }
            }
            @if is_lesson && choice.is_chosen { (ways_in(screen)) }
        }
    }
}

fn ways_in(screen: &Screen) -> Markup {
    let view = screen.view;
    html! {
        @if let Some(prompt) = &view.prompt { p { (sentence(&prompt.sentence)) } }
        div.chips {
            @for (action, class) in [(Action::Confirm, "main"), (Action::Lesson, "chip"), (Action::TestOut, "chip")] {
                @if let Some(offer) = view.offer_of(&action) {
                    button class=(class) data-action=(action_name(&action)) { (offer.label.clone().capitalized()) }
                }
            }
        }
    }
}
