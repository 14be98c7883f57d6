//! Parts consecutive pieces into blocks, each a puzzle or several that touch.
//!
//! A block is read whole or refused whole, so a lost line never joins parts of two puzzles.

use super::piece::{Piece, WIDE};
use super::sign::Value;
use super::{drawing, gaps, grid, wrapped};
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
    gaps::find(pieces);
    let mut used = 0;
    while let rest @ [first, ..] = &pieces[used..] {
        let length = length(rest);
        let could_go_on = !is_final && length + LOOKAHEAD > rest.len();
        let (length, puzzles) = match drawing::read(rest) {
            _ if could_go_on && used > 0 => break,
            Some((length, outcome)) => (length, vec![(0, outcome)]),
            None if could_go_on && length > 3 * LOOKAHEAD => start_of(&rest[..length]),
            None => (length, puzzles(&rest[..length])),
        };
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
fn start_of(block: &[Piece]) -> (usize, Puzzles) {
    let (start, end) = block.split_at((block.len() / LOOKAHEAD - 1) * LOOKAHEAD);
    match puzzles(&end[..LOOKAHEAD]).len() {
        ..2 => (start.len(), unparted(start)),
        _ => (start.len(), puzzles(start)),
    }
}

/// How many of `pieces` belong to the first block.
fn length(pieces: &[Piece]) -> usize {
    match pieces[0].width() {
        side if is_other_size(pieces) => side,
        ..4 => 1,
        4..WIDE => grid_length(pieces),
        _ => wrapped::length(pieces),
    }
}

/// Whether as many rows follow as each has cells, but not nine.
fn is_other_size(rows: &[Piece]) -> bool {
    let (side, rows) = (
        rows[0].width(),
        &rows[..rows.len().min(10 * rows[0].width())],
    );
    let alike = || rows.iter().take_while(|row| row.width() == side);
    let has_margin = || alike().all(|row| row.signs[side - 1].value == Value::NOTHING);
    matches!(side, 4 | 6 | 12 | 16 | 25) && alike().count() % side == 0 && !has_margin()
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
        let is_counted = count % 9 == 0 || (count + next != 9 && (is_one_off || meets_grid));
        if gap.has_heading || ends_frame || ends_rules || is_title || is_counted {
            break;
        }
        (count, has_rules) = (count + next, has_rules || gap.rules > 0);
    }
    count
}

fn puzzles(block: &[Piece]) -> Puzzles {
    let first = &block[0];
    let puzzles = match first.width() {
        side if is_other_size(block) => vec![(0, Err(first.line.refusal(Problem::Size(side))))],
        ..WIDE => grid::read(block),
        _ => wrapped::read(block),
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

pub fn unparted(block: &[Piece]) -> Puzzles {
    let error = block[0].line.refusal(Problem::Unparted(block.len()));
    vec![(0, Err(error))]
}
