//! A cursor in the text that has arrived.

/// The most bytes in a line of free text, or in a row of a table. A longer one is refused.
pub const LINE_LIMIT: usize = 1 << 20;

/// How far a refused line is followed in search of its end. Past that, the input is given up.
pub const SKIP_LIMIT: usize = 64 << 20;

/// A line from 1, and the number of characters before a spot in it.
#[derive(Clone, Copy, Default)]
pub struct Place {
    pub line: u64,
    pub indent: usize,
}

impl Place {
    /// Where `text` ends, if it starts here.
    pub fn after(mut self, mut text: &str) -> Self {
        if let Some(last) = memchr::memrchr(b'\n', text.as_bytes()) {
            self.line += memchr::memchr_iter(b'\n', text.as_bytes()).count() as u64;
            (self.indent, text) = (0, &text[last + 1..]);
        }
        self.indent += text.chars().count();
        self
    }
}

#[derive(Clone, Copy)]
pub struct Input<'a> {
    pub rest: &'a str,
    pub place: Place,
    /// Whether nothing follows `rest`. Then that ends with a line end.
    pub is_last: bool,
}

impl<'a> Input<'a> {
    pub fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        (self.rest, self.place) = (rest, self.place.after(taken));
        taken
    }

    /// At most `bytes` of the rest, and whether waiting could add to them. A parser looks no
    /// further, so that it makes no difference how the text arrives.
    pub fn window(&self, bytes: usize) -> (&'a str, bool) {
        let text = &self.rest[..self.rest.floor_char_boundary(bytes)];
        (text, !self.is_last && self.rest.len() < bytes)
    }
}
