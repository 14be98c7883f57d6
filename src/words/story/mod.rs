//! A whole explanation in words: the verdict, stretches of singles, hurdles, and the tally.

mod captions;
mod panels;
mod scene;
mod stages;
mod verdict;

pub use captions::*;
pub use scene::Scene;

use super::picture::Key;
use super::steps::single_role;
use super::{Language, Paragraph, Role, Sentence, phrases};
use crate::board::{Candidate, Cell, Grid};
use crate::step::{Explanation, Proof, Removals, StageKind, Technique, TechniqueSet, Turn};

#[derive(Clone, Debug)]
pub struct Story {
    /// One sentence or two to a line.
    pub verdict: Vec<Sentence>,
    pub chapters: Vec<Chapter>,
    /// What the colours of its singles mean.
    pub legend: Vec<Key>,
    /// The techniques used, in ladder order.
    pub tally: Vec<TechniqueCount>,
    /// The solution, or where the techniques ran out.
    pub end: Grid,
    /// A cell whose digit took some finding, to try `--why` on.
    pub curious: Option<Cell>,
}

#[derive(Clone, Debug)]
pub enum Chapter {
    /// Singles in a row. The story starts with this, even if there are none.
    Singles(Vec<Panel>),
    /// The steps that it takes to get singles going again.
    Hurdle(Vec<Scene>),
}

/// Singles that share a grid.
#[derive(Clone, Debug)]
pub struct Panel {
    pub caption: Sentence,
    /// The position after them.
    pub grid: Grid,
    /// In the order of play.
    pub placed: Vec<(Candidate, Role)>,
    /// Its stages with their moves, labelled by step number.
    pub text: Paragraph,
}

#[derive(Clone, Copy, Debug)]
pub struct TechniqueCount {
    pub technique: Technique,
    pub role: Role,
    pub count: usize,
}

/// How much to say about singles, and about cases within cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// Reasons only at tight spots, and cases within cases in outline.
    Stages,
    EveryMove,
}

/// A step in its stage.
struct Played<'a> {
    turn: Turn<'a>,
    /// The index of its stage, and its kind.
    stage: (usize, StageKind),
}

impl Story {
    /// `allowed` are the techniques that the explanation could use. Only the full ladder grades.
    pub fn new(
        language: Language,
        explanation: &Explanation,
        allowed: TechniqueSet,
        detail: Detail,
    ) -> Self {
        let played = played(explanation);
        let narrate =
            |run: &[Played], after_hurdle| stages::lines(language, run, detail, after_hurdle);
        let chapters = chapters(
            language,
            &played,
            &explanation.start,
            explanation.is_solved(),
            &narrate,
        );
        let first_of = |kind| played.iter().filter(move |next| next.stage.1 == kind);
        let curious = first_of(StageKind::TightSpot)
            .chain(played.iter().rev())
            .find_map(|next| next.turn.step.effects.place);
        Self {
            verdict: verdict::lines(language, explanation, &played, allowed),
            legend: legend(language, &played),
            tally: tally(&played),
            chapters,
            end: explanation.end.clone(),
            curious: curious.map(|placed| placed.cell),
        }
    }

    /// The story of `cell` alone: the steps at the indices `needed`, as if no others were made.
    pub fn of_cell(
        language: Language,
        explanation: &Explanation,
        cell: Cell,
        needed: &[usize],
    ) -> Self {
        let mut played = played(explanation);
        played.retain(|next| needed.contains(&(next.turn.number - 1)));
        let mut end = explanation.start.clone();
        let mut removals = Removals::default();
        for Played { turn, .. } in &mut played {
            // A deadly pattern can rest on the state of the whole grid.
            if !matches!(turn.step.proof, Proof::Deadly(_)) {
                turn.grid = end.clone();
            }
            turn.removals = removals.clone();
            removals.note(turn);
            turn.step.effects.apply(&mut end);
        }
        let narrate = |run: &[Played], _| {
            run.iter()
                .map(|next| {
                    stages::reasoned(language, next, &next.turn)
                        .labelled(Role::Faint.text(next.turn.number))
                })
                .collect()
        };
        let mut chapters = chapters(language, &played, &explanation.start, false, &narrate);
        for chapter in &mut chapters {
            if let Chapter::Singles(panels) = chapter {
                panels
                    .iter_mut()
                    .for_each(|panel| panel.caption = Sentence::default());
            }
        }
        Self {
            verdict: vec![verdict::of_cell(language, explanation, cell, played.len())],
            legend: legend(language, &played),
            tally: tally(&played),
            chapters,
            end,
            curious: None,
        }
    }
}

fn played(explanation: &Explanation) -> Vec<Played<'_>> {
    let stages = explanation.stages.iter().enumerate();
    let stages =
        stages.flat_map(|(index, stage)| stage.steps.clone().map(move |_| (index, stage.kind)));
    let turns = explanation.turns().zip(stages);
    turns.map(|(turn, stage)| Played { turn, stage }).collect()
}

/// Words some singles, which may be the first after a hurdle.
type Narrate<'a> = &'a dyn Fn(&[Played], bool) -> Paragraph;

fn chapters(
    language: Language,
    played: &[Played],
    start: &Grid,
    solved: bool,
    narrate: Narrate,
) -> Vec<Chapter> {
    let mut chapters = Vec::new();
    if played
        .first()
        .is_none_or(|first| !first.turn.step.technique.is_single())
    {
        chapters.push(Chapter::Singles(vec![panels::opening(language, start)]));
    }
    let (mut done, mut hurdles) = (0, 0);
    for run in runs(played) {
        if run[0].turn.step.technique.is_single() {
            chapters.push(Chapter::Singles(panels::panels(
                language,
                run,
                done > 0,
                narrate,
            )));
        } else {
            hurdles += 1;
            let scenes = (done..done + run.len())
                .map(|index| scene(language, hurdles, played, index, solved));
            chapters.push(Chapter::Hurdle(scenes.collect()));
        }
        done += run.len();
    }
    chapters
}

/// Cuts into singles in a row, and hurdles.
fn runs<'a, 'b>(played: &'a [Played<'b>]) -> impl Iterator<Item = &'a [Played<'b>]> {
    played.chunk_by(|a, b| {
        a.stage == b.stage
            || (a.turn.step.technique.is_single() && b.turn.step.technique.is_single())
    })
}

/// The scene of `played[index]`.
fn scene(
    language: Language,
    hurdle: usize,
    played: &[Played],
    index: usize,
    solved: bool,
) -> Scene {
    let turn = &played[index].turn;
    let earlier = played[..index].iter().map(|each| each.turn.step);
    let later: Vec<_> = played[index + 1..].iter().map(|each| &each.turn).collect();
    let mut scene = Scene::new(language, turn, earlier).with_payoff(language, turn, &later);
    scene.heading = heading(language, hurdle, turn.number, &scene.heading).in_role(Role::Strong);
    let finish = solved && later.iter().all(|next| next.step.technique.is_single());
    let cites_it = |next: &&Turn| next.uses().iter().any(|used| used.step == turn.number);
    let is_needed = || turn.step.effects.place.is_some() || later.iter().any(cites_it);
    scene.helps = match scene.helps {
        Some(news) if finish => Some(Sentence::join([news, singles_finish(language)], " ")),
        None if solved && !is_needed() => Some(not_needed(language)),
        news => news,
    };
    scene
}

fn legend(language: Language, played: &[Played]) -> Vec<Key> {
    let key = |role| {
        let Played { turn, .. } = played
            .iter()
            .find(|next| single_role(next.turn.step) == role)?;
        Some(Key::of_single(language, role, turn.grid.layout().rules()))
    };
    let roles = [Role::OnlyInBox, Role::OnlyInLine, Role::OnlyDigit];
    roles.into_iter().filter_map(key).collect()
}

fn tally(played: &[Played]) -> Vec<TechniqueCount> {
    let uses = Technique::LADDER.iter().filter_map(|&technique| {
        let mut steps = played
            .iter()
            .filter(|next| next.turn.step.technique == technique);
        let role = single_role(steps.next()?.turn.step);
        Some(TechniqueCount {
            technique,
            role,
            count: 1 + steps.count(),
        })
    });
    uses.collect()
}

phrases! {
    fn heading(hurdle: usize, number: usize, title: &Sentence) {
        en: "Hurdle {hurdle}, step {number}: {title}",
        de: "Hürde {hurdle}, Schritt {number}: {title}",
    }
    fn singles_finish() {
        en: "Singles finish the puzzle from here.",
        de: "Ab hier genügen Einer.",
    }
    fn not_needed() {
        en: "No later step needs this one.",
        de: "Kein späterer Schritt braucht diesen.",
    }
}
