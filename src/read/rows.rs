//! Grids from rows: headers, labels and margins go where exactly nine by nine cells remain.

use std::ops::Range;

use super::piece::{Piece, labels_in_place};
use super::sign::{self, Sign, Value};
use super::{Problem, ReadError};
use crate::board::Puzzle;

type Outcome = Result<Puzzle, ReadError>;

/// The grids in a group of rows, each with the rows that it stands for.
pub fn grids(group: &[Piece]) -> Vec<(&[Piece], Outcome)> {
    let count = group.len();
    let every_tenth =
        |from: usize, test: fn(&Piece) -> bool| group.iter().skip(from).step_by(10).all(test);
    let of_nine = |rows: &[Piece]| grid(&rows.iter().collect::<Vec<_>>());
    if count > 10 && count.is_multiple_of(10) && every_tenth(0, Piece::is_spare) {
        group
            .chunks(10)
            .map(|rows| (rows, of_nine(&rows[1..])))
            .collect()
    } else if count > 10 && matches!(count % 10, 0 | 9) && every_tenth(9, Piece::is_spare) {
        group
            .chunks(10)
            .map(|rows| (rows, of_nine(&rows[..9])))
            .collect()
    } else if count.is_multiple_of(9) {
        group.chunks(9).map(|rows| (rows, of_nine(rows))).collect()
    } else {
        // Each grid may have the same few rows to spare around it.
        let fits = |&size: &usize| {
            count.is_multiple_of(size) && group.chunks(size).all(|rows| nine_of(rows).is_ok())
        };
        let with_spares = |rows| (rows, nine_of(rows).and_then(|rows| grid(&rows)));
        group
            .chunks((11..=13).find(fits).unwrap_or(count))
            .map(with_spares)
            .collect()
    }
}

/// Whether the first row labels the columns. It may as well be a row that reads 1 to 9.
pub fn starts_with_header(rows: &[Piece]) -> bool {
    let [first, below @ ..] = rows else {
        return false;
    };
    let repeats_label = |row: &Piece| {
        row.width() == first.width()
            && row
                .values()
                .zip(first.values())
                .any(|(value, label)| value == label)
    };
    let is_unlike = |row: &Piece| {
        row.width() != first.width()
            || row.span().start < first.span().start
            || (row.has_digit() && !first.has_digit())
    };
    let is_set_off = below.len() >= 9
        && below[0].gap.rules > 0
        && (first.filler().is_some() || first.gap.rules == 0);
    match first.counts_up() {
        true => {
            let next = || below.iter().take(8);
            is_set_off
                || next().filter(|row| is_unlike(row)).count() > 4
                || next().any(repeats_label)
        }
        // A Markdown table must have a header, if only an empty one.
        false => first.filler().is_some() && is_set_off && !below[1].gap.any,
    }
}

/// The nine rows of a group that has more or fewer.
fn nine_of(group: &[Piece]) -> Result<Vec<&Piece>, ReadError> {
    let rows = &group[usize::from(group.len() > 9 && starts_with_header(group))..];
    let rows: Vec<_> = rows.iter().collect();
    if let Some(kept) = without_spacers(rows.len(), |index| rows[index].filler().is_some()) {
        return Ok(kept.map(|index| rows[index]).to_vec());
    }
    // Empty rows could belong to the grid, so titles and labels go first.
    let is_foreign = |row: &Piece| row.is_spare() && row.filler().is_none();
    let last = rows[rows.len() - 1];
    let sound = |start: usize| {
        rows[start..start + 9]
            .iter()
            .filter(|row| !is_foreign(row))
            .count()
    };
    let mut starts = windows(rows.len(), |index| rows[index].is_spare());
    let most = starts.iter().map(|&start| sound(start)).max();
    starts.retain(|&start| Some(sound(start)) == most);
    match starts[..] {
        [start] => Ok(rows[start..start + 9].to_vec()),
        [_, _, ..] if most == Some(9) => Err(rows[0].text.error(Problem::Margins, 0..0)),
        _ => Err(last.text.error(Problem::RowCount(rows.len()), last.span())),
    }
}

/// The starts of nine in a row, out of `count`, that leave out only spare ones.
fn windows(count: usize, is_spare: impl Fn(usize) -> bool) -> Vec<usize> {
    let leaves_spares = |&start: &usize| (0..start).chain(start + 9..count).all(&is_spare);
    (0..count.saturating_sub(8)).filter(leaves_spares).collect()
}

/// The nine out of `count` that remain without a spacer after each third, and perhaps around all.
fn without_spacers(count: usize, is_spacer: impl Fn(usize) -> bool) -> Option<[usize; 9]> {
    let first = [11, 13]
        .iter()
        .position(|&with_spacers| with_spacers == count)?;
    let kept = std::array::from_fn(|index| first + index + index / 3);
    (0..count)
        .all(|index| kept.contains(&index) || is_spacer(index))
        .then_some(kept)
}

fn grid(rows: &[&Piece]) -> Outcome {
    let with_width = |width| rows.iter().filter(|row| row.width() == width).count();
    let widths = rows.iter().map(|row| row.width()).chain([9]);
    let width = widths.max_by_key(|&width| with_width(width)).unwrap_or(9);
    let columns = nine_columns(rows, width)?;
    let mut cells = Vec::new();
    for (index, &row) in rows.iter().enumerate() {
        let fits = row.width() == width || differs_by_closing_delimiter(row, rows, width);
        if !fits || row.width() <= columns[8] {
            return Err(row_length(
                row,
                index,
                columns[0]..columns[0] + (row.width() + 9).saturating_sub(width),
            ));
        }
        cells.push(columns.map(|column| row.signs[column]));
    }
    let rows: Vec<_> = rows
        .iter()
        .zip(&cells)
        .map(|(&row, cells)| (row, &cells[..]))
        .collect();
    puzzle(&rows)
}

/// Whether a full row is as wide as the others but for an empty field at the end. With no
/// blank in it, it cannot show whether a closing delimiter opens a field.
fn differs_by_closing_delimiter(row: &Piece, rows: &[&Piece], width: usize) -> bool {
    let first_empty = |row: &Piece| row.values().position(|value| value == Value::NOTHING);
    let mut others = rows.iter().filter(|other| other.width() == width);
    match first_empty(row) {
        None => {
            row.width() + 1 == width
                && width > 9
                && others.all(|other| other.signs[width - 1].value == Value::NOTHING)
        }
        Some(index) => {
            index == width
                && row.width() == width + 1
                && others.all(|other| first_empty(other).is_none())
        }
    }
}

/// Which nine of `width` columns are the grid's.
fn nine_columns(rows: &[&Piece], width: usize) -> Result<[usize; 9], ReadError> {
    let column = |index: usize| {
        rows.iter().map(move |row| {
            row.signs
                .get(index)
                .map_or(Value::NOTHING, |sign| sign.value)
        })
    };
    let is_empty = |index| column(index).all(|value| value == Value::NOTHING);
    // One damaged row must not hide the labels of the others.
    let is_labels = |index| {
        labels_in_place(column(index)) >= 7
            || (!is_empty(index)
                && column(index).all(|value| value == Value::NOTHING || value == Value::Stray))
    };
    let mut starts = windows(width, |index| is_empty(index) || is_labels(index));
    if starts.len() > 1
        && starts
            .iter()
            .any(|&start| !(start..start + 9).any(is_labels))
    {
        starts.retain(|&start| !(start..start + 9).any(is_labels));
    }
    match starts[..] {
        [start] => Ok(std::array::from_fn(|index| start + index)),
        [] => without_spacers(width, is_empty).ok_or_else(|| {
            let index = rows.iter().position(|row| row.width() != 9).unwrap_or(0);
            row_length(rows[index], index, 0..rows[index].width())
        }),
        _ => Err(rows[0].text.error(Problem::Margins, 0..0)),
    }
}

/// The error of a row whose signs in `cells` are not nine.
fn row_length(row: &Piece, index: usize, cells: Range<usize>) -> ReadError {
    let problem = Problem::RowLength {
        row: index + 1,
        cells: cells.len(),
    };
    match row.signs.get(cells) {
        Some(signs @ [_, ..]) => row.text.error(problem, sign::surplus(signs, 9)),
        _ => row.text.error(problem, row.span()),
    }
}

/// The puzzle of 81 signs that are spread over some lines.
pub fn puzzle(lines: &[(&Piece, &[Sign])]) -> Outcome {
    let placed = lines
        .iter()
        .flat_map(|&(piece, signs)| signs.iter().map(move |&sign| (piece, sign)));
    let (pieces, signs): (Vec<_>, Vec<_>) = placed.unzip();
    sign::puzzle(&signs).map_err(|(problem, cell)| {
        pieces[cell.index()]
            .text
            .error(problem, signs[cell.index()].span())
    })
}
