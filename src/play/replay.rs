//! The rest of the solution, step by step on the board.

use super::event::Event;
use super::view::View;
use crate::board::{Grid, Puzzle};
use crate::render::terminal::screen::Board;
use crate::step::{Explanation, Turn};
use crate::words::Language;
use crate::words::play::{game, keys, tutor};

pub struct Replay {
    /// It has a step.
    explanation: Explanation,
    index: usize,
}

impl Replay {
    pub fn new(explanation: Explanation) -> Option<Self> {
        (!explanation.steps.is_empty()).then_some(Self {
            explanation,
            index: 0,
        })
    }

    pub fn handle(&mut self, event: &Event) {
        let steps = &self.explanation.steps;
        let is_hard = |&index: &usize| !steps[index].technique.is_single();
        let (mut later, mut earlier) = (self.index + 1..steps.len(), 0..self.index);
        let next = match event {
            Event::Right | Event::Char('l' | 'w' | '?') => later.next(),
            Event::Left | Event::Char('h') | Event::Backspace => earlier.next_back(),
            Event::Down | Event::Char('j') | Event::Tab => {
                later.clone().find(is_hard).or(later.last())
            }
            Event::Up | Event::Char('k') => earlier.rfind(is_hard).or(Some(0)),
            _ => None,
        };
        self.index = next.unwrap_or(self.index);
    }

    /// The position after the step in sight. It has marks if they are wanted, or hold a result.
    pub fn reached(&self, wants_marks: bool) -> Option<Puzzle> {
        let grid = self.explanation.turns().nth(self.index)?.after();
        let has_struck = Grid::new(&grid.digits_alone()).ok()?.open() != grid.open();
        Some(Puzzle {
            marks: (wants_marks || has_struck).then(|| grid.open()),
            ..grid.to_puzzle()
        })
    }

    pub fn view(&self, language: Language) -> View {
        let turns: Vec<Turn> = self.explanation.turns().skip(self.index).collect();
        let page = tutor::argument(language, &turns[0], &turns[1..].iter().collect::<Vec<_>>());
        let mut board = Board::new(Puzzle {
            marks: None,
            ..turns[0].grid.to_puzzle()
        });
        board.illustrate(&page);
        View {
            board: Some(board),
            title: game::step_of(language, self.index + 1, self.explanation.steps.len()),
            text: page.text,
            keys: vec![
                ("left/right", keys::step),
                ("Tab", keys::next_hard_step),
                ("Enter", keys::play_from_here),
                ("Esc", keys::back),
                ("q", keys::quit),
            ],
            ..View::default()
        }
    }
}
