//! What a puzzle means among its neighbours: it may be the solution of the one before, or its
//! state of play, and a line of prose may be a title or a spoilt puzzle.

use super::block::Finding;
use super::piece::Piece;
use super::sign::{self, Value};
use super::text::Text;
use super::whole::Found;
use super::{Batch, Problem, ReadError, Record};
use crate::board::{CandidateSet, Cell, CellSet, DigitSet, Puzzle};

/// More lines of prose than this in a row are a text, not spoilt puzzles.
const MOST_INTRUDERS: usize = 3;

/// What the last heading announces.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Caption {
    #[default]
    None,
    Solution,
    State,
    PencilMarks,
}

#[derive(Default)]
pub struct Sequence {
    /// The last grid, which the next one may continue.
    held: Option<Record>,
    caption: Caption,
    has_record: bool,
    /// Whether the last record still lacked its solution.
    last_was_open: bool,
    /// The last line of the current list of one-line puzzles.
    list_end: Option<u64>,
    /// Prose in that list. It is an error if the list goes on right after it.
    intruders: Vec<Record>,
    /// The last prose before the first record, with its line.
    heading: Option<(u64, Vec<u8>)>,
    /// Whether the list has titles, so that prose in it is no error.
    is_titled: bool,
    /// Whether the list has a column of solutions.
    has_solutions: bool,
    /// What to say if the input ends without a record.
    best_guess: Option<ReadError>,
}

impl Sequence {
    pub fn is_amid_list(&self) -> bool {
        self.has_record
            && self.held.is_none()
            && self.intruders.is_empty()
            && self.caption == Caption::None
    }

    pub fn list_goes_on(&mut self, line: u64) {
        self.list_end = Some(line);
        self.last_was_open = true;
    }

    pub fn is_next_in_list(&self, line: u64) -> bool {
        self.list_end == Some(line - 1)
    }

    pub fn holds_grid(&self) -> bool {
        self.held.is_some()
    }

    pub fn whole_line(&mut self, text: &Text, found: Found, out: &mut Batch) {
        self.has_solutions |= found.with_solution && !self.has_record;
        let is_row_of_table = text.plain.iter().any(|byte| b",;\t".contains(byte));
        for mut puzzle in found.outcomes {
            if puzzle.as_ref().is_ok_and(is_full) {
                if self.last_was_open
                    && (self.caption == Caption::Solution || caption(text) == Caption::Solution)
                {
                    continue;
                } else if self.has_solutions && is_row_of_table && text.plain.len() < 162 {
                    puzzle = Err(text.error(Problem::Intruder, 0..text.plain.len()));
                }
            }
            self.listed(
                Record {
                    line: text.number,
                    puzzle,
                },
                out,
            );
        }
    }

    /// Passes on a record that had a line to itself.
    pub fn listed(&mut self, record: Record, out: &mut Batch) {
        self.release(out);
        if self.is_next_in_list(record.line) {
            self.intruders
                .drain(..)
                .for_each(|intruder| out.push(intruder));
        }
        if let (false, Some((line, heading))) = (self.has_record, &self.heading) {
            self.is_titled =
                line + 1 == record.line && !heading.iter().any(|byte| b",;\t".contains(byte));
        }
        self.note(&record);
        self.list_end = Some(record.line);
        // Any other line in a list counts as open, whichever route it takes.
        self.last_was_open = true;
        out.push(record);
    }

    pub fn finding(&mut self, finding: Finding, out: &mut Batch) {
        let (pieces, puzzle) = match finding {
            Finding::Noise(piece) => return self.noise(piece),
            Finding::Puzzle { pieces, outcome } => (pieces, outcome),
        };
        let record = match puzzle {
            Ok(puzzle) if self.absorbs(&puzzle, pieces[0].gap.starred) => return,
            Ok(_) => Record {
                line: pieces[0].text.number,
                puzzle,
            },
            Err(error) => error.into(),
        };
        if pieces.len() == 1 {
            return self.listed(record, out);
        }
        self.release(out);
        self.note(&record);
        self.held = Some(record);
    }

    /// Lets go of all that waits for the next line.
    pub fn settle(&mut self, out: &mut Batch) {
        self.release(out);
        self.intruders
            .drain(..)
            .for_each(|intruder| out.push(intruder));
    }

    fn release(&mut self, out: &mut Batch) {
        if let Some(record) = self.held.take() {
            out.push(record);
        }
    }

    /// Makes sure that the input has a record.
    pub fn finish(mut self, problem: Problem, out: &mut Batch) {
        self.release(out);
        if !self.has_record {
            out.push(self.best_guess.unwrap_or(problem.into()).into());
        }
    }

    fn note(&mut self, record: &Record) {
        self.has_record = true;
        self.last_was_open = !record.puzzle.as_ref().is_ok_and(is_full);
        self.caption = Caption::None;
        self.list_end = None;
        self.intruders.clear();
    }

    /// Takes `grid` as part of the puzzle before it, if it is.
    fn absorbs(&mut self, grid: &Puzzle, is_starred: bool) -> bool {
        if is_full(grid) && self.last_was_open && self.caption == Caption::Solution {
            return true;
        }
        let Some(Record {
            puzzle: Ok(held), ..
        }) = &mut self.held
        else {
            return false;
        };
        let is_announced =
            is_starred || matches!(self.caption, Caption::State | Caption::PencilMarks);
        let is_sequel = is_announced || is_full(grid) || grid.marks.is_some();
        if !is_sequel || held.marks.is_some() || is_full(held) {
            return false;
        }
        match continued(held, grid, self.caption == Caption::PencilMarks) {
            Some(position) if !is_full(&position) => *held = position,
            Some(_) => {}
            None => return false,
        }
        true
    }

    fn noise(&mut self, piece: &Piece) {
        let text = &piece.text;
        let line = text.plain.trim_ascii();
        if caption(text) != Caption::None {
            self.caption = caption(text);
        }
        if !self.has_record {
            self.heading = Some((text.number, line.to_vec()));
            if piece.width() > 3
                && piece.values().any(Value::has_digit)
                && self.best_guess.is_none()
            {
                let span = sign::surplus(&piece.signs, 81);
                self.best_guess = Some(text.error(sign::wrong_length(&piece.signs), span));
            }
        }
        let is_note = line.iter().any(|byte| b":=<>[]{}".contains(byte))
            || (line.ends_with(b".") && piece.width() == 0);
        let is_header = self
            .heading
            .as_ref()
            .is_some_and(|heading| heading.1 == line);
        let intrudes = self.is_next_in_list(text.number)
            && !self.is_titled
            && !is_note
            && !is_header
            && caption(text) == Caption::None;
        if intrudes && self.intruders.len() < MOST_INTRUDERS {
            self.intruders
                .push(text.error(Problem::Intruder, piece.span()).into());
            self.list_end = Some(text.number);
        } else {
            self.intruders.clear();
            self.list_end = None;
        }
    }
}

fn caption(text: &Text) -> Caption {
    if text.mentions(&["[state]"]) {
        Caption::State
    } else if text.mentions(&["[pencilmarks]"]) {
        Caption::PencilMarks
    } else if text.mentions(&["solution", "losung", "loesung", "answer"])
        && !text.mentions(&["puzzle"])
    {
        Caption::Solution
    } else {
        Caption::None
    }
}

pub fn is_full(puzzle: &Puzzle) -> bool {
    Cell::all().all(|cell| puzzle.digits[cell].is_some())
}

/// The position that `later` makes of `start`, if it keeps all of its digits.
///
/// With `only_marks`, `later` fills no cell: a lone digit is a mark, and filled cells may be blank.
pub fn continued(start: &Puzzle, later: &Puzzle, only_marks: bool) -> Option<Puzzle> {
    let keeps = |cell: Cell| {
        later.digits[cell] == start.digits[cell] || (only_marks && later.digits[cell].is_none())
    };
    if !start.digits.filled().iter().all(keeps) {
        return None;
    }
    if !only_marks {
        let has_moves = later.digits != start.digits;
        let givens = has_moves.then(|| start.given_cells()).or(start.givens);
        return Some(Puzzle {
            givens,
            ..later.clone()
        });
    }
    let empty = CellSet::ALL - start.digits.filled();
    let written = later
        .marks
        .unwrap_or_else(|| CandidateSet::in_cells(empty - later.digits.filled(), DigitSet::ALL))
        | later.digits.placed().collect();
    Some(Puzzle {
        marks: Some(written & CandidateSet::in_cells(empty, DigitSet::ALL)),
        ..start.clone()
    })
}
