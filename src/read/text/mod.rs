//! Free text: whatever people type, paste and post.
//!
//! A line holds whole puzzles, or is prose, or is a piece: a row, or part of a wrapped puzzle.
//! Pieces wait until it is clear what they add up to.

mod blocks;
mod directives;
mod drawing;
mod gaps;
mod grid;
mod one_line;
mod outcome;
mod piece;
mod small_grid;
mod small_line;
mod wrapped;

use directives::{Directive, Directives};
use piece::{Gap, Kind, NEARLY_WHOLE, Piece, WIDE};
pub use small_line::cells_in as small_cells;

use super::cells::{self, plain_cells};
use super::input::Place;
use super::line::Line;
use super::sequence::Sequence;
use super::stated::Context;
use super::token::Token;
use super::{Pending, Problem, Record, programs};
use crate::board::Digits;

#[derive(Clone, Default)]
pub struct Text {
    pieces: Vec<Piece>,
    gap: Gap,
    directives: Directives,
    /// Whether a program's list goes on, in which spaces are no blanks.
    is_amid_items: bool,
    /// Whether this is our own explanation, in which only the position at the end counts.
    is_explanation: bool,
    /// Whether the first puzzle had its solution beside it.
    has_solutions: Option<bool>,
}

impl Text {
    pub fn is_idle(&self) -> bool {
        self.pieces.is_empty() && self.directives.is_empty() && !self.is_explanation
    }

    /// Whether the pieces that wait are enough for a puzzle.
    pub fn has_grid(&self) -> bool {
        self.pieces.iter().map(Piece::width).sum::<usize>() >= NEARLY_WHOLE
    }

    pub fn line(&mut self, place: Place, source: &str, sequence: &mut Sequence) {
        let line = Line::new(place, source);
        let is_rule = source.len() > 9 && source.bytes().all(|byte| byte == b'-' || byte == b'+');
        if source.is_empty() || is_rule {
            (self.is_amid_items, self.gap) = (false, self.gap.with(&line));
            return;
        }
        self.is_explanation &= !line.plain.starts_with('|');
        self.is_explanation |= is_stuck_verdict(&line.plain);
        if self.is_explanation {
            self.flush(sequence);
            return;
        } else if sequence.best_guess.is_none() && !source.trim().is_empty() {
            sequence.best_guess = Some(Problem::NoPuzzle.into());
        }
        if let Some(row) = cells::plain_row(&line.plain) {
            return self.piece(Piece::new(line, row), sequence);
        }
        let runs = cells::runs(&line.plain, self.is_amid_items);
        let is_in_list = self.pieces.is_empty() && sequence.is_next_in_list(line.number);
        let stated = line.stated.or(&sequence.context.stated);
        if let Some(outcome) = programs::read(&line, &stated) {
            return self.whole_line(&line, vec![Record::new(line.number, outcome)], sequence);
        }
        let could_be_small = runs
            .iter()
            .all(|run| run.len() < 81 && !self.is_wrapped(run));
        let (mut records, if_cut_off) = match could_be_small {
            true => small_line::read(&line, &runs, &sequence.context, is_in_list),
            false => Default::default(),
        };
        if records.is_empty() {
            records = one_line::read(&line, &runs, &stated, is_in_list);
        }
        if records.is_empty() {
            let longest = runs.into_iter().max_by_key(Vec::len);
            self.piece(Piece::new(line, longest.unwrap_or_default()), sequence);
        } else {
            self.whole_line(&line, records, sequence);
            sequence.if_cut_off = if_cut_off;
        }
    }

    /// Whether `run` goes on with the wide lines above it, or makes them 81 cells.
    fn is_wrapped(&self, run: &[Token]) -> bool {
        let above = self.pieces.iter().rev();
        let wide = above.take_while(|line| line.width() >= WIDE);
        let is_like =
            |line: &Piece| line.width() == run.len() && small_line::side_of(&line.tokens).is_none();
        small_line::side(run.len()).is_some()
            && ((wide.clone().take(1).any(is_like) && self.gap.lines() == 0)
                || wide.take(6).map(Piece::width).sum::<usize>() % 81 + run.len() == 81)
    }

    fn whole_line(&mut self, line: &Line, mut records: Vec<Record>, sequence: &mut Sequence) {
        self.is_amid_items = false;
        self.end(sequence);
        let has_solution = records[0].extras.solution.is_some();
        let has_solutions = *self.has_solutions.get_or_insert(has_solution);
        if records[0].full_grid().is_some() {
            sequence.announce(line);
            // Where each puzzle has its solution beside it, an id and a solution lack one.
            if has_solutions && line.plain.len() > 81 && records[0].side() == Some(9) {
                records[0].puzzle = Err(line.refusal(Problem::Missing));
            }
        }
        for record in records {
            sequence.listed(record);
        }
    }

    fn piece(&mut self, piece: Piece, sequence: &mut Sequence) {
        self.is_amid_items &= piece.width() == 1;
        self.is_amid_items |= piece.line.plain.trim_end().ends_with([',', '[']);
        let directive = (!piece.line.stated.is_empty()).then(|| piece.line.clone());
        let is_like = |row: &Piece| row.width() == piece.width() && self.gap.blanks == 0;
        // A slip in a short row makes it look like a word.
        let is_slip = || {
            let slips = piece.values().filter(|value| !value.is_cell()).count();
            slips == 1
                && piece.width() > 3
                && !piece.has_words
                && self.pieces.last().is_some_and(is_like)
        };
        match piece.kind() {
            Kind::Blank if directive.is_some() => {}
            Kind::Prose if is_slip() => self.keep(piece, sequence),
            Kind::Blank => self.gap.blanks += 1,
            Kind::Rule => self.gap = self.gap.with(&piece.line),
            Kind::Prose => piece.pass_as_prose(self.flush(sequence)),
            Kind::Cells => self.keep(piece, sequence),
        }
        if let Some(line) = directive {
            self.note_directive(line, sequence);
        }
    }

    fn note_directive(&mut self, line: Line, sequence: &mut Sequence) {
        let touches_above = std::mem::take(&mut self.gap).blanks == 0;
        match &mut self.directives.below {
            Some(Directive { line: first, .. })
                if touches_above && !first.stated.overlaps(&line.stated) =>
            {
                first.stated = first.stated.or(&line.stated);
            }
            earlier => {
                if earlier.is_some() {
                    self.flush(sequence);
                }
                self.directives.below = Some(Directive {
                    line,
                    touches_above,
                });
            }
        }
    }

    fn keep(&mut self, mut piece: Piece, sequence: &mut Sequence) {
        piece.gap = std::mem::take(&mut self.gap);
        if self.directives.below.is_some() {
            // Words that touch only the grid below them are its own.
            let own = self
                .directives
                .below
                .take_if(|directive| !directive.touches_above && piece.gap.blanks == 0);
            self.flush(sequence);
            self.pass_on(own, sequence);
        }
        let is_joined = match &mut self.pieces[..] {
            // The last cell of a wrapped puzzle starts no column.
            [.., wrapped, _] if wrapped.width() >= WIDE && !wrapped.is_column => false,
            [.., last] => last.join_column(&piece),
            [] => false,
        };
        if !is_joined {
            self.pieces.push(piece);
        }
        if self.pieces.len() >= blocks::WINDOW {
            blocks::read(&mut self.pieces, false, &mut self.directives, sequence);
        }
    }

    /// Reads all the pieces that wait.
    pub fn flush<'a>(&mut self, sequence: &'a mut Sequence) -> &'a mut Sequence {
        blocks::read(&mut self.pieces, true, &mut self.directives, sequence);
        let unused = self.directives.below.take();
        self.pass_on(unused, sequence);
        sequence
    }

    /// Keeps a directive for the next grid.
    fn pass_on(&mut self, directive: Option<Directive>, sequence: &mut Sequence) {
        if directive.is_some() {
            self.directives.give_up(sequence);
            self.directives.above = directive;
        }
    }

    /// Reads all that waits, where no grid of rows comes next.
    pub fn end<'a>(&mut self, sequence: &'a mut Sequence) -> &'a mut Sequence {
        self.flush(sequence);
        self.directives.give_up(sequence);
        sequence
    }

    /// Tries what the end of the input would bring.
    pub fn pending(&self, sequence: &Sequence) -> Pending {
        let is_next = |line: &Piece| !line.is_row() && sequence.is_next_in_list(line.line.number);
        let is_in_list = matches!(&self.pieces[..], [only] if is_next(only));
        let last_rows = &self.pieces[self.pieces.len().saturating_sub(10)..];
        let is_sure = !last_rows.iter().any(Piece::could_be_margin);
        let stated = self.directives.stated(true).0.or(&sequence.context.stated);
        let is_small = || small_grid::length(&self.pieces, &stated).is_some();
        match self.pieces.is_empty() || self.has_grid() || is_in_list || is_small() {
            true => self.clone().flush(&mut sequence.clone()).pending(is_sure),
            false => Pending::Nothing,
        }
    }
}

/// Whether `text` is the first line that `solve` prints when its techniques run out.
fn is_stuck_verdict(text: &str) -> bool {
    let has = |start, end| text.starts_with(start) && text.contains(end);
    has("Stuck: ", ", one solution.") || has("Festgefahren: ", ", eine Losung.")
}

/// The puzzles of a field, in any form that free text can have.
pub fn field(place: Place, source: &str, context: &Context) -> Vec<Record> {
    if let Some(cells) = plain_cells(source.as_bytes()).filter(|_| context.stated.is_empty()) {
        let puzzle = Digits::from_ascii(cells).into();
        return vec![Record::new(place.line, Ok(puzzle))];
    }
    let (mut text, mut sequence) = (Text::default(), Sequence::default());
    sequence.context = context.clone();
    // A field is an item of a list: what is too short is never joined with another.
    sequence.list_end = context
        .side
        .filter(|&side| side < 9 && !source.contains('\n'))
        .and(place.line.checked_sub(1));
    source
        .lines()
        .for_each(|line| text.line(place, line, &mut sequence));
    text.end(&mut sequence).settle();
    sequence.batch.drain().collect()
}
