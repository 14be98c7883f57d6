//! Cuts a stream of bytes into lines of bounded length.

use std::mem;

use encoding_rs::Decoder;

use super::assembler::Assembler;
use super::{Batch, Pending, Problem, decode, fast};

/// The most bytes in one line. A longer one is refused.
pub const LINE_LIMIT: usize = 1 << 20;

/// How far a refused line is followed in search of its end. Past that, the input is given up.
pub const SKIP_LIMIT: usize = 64 << 20;

/// Reads one input, in chunks of any size.
#[derive(Default)]
pub struct Reader {
    stage: Stage,
    lines: Lines,
}

enum Stage {
    Start(Vec<u8>),
    Narrow,
    Wide(Decoder),
    Done,
}

impl Default for Stage {
    fn default() -> Self {
        Self::Start(Vec::new())
    }
}

impl Reader {
    /// Adds the records that `bytes` complete to `out`.
    pub fn feed(&mut self, bytes: &[u8], out: &mut Batch) {
        match &mut self.stage {
            Stage::Start(head) => {
                let (more, rest) = bytes.split_at(bytes.len().min(decode::HEAD - head.len()));
                head.extend_from_slice(more);
                if head.len() == decode::HEAD {
                    self.begin(out);
                    self.feed(rest, out);
                }
            }
            Stage::Narrow => self.lines.feed(bytes, out),
            Stage::Wide(decoder) => {
                // A unit of two bytes becomes at most three, and one may be left from before.
                let mut text = String::with_capacity(2 * bytes.len() + 16);
                let _ = decoder.decode_to_string(bytes, &mut text, false);
                self.lines.feed(text.as_bytes(), out);
            }
            Stage::Done => {}
        }
        if self.lines.length > SKIP_LIMIT && !self.is_done() {
            self.lines.refuse(Problem::EndlessLine, out);
            self.stage = Stage::Done;
        }
    }

    /// Whether more input would be ignored.
    pub fn is_done(&self) -> bool {
        matches!(self.stage, Stage::Done)
    }

    /// What is held back because the next line could change its meaning.
    pub fn pending(&self) -> Pending {
        self.lines.assembler.pending()
    }

    /// Lets go of what is held back, as the writer seems to wait for an answer.
    pub fn settle(&mut self, out: &mut Batch) {
        self.lines.assembler.settle(out);
    }

    /// Ends the input. If it had no record, this adds one that says so.
    pub fn finish(mut self, out: &mut Batch) {
        self.begin(out);
        if !self.is_done() {
            if self.lines.length > 0 {
                self.lines.end_line(&[], out);
            }
            self.lines.assembler.finish(out);
        }
    }

    fn begin(&mut self, out: &mut Batch) {
        let Stage::Start(head) = &mut self.stage else {
            return;
        };
        let head = mem::take(head);
        self.stage = match decode::sniff(&head) {
            Ok(None) => Stage::Narrow,
            Ok(Some(encoding)) => Stage::Wide(encoding.new_decoder_with_bom_removal()),
            Err(kind) => {
                out.push(super::ReadError::from(Problem::Binary(kind)).into());
                Stage::Done
            }
        };
        self.feed(&head, out);
    }
}

#[derive(Default)]
struct Lines {
    assembler: Assembler,
    /// The lines ended so far.
    count: u64,
    /// The start of a line that an earlier chunk left open, up to the limit.
    open: Vec<u8>,
    /// The length of that line so far.
    length: usize,
    /// Whether the last byte was a CR, so that an LF ends no further line.
    after_cr: bool,
}

impl Lines {
    fn feed(&mut self, mut bytes: &[u8], out: &mut Batch) {
        while let Some(&first) = bytes.first() {
            if mem::take(&mut self.after_cr) && first == b'\n' {
                bytes = &bytes[1..];
            }
            if self.length == 0 && self.assembler.is_amid_list() {
                let before = out.lines.len();
                bytes = fast::take_lines(bytes, self.count + 1, out);
                if out.lines.len() > before {
                    self.count += (out.lines.len() - before) as u64;
                    self.assembler.list_goes_on(self.count);
                }
            }
            let Some(end) = memchr::memchr2(b'\n', b'\r', bytes) else {
                return self.extend(bytes);
            };
            self.end_line(&bytes[..end], out);
            self.after_cr = bytes[end] == b'\r';
            bytes = &bytes[end + 1..];
        }
    }

    fn extend(&mut self, bytes: &[u8]) {
        self.length += bytes.len();
        if self.length <= LINE_LIMIT {
            self.open.extend_from_slice(bytes);
        }
    }

    fn end_line(&mut self, tail: &[u8], out: &mut Batch) {
        self.extend(tail);
        if self.length > LINE_LIMIT {
            self.refuse(Problem::LongLine, out);
        } else {
            self.assembler.line(self.count + 1, &self.open, out);
        }
        self.count += 1;
        self.open.clear();
        self.length = 0;
    }

    fn refuse(&mut self, problem: Problem, out: &mut Batch) {
        self.assembler.refuse(self.count + 1, problem, out);
    }
}
