//! Stages of singles: how to look for them, and the moves in order.

use super::{Detail, Played};
use crate::board::{CandidateSet, Constraint, Grid};
use crate::step::{Proof, StageKind, Technique};
use crate::words::steps::{single_move, single_reason, single_role};
use crate::words::{And, Count, Language, Line, Paragraph, Part, Role, Sentence, phrases};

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
        let (first, last) = (stage[0].number, stage[stage.len() - 1].number);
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
                .map(|next| reasoned(language, next, &at_once[0].before));
            lines.extend(reasoned.map(|line| Line { depth: 1, ..line }));
        }
        if !listed.is_empty() {
            lines.push(Line::new(1, list(listed)));
        }
    }
    lines
}

/// A single with its reason in `grid`.
pub(super) fn reasoned(language: Language, played: &Played, grid: &Grid) -> Line {
    let Proof::Single { only, within } = played.step.proof else {
        return Line::default();
    };
    // A step is only worth citing for a rival that no digit in the grid rules out.
    let obvious = grid
        .digits()
        .placed()
        .fold(CandidateSet::EMPTY, |all, placed| all | placed.rivals());
    let cited = played
        .cleared_by
        .iter()
        .filter(|(_, rivals)| !rivals.is_subset(&obvious))
        .map(|(number, _)| number);
    let citation = match cited.clone().count() {
        0 => Sentence::default(),
        1 => see_step(language, And(cited)),
        _ => see_steps(language, And(cited)),
    };
    let reason = Sentence::join([single_reason(language, only, within, grid), citation], " ");
    Line::new(0, single_move(only, role(played))).because(reason)
}

pub(super) fn role(played: &Played) -> Role {
    match played.stage.1 {
        StageKind::Wave(1..) => Role::LaterWave,
        _ => single_role(played.step),
    }
}

/// Scanning can also stop for not being among the allowed techniques, and that is no tight spot.
pub(super) fn is_tight_spot(played: &Played) -> bool {
    played.stage.1 == StageKind::TightSpot && !scanning_finds_more(&played.before)
}

fn open_singles(grid: &Grid) -> usize {
    let options = Constraint::all().map(|constraint| grid.options(constraint));
    options
        .filter(|options| options.len() == 1)
        .fold(CandidateSet::EMPTY, |all, only| all | only)
        .len()
}

fn scanning_finds_more(grid: &Grid) -> bool {
    Constraint::all().any(|constraint| match constraint {
        Constraint::House(house, _) if house.is_box() => grid.options(constraint).len() == 1,
        Constraint::House(house, _) => (house.cells() & grid.empty_cells()).len() == 1,
        Constraint::Cell(_) => false,
    })
}

/// The moves without reasons, and a bar between waves.
fn list(played: &[Played]) -> Sentence {
    let wave = |wave: &[Played]| {
        let moves = wave.iter().filter_map(|next| {
            let role = role(next);
            Some(role.text(format_args!("{}{}", next.step.effects.place?, role.twin())))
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
    let uses = |technique| stage.iter().any(|next| next.step.technique == technique);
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
                count if count < open_singles(&stage[0].before) => allowed_moves(language),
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
    fn see_step(number: impl Part) {
        en: "See step {number}.",
        de: "Siehe Schritt {number}.",
    }
    fn see_steps(numbers: impl Part) {
        en: "See steps {numbers}.",
        de: "Siehe die Schritte {numbers}.",
    }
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
