//! A puzzle as it was read from a picture.

use crate::board::Puzzle;
use crate::read::Doubts;
use crate::render::terminal::{self, Block, WIDTH};
use crate::words::problems::pictures;
use crate::words::{Language, Sentence};

/// The grid with the cells in doubt marked and named, and a blank line.
pub fn as_read(language: Language, puzzle: &Puzzle, doubts: &Doubts) -> Block {
    let heading = Block::wrapped(&pictures::as_read(language), WIDTH);
    let mut block = heading.above(terminal::with_doubts(puzzle, doubts.unsure));
    if doubts.unsure.any() {
        let notes = [
            pictures::doubts(language, doubts),
            pictures::how_to_mend(language),
        ];
        block = block.above(Block::wrapped(&Sentence::join(notes, " "), WIDTH));
    }
    block.push(Sentence::default());
    block
}
