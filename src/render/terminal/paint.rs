//! Roles become colours, and frames become ASCII where they must.

use owo_colors::{OwoColorize, XtermColors};

use super::Block;
use crate::words::{Role, Sentence, Span};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    pub color: bool,
    /// Whether frames may go beyond ASCII.
    pub unicode: bool,
}

impl Block {
    /// Its lines, each with a line end.
    pub fn paint(&self, style: Style) -> String {
        let mut out = String::new();
        for line in self.lines() {
            for Span { text, role } in &bridged(line).spans {
                let text: String = text
                    .chars()
                    .map(|each| if style.unicode { each } else { ascii(each) })
                    .collect();
                if style.color && !text.trim().is_empty() {
                    out.push_str(&text.style(look(*role)).to_string());
                } else {
                    out.push_str(&text);
                }
            }
            out.truncate(out.trim_end_matches(' ').len());
            out.push('\n');
        }
        out
    }
}

/// `line` with the spaces inside a run of one role given that role, which saves escape codes.
fn bridged(line: &Sentence) -> Sentence {
    let mut bridged = Sentence::default();
    for (index, span) in line.spans.iter().enumerate() {
        let around = bridged.spans.last().zip(line.spans.get(index + 1));
        let bridges = around
            .filter(|(before, after)| before.role == after.role && span.text.trim().is_empty());
        bridged.push(
            &span.text,
            bridges.map_or(span.role, |(before, _)| before.role),
        );
    }
    bridged
}

fn ascii(character: char) -> char {
    match character {
        '─' => '-',
        '═' => '=',
        '│' => '|',
        '░' => ':',

        '┌' | '┬' | '┐' | '├' | '┼' | '┤' | '└' | '┴' | '┘' => '+',
        other => other,
    }
}

fn look(role: Role) -> owo_colors::Style {
    let plain = owo_colors::Style::new();
    match role {
        Role::Plain | Role::StepNumber => plain,
        Role::Strong | Role::Given => plain.bold(),
        Role::Faint => plain.dimmed(),
        Role::OnlyDigit => plain.red(),
        Role::LaterWave => plain.color(XtermColors::from(208)),
        Role::OnlyInBox => plain.green(),
        // Plain blue is too dark to read on black.
        Role::OnlyInLine => plain.bright_blue(),
        Role::Pattern => plain.cyan().bold(),
        Role::FirstCase => plain.bright_blue().bold(),
        Role::SecondCase => plain.yellow().bold(),
        Role::ThirdCase => plain.color(XtermColors::from(208)).bold(),
        Role::RuledOut => plain.magenta().bold(),
        Role::Wrong => plain.red().bold(),
    }
}
