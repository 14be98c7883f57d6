//! Puzzles that stand whole in one line, whatever stands around them.

use lazy_regex::regex_find;

use super::piece::NEARLY_WHOLE;
use crate::read::cells::LONG;
use crate::read::line::{Line, is_missing};
use crate::read::token::{self, Token};
use crate::read::{Outcome, Problem, Record, Stated, stages};

/// The records of a line with these `runs` of cells. None if it is a piece or prose.
///
/// In a list, what is too short is refused here, and never joined with the next line.
pub fn read(line: &Line, runs: &[Vec<Token>], stated: &Stated, is_in_list: bool) -> Vec<Record> {
    let record = |outcome| Record::new(line.number, outcome);
    let has_blank = |run: &[Token]| run.iter().any(|token| token.value.is_blank());
    let has_grid = runs.iter().any(|run| run.len() >= 81);
    let has_puzzle = runs.iter().any(|run| run.len() >= 81 && has_blank(run));
    let stands_alone = is_in_list || !line.stated.is_empty();
    let (mut records, mut solution) = (Vec::new(), None);
    for run in runs {
        let is_digits = || run.iter().all(|token| token.value.has_digit());
        match run.len() {
            // Beside a puzzle, digits alone are its solution, even if they are too few or many.
            NEARLY_WHOLE..81 | 82..=90 if has_puzzle && is_digits() => solution = Some([b'.'; 81]),
            // Beside a solution, much less is still the remains of a puzzle.
            LONG..
                if has_grid
                    && !token::is_rule(run)
                    && (run.len() >= NEARLY_WHOLE || !has_puzzle) =>
            {
                records.extend(puzzles(line, run, stated).into_iter().map(record));
            }
            _ if stands_alone && !has_grid && records.is_empty() && token::is_cut_short(run) => {
                records.push(record(line.puzzle(stated.side().unwrap_or(9), run, stated)));
            }
            _ => {}
        }
    }
    if records.iter().all(|record| record.full_grid().is_some()) {
        records.extend(lost_puzzle(line, is_in_list).map(record));
    }
    records = stages::together(records);
    if let [only] = &mut records[..] {
        only.extras.solution = only.extras.solution.or(solution);
    }
    records
}

/// The puzzles of a run: more than one only if each closes a bracket.
fn puzzles(line: &Line, run: &[Token], stated: &Stated) -> Vec<Outcome> {
    let after = |grid: &[Token]| line.plain[grid[80].span().end..].bytes().take(3);
    let is_closed = |grid| after(grid).any(|byte| b"]})".contains(&byte));
    match run.len() {
        cells if cells % 81 == 0 && run.chunks(81).all(is_closed) => run
            .chunks(81)
            .map(|grid| line.puzzle(9, grid, stated))
            .collect(),
        _ if let Some(cells) = token::of_candidates(run) => {
            vec![line.puzzle(cells.len().isqrt(), &cells, stated)]
        }
        _ => vec![line.puzzle(9, run, stated)],
    }
}

/// What is left where a puzzle was: `8.3E+79` or `#N/A` in a sheet, or a broken line of JSON.
fn lost_puzzle(line: &Line, is_in_list: bool) -> Option<Outcome> {
    let text = &line.plain[..];
    let rounded = || regex_find!(r"[0-9]([.,][0-9]+)?[Ee]\+[5-8][0-9]", text);
    if let Some(number) = text.contains('+').then(rounded).flatten() {
        let start = text.find(number)?;
        let error = line.error(Problem::Rounded, start..start + number.len());
        return Some(Err(error));
    }
    let is_json = text.starts_with("{\"") && !text.trim_end().ends_with(['[', '{', ',']);
    let is_value = text.len() < 12 && (is_in_list || text.starts_with('#'));
    (is_json || (is_value && is_missing(text))).then(|| Err(line.refusal(Problem::Missing)))
}
