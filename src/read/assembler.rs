//! The general route: sorts each line, and keeps pieces until it is clear what they make.

use std::mem;

use super::block::{self, Finding, LOOKAHEAD};
use super::piece::{Gap, Piece};
use super::sequence::Sequence;
use super::text::Text;
use super::{Batch, Problem, Record, tokens, whole};

/// What a reader holds back because the next line could change its meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pending {
    /// Nothing that could be answered yet.
    Nothing,
    /// A whole grid, which a tenth row would spoil or pencil marks continue.
    Grid,
    /// Something that looks finished, but may as well be the start of something longer.
    Doubtful,
    /// Far too few cells: a bad puzzle, or the start of a wrapped one.
    Fragment,
}

#[derive(Default)]
pub struct Assembler {
    pieces: Vec<Piece>,
    gap: Gap,
    sequence: Sequence,
    has_text: bool,
}

impl Assembler {
    pub fn line(&mut self, number: u64, bytes: &[u8], out: &mut Batch) {
        let text = Text::new(number, bytes);
        self.has_text |= !text.is_empty();
        let words = tokens::words(&text.plain, 0..text.plain.len());
        let found = whole::read(&text, &words);
        if !found.outcomes.is_empty() {
            self.resolve(0, out);
            self.sequence.whole_line(&text, found, out);
        } else if let Some(piece) = Piece::new(text, &words, &mut self.gap) {
            self.pieces.push(piece);
            if self.pieces.len() >= 3 * LOOKAHEAD {
                self.resolve(LOOKAHEAD, out);
            }
        }
    }

    /// Stands an error in for a line that was not even looked at.
    pub fn refuse(&mut self, line: u64, problem: Problem, out: &mut Batch) {
        self.resolve(0, out);
        self.sequence.listed(
            Record {
                line,
                puzzle: Err(problem.into()),
            },
            out,
        );
    }

    /// Whether a line with one puzzle could go straight to the batch.
    pub fn is_amid_list(&self) -> bool {
        self.pieces.is_empty() && self.sequence.is_amid_list()
    }

    /// Notes that puzzles up to `line` went straight to the batch.
    pub fn list_goes_on(&mut self, line: u64) {
        self.sequence.list_goes_on(line);
    }

    pub fn pending(&self) -> Pending {
        let mut pieces = self.pieces.clone();
        block::drop_rules(&mut pieces);
        let (_, findings) = block::read(&pieces, 0);
        let is_prose =
            |finding: &&Finding| matches!(finding, Finding::Noise(piece) if !piece.is_row());
        let Some(Finding::Puzzle {
            pieces: last,
            outcome,
        }) = findings.iter().rfind(|finding| !is_prose(finding))
        else {
            return match &pieces[..] {
                [] if self.sequence.holds_grid() => Pending::Grid,
                [only] if self.sequence.is_next_in_list(only.text.number) => Pending::Fragment,
                _ => Pending::Nothing,
            };
        };
        match outcome.as_ref().map_err(|error| &error.problem) {
            Ok(_) if last.iter().any(|row| row.is_row() && row.is_spare()) => Pending::Doubtful,
            Ok(_) => Pending::Grid,
            Err(Problem::Length(..72) | Problem::ZerosLost(..72)) => Pending::Fragment,
            Err(Problem::RowCount(..9)) => Pending::Nothing,
            Err(_) => Pending::Doubtful,
        }
    }

    pub fn settle(&mut self, out: &mut Batch) {
        self.resolve(0, out);
        self.sequence.settle(out);
    }

    pub fn finish(mut self, out: &mut Batch) {
        self.resolve(0, out);
        self.sequence.finish(
            if self.has_text {
                Problem::NoPuzzle
            } else {
                Problem::Empty
            },
            out,
        );
    }

    /// Reads pieces until at most `keep` are left.
    fn resolve(&mut self, keep: usize, out: &mut Batch) {
        let mut pieces = mem::take(&mut self.pieces);
        block::drop_rules(&mut pieces);
        let (used, findings) = block::read(&pieces, keep);
        for finding in findings {
            self.sequence.finding(finding, out);
        }
        pieces.drain(..used);
        self.pieces = pieces;
    }
}
