//! The page of one puzzle: a section for each stage, in order, through which a script can step.

use maud::{Markup, PreEscaped, html};

use super::board::{Frame, pencilled};
use super::prose::{class, passage, sentence};
use super::{document, picture, singles};
use crate::board::Puzzle;
use crate::step::Explanation;
use crate::words::story::{self, Chapter, Panel, Scene, Story};
use crate::words::{Language, Role, Sentence, page as words};

/// An argument of more lines is printed in columns below its picture.
const LONG: usize = 36;

const SCRIPT: &str = concat!(include_str!("pointing.js"), include_str!("stepping.js"));
const STYLE: &str = concat!(include_str!("drawing.css"), include_str!("walkthrough.css"));

pub struct Walkthrough<'a> {
    pub language: Language,
    /// The name of the puzzle's file.
    pub name: Option<&'a str>,
    pub puzzle: &'a Puzzle,
    pub explanation: &'a Explanation,
    pub story: &'a Story,
    /// Whether singles are stepped through one at a time. The story must give each a line.
    pub move_by_move: bool,
}

impl Walkthrough<'_> {
    /// From the puzzle to its solution, or to where the techniques ran out.
    pub fn whole(&self) -> String {
        let tally = self.tally(story::techniques_used(self.language));
        self.page(html! { (self.chapters()) (self.ending(tally)) })
    }

    /// For the story of one cell, which ends with that cell's digit.
    pub fn of_cell(&self) -> String {
        self.page(self.chapters())
    }

    /// The singles beside those of `computer`. Both orders meet the same hurdles.
    pub fn compared(&self, computer: &Self) -> String {
        let (by_hand, by_machine) = (story::human_order, story::computer_order);
        let [by_hand, by_machine] = [by_hand, by_machine].map(|order| order(self.language));
        self.page(html! {
            @for chapters in self.story.chapters.iter().zip(&computer.story.chapters) {
                @match chapters {
                    (Chapter::Singles(left), Chapter::Singles(right)) => {
                        @for row in 0..played(left).count().max(played(right).count()) {
                            section.compared {
                                h2 { (words::singles(self.language)) }
                                (self.column(&by_hand, left.get(row)))
                                (computer.column(&by_machine, right.get(row)))
                            }
                        }
                    }
                    (Chapter::Hurdle(scenes), _) | (_, Chapter::Hurdle(scenes)) => {
                        @for scene in scenes { (self.scene(scene)) }
                    }
                }
            }
            (self.ending(html! { (self.tally(by_hand)) (computer.tally(by_machine)) }))
        })
    }

    fn page(&self, sections: Markup) -> String {
        let language = self.language;
        let start = html! { figure { (Frame::Numbered.position(language, self.puzzle)) } };
        let verdict = html! {
            @for line in &self.story.verdict { p.verdict { (sentence(line)) } }
            p.note { (words::cell_names(language)) }
            p.note.help hidden { (words::how_to_step(language)) }
        };
        let content = html! { (section(&words::the_puzzle(language), start, verdict)) (sections) };
        let script = html! { script { (PreEscaped(SCRIPT)) } };
        page(
            language,
            self.name,
            content,
            html! { (controls(language)) (script) },
        )
    }

    fn chapters(&self) -> Markup {
        html! {
            @for chapter in &self.story.chapters {
                @match chapter {
                    Chapter::Singles(panels) => @for panel in played(panels) { (self.panel(panel)) },
                    Chapter::Hurdle(scenes) => @for scene in scenes { (self.scene(scene)) },
                }
            }
        }
    }

    fn panel(&self, panel: &Panel) -> Markup {
        let untitled = words::singles(self.language);
        let heading = match panel.caption.is_empty() {
            true => &untitled,
            false => &panel.caption,
        };
        let text = passage(std::slice::from_ref(&panel.text));
        section(
            heading,
            self.singles(panel),
            html! { div.stages { (text) } },
        )
    }

    fn singles(&self, panel: &Panel) -> Markup {
        singles::figure(self.language, panel, self.explanation, self.move_by_move)
    }

    fn column(&self, order: &Sentence, panel: Option<&Panel>) -> Markup {
        html! {
            div.column.stages {
                @if let Some(panel) = panel {
                    h3 { (order) ": " (panel.caption) }
                    (self.singles(panel))
                    (passage(std::slice::from_ref(&panel.text)))
                }
            }
        }
    }

    fn scene(&self, scene: &Scene) -> Markup {
        let telling = &scene.telling;
        let lines: usize = telling.argument.iter().map(Vec::len).sum();
        let text = html! {
            p.idea { (sentence(&telling.idea)) "." }
            div.long[lines > LONG] { (passage(&telling.argument)) }
            @if let Some(helps) = &scene.helps { p.helps { (sentence(helps)) } }
        };
        let figure = picture::figure(self.language, &telling.picture);
        section(&scene.heading, figure, text)
    }

    fn ending(&self, tally: Markup) -> Markup {
        let (language, end) = (self.language, &self.story.end);
        let heading = match end.is_solved() {
            true => story::solution(language),
            false => story::stuck_here(language),
        };
        let figure = html! { figure.end { (Frame::Numbered.position(language, &pencilled(end))) } };
        section(&heading, figure, tally)
    }

    fn tally(&self, heading: Sentence) -> Markup {
        html! {
            @if !self.story.tally.is_empty() {
                table {
                    caption { (heading) }
                    @for used in &self.story.tally {
                        tr {
                            td { (used.count) }
                            td { b class=(class(used.role)) { (used.role.twin()) } }
                            th scope="row" { (Sentence::of(self.language, used.technique)) }
                        }
                    }
                }
            }
        }
    }
}

/// The page of a puzzle that is improper, or without `puzzle`, of input that could not be read.
pub fn problem(
    language: Language,
    name: Option<&str>,
    puzzle: Option<&Puzzle>,
    problem: &Sentence,
) -> String {
    let text = html! { p.problem { (sentence(problem)) } };
    let content = match puzzle {
        Some(puzzle) => {
            let figure = html! { figure { (Frame::Numbered.position(language, puzzle)) } };
            section(&words::not_proper(language), figure, text)
        }
        None => html! { h2 { (words::unreadable(language)) } (text) },
    };
    page(language, name, content, html! {})
}

fn page(language: Language, name: Option<&str>, content: Markup, after: Markup) -> String {
    let name = Role::Plain.text(name.unwrap_or_default());
    let title = Sentence::join([words::step_by_step(language), name], ": ");
    let body = html! { main { h1 { (title) } (content) } (after) };
    document::opening(language, &title, STYLE) + &body.0 + document::CLOSING
}

/// Leaves out the panel of the start, which every page has anyway.
fn played(panels: &[Panel]) -> impl Iterator<Item = &Panel> {
    panels.iter().filter(|panel| !panel.placed.is_empty())
}

fn section(heading: &Sentence, figure: Markup, text: Markup) -> Markup {
    html! { section { h2 { (heading) } (figure) div.text { (text) } } "\n" }
}

/// Hidden until the script makes them work.
fn controls(language: Language) -> Markup {
    html! {
        nav hidden {
            button #back aria-keyshortcuts="ArrowLeft" { (words::back(language)) }
            select #jump aria-label=(words::go_to(language)) {}
            button #all aria-pressed="false" { (words::show_all(language)) }
            button #next aria-keyshortcuts="ArrowRight" { (words::next(language)) }
            p #news role="status" {}
        }
    }
}
