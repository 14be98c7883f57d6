//! A rating as a report, a line or JSON.

use super::json::Record;
use super::terminal::{Block, WIDTH};
use crate::board::Puzzle;
use crate::diagnose::Status;
use crate::rate::Rating;
use crate::words::Language;
use crate::words::rating::{Figure, figures, verdict};

/// Where the figures start, after their labels.
const COLUMN: usize = 11;

pub fn report(language: Language, rating: &Rating) -> Block {
    let verdict = verdict(language, rating);
    let headline = verdict
        .iter()
        .map(|line| Block::wrapped(line, WIDTH))
        .collect();
    if rating.se_tenths == 0 {
        return headline;
    }
    let row = |Figure {
                   label,
                   value,
                   meaning,
               }| {
        let text = Block::from(value).above(Block::wrapped(&meaning, WIDTH - COLUMN));
        Block::from(label).beside(COLUMN, &text)
    };
    Block::stacked([
        headline,
        figures(language, rating).into_iter().map(row).collect(),
    ])
}

/// Puzzle, grade, Sudoku Explainer rating, minutes and hardest technique, between tabs.
pub fn line(puzzle: &Puzzle, rating: &Rating) -> String {
    let (grade, se, minutes) = (rating.grade().name(), rating.se(), rating.time.minutes);
    format!(
        "{}\t{grade}\t{se:.1}\t{minutes:.1}\t{}",
        puzzle.digits, rating.hardest
    )
}

pub fn record(puzzle: &Puzzle, rating: &Rating) -> Record {
    Record::new(Status::Solved, puzzle)
        .text("grade", rating.grade().name())
        .field("se", rating.se())
        .field("minutes", rating.time.minutes)
        .text("hardest", rating.hardest)
        .field("hurdles", rating.hurdles)
        .field("extrapolated", rating.time.extrapolation.is_some())
        .field("terms", rating.time.terms)
}
