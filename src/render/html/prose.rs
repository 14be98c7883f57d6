//! Sentences and paragraphs. Roles become classes, and all text is escaped.

use maud::{Markup, html};

use crate::words::{Role, Sentence};

pub fn class(role: Role) -> &'static str {
    match role {
        Role::Plain => "plain",
        Role::Strong | Role::Given => "strong",
        Role::Faint => "faint",
        Role::OnlyDigit => "naked",
        Role::LaterWave => "wave",
        Role::OnlyInBox => "box",
        Role::OnlyInLine => "line",
        Role::Pattern => "core",
        Role::FirstCase => "one",
        Role::SecondCase => "two",
        Role::RuledOut => "out",
        Role::Wrong => "wrong",
    }
}

pub fn sentence(sentence: &Sentence) -> Markup {
    html! {
        @for span in &sentence.spans {
            @match span.role {
                Role::Plain => (span.text),
                role => b class=(class(role)) { (span.text) },
            }
        }
    }
}
