//! The sheets that open over a screen.

use maud::{Markup, html};

use super::buttons::button;
use super::icons::Icon;
use super::{Screen, pad, phrases};
use crate::explain::{Language, Sentence};
use crate::tutor::Activity;
use crate::tutor::phrases::labels;

pub fn all(screen: &Screen) -> Markup {
    let language = screen.language;
    html! {
        (dialog(language, "more", &phrases::more(language), more(screen)))
        (dialog(language, "paste", &phrases::paste(language), paste(language)))
        (dialog(language, "share", &phrases::share(language), share(screen)))
        (dialog(language, "leave", &phrases::leave_it(language), leave(language)))
    }
}

fn dialog(language: Language, id: &str, title: &Sentence, content: Markup) -> Markup {
    html! {
        dialog id=(id) aria-label=(title) {
            div.sheet {
                h2 { (title) }
                (content)
                button.round.dismiss aria-label=(labels::close(language).capitalized()) { (Icon::Close) }
            }
        }
    }
}

fn more(screen: &Screen) -> Markup {
    let language = screen.language;
    let command = |name: &str, icon: Icon, label: fn(Language) -> Sentence| {
        html! { button.entry data-command=(name) { (icon) span { (label(language)) } } }
    };
    let other_language = language.pick("de", "en");
    html! {
        div.entries { @for action in pad::others(screen) { (button(screen, action, "entry")) } }
        div.entries {
            @if matches!(screen.activity, Activity::Typing { .. }) {
                (command("photo", Icon::Camera, phrases::take_a_photo))
                button.entry data-opens="paste" { (Icon::Paste) span { (phrases::paste(language)) } }
            }
            @if screen.puzzle.is_some() {
                button.entry data-opens="share" { (Icon::Link) span { (phrases::share(language)) } }
                (command("export-game", Icon::Export, phrases::export_game))
            }
            @if screen.view.diagram.is_some() { (command("print", Icon::Printer, phrases::print)) }
            @if screen.is_home() {
                (command("export-all", Icon::Export, phrases::export_all))
                (command("file", Icon::File, phrases::import))
            }
            button.entry data-command="language" value=(other_language) lang=(other_language) {
                (Icon::Globe) span { (phrases::other_language(language)) }
            }
        }
    }
}

fn paste(language: Language) -> Markup {
    html! {
        label {
            (phrases::what_to_paste(language))
            textarea rows="6" spellcheck="false" autocapitalize="off" autocomplete="off" {}
        }
        button.main data-command="paste" { (phrases::open_it(language)) }
    }
}

/// The button passes on the first field.
fn share(screen: &Screen) -> Markup {
    let language = screen.language;
    let link =
        |words: Sentence| html! { label { (words) input readonly data-link-to=[&screen.puzzle]; } };
    let button = html! { button.main data-command="share" { (phrases::pass_it_on(language)) } };
    html! {
        @if screen.is_address_secret {
            label { (phrases::about_the_line(language)) input readonly value=[&screen.puzzle]; }
            (button)
            (link(phrases::about_the_secret_link(language)))
        } @else {
            (link(phrases::about_the_link(language)))
            (button)
        }
    }
}

fn leave(language: Language) -> Markup {
    html! {
        p { (phrases::is_not_saved(language)) }
        div.chips {
            button.main { (phrases::stay(language)) }
            button.chip data-command="leave" { (phrases::leave(language)) }
        }
    }
}
