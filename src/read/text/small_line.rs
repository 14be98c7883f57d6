//! A line of 16, 25, 36, 49 or 64 cells: a small grid, or a 9 by 9 one that is cut off.
//!
//! Two things speak for a small grid: it has exactly one solution, and its cells could not start
//! a 9 by 9 grid. It needs both beside a 9 by 9 puzzle, none after its own size, and else one.

use super::line::Line;
use super::sign::{self, Sign, Value};
use crate::board::{Digits, Grid, Puzzle};
use crate::brute;
use crate::read::stated::Context;
use crate::read::{Problem, ReadError, Record, fields};

/// The side of a small grid of so many cells.
pub fn side(cells: usize) -> Option<usize> {
    (4..9).find(|side| side * side == cells)
}

/// The side of the small grid that `signs` could be.
pub fn side_of(signs: &[Sign]) -> Option<usize> {
    let fits = |&side: &usize| signs.iter().all(|sign| sign.value.fits(side));
    side(signs.len()).filter(fits)
}

/// The records of a line with small grids, and what it is if a 9 by 9 puzzle comes next.
pub fn read(
    line: &Line,
    runs: &[Vec<Sign>],
    context: &Context,
    is_in_list: bool,
) -> (Vec<Record>, Option<ReadError>) {
    let (mut records, mut if_cut_off) = (Vec::<Record>::new(), None);
    let stated = line.stated.or(&context.stated);
    for run in runs.iter().flat_map(|run| beside_solution(run)) {
        let marks = sign::of_candidates(run);
        let signs = marks.as_deref().unwrap_or(run);
        let Some(side) = side(signs.len()) else {
            continue;
        };
        let before = records.last().and_then(Record::side).or(context.side);
        let is_stated = !line.stated.is_empty() || stated.side() == Some(side);
        let is_sure = is_stated || marks.is_some() || (is_in_list && before == Some(side));
        let has_digit = signs.iter().any(|sign| sign.value.has_digit());
        let is_clean = signs.iter().all(|sign| sign.value.is_cell()) && side_of(signs).is_some();
        if !(is_sure || (is_clean && has_digit)) {
            continue;
        }
        let outcome = line.puzzle(side, signs, &stated);
        let is_number = signs
            .iter()
            .all(|sign| sign.value.has_digit() || sign.value == Value::Blank(b'0'));
        let evidence = match &outcome {
            _ if is_sure || line.rows(side, signs).any(|rows| rows[0].len() == side) => 2,
            Ok(_) if before == Some(side) && !is_number => 2,
            // Most numbers of 16 figures would have a clash in any grid.
            Ok(puzzle) if is_number && side == 4 && puzzle.has_clash() => 0,
            Ok(puzzle) => usize::from(is_proper(puzzle)) + usize::from(starts_no_larger(signs)),
            Err(error) => usize::from(error.problem == Problem::LoneMap || starts_no_larger(signs)),
        };
        if evidence > usize::from(before == Some(9)) {
            let error = || line.error(Problem::CutOrSmall(side), sign::surplus(signs, 81));
            if_cut_off = (evidence == 1 && before.is_none() && outcome.is_ok()).then(error);
            records.push(Record::new(line.number, outcome));
        }
    }
    (fields::together(records), if_cut_off)
}

/// A run's halves if they are two words, a puzzle and a full grid. Else the run.
fn beside_solution(run: &[Sign]) -> impl Iterator<Item = &[Sign]> {
    let (puzzle, solution) = run.split_at(run.len() / 2);
    let is_pair = puzzle.len() == solution.len()
        && side_of(solution).is_some()
        && solution.iter().all(|sign| sign.value.has_digit())
        && puzzle[puzzle.len() - 1].span().end < solution[0].span().start;
    run.chunks(if is_pair {
        puzzle.len()
    } else {
        run.len().max(1)
    })
}

fn is_proper(puzzle: &Puzzle) -> bool {
    Grid::new(puzzle).is_ok_and(|grid| brute::solutions(&grid, 2).count == 1)
}

/// Whether `signs` would clash as the first cells of a 9 by 9 grid.
fn starts_no_larger(signs: &[Sign]) -> bool {
    let ascii = |at: usize| match signs.get(at).map(|sign| sign.value) {
        Some(Value::Digit(digit) | Value::Later(digit)) => digit.ascii(),
        _ => b'.',
    };
    Puzzle::from(Digits::from_ascii(&std::array::from_fn(ascii))).has_clash()
}

/// A quick test for a value in JSON or a table: the number of its cells, if a small grid has as many.
pub fn cells_in(text: &str) -> Option<usize> {
    let is_cell = |byte: &u8| byte.is_ascii_digit() || *byte == b'.';
    let cells = text.bytes().filter(is_cell).count();
    let items = text.matches(',').count() + 1;
    let fits = |&cells: &usize| {
        side(cells).is_some_and(|side| text.bytes().all(|byte| Value::of_byte(byte).fits(side)))
    };
    [items, cells].into_iter().find(fits)
}
