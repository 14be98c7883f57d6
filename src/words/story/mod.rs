//! A whole explanation in words: the verdict, stretches of singles, hurdles, and the tally.

mod captions;
mod stages;
mod stretch;
mod verdict;

pub use captions::*;

use super::picture::Key;
use super::steps::{Telling, helps, single_role, tell};
use super::{Language, Paragraph, Role, Sentence, phrases};
use crate::board::{Candidate, CandidateSet, Cell, Grid};
use crate::step::{Explanation, Proof, StageKind, Step, Technique, TechniqueSet};

#[derive(Clone, Debug)]
pub struct Story {
    /// One sentence or two to a line.
    pub verdict: Vec<Sentence>,
    pub chapters: Vec<Chapter>,
    /// What the colours of its singles mean.
    pub legend: Vec<Key>,
    /// The techniques used, in ladder order.
    pub tally: Vec<Use>,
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

/// A step beyond singles.
#[derive(Clone, Debug)]
pub struct Scene {
    /// The step's number, from 1.
    pub number: usize,
    /// Such as "Hurdle 1, step 25: X-Wing on 5".
    pub heading: Sentence,
    pub telling: Telling,
    /// "Why it helps: ..."
    pub helps: Option<Sentence>,
}

#[derive(Clone, Copy, Debug)]
pub struct Use {
    pub technique: Technique,
    pub role: Role,
    pub count: usize,
}

/// How much to say about singles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// Reasons only at tight spots.
    Stages,
    EveryMove,
}

/// A step in its place.
struct Played<'a> {
    /// From 1.
    number: usize,
    step: &'a Step,
    before: Grid,
    /// The index of its stage, and its kind.
    stage: (usize, StageKind),
    /// For a single: the numbers of the harder steps that struck rivals of it, with those rivals.
    cleared_by: Vec<(usize, CandidateSet)>,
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
            .find_map(|next| next.step.effects.place);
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
        played.retain(|next| needed.contains(&(next.number - 1)));
        let mut end = explanation.start.clone();
        for next in &mut played {
            // A deadly pattern can rest on the state of the whole grid.
            if !matches!(next.step.proof, Proof::Deadly(_)) {
                next.before = end.clone();
            }
            next.step.effects.apply(&mut end);
        }
        let narrate = |run: &[Played], _| {
            run.iter()
                .map(|next| {
                    stages::reasoned(language, next, &next.before)
                        .labelled(Role::Faint.text(next.number))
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
    let steps = explanation.positions().zip(stages).zip(1..);
    let cleared_by = |step: &Step| match step.proof {
        Proof::Single { within, .. } => {
            let struck = (1..)
                .zip(&explanation.steps)
                .map(|(number, other)| (number, other.effects.remove & within.members()));
            struck.filter(|(_, rivals)| rivals.any()).collect()
        }
        _ => Vec::new(),
    };
    steps
        .map(|(((before, step), stage), number)| Played {
            number,
            step,
            before,
            stage,
            cleared_by: cleared_by(step),
        })
        .collect()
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
        .is_none_or(|first| !first.step.technique.is_single())
    {
        chapters.push(Chapter::Singles(vec![stretch::opening(language, start)]));
    }
    let (mut done, mut hurdles) = (0, 0);
    for run in runs(played) {
        if run[0].step.technique.is_single() {
            chapters.push(Chapter::Singles(stretch::panels(
                language,
                run,
                done > 0,
                narrate,
            )));
        } else {
            hurdles += 1;
            let scenes = (done..done + run.len())
                .map(|index| scene(language, hurdles, &played[index..], solved));
            chapters.push(Chapter::Hurdle(scenes.collect()));
        }
        done += run.len();
    }
    chapters
}

/// Cuts into singles in a row, and hurdles.
fn runs<'a, 'b>(played: &'a [Played<'b>]) -> impl Iterator<Item = &'a [Played<'b>]> {
    played.chunk_by(|a, b| {
        a.stage == b.stage || (a.step.technique.is_single() && b.step.technique.is_single())
    })
}

/// The scene of the first of `played`.
fn scene(language: Language, hurdle: usize, played: &[Played], solved: bool) -> Scene {
    let Played {
        number,
        step,
        before,
        ..
    } = &played[0];
    let telling = tell(language, step, before);
    let later: Vec<_> = played[1..]
        .iter()
        .map(|next| (next.number, next.step))
        .collect();
    let unlocked = helps(language, step, before, &later).map(|news| why_it_helps(language, news));
    let finish = solved && later.iter().all(|(_, next)| next.technique.is_single());
    let helps = match (unlocked, finish) {
        (Some(news), true) => Some(Sentence::join([news, singles_finish(language)], " ")),
        (None, _) if solved && step.effects.place.is_none() => Some(not_needed(language)),
        (news, _) => news,
    };
    Scene {
        number: *number,
        heading: heading(language, hurdle, *number, &telling.title).in_role(Role::Strong),
        telling,
        helps,
    }
}

fn legend(language: Language, played: &[Played]) -> Vec<Key> {
    let used = |role: &Role| played.iter().any(|next| single_role(next.step) == *role);
    let roles = [Role::OnlyInBox, Role::OnlyInLine, Role::OnlyDigit]
        .into_iter()
        .filter(used);
    roles.map(|role| Key::of_single(language, role)).collect()
}

fn tally(played: &[Played]) -> Vec<Use> {
    let uses = Technique::LADDER.iter().filter_map(|&technique| {
        let mut steps = played
            .iter()
            .filter(|next| next.step.technique == technique);
        let role = single_role(steps.next()?.step);
        Some(Use {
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
    pub(super) fn why_it_helps(news: Sentence) {
        en: "Why it helps: {news}",
        de: "Was es bringt: {news}",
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
