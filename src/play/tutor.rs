//! A hint that is shown level by level.

use super::view::View;
use crate::words::play::tutor::{self as words, Page};
use crate::words::{Language, Sentence};

pub struct Tutor {
    /// Never empty.
    pages: Vec<Page>,
    level: usize,
}

impl Tutor {
    pub fn new(pages: Vec<Page>) -> Self {
        Self { pages, level: 0 }
    }

    pub fn tell_more(&mut self) {
        self.level += usize::from(!self.has_told_all());
    }

    pub fn has_told_all(&self) -> bool {
        self.level + 1 == self.pages.len()
    }

    /// `last_prompt` says what Enter does at the last level.
    pub fn show(&self, language: Language, view: &mut View, last_prompt: Sentence) {
        let page = &self.pages[self.level];
        view.board
            .iter_mut()
            .for_each(|board| board.illustrate(page));
        view.text.extend(page.text.iter().cloned());
        view.prompt = match self.has_told_all() {
            true => last_prompt,
            false => words::more(language, self.level + 1, self.pages.len()),
        };
    }
}
