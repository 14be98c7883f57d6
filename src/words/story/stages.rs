//! Stages of singles: how to look for them, and the moves in order.

use super::{Detail, Played};
use crate::board::{CandidateSet, Constraint, Grid};
use crate::step::{Proof, StageKind, Technique, Turn};
use crate::words::steps::{cited, single_move, single_reason, single_role};
use crate::words::{Count, Language, Line, Paragraph, Role, Sentence, phrases};

/// A tight spot with more moves than this gives reasons for one less, and lists the rest.
const REASONS: usize = 4;

pub(super) fn lines(
    language: Language,
    played: &[Played],
    detail: Detail,
    after_hurdle: bool,
) -> Paragraph {
    let is_wave = |next: &Played| matches!(next.stage.1, StageKind::Wave(_));
    let mut lines = Vec::new();
    let mut previous = None;
    for stage in played.chunk_by(|a, b| a.stage == b.stage || (is_wave(a) && is_wave(b))) {
        let (first, last) = (stage[0].turn.number, stage[stage.len() - 1].turn.number);
        let numbers = if first == last {
            first.to_string()
        } else {
            format!("{first}-{last}")
        };
        let how = how_to_look(language, stage, after_hurdle && lines.is_empty(), previous);
        previous = Some(stage[0].stage.1);
        lines.push(Line::new(0, how).labelled(Role::Faint.text(numbers)));
        let reasons = match (detail, stage[0].stage.1) {
            (Detail::EveryMove, _) => stage.len(),
            (_, StageKind::TightSpot) if stage.len() <= REASONS => stage.len(),
            (_, StageKind::TightSpot) => REASONS - 1,
            _ => 0,
        };
        let (reasoned_out, listed) = stage.split_at(reasons);
        for at_once in
            reasoned_out.chunk_by(|a, b| a.stage == b.stage && a.stage.1 != StageKind::Scan)
        {
            // These moves are all open together, so none of them is the reason for another.
            let reasoned = at_once
                .iter()
                .map(|next| reasoned(language, next, &at_once[0].turn));
            lines.extend(reasoned.map(|line| Line { depth: 1, ..line }));
        }
        if !listed.is_empty() {
            lines.push(Line::new(1, list(language, listed)));
        }
    }
    lines
}

/// A single with its reason, as things stand `at` its own turn or an earlier one.
pub(super) fn reasoned(language: Language, played: &Played, at: &Turn) -> Line {
    let Proof::Single { only, within } = played.turn.step.proof else {
        return Line::default();
    };
    let reason = single_reason(language, (only, within), &at.grid, &at.removals);
    Line::new(0, single_move(only, role(played))).because(reason)
}

pub(super) fn role(played: &Played) -> Role {
    match played.stage.1 {
        StageKind::Wave(1..) => Role::LaterWave,
        _ => single_role(played.turn.step),
    }
}

/// Scanning can also stop for not being among the allowed techniques, and that is no tight spot.
pub(super) fn is_tight_spot(played: &Played) -> bool {
    played.stage.1 == StageKind::TightSpot && !scanning_finds_more(&played.turn.grid)
}

fn open_singles(grid: &Grid) -> usize {
    let layout = grid.layout();
    let options = layout
        .constraints()
        .map(|constraint| grid.options(constraint));
    options
        .filter(|options| options.len() == 1)
        .fold(CandidateSet::EMPTY, |all, only| all | only)
        .len()
}

fn scanning_finds_more(grid: &Grid) -> bool {
    let layout = grid.layout();
    layout.constraints().any(|constraint| match constraint {
        Constraint::House(house, _) if house.is_box() => grid.options(constraint).len() == 1,
        Constraint::House(house, _) => grid.gaps(house).len() == 1,
        Constraint::Cell(_) => false,
    })
}

/// The moves with no reason but the removals that they need, and a bar between waves.
fn list(language: Language, played: &[Played]) -> Sentence {
    let wave = |wave: &[Played]| {
        let moves = wave.iter().filter_map(|next| {
            let role = role(next);
            let placed = role.text(format_args!(
                "{}{}",
                next.turn.step.effects.place?,
                role.twin()
            ));
            Some(placed.with_aside(&cited(language, &next.turn.uses())))
        });
        Sentence::join(moves, " ")
    };
    Sentence::join(played.chunk_by(|a, b| a.stage == b.stage).map(wave), " | ")
}

fn how_to_look(
    language: Language,
    stage: &[Played],
    after_hurdle: bool,
    previous: Option<StageKind>,
) -> Sentence {
    let uses = |technique| {
        stage
            .iter()
            .any(|next| next.turn.step.technique == technique)
    };
    let count = Count(stage.len());
    match stage[0].stage.1 {
        StageKind::Scan if !uses(Technique::HiddenSingleBox) && stage.len() == 1 => {
            last_gap(language)
        }
        StageKind::Scan if !uses(Technique::HiddenSingleBox) => last_gaps(language),
        StageKind::Scan if uses(Technique::FullHouse) => scan_and_fill(language),
        StageKind::Scan => scan(language),
        StageKind::TightSpot => {
            let tight = !after_hurdle && is_tight_spot(&stage[0]);
            let lead = match previous {
                _ if !tight => Sentence::default(),
                Some(StageKind::TightSpot) => still_tight(language),
                _ => scanning_fails(language, tight_spot(language).in_role(Role::Strong)),
            };
            let moves = match stage.len() {
                count if count < open_singles(&stage[0].turn.grid) => allowed_moves(language),
                1 => one_move(language),
                2..=REASONS => few_moves(language, count),
                _ => many_moves(language, count),
            };
            Sentence::join([lead, moves.capitalized()], " ")
        }
        StageKind::Wave(_) => match stage.chunk_by(|a, b| a.stage == b.stage).count() {
            1 => one_wave(language),
            count => waves(language, Count(count)),
        },
        StageKind::Lines => in_lines(language),
        StageKind::Boxes | StageKind::Hurdle => in_boxes(language),
    }
}

phrases! {
    fn scan() {
        en: "Scan the boxes, digit by digit.",
        de: "Die Blöcke Ziffer für Ziffer absuchen.",
    }
    fn scan_and_fill() {
        en: "Scan the boxes, digit by digit, and fill last gaps.",
        de: "Die Blöcke Ziffer für Ziffer absuchen und letzte Lücken füllen.",
    }
    fn last_gap() {
        en: "Fill a last gap.",
        de: "Eine letzte Lücke füllen.",
    }
    fn last_gaps() {
        en: "Fill the last gaps.",
        de: "Die letzten Lücken füllen.",
    }
    fn tight_spot() {
        en: "Tight spot",
        de: "Engpass",
    }
    fn scanning_fails(tight_spot: Sentence) {
        en: "{tight_spot}: box scanning finds nothing.",
        de: "{tight_spot}: Die Blöcke geben nichts her.",
    }
    fn still_tight() {
        en: "Box scanning still finds nothing.",
        de: "Die Blöcke geben noch immer nichts her.",
    }
    fn allowed_moves() {
        en: "With the allowed singles:",
        de: "Mit den erlaubten Einern:",
    }
    fn one_move() {
        en: "Only one move exists:",
        de: "Es gibt nur einen Zug:",
    }
    fn few_moves(count: Count) {
        en: "Only {count} moves exist:",
        de: "Es gibt nur {count} Züge:",
    }
    fn many_moves(count: Count) {
        en: "Lines and cells give {count} moves:",
        de: "Linien und Felder bieten {count} Züge:",
    }
    fn one_wave() {
        en: "Fill every cell that has one digit left.",
        de: "Jedes Feld füllen, in das nur eine Ziffer passt.",
    }
    fn waves(count: Count) {
        en: "Fill every cell that has one digit left, in {count} waves.",
        de: "Jedes Feld füllen, in das nur eine Ziffer passt, in {count} Wellen.",
    }
    fn in_lines() {
        en: "Search the rows and columns for digits with one place left.",
        de: "In Zeilen und Spalten Ziffern mit nur einem Platz suchen.",
    }
    fn in_boxes() {
        en: "Search the boxes for digits with one place left.",
        de: "In den Blöcken Ziffern mit nur einem Platz suchen.",
    }
}
