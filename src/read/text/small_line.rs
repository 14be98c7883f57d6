//! A line of 16, 25, 36, 49 or 64 cells: a small grid, or a 9 by 9 one that is cut off.
//!
//! Two things speak for a small grid: it has exactly one solution, and its cells could not start
//! a 9 by 9 grid. It needs both beside a 9 by 9 puzzle, none after its own size, and else one.

use crate::board::{Cell, Digits, Grid, Layout, Puzzle};
use crate::brute;
use crate::read::line::Line;
use crate::read::stated::Context;
use crate::read::token::{self, Token, Value};
use crate::read::{Problem, ReadError, Record, stages};

/// The side of a small grid of so many cells.
pub fn side(cells: usize) -> Option<usize> {
    Layout::size_with(cells).filter(|&side| side < 9)
}

/// The side of the small grid that `tokens` could be.
pub fn side_of(tokens: &[Token]) -> Option<usize> {
    let fits = |&side: &usize| tokens.iter().all(|token| token.value.fits(side));
    side(tokens.len()).filter(fits)
}

/// The records of a line with small grids, and what it is if a 9 by 9 puzzle comes next.
pub fn read(
    line: &Line,
    runs: &[Vec<Token>],
    context: &Context,
    is_in_list: bool,
) -> (Vec<Record>, Option<ReadError>) {
    let (mut records, mut if_cut_off) = (Vec::<Record>::new(), None);
    let stated = line.stated.or(&context.stated);
    for run in runs.iter().flat_map(|run| beside_solution(run)) {
        let marks = token::of_candidates(run);
        let tokens = marks.as_deref().unwrap_or(run);
        let Some(side) = side(tokens.len()) else {
            continue;
        };
        let before = records.last().and_then(Record::side).or(context.side);
        let is_stated = !line.stated.is_empty() || stated.side() == Some(side);
        let is_sure = is_stated || marks.is_some() || (is_in_list && before == Some(side));
        let has_digit = tokens.iter().any(|token| token.value.has_digit());
        let is_clean =
            tokens.iter().all(|token| token.value.is_cell()) && side_of(tokens).is_some();
        if !(is_sure || (is_clean && has_digit)) {
            continue;
        }
        let outcome = line.puzzle(side, tokens, &stated);
        let is_number = tokens.iter().all(|token| token.value.is_figure());
        let evidence = match &outcome {
            _ if is_sure || line.rows(side, tokens).any(|rows| rows[0].len() == side) => 2,
            Ok(_) if before == Some(side) && !is_number => 2,
            // Most numbers of 16 figures would have a clash in any grid.
            Ok(puzzle) if is_number && side == 4 && puzzle.has_clash() => 0,
            Ok(puzzle) => usize::from(is_proper(puzzle)) + usize::from(starts_no_larger(tokens)),
            Err(error) => {
                usize::from(error.problem == Problem::LoneMap || starts_no_larger(tokens))
            }
        };
        if evidence > usize::from(before == Some(9)) {
            let error = || line.error(Problem::CutOrSmall(side), token::surplus(tokens, 81));
            if_cut_off = (evidence == 1 && before.is_none() && outcome.is_ok()).then(error);
            records.push(Record::new(line.number, outcome));
        }
    }
    (stages::together(records), if_cut_off)
}

/// A run's halves if they are two words, a puzzle and a full grid. Else the run.
fn beside_solution(run: &[Token]) -> impl Iterator<Item = &[Token]> {
    let (puzzle, solution) = run.split_at(run.len() / 2);
    let is_pair = puzzle.len() == solution.len()
        && side_of(solution).is_some()
        && solution.iter().all(|token| token.value.has_digit())
        && puzzle[puzzle.len() - 1].span().end < solution[0].span().start;
    let each = if is_pair { puzzle.len() } else { run.len() };
    run.chunks(each.max(1))
}

fn is_proper(puzzle: &Puzzle) -> bool {
    Grid::new(puzzle).is_ok_and(|grid| brute::solutions(&grid, 2).count == 1)
}

/// Whether `tokens` would clash as the first cells of a 9 by 9 grid.
fn starts_no_larger(tokens: &[Token]) -> bool {
    let mut digits = Digits::EMPTY;
    for (cell, token) in Cell::all().zip(tokens) {
        digits[cell] = token.value.digit();
    }
    Puzzle::from(digits).has_clash()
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
