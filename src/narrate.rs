//! What `solve` has to say about one puzzle: its steps, and the story that puts them in words.

use crate::board::{Cell, Grid};
use crate::checker::Unproved;
use crate::diagnose::Status;
use crate::solve::{self, Options, Order};
use crate::step::Explanation;
use crate::words::Language;
use crate::words::story::{Detail, Story};

#[derive(Clone, Copy)]
pub enum Question {
    Whole,
    /// Only the steps that this cell's digit depends on.
    Why(Cell),
    /// The human order beside the computer's.
    Compare,
}

pub struct Narration {
    pub explanation: Explanation,
    pub story: Story,
}

pub enum Answer {
    Whole(Narration),
    Why(Narration),
    Compare {
        human: Narration,
        computer: Box<Narration>,
    },
}

/// The answer, and whether the techniques reached it.
pub fn answer(
    language: Language,
    grid: &Grid,
    options: Options,
    question: Question,
    detail: Detail,
) -> Result<(Answer, Status), Unproved> {
    let explanation = solve::explain(grid, options)?;
    let narrate = |explanation| Narration {
        story: Story::new(language, &explanation, options.techniques, detail),
        explanation,
    };
    let is_reached = match question {
        Question::Why(cell) => explanation.end.digits()[cell].is_some(),
        Question::Whole | Question::Compare => explanation.is_solved(),
    };
    let answer = match question {
        Question::Whole => Answer::Whole(narrate(explanation)),
        Question::Why(cell) => {
            let needed = solve::why(&explanation, cell);
            let story = Story::of_cell(language, &explanation, cell, &needed);
            Answer::Why(Narration { explanation, story })
        }
        Question::Compare => {
            let order = Order::Computer;
            let computer = narrate(solve::explain(grid, Options { order, ..options })?);
            Answer::Compare {
                human: narrate(explanation),
                computer: Box::new(computer),
            }
        }
    };
    Ok((
        answer,
        if is_reached {
            Status::Solved
        } else {
            Status::Stuck
        },
    ))
}
