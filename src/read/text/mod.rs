//! Free text: whatever people type, paste and post.
//!
//! A line holds whole puzzles, or is prose, or is a piece: a row, or part of a wrapped puzzle.
//! Pieces wait until it is clear what they add up to.

mod blocks;
mod cells;
mod drawing;
mod grid;
mod line;
mod piece;
mod sign;

use lazy_regex::{regex, regex_is_match};

pub use cells::{LONG, packed};
pub use line::{Line, is_comment, is_missing, is_note, refusal};
pub use sign::{Sign, Value, possible, puzzle};

use super::input::Place;
use super::sequence::Sequence;
use super::{Pending, Problem, Record, fields, plain, programs};
use crate::board::Digits;
use piece::{Gap, Kind, NEARLY_WHOLE, Piece, WIDE};

#[derive(Clone, Default)]
pub struct Text {
    pieces: Vec<Piece>,
    gap: Gap,
    /// Whether a program's list goes on, in which spaces are no blanks.
    is_amid_items: bool,
    /// Whether this is our own explanation, in which only the position at the end counts.
    is_explanation: bool,
    /// Whether the first puzzle had its solution beside it.
    has_solutions: Option<bool>,
}

impl Text {
    pub fn is_idle(&self) -> bool {
        self.pieces.is_empty() && !self.is_explanation
    }

    pub fn line(&mut self, place: Place, source: &str, sequence: &mut Sequence) {
        let line = Line::new(place, source);
        // The commonest lines that hold no cells.
        if source.is_empty()
            || (source.len() > 9 && source.bytes().all(|byte| byte == b'-' || byte == b'+'))
        {
            (self.is_amid_items, self.gap) = (false, self.gap.with(&line));
            return;
        }
        let is_stuck = line.plain.starts_with(['S', 'F'])
            && regex_is_match!(
                "^(Stuck|Festgefahren): [0-9].*, (one solution|eine Losung)",
                &line.plain
            );
        self.is_explanation = is_stuck || (self.is_explanation && !line.plain.starts_with('|'));
        if sequence.best_guess.is_none() && !source.trim().is_empty() {
            sequence.best_guess = Some(Problem::NoPuzzle.into());
        }
        let runs = cells::runs(&line.plain, self.is_amid_items);
        let is_item = self.is_amid_items && matches!(&runs[..], [run] if run.len() == 1);
        self.is_amid_items = is_item || line.plain.trim_end().ends_with([',', '[']);
        let is_in_list = self.pieces.is_empty() && sequence.is_next_in_list(line.number);
        let records = self.whole_puzzles(&line, &runs, is_in_list);
        if self.is_explanation || !records.is_empty() {
            let records = records
                .into_iter()
                .filter(|_| !self.is_explanation)
                .collect::<Vec<_>>();
            self.is_amid_items = false;
            let sequence = self.flush(sequence);
            if records.iter().any(|record| record.full_grid().is_some()) {
                sequence.announce(&line);
            }
            return records
                .into_iter()
                .for_each(|record| sequence.listed(record));
        }
        let mut piece = Piece::new(line, runs);
        match piece.kind() {
            Kind::Blank => self.gap.blanks += 1,
            Kind::Rule => self.gap = self.gap.with(&piece.line),
            Kind::Prose => piece.into_prose(self.flush(sequence)),
            Kind::Cells => {
                piece.gap = std::mem::take(&mut self.gap);
                let ends_wrapped = matches!(&self.pieces[..], [.., line, _] if line.width() >= WIDE && !line.is_column);
                if ends_wrapped
                    || !self
                        .pieces
                        .last_mut()
                        .is_some_and(|last| last.join_column(&piece))
                {
                    self.pieces.push(piece);
                }
                if self.pieces.len() >= blocks::WINDOW {
                    blocks::read(&mut self.pieces, false, sequence);
                }
            }
        }
    }

    /// The puzzles that stand whole in `line`, and the errors of those that cannot be pieces.
    fn whole_puzzles(&mut self, line: &Line, runs: &[Vec<Sign>], is_in_list: bool) -> Vec<Record> {
        let record = |outcome| Record::new(line.number, outcome);
        let longest = runs.iter().map(Vec::len).max().unwrap_or(0);
        if longest == 9
            && line.plain.len() < 26
            && !line.plain.bytes().any(|byte| byte.is_ascii_alphabetic())
        {
            return Vec::new();
        } else if let Some(outcome) = programs::read(line) {
            return vec![record(outcome)];
        }
        let is_open =
            |run: &Vec<Sign>| run.len() >= 81 && run.iter().any(|sign| sign.value.is_blank());
        let shortest = if runs.iter().any(is_open) {
            NEARLY_WHOLE
        } else {
            LONG
        };
        // Beside a puzzle, a run without a blank is its solution, even if it is damaged.
        let is_solution = |run: &Vec<Sign>| {
            shortest > LONG
                && (shortest..=90).contains(&run.len())
                && run.len() != 81
                && run.iter().all(|sign| sign.value.has_digit())
        };
        let is_whole = |run: &&Vec<Sign>| match longest {
            81.. => run.len() >= shortest && !is_solution(run) && !sign::is_rule(run),
            _ => is_in_list && run.len() == longest && sign::is_cut_short(run),
        };
        let mut records: Vec<_> = runs
            .iter()
            .filter(is_whole)
            .flat_map(|run| line.puzzles(run))
            .map(record)
            .collect();
        if records.iter().all(|record| record.full_grid().is_some()) {
            let rounded = line
                .plain
                .contains('+')
                .then(|| regex!("[0-9]([.,][0-9]+)?[Ee]\\+[5-8][0-9]").find(&line.plain));
            records.extend(
                rounded
                    .flatten()
                    .map(|number| record(Err(line.error(Problem::Rounded, number.range())))),
            );
        }
        let is_record =
            line.plain.starts_with("{\"") && !line.plain.trim_end().ends_with(['[', '{', ',']);
        let is_lost =
            longest < 9 && (is_in_list || line.plain.starts_with('#')) && is_missing(&line.plain);
        if records.is_empty() && (is_record || is_lost) {
            records.push(record(Err(line.refusal(Problem::Missing))));
        }
        records = fields::together(records);
        if let [only] = &mut records[..] {
            let damaged = runs.iter().any(is_solution).then_some([b'.'; 81]);
            only.extras.solution = only.extras.solution.or(damaged);
            let has_solutions = *self
                .has_solutions
                .get_or_insert(only.extras.solution.is_some());
            if has_solutions && only.full_grid().is_some() && line.plain.len() > 81 {
                only.puzzle = Err(line.refusal(Problem::Missing));
            }
        }
        records
    }

    /// Reads all the pieces that wait.
    pub fn flush<'a>(&mut self, sequence: &'a mut Sequence) -> &'a mut Sequence {
        blocks::read(&mut self.pieces, true, sequence);
        sequence
    }

    /// Tries what the end of the input would bring.
    pub fn pending(&self, sequence: &Sequence) -> Pending {
        let is_in_list = matches!(&self.pieces[..], [only] if !only.is_row() && sequence.is_next_in_list(only.line.number));
        let is_sure = !self
            .pieces
            .iter()
            .rev()
            .take(10)
            .any(Piece::could_be_margin);
        match self.pieces.iter().map(Piece::width).sum() {
            1..NEARLY_WHOLE if !is_in_list => Pending::Nothing,
            _ => self.clone().flush(&mut sequence.clone()).pending(is_sure),
        }
    }
}

/// The puzzles of a field, in any form that free text can have.
pub fn field(place: Place, source: &str) -> Vec<Record> {
    if let Some(cells) = plain::cells(source.as_bytes()) {
        return vec![Record::new(
            place.line,
            Ok(Digits::from_ascii(cells).into()),
        )];
    }
    let (mut text, mut sequence) = (Text::default(), Sequence::default());
    source
        .lines()
        .for_each(|line| text.line(place, line, &mut sequence));
    text.flush(&mut sequence).settle();
    sequence.batch.drain().collect()
}
