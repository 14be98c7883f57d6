//! Parts consecutive pieces into blocks, each a puzzle or several that touch.
//!
//! A block is read whole or refused whole, so a lost line never joins parts of two puzzles.

use super::piece::{Gap, NEARLY_WHOLE, Piece, WIDE};
use super::sign::{self, Value};
use super::{drawing, grid};
use crate::read::sequence::Sequence;
use crate::read::{Outcome, Problem, Record};

/// The most pieces that wait.
pub const WINDOW: usize = 4500;

/// So many pieces must follow a block before its end is certain. Puzzles of 2, 3, 9 or 10 lines
/// all divide it.
const LOOKAHEAD: usize = 360;

/// The puzzles of a block, each with the index of its first line. None if the block is prose.
pub type Puzzles = Vec<(usize, Outcome)>;

/// Takes whole blocks out of `pieces`: all, if `is_final`.
pub fn read(pieces: &mut Vec<Piece>, is_final: bool, sequence: &mut Sequence) {
    drop_rules_and_labels(pieces);
    let mut used = 0;
    while let rest @ [first, ..] = &pieces[used..] {
        let (length, puzzles) = match (drawing::read(rest), length(rest)) {
            (_, length) if !is_final && used > 0 && length + LOOKAHEAD > rest.len() => break,
            (Some((length, outcome)), _) => (length, vec![(0, outcome)]),
            // The block fills the window. If the puzzles at its end are still in step, all are.
            (_, length)
                if !is_final && length > 3 * LOOKAHEAD && length + LOOKAHEAD > rest.len() =>
            {
                let (block, end) = rest.split_at((length / LOOKAHEAD - 1) * LOOKAHEAD);
                let is_in_step = puzzles(&end[..LOOKAHEAD]).len() > 1;
                (
                    block.len(),
                    if is_in_step {
                        puzzles(block)
                    } else {
                        unparted(block)
                    },
                )
            }
            (_, length) => (length, puzzles(&rest[..length])),
        };
        let prose = rest[..length].iter().filter(|_| puzzles.is_empty());
        prose.for_each(|piece| piece.into_prose(sequence));
        for (start, outcome) in puzzles {
            let record = Record::new(rest[start].line.number, outcome);
            match length == 1
                && !first.is_column
                && (!first.is_row() || sequence.is_next_in_list(record.line))
            {
                true => sequence.listed(record),
                false => sequence.drawn(record, rest[start].gap.is_starred),
            }
        }
        used += length;
    }
    pieces.drain(..used);
}

/// Turns the pieces into gaps that only look like rows.
fn drop_rules_and_labels(pieces: &mut Vec<Piece>) {
    let with_gap = |lines| {
        pieces
            .iter()
            .skip(1)
            .filter(|piece| piece.gap.lines() == lines)
            .count()
    };
    let usual = (1..=3)
        .find(|&lines| 2 * with_gap(lines) >= pieces.len())
        .unwrap_or(0);
    let kind = |(at, piece): (usize, &Piece)| {
        let (above, below) = (
            &pieces[at.saturating_sub(8)..at],
            &pieces[at + 1..pieces.len().min(at + 9)],
        );
        let uses = |blank| {
            above
                .iter()
                .chain(below)
                .any(|row| row.has_digit() && row.values().any(|value| value == blank))
        };
        let is_drawn = |blank| blank == Value::NOTHING && drawing::could_be_line(piece);
        let is_rule = piece
            .filler()
            .is_some_and(|blank| !uses(blank) && !is_drawn(blank));
        (is_rule, !is_rule && is_heading(piece, above, below, usual))
    };
    let mut kinds = pieces
        .iter()
        .enumerate()
        .map(kind)
        .collect::<Vec<_>>()
        .into_iter();
    let mut dropped = Gap::default();
    pieces.retain_mut(|piece| {
        let (is_rule, is_heading) = kinds.next().unwrap_or_default();
        piece.gap.blanks += dropped.blanks;
        piece.gap.rules += dropped.rules + usize::from(is_rule);
        piece.gap.has_labels |= dropped.has_labels || is_heading;
        piece.gap.is_wide = piece.gap.lines() > usual || piece.gap.has_labels;
        dropped = if is_rule || is_heading {
            piece.gap
        } else {
            Gap::default()
        };
        !is_rule && !is_heading
    });
}

/// Whether a line that could be a row plainly is not one of those around it.
fn is_heading(piece: &Piece, above: &[Piece], below: &[Piece], usual_gap: usize) -> bool {
    let mut neighbours = above.last().into_iter().chain(below.first());
    if !piece.is_row() || below.is_empty() && above.is_empty() || !piece.could_be_margin() {
        let differs =
            |row: &Piece| row.is_row() && !row.has_words && row.is_spaced() != piece.is_spaced();
        return piece.has_words && !below.is_empty() && neighbours.all(differs);
    }
    // A Markdown table must have a header, if only an empty one.
    let is_ruled_off = |row: &Piece| row.gap.rules > 0 && row.gap.lines() > usual_gap;
    let is_solid = below.iter().filter(|row| row.gap.lines() == 0).count() == 7;
    let is_header = piece.line.plain.contains('|')
        && below.first().is_some_and(is_ruled_off)
        && (above.is_empty() || is_solid);
    let has_margin = |row: &Piece| row.width() > 9 && row.signs[0].value == Value::NOTHING;
    let shape = |row: &Piece| (row.line.plain.contains('|'), has_margin(row));
    let fits = |row: &&Piece| {
        !row.values()
            .zip(piece.values())
            .any(|(value, label)| value == label && value.has_digit())
    };
    let room = above.iter().rev().take_while(fits).count() + below.iter().take_while(fits).count();
    let is_unlike = neighbours.all(|row| {
        row.width() > piece.width()
            || row.has_digit() > piece.has_digit()
            || shape(row) != shape(piece)
            || row.counts_up()
    });
    is_header || piece.counts_up() && (is_unlike || room < 8.min(above.len() + below.len()))
}

/// How many of `pieces` belong to the first block.
fn length(pieces: &[Piece]) -> usize {
    match pieces[0].width() {
        side if is_other_size(pieces) => side,
        ..4 => 1,
        4..WIDE => grid_length(pieces),
        _ => wrapped_length(pieces),
    }
}

/// Whether as many rows follow as each has cells, but not nine.
fn is_other_size(rows: &[Piece]) -> bool {
    let side = rows[0].width();
    let alike = rows
        .iter()
        .take(10 * side)
        .take_while(|row| row.width() == side);
    let has_margin = || {
        alike
            .clone()
            .all(|row| row.signs[side - 1].value == Value::NOTHING)
    };
    matches!(side, 4 | 6 | 12 | 16 | 25) && alike.clone().count() % side == 0 && !has_margin()
}

/// Rows join across gaps until they are whole grids, or plainly a grid that is one row off.
fn grid_length(rows: &[Piece]) -> usize {
    let touches = |at: usize| rows.get(at).is_some_and(|row| !row.gap.is_wide);
    let is_spoilt_row = |at| at < 8 && touches(at) && touches(at + 1) && rows[at + 1].is_row();
    let could_be_row = |at: usize| (4..WIDE).contains(&rows[at].width()) || is_spoilt_row(at);
    let run = |start| {
        (start..rows.len())
            .take_while(|&at| could_be_row(at) && (at == start || touches(at)))
            .count()
    };
    let (mut count, mut has_rule) = (run(0), false);
    while let next @ 1.. = run(count) {
        let gap = rows[count].gap;
        let ends_frame = gap.rules > 1 && (rows[0].gap.rules > 0 || count % 3 > 0);
        let ends_rules = has_rule && gap.rules == 0 && (count % 3 == 0 || count > 6);
        let is_border =
            gap.has_labels || ends_frame || ends_rules || !rows[0..count].iter().any(Piece::is_row);
        let is_one_off = count >= 8 && matches!(count % 9, 1 | 8);
        let is_bands = count % 3 == 0 && next % 3 == 0 && matches!(run(count + next), 3 | 6);
        let meets_grid = next >= 8 && gap.blanks > 0 && !is_bands;
        if count % 9 == 0 || is_border || (count + next != 9 && (is_one_off || meets_grid)) {
            break;
        }
        (count, has_rule) = (count + next, has_rule || gap.rules > 0);
    }
    count
}

/// Lines join while they touch. A nearly whole line starts a puzzle, and a short one ends one.
fn wrapped_length(lines: &[Piece]) -> usize {
    let mut cells = lines[0].width();
    for (at, line) in lines.iter().enumerate().skip(1) {
        let is_rest = cells % 81 > 0 && (NEARLY_WHOLE..=90).contains(&(cells % 81 + line.width()));
        let starts_grid = line.is_row()
            && lines
                .get(at + 1)
                .is_some_and(|next| next.is_row() && !next.gap.is_wide);
        let is_apart = line.gap.is_wide && (cells + line.width() != 81 || cells > NEARLY_WHOLE + 2);
        let is_item = lines[at - 1].is_column && line.gap.lines() == 0;
        let is_apart = is_apart || lines[at - 1].is_column;
        if !is_item && (is_apart || line.has_words || !(WIDE..NEARLY_WHOLE).contains(&line.width()))
        {
            return at + usize::from(line.width() < WIDE && is_rest && !is_apart && !starts_grid);
        }
        cells += line.width();
    }
    lines.len()
}

fn puzzles(block: &[Piece]) -> Puzzles {
    let first = &block[0];
    let puzzles = match first.width() {
        side if is_other_size(block) => vec![(0, Err(first.line.refusal(Problem::Size(side))))],
        ..WIDE => grid::read(block),
        _ => wrapped(block),
    };
    // Puzzles that are cut in the wrong places nearly always have a clash.
    let could_be_side_by_side = first.width() >= WIDE && first.is_spaced() && block.len() > 1;
    let has_clash = |(_, outcome): &&(_, Outcome)| {
        outcome
            .as_ref()
            .is_ok_and(|puzzle| puzzle.digits.has_clash())
    };
    let is_in_doubt = puzzles.len() > 1 || could_be_side_by_side;
    // With empty rows, which may be spacers, one clash is evidence enough.
    let has_spacers = block.len() == 9 * puzzles.len()
        && block.len() < 100
        && block.iter().any(|row| row.filler().is_some());
    let most = if has_spacers { 0 } else { puzzles.len() / 2 };
    match is_in_doubt && puzzles.iter().filter(has_clash).count() > most {
        true => unparted(block),
        false => puzzles,
    }
}

pub fn unparted(block: &[Piece]) -> Puzzles {
    vec![(
        0,
        Err(block[0].line.refusal(Problem::Unparted(block.len()))),
    )]
}

fn wrapped(block: &[Piece]) -> Puzzles {
    let signs: Vec<_> = block.iter().flat_map(|line| line.signs.clone()).collect();
    let lines: Vec<_> = (0..block.len())
        .flat_map(|at| vec![at; block[at].width()])
        .collect();
    let starts = (0..signs.len()).step_by(81);
    let puzzle = |start: usize| {
        (
            lines[start],
            grid::puzzle(|at| (&block[lines[start + at]], signs[start + at])),
        )
    };
    let last = &block[block.len() - 1];
    let surplus = sign::surplus(&last.signs, (81 + last.width()).saturating_sub(signs.len()));
    match signs.len() {
        cells if cells % 81 == 0 && starts.clone().skip(1).all(|at| lines[at] > lines[at - 1]) => {
            starts.map(puzzle).collect()
        }
        ..NEARLY_WHOLE if !block.iter().any(|line| sign::is_cut_short(&line.signs)) => Vec::new(),
        ..=90 => vec![(0, Err(last.line.error(sign::wrong_length(&signs), surplus)))],
        _ => unparted(block),
    }
}
