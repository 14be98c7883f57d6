//! A list of choices with a cursor.

use super::action::{Action, Direction};
use super::view::Choice;

#[derive(Default)]
pub struct Choosing {
    choices: Vec<Choice>,
    index: usize,
}

impl Choosing {
    pub fn new(choices: Vec<Choice>) -> Self {
        Self { choices, index: 0 }
    }

    /// Moves the cursor, or returns what is to be done: the chosen action for
    /// [`Action::Confirm`], and any other as it is.
    pub fn act(&mut self, action: Action) -> Option<Action> {
        match action {
            Action::Move(direction) => {
                self.index = self.beside(direction).unwrap_or(0);
                None
            }
            Action::Choose(index) => {
                if index < self.choices.len() {
                    self.index = index;
                }
                None
            }
            Action::Confirm => self.chosen().cloned(),
            _ => {
                self.choose(&action);
                Some(action)
            }
        }
    }

    /// Up and down go by a line, left and right by a heading. All wrap round.
    fn beside(&self, direction: Direction) -> Option<usize> {
        let last = self.choices.len().checked_sub(1)?;
        let heading = |index: usize| &self.choices[index].heading;
        let starts_group = |&index: &usize| index == 0 || heading(index) != heading(index - 1);
        let mut before = (self.index..=last).chain(0..self.index);
        let mut after = self.index + 1..=last;
        match direction {
            Direction::Up => before.next_back(),
            Direction::Down => after.next(),
            Direction::Left => before.rfind(starts_group),
            Direction::Right => after.find(starts_group),
        }
    }

    /// Puts the cursor on the first line for `action`, if there is one.
    pub fn choose(&mut self, action: &Action) {
        let mut actions = self.choices.iter().map(|choice| &choice.action);
        self.index = actions.position(|own| own == action).unwrap_or(self.index);
    }

    pub fn chosen(&self) -> Option<&Action> {
        Some(&self.choices.get(self.index)?.action)
    }

    pub fn choices(&self) -> Vec<Choice> {
        let mut choices = self.choices.clone();
        if let Some(chosen) = choices.get_mut(self.index) {
            chosen.is_chosen = true;
        }
        choices
    }
}
