//! What consecutive pieces add up to.

use super::piece::{Piece, WIDE};
use super::sign::{self, Sign, Value};
use super::{Problem, ReadError, rows};
use crate::board::Puzzle;

/// The most pieces that one decision looks at. Both 9 and 10 divide it, so grids that touch,
/// with or without a header each, are cut between two of them.
pub const LOOKAHEAD: usize = 90;

#[expect(
    clippy::large_enum_variant,
    reason = "a block has few findings, and they are short-lived"
)]
pub enum Finding<'a> {
    /// What `pieces` make.
    Puzzle {
        pieces: &'a [Piece],
        outcome: Result<Puzzle, ReadError>,
    },
    Noise(&'a Piece),
}

/// Turns rows of dashes or of nothing into gaps, where no row nearby has such blanks.
pub fn drop_rules(pieces: &mut Vec<Piece>) {
    let is_rule = |index: usize| {
        let nearby = &pieces[index.saturating_sub(8)..pieces.len().min(index + 9)];
        let uses = |blank| {
            nearby.iter().any(|row| {
                row.filler().is_none() && row.is_row() && row.values().any(|value| value == blank)
            })
        };
        pieces[index]
            .filler()
            .is_some_and(|blank| !pieces[index].is_row() || !uses(blank))
    };
    let mut rules = (0..pieces.len())
        .map(is_rule)
        .collect::<Vec<_>>()
        .into_iter();
    let mut follows_rule = false;
    pieces.retain_mut(|piece| {
        piece.gap.any |= follows_rule;
        follows_rule = rules.next() == Some(true);
        !follows_rule
    });
}

/// Reads until at most `keep` pieces are left. Returns how many that used up, and what they make.
pub fn read(pieces: &[Piece], keep: usize) -> (usize, Vec<Finding<'_>>) {
    let (mut used, mut findings) = (0, Vec::new());
    while pieces.len() - used > keep {
        used += next(&pieces[used..], &mut findings);
    }
    (used, findings)
}

fn next<'a>(pieces: &'a [Piece], findings: &mut Vec<Finding<'a>>) -> usize {
    let pieces = &pieces[..pieces.len().min(LOOKAHEAD)];
    if let Some((used, outcome)) = wrapped(pieces).or_else(|| other_size(pieces)) {
        findings.push(Finding::Puzzle {
            pieces: &pieces[..used],
            outcome,
        });
        return used;
    }
    let group = &pieces[..group_length(pieces)];
    let is_grid = group.len() > 2 && group.iter().any(Piece::is_row);
    if is_grid || group.iter().any(|row| !row.is_spare()) {
        for (pieces, outcome) in rows::grids(group) {
            findings.push(Finding::Puzzle { pieces, outcome });
        }
        return group.len();
    }
    let Some((used, error)) = miscounted(pieces) else {
        findings.push(Finding::Noise(&pieces[0]));
        return 1;
    };
    findings.push(Finding::Puzzle {
        pieces: &pieces[..used],
        outcome: Err(error),
    });
    used
}

/// Whether a piece has so few cells that it can only be part of a list with a few per line.
fn is_tiny(piece: &Piece) -> bool {
    matches!(piece.width(), 1 | 3)
}

/// The pieces that could be the lines of one wrapped puzzle, up to the one that reaches 81 cells.
fn wrapping(pieces: &[Piece]) -> (&[Piece], usize) {
    let first = &pieces[0];
    let (mut used, mut cells) = (0, 0);
    for piece in pieces.iter().take_while(|piece| piece.width() > 0) {
        let total = cells + piece.width();
        let fits = match is_tiny(first) {
            true => piece.width() == first.width() && !(piece.gap.any && matches!(cells, 1 | 2)),
            false => piece.width() > 12 || total > 72,
        };
        // Near the end, a gap tells a puzzle that is a little short from the next one.
        if !fits
            || total > 90
            || (piece.gap.any && cells > if is_tiny(first) { 78 } else { 76 })
            || (cells >= 81 && !is_tiny(first))
        {
            break;
        }
        used += 1;
        cells += piece.width();
    }
    (&pieces[..used], cells)
}

fn wrapped(pieces: &[Piece]) -> Option<(usize, Result<Puzzle, ReadError>)> {
    let (lines, 81) = wrapping(pieces) else {
        return None;
    };
    let last = &lines[lines.len() - 1];
    // A short last line must not be the first row of a grid.
    if last.is_row()
        && pieces
            .get(lines.len())
            .is_some_and(|next| !next.gap.any && next.is_row())
    {
        return None;
    }
    let rows = lines
        .chunk_by(|_, next| !next.gap.any)
        .map(|run| (run.len() * last.width(), &run[run.len() - 1]));
    let uneven = rows
        .enumerate()
        .find(|(_, (cells, _))| is_tiny(&lines[0]) && cells % 9 != 0 && *cells > 3);
    let outcome = match uneven {
        Some((index, (cells, end))) => Err(end.text.error(
            Problem::RowLength {
                row: index + 1,
                cells,
            },
            end.span(),
        )),
        None => rows::puzzle(
            &lines
                .iter()
                .map(|line| (line, &line.signs[..]))
                .collect::<Vec<_>>(),
        ),
    };
    Some((lines.len(), outcome))
}

/// As many rows as each has cells, but not nine.
fn other_size(pieces: &[Piece]) -> Option<(usize, Result<Puzzle, ReadError>)> {
    let first = &pieces[0];
    let side = first.width();
    let rows = pieces.iter().take_while(|row| row.width() == side).count();
    // Nine rows with two labels each are no larger grid, and neither are many of them.
    let is_square = matches!(side, 4 | 6 | 12 | 16 | 25)
        && rows >= side
        && (rows % side == 0 || pieces.len() == LOOKAHEAD);
    is_square.then(|| {
        (
            side,
            Err(first.text.error(Problem::Size(side), first.span())),
        )
    })
}

/// How many pieces belong to one grid, or to several that touch.
///
/// Runs of lines without a gap are joined for as long as that brings the count nearer to nine.
fn group_length(pieces: &[Piece]) -> usize {
    let could_be_row = |piece: &Piece| (4..WIDE).contains(&piece.width());
    let rows = &pieces[..pieces
        .iter()
        .take_while(|piece| could_be_row(piece))
        .count()];
    if repeats_layout(rows) {
        return 9;
    }
    let wanted = 9 + usize::from(rows::starts_with_header(rows));
    let mut length = 0;
    for run in rows.chunk_by(|_, next| !next.gap.any) {
        let is_nearer = (length + run.len()).abs_diff(wanted) < length.abs_diff(wanted);
        let is_apart = run[0].gap.rules > 1 || run.len() % 9 == 0 || !run.iter().any(Piece::is_row);
        if length > 0 && (is_apart || !is_nearer) {
            break;
        }
        length += run.len();
        if !run.iter().any(Piece::is_row) {
            break;
        }
    }
    length + interrupted(&pieces[length..], length)
}

/// Whether the second nine rows have their gaps where the first nine have, though the two touch.
fn repeats_layout(rows: &[Piece]) -> bool {
    let has_gap = |index: usize| rows[index].gap.any;
    let is_grid_row = |row: &Piece| !row.is_spare() || row.filler().is_some();
    rows.len() >= 18
        && has_gap(3)
        && has_gap(6)
        && rows[1..9].iter().all(is_grid_row)
        && !rows::starts_with_header(rows)
        && (1..9).all(|index| has_gap(index) == has_gap(index + 9))
}

/// If the first of `rest` stands for a row of a grid that has `before` rows so far: the
/// number of pieces up to that grid's end.
fn interrupted(rest: &[Piece], before: usize) -> usize {
    let after = rest
        .iter()
        .skip(1)
        .take_while(|piece| piece.is_row())
        .count();
    let is_spoilt_row = (1..8).contains(&before) && (before + after) % 9 == 8 && !rest[0].is_row();
    if is_spoilt_row { 9 - before } else { 0 }
}

/// The error of a puzzle, on one line or wrapped, that has too few or too many cells.
fn miscounted(pieces: &[Piece]) -> Option<(usize, ReadError)> {
    let first = &pieces[0];
    let lines = match wrapping(pieces) {
        (lines, cells @ 72..) if cells != 81 => lines,
        _ if is_cut_short(first) => &pieces[..1],
        _ => return None,
    };
    let signs: Vec<Sign> = lines.iter().flat_map(|line| &line.signs).copied().collect();
    let last = &lines[lines.len() - 1];
    let span = sign::surplus(
        &last.signs,
        81usize.saturating_sub(signs.len() - last.width()),
    );
    Some((
        lines.len(),
        last.text.error(sign::wrong_length(&signs), span),
    ))
}

/// Whether a line looks like the start of a puzzle, and not like a number or a date.
fn is_cut_short(piece: &Piece) -> bool {
    let dots = piece
        .values()
        .filter(|&value| value == Value::Blank(b'.'))
        .count();
    let is_one_word = piece.span().len() == piece.width() && piece.values().all(Value::is_cell);
    let letters = piece
        .values()
        .filter(|value| matches!(value, Value::Letter(_)))
        .count();
    let is_long = piece.width() >= WIDE || (piece.width() > 6 && piece.span().len() > 60);
    let is_like_cells = is_one_word && (piece.width() > 14 || dots > 2);
    piece.has_digit() && ((is_long && 10 * letters < piece.width()) || is_like_cells)
}
