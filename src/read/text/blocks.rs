//! Parts consecutive pieces into blocks, each a puzzle or several that touch.
//!
//! A block is read whole or refused whole, so a lost line never joins parts of two puzzles.

use super::directives::Directives;
use super::outcome::{Puzzles, unparted};
use super::piece::{Piece, WIDE};
use super::{drawing, gaps, grid, small_grid, wrapped};
use crate::read::sequence::Sequence;
use crate::read::token::Value;
use crate::read::{Problem, Record, Stated};

/// The most pieces that wait.
pub const WINDOW: usize = 4500;

/// So many pieces must follow a block before its end is certain. Puzzles of 2, 3, 9 or 10 lines
/// all divide it.
const LOOKAHEAD: usize = 360;

/// Takes whole blocks out of `pieces`: all, if `is_final`.
pub fn read(
    pieces: &mut Vec<Piece>,
    is_final: bool,
    directives: &mut Directives,
    sequence: &mut Sequence,
) {
    gaps::find(pieces);
    let mut used = 0;
    while let rest @ [first, ..] = &pieces[used..] {
        let flags = &sequence.context.stated;
        let stated = directives.stated(false).0.or(flags);
        let drawing = drawing::read(rest, &stated).map(|(length, _)| length);
        let length = drawing.unwrap_or_else(|| length(rest, &stated));
        let (stated, takes_below) = directives.stated(length == rest.len());
        let stated = &stated.or(flags);
        let could_go_on = !is_final && length + LOOKAHEAD > rest.len();
        let (length, puzzles) = match drawing.and_then(|_| drawing::read(rest, stated)) {
            _ if could_go_on && used > 0 => break,
            Some((length, outcome)) => (length, vec![(0, outcome)]),
            None if could_go_on && length > 3 * LOOKAHEAD => start_of(&rest[..length], stated),
            None => (length, puzzles(&rest[..length], stated)),
        };
        if !puzzles.is_empty() {
            // Grids that touch share their words, also when they are answered in parts.
            directives.above.take_if(|_| !could_go_on);
            directives.below.take_if(|_| takes_below);
        }
        let prose = rest[..length].iter().filter(|_| puzzles.is_empty());
        prose.for_each(|piece| piece.pass_as_prose(sequence));
        let is_in_list = !first.is_row() || sequence.is_next_in_list(first.line.number);
        for (start, outcome) in puzzles {
            let record = Record::new(rest[start].line.number, outcome);
            match length == 1 && !first.is_column && is_in_list {
                true => sequence.listed(record),
                false => sequence.drawn(record, rest[start].gap.is_starred),
            }
        }
        used += length;
    }
    pieces.drain(..used);
}

/// Most of a block that fills the window. If the puzzles at its end are still in step, all are.
fn start_of(block: &[Piece], stated: &Stated) -> (usize, Puzzles) {
    let (start, end) = block.split_at((block.len() / LOOKAHEAD - 1) * LOOKAHEAD);
    match puzzles(&end[..LOOKAHEAD], stated).len() {
        ..2 => (start.len(), unparted(start)),
        _ => (start.len(), puzzles(start, stated)),
    }
}

/// How many of `pieces` belong to the first block.
fn length(pieces: &[Piece], stated: &Stated) -> usize {
    match pieces[0].width() {
        side if is_too_large(pieces) => side,
        _ if let Some(length) = small_grid::length(pieces, stated) => length,
        ..4 => 1,
        4..WIDE => grid_length(pieces),
        _ => wrapped::length(pieces),
    }
}

/// Whether as many rows follow as each has cells, and more than nine.
fn is_too_large(rows: &[Piece]) -> bool {
    let side = rows[0].width();
    let rows = &rows[..rows.len().min(10 * side)];
    let alike = || rows.iter().take_while(|row| row.width() == side);
    let has_margin = || alike().all(|row| row.tokens[side - 1].value == Value::NOTHING);
    matches!(side, 12 | 16 | 25) && alike().count() % side == 0 && !has_margin()
}

/// Rows join across gaps until they are whole grids, or a grid plainly ends.
fn grid_length(rows: &[Piece]) -> usize {
    let touches = |at: usize| rows.get(at).is_some_and(|row| !row.gap.is_wide);
    let is_spoilt_row = |at| at < 8 && touches(at) && touches(at + 1) && rows[at + 1].is_row();
    let could_be_row = |at: usize| (4..WIDE).contains(&rows[at].width()) || is_spoilt_row(at);
    let goes_on = |start, at| could_be_row(at) && (at == start || touches(at));
    let run = |start| {
        (start..rows.len())
            .take_while(|&at| goes_on(start, at))
            .count()
    };
    let (mut count, mut has_rules) = (run(0), false);
    while let next @ 1.. = run(count) {
        let gap = rows[count].gap;
        // The drawing shows the end: two borders, or an empty line where bands have rules.
        let ends_frame = gap.rules > 1 && (rows[0].gap.rules > 0 || count % 3 > 0);
        let ends_rules = has_rules && gap.rules == 0 && (count % 3 == 0 || count > 6);
        let is_title = !rows[..count].iter().any(Piece::is_row);
        // The count shows it: a grid that is one row off, or a whole one next.
        let is_one_off = count >= 8 && matches!(count % 9, 1 | 8);
        let are_bands = count % 3 == 0 && next % 3 == 0 && matches!(run(count + next), 3 | 6);
        let meets_grid = next >= 8 && gap.blanks > 0 && !are_bands;
        // In a frame with a rule below every row, a tenth row is part of the grid.
        let is_tenth = next < 3 && gap.rules == 1 && gap.blanks == 0 && rows[count].has_bars();
        let is_counted =
            (count % 9 == 0 && !is_tenth) || (count + next != 9 && (is_one_off || meets_grid));
        if gap.has_heading || ends_frame || ends_rules || is_title || is_counted {
            break;
        }
        (count, has_rules) = (count + next, has_rules || gap.rules > 0);
    }
    count
}

fn puzzles(block: &[Piece], stated: &Stated) -> Puzzles {
    let first = &block[0];
    let puzzles = match first.width() {
        side if is_too_large(block) => vec![(0, Err(first.line.refusal(Problem::Size(side))))],
        ..WIDE => small_grid::read(block, stated).unwrap_or_else(|| grid::read(block, stated)),
        _ => wrapped::read(block, stated),
    };
    let could_be_side_by_side = first.width() >= WIDE && first.is_spaced() && block.len() > 1;
    if puzzles.len() < 2 && !could_be_side_by_side {
        return puzzles;
    }
    // Puzzles that are cut in the wrong places nearly always have a clash. Among a few whose
    // empty rows may be spacers, one clash is evidence enough.
    let read = puzzles.iter().flat_map(|(_, outcome)| outcome);
    let clashes = read.filter(|puzzle| puzzle.has_clash()).count();
    let is_few = block.len() == 9 * puzzles.len() && puzzles.len() < 12;
    let has_spacers = is_few && block.iter().any(|row| row.filler().is_some());
    match 2 * clashes > puzzles.len() || (has_spacers && clashes > 0) {
        true => unparted(block),
        false => puzzles,
    }
}
