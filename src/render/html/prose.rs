//! Sentences and paragraphs. Roles become classes, and all text is escaped.

use maud::{Markup, html};

use crate::words::{Line, Paragraph, Role, Sentence};

pub fn class(role: Role) -> &'static str {
    match role {
        Role::Plain | Role::StepNumber => "plain",
        Role::Strong | Role::Given => "strong",
        Role::Faint => "faint",
        Role::OnlyDigit => "naked",
        Role::LaterWave | Role::ThirdCase => "wave",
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
                Role::StepNumber => a href={ "#" (span.text) } { (span.text) },
                role => b class=(class(role)) { (span.text) },
            }
        }
    }
}

/// The script finds a line's label by `dfn`, and its reason by `small`.
pub fn passage(paragraphs: &[Paragraph]) -> Markup {
    html! {
        @for paragraph in paragraphs { div.lines { (nested(paragraph, 0)) } }
    }
}

/// `lines`, of which none is above `depth`. Each run of deeper ones gets a block of its own.
fn nested(lines: &[Line], depth: usize) -> Markup {
    html! {
        @for run in lines.chunk_by(|a, b| a.depth > depth && b.depth > depth) {
            @if run[0].depth > depth {
                div { (nested(run, depth + 1)) }
            } @else {
                (line(&run[0]))
            }
        }
    }
}

fn line(line: &Line) -> Markup {
    html! {
        p {
            @if !line.label.is_empty() { dfn { (sentence(&line.label)) } " " }
            (sentence(&line.text))
            @if !line.aside.is_empty() { " " small { (sentence(&line.aside)) } }
        }
    }
}
