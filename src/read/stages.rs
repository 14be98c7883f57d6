//! Several grids that are stages of one game: its givens, digits so far, marks and solution.

use super::{Problem, Record};
use crate::board::Puzzle;

/// What puzzles side by side amount to: a full grid is the solution of the others, and the
/// stages of one game are one position.
pub fn together(mut records: Vec<Record>) -> Vec<Record> {
    let is_map = |record: &Record| record.problem() == Some(&Problem::LoneMap);
    if records.iter().any(is_map) {
        // The puzzle beside it would be solved with the wrong boxes.
        records.retain(is_map);
    }
    let solution = records.iter().find_map(Record::full_grid);
    if records.iter().any(|record| record.full_grid().is_none()) {
        records.retain(|record| record.full_grid().is_none());
        if let Some(position) = one_position(&records) {
            records = vec![Record::new(records[0].line, Ok(position))];
        }
        if let [only] = &mut records[..] {
            only.extras.solution = only.extras.solution.or(solution);
        }
    }
    records
}

/// The position that givens, digits so far and pencil marks describe between them.
pub fn one_position(records: &[Record]) -> Option<Puzzle> {
    let stages = records.iter().map(|record| record.puzzle.as_ref().ok());
    let mut stages: Vec<_> =
        matches!(records.len(), 2 | 3).then(|| stages.collect::<Option<_>>())??;
    stages.sort_by_key(|stage| (stage.marks.is_some(), stage.digits.filled().len()));
    let is_repeated = stages.iter().all(|stage| *stage == stages[0]);
    let then = |position: Puzzle, stage: &&Puzzle| match stage.marks {
        Some(_) => position
            .with_marks_of(stage)
            .filter(|_| is_same_grid(&position, stage)),
        None => played(&position, stage),
    };
    (!is_repeated).then(|| stages[1..].iter().try_fold(stages[0].clone(), then))?
}

/// Whether `later` has the size of `start`, and states nothing else about its grid.
pub fn is_same_grid(start: &Puzzle, later: &Puzzle) -> bool {
    let (start, later) = (&start.layout, &later.layout);
    start == later || (start.size() == later.size() && later.words().next().is_none())
}

/// The position `later` as a stage of `start`, whose rules and regions it need not repeat.
pub fn played(start: &Puzzle, later: &Puzzle) -> Option<Puzzle> {
    let (position, layout) = (start.played_to(later)?, start.layout.clone());
    is_same_grid(start, later).then_some(Puzzle { layout, ..position })
}
