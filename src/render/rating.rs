//! A rating as a report, a line or JSON.

use super::json::Record;
use super::terminal::{Block, WIDTH};
use crate::board::Puzzle;
use crate::diagnose::Status;
use crate::rate::Rating;
use crate::words::Language;
use crate::words::rating::{Figure, figures, omission, verdict};

/// Where the figures start, after their labels.
const COLUMN: usize = 11;

pub fn report(language: Language, rating: &Rating) -> Block {
    let verdict = verdict(language, rating);
    let headline = verdict
        .iter()
        .map(|line| Block::wrapped(line, WIDTH))
        .collect();
    if rating.is_full {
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
        omission(language, rating)
            .iter()
            .map(|note| Block::wrapped(note, WIDTH))
            .collect(),
    ])
}

/// Puzzle, grade, Sudoku Explainer rating, minutes and hardest technique, between tabs.
pub fn line(puzzle: &Puzzle, rating: &Rating) -> String {
    let shown = |figure: Option<f64>| figure.map_or("-".to_owned(), |value| format!("{value:.1}"));
    let (se, minutes) = (shown(rating.se()), shown(rating.minutes()));
    let (cells, grade) = (puzzle.layout.line(&puzzle.digits), rating.grade().name());
    format!("{cells}\t{grade}\t{se}\t{minutes}\t{}", rating.hardest)
}

pub fn record(puzzle: &Puzzle, rating: &Rating) -> Record {
    Record::new(Status::Solved, puzzle)
        .text("grade", rating.grade().name())
        .field("se", rating.se())
        .field("minutes", rating.minutes())
        .text("hardest", rating.hardest)
        .field("hurdles", rating.hurdles)
        .field(
            "extrapolated",
            rating.time.map(|time| time.extrapolation.is_some()),
        )
        .field("terms", rating.time.map(|time| time.terms))
}
