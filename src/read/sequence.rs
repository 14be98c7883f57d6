//! What a puzzle means among its neighbours: it may be the solution of the one before, or its
//! position, and a line of prose may be a title or a spoilt puzzle.

use std::mem;

use lazy_regex::regex_is_match;

use super::line::{self, Line};
use super::stages::{is_same_grid, played};
use super::stated::Context;
use super::{Batch, Keep, Outcome, Problem, ReadError, Record, SizeMismatch};

/// More lines of prose than this in a row are a text, not spoilt puzzles.
const MOST_INTRUDERS: usize = 3;

/// What a reader holds back because the next line could change its meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pending {
    /// Nothing that could be answered yet.
    Nothing,
    /// A whole puzzle, which its position or solution could follow.
    Puzzle,
    /// Something that looks finished, but may as well be part of something else.
    Doubtful,
    /// A puzzle in a file of sections, of which more may come.
    Section,
}

/// What the last heading announces.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Caption {
    Puzzle,
    Solution,
    State,
    PencilMarks,
    /// A section of a saved game that is not about digits.
    Ignored,
}

#[derive(Clone, Default)]
pub struct Sequence {
    pub batch: Batch,
    pub keep: Keep,
    pub context: Context,
    /// What the held record is instead, if a 9 by 9 puzzle comes next.
    pub if_cut_off: Option<ReadError>,
    pub has_record: bool,
    /// The last record, which the next grid may continue.
    held: Option<Record>,
    is_drawn: bool,
    /// Whether the first record was no full grid. If it was, the solutions are the records.
    starts_open: bool,
    /// Whether a writer that waited has had an answer to it, and whether it has changed since.
    was_answered: bool,
    is_news: bool,
    caption: Option<Caption>,
    has_sections: bool,
    /// Whether the last record had a line to itself, and no prose has come since.
    is_listing: bool,
    /// The last line of that list, or of the prose that intrudes on it.
    pub list_end: Option<u64>,
    /// That prose. It is an error if the list goes on right after it.
    intruders: Vec<Record>,
    /// The line after the last prose. If the list starts there, prose in it is titles too.
    pub after_prose: u64,
    is_titled: bool,
    /// What to say if the input ends without a record.
    pub best_guess: Option<ReadError>,
}

impl Sequence {
    /// Whether the next puzzle of a list may go straight to the batch.
    pub fn is_amid_list(&self) -> bool {
        self.is_listing && self.held.is_none() && self.context.stated.is_empty()
    }

    /// Takes a classic puzzle from a fast route.
    #[inline]
    pub fn plain(&mut self, cells: &[u8; 81], line: u64) {
        self.batch.push_cells(cells, line);
        self.context.side = Some(9);
    }

    pub fn is_next_in_list(&self, line: u64) -> bool {
        self.list_end.is_some_and(|end| end + 1 == line)
    }

    /// Takes a record that has a line, a row or an item to itself.
    pub fn listed(&mut self, record: Record) {
        if self.caption == Some(Caption::Solution) && self.continues(&record, false) {
            return;
        }
        let line = record.line;
        // A position may follow only the first puzzle of a list, so the others need not wait.
        let is_first = !self.is_listing && !self.is_next_in_list(line) && record.puzzle.is_ok();
        self.hold(record, false);
        if !is_first {
            self.release();
        }
        (self.is_listing, self.list_end) = (true, Some(line));
    }

    /// Takes a record that is drawn over several lines. Simple Sudoku stars each stage of a game.
    pub fn drawn(&mut self, record: Record, is_starred: bool) {
        (self.is_listing, self.list_end) = (false, None);
        if self.caption != Some(Caption::Ignored) && !self.continues(&record, is_starred) {
            self.hold(record, true);
        }
    }

    fn hold(&mut self, mut record: Record, is_drawn: bool) {
        let cut_off = self.if_cut_off.take().filter(|_| record.side() == Some(9));
        if let Some((held, error)) = self.held.as_mut().zip(cut_off) {
            held.puzzle = Err(error);
        }
        if let (Err(error), Some(side @ ..9)) = (&mut record.puzzle, self.context.side) {
            error.problem = error.problem.clone().among(side);
        }
        self.context.side = record.side().or(self.context.side);
        self.release();
        let is_next = self.is_next_in_list(record.line);
        self.batch
            .extend(self.intruders.drain(..).filter(|_| is_next));
        self.is_titled |= !self.has_record && self.after_prose == record.line && record.line > 1;
        self.starts_open |= !self.has_record && record.full_grid().is_none();
        (self.has_record, self.caption, self.is_drawn) = (true, None, is_drawn);
        (self.held, self.was_answered, self.is_news) = (Some(record), false, true);
    }

    /// Takes `next` as part of the record before it, if it is.
    fn continues(&mut self, next: &Record, is_starred: bool) -> bool {
        let solution = next.full_grid();
        let is_solution = solution.is_some() && self.caption == Some(Caption::Solution);
        let Some(held) = self.held.as_mut().filter(|held| held.full_grid().is_none()) else {
            return is_solution && self.starts_open && self.held.is_none();
        };
        let is_section = matches!(self.caption, Some(Caption::State | Caption::PencilMarks));
        let kept = |position: Option<_>| position.ok_or(Problem::Conflict.into());
        let position = match (&held.puzzle, &next.puzzle) {
            (before, _) if is_solution => before.clone(),
            (Err(error), _) | (_, Err(error)) if is_section => Err(error.clone()),
            (Err(top), Err(bottom)) if let Some(grid) = one_spoilt_grid(top, bottom) => grid,
            (Ok(start), Ok(later)) if !is_same_grid(start, later) => return false,
            (Ok(start), Ok(marks)) if self.caption == Some(Caption::PencilMarks) => {
                kept(start.with_marks_of(marks))
            }
            (Ok(start), Ok(later)) if is_section => kept(played(start, later)),
            (Ok(start), Ok(later)) if let Some(position) = played(start, later) => {
                // Two plain grids may be two puzzles of a set, however alike they are.
                let is_marked = later.marks.is_some() || later.givens != start.givens;
                let is_stage =
                    is_starred || is_marked || (!self.is_drawn && start.digits.filled().len() > 16);
                if solution.is_none() && (!is_stage || start.marks.is_some()) {
                    return false;
                }
                Ok(position)
            }
            _ => return false,
        };
        match solution.filter(|_| position.is_ok()) {
            Some(solution) => held.extras.solution = Some(solution),
            None => {
                (held.line, held.puzzle) = (Record::new(held.line, position.clone()).line, position)
            }
        }
        (self.is_news, self.caption) = (true, None);
        true
    }

    /// Notes what `line` says about the puzzle in it or after it.
    pub fn announce(&mut self, line: &Line) {
        let text = line.plain.trim().to_ascii_lowercase();
        let is_section =
            text.starts_with('[') && text.ends_with(']') && text != "[code]" && text != "[/code]";
        let caption = match &text[..] {
            "[puzzle]" => Some(Caption::Puzzle),
            "[state]" => Some(Caption::State),
            "[pencilmarks]" => Some(Caption::PencilMarks),
            _ if regex_is_match!("solution|answer|loe?sung", &text) && !text.contains("puzzle") => {
                Some(Caption::Solution)
            }
            _ => (is_section && self.has_sections && self.has_record).then_some(Caption::Ignored),
        };
        self.caption = caption.or(self.caption);
        self.has_sections |= self.caption == Some(Caption::Puzzle);
    }

    pub fn prose(&mut self, line: &Line) {
        self.announce(line);
        let intrudes =
            self.is_next_in_list(line.number) && !self.is_titled && !line::is_note(&line.plain);
        (self.is_listing, self.after_prose, self.list_end) = (false, line.number + 1, None);
        if intrudes && self.intruders.len() < MOST_INTRUDERS {
            self.intruders.push(line.refused(Problem::Missing));
            self.list_end = Some(line.number);
        } else {
            self.intruders.clear();
        }
    }

    pub fn pending(&self, is_sure: bool) -> Pending {
        let held = self.held.as_ref().filter(|_| self.is_news);
        let is_sure = is_sure && !self.was_answered && self.caption.is_none();
        match held.map(|held| held.puzzle.as_ref().map_err(|error| &error.problem)) {
            None if self.intruders.is_empty() && self.batch.is_empty() => Pending::Nothing,
            Some(Err(Problem::RowCount(..9) | Problem::Unparted(_))) => Pending::Nothing,
            Some(Err(Problem::Small(SizeMismatch::RowCount(rows), side))) if rows < side => {
                Pending::Nothing
            }
            _ if self.has_sections => Pending::Section,
            Some(Ok(puzzle)) if is_sure && !(self.is_drawn && puzzle.has_clash()) => {
                Pending::Puzzle
            }
            _ => Pending::Doubtful,
        }
    }

    /// Answers a writer that waits. A position that comes after all is still no second record,
    /// unless the writer waits again.
    pub fn settle(&mut self) {
        match self.held.clone().filter(|_| mem::take(&mut self.is_news)) {
            Some(held) => self.batch.push(held),
            None => self.batch.extend(self.intruders.drain(..)),
        }
        self.was_answered = true;
    }

    fn release(&mut self) {
        if let Some(held) = self.held.take().filter(|_| !self.was_answered) {
            self.batch.push(held);
        }
    }

    /// Ends the input, and makes sure that it has a record.
    pub fn finish(&mut self) {
        self.release();
        if !self.has_record {
            let error = self.best_guess.take().unwrap_or(Problem::Empty.into());
            self.batch.push(Record::new(0, Err(error)));
        }
    }
}

/// Too few rows twice are one grid, with a spoilt row between them.
fn one_spoilt_grid(top: &ReadError, bottom: &ReadError) -> Option<Outcome> {
    let (Problem::RowCount(above), Problem::RowCount(below)) = (&top.problem, &bottom.problem)
    else {
        return None;
    };
    let problem = match above + below {
        rows @ ..9 => Problem::RowCount(rows),
        rows => Problem::Unparted(rows),
    };
    let spot = top.spot.clone();
    (above + below <= 9).then_some(Err(ReadError { problem, spot }))
}
