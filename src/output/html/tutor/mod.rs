//! A view of the tutor as the body of the page. Its script knows these attributes, and nothing of Sudoku:
//!
//! | Attribute | Meaning |
//! |---|---|
//! | `data-action`, `data-line` | Sends this action, after choosing that line of a list |
//! | `data-press` | Sends this key |
//! | `data-command`, `data-opens` | Something that the browser does; a dialog to open |
//! | `data-cell`, `data-cells` | A cell to tap or drag through; the cells that some words light |
//! | `data-link-to` | A field that gets the link to this puzzle |
//! | `data-key` | An element is replaced, and not patched, when this changes |
//! | `data-chosen` | The line of a list that the arrow keys have reached |

mod board;
mod buttons;
mod dialogs;
mod icons;
mod list;
mod pad;
mod panel;
mod phrases;

pub use buttons::{Buttons, action_name};
use icons::Icon;
use maud::{Markup, html};
pub use phrases::{first_of_several, imported, would_lose_the_game};

use super::frame::shared_parts;
use super::prose::sentence;
use crate::explain::{Language, Sentence};
use crate::tutor::{Action, Activity, View};

/// A view, with what the page knows beside it.
pub struct Screen<'a> {
    pub language: Language,
    pub view: &'a View,
    pub activity: Activity,
    pub is_waiting: bool,
    /// The grid of the photo that is being proofread: a square JPEG in Base64.
    pub photo: Option<&'a str>,
    /// The line of the puzzle that is being played.
    pub puzzle: Option<String>,
    pub is_address_secret: bool,
    /// Whether leaving it would lose what is not saved.
    pub has_unsaved_work: bool,
    /// The longest file that can be brought, in megabytes.
    pub most_megabytes: usize,
}

impl Screen<'_> {
    pub fn html(&self) -> String {
        let has_board = self.view.diagram.is_some();
        let screen = html! {
            (shared_parts())
            (self.header())
            (self.alerts())
            main.playing[has_board].listing[!has_board] data-key=(has_board) {
                @match &self.view.diagram {
                    Some(diagram) => {
                        (board::board(self, diagram))
                        (panel::panel(self, diagram))
                        (pad::pad(self))
                    }
                    None => (list::list(self)),
                }
            }
            (dialogs::all(self))
        };
        screen.0
    }

    /// Whether this is the menu's first page, from which there is no way back.
    pub fn is_home(&self) -> bool {
        self.activity == Activity::Choosing && !self.view.offers(&Action::Close)
    }

    fn header(&self) -> Markup {
        let (language, view) = (self.language, self.view);
        let (back, more) = (phrases::back(language), phrases::more(language));
        let asks_first = self.has_unsaved_work && !self.is_waiting && !view.offers(&Action::Close);
        html! {
            header {
                @if self.is_home() && !self.is_waiting {
                    img.logo src="icon.svg" alt="";
                } @else {
                    button.round #back aria-label=(back) title=(back) data-command=[(!asks_first).then_some("back")]
                        data-opens=[asks_first.then_some("leave")] { (Icon::Back) }
                }
                h1 tabindex="-1" { (view.title) }
                p.score { (view.score) }
                button.round aria-label=(more) title=(more) aria-haspopup="dialog" data-opens="more" { (Icon::More) }
            }
        }
    }

    /// The script shows those with an id when it has their trouble, as it cannot ask for words then.
    fn alerts(&self) -> Markup {
        let language = self.language;
        let alert = &self.view.alert;
        html! {
            div.alerts role="alert" {
                @if !alert.is_empty() {
                    p data-key="saving" {
                        (sentence(alert))
                        @if self.has_unsaved_work && self.puzzle.is_some() {
                            " " button data-command="export-game" { (phrases::export_game(language)) }
                        }
                    }
                }
                p #unreachable { (phrases::unreachable(language)) }
                p #too-large { (phrases::too_large(language, self.most_megabytes)) }
            }
            p #reading role="status" { span.spinner {} (phrases::reading(language)) }
        }
    }
}

/// Changes whenever `words` do.
fn key_of(words: &Markup) -> u64 {
    use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

    BuildHasherDefault::<DefaultHasher>::new().hash_one(&words.0)
}

fn notice(notice: &Sentence, is_waiting: bool) -> Markup {
    let words = sentence(notice);
    html! {
        @if !notice.is_empty() {
            p.notice data-key=(key_of(&words)) { @if is_waiting { span.spinner {} } (words) }
        }
    }
}
