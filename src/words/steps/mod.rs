//! A step in words and as a picture, with a case for each shape of proof.

mod cases;
mod chain;
mod deadly;
mod fish;
mod heading;
mod helps;
mod losses;
mod moves;
mod notation;
mod single;
mod subset;
mod teller;

pub use helps::helps;
pub use single::{single_move, single_reason, single_role};

use super::passage::running_text;
use super::picture::{Picture, View};
use super::{Language, Paragraph, Role, Sentence};
use crate::board::{Constraint, Grid, HouseSet};
use crate::step::{Proof, Sequel, Step};
use teller::Teller;

/// All that there is to say about one step.
#[derive(Clone, Debug)]
pub struct Telling {
    /// Such as "X-Wing on 5".
    pub title: Sentence,
    /// The pattern in a few words, for a reader who does not know the title.
    pub idea: Sentence,
    /// Its labels are those of the picture. It ends with the conclusion.
    pub argument: Vec<Paragraph>,
    /// A chain as forums write it.
    pub notation: Option<Sentence>,
    pub picture: Picture,
}

/// `grid` is the position before the step.
pub fn tell(language: Language, step: &Step, grid: &Grid) -> Telling {
    let mut teller = Teller::pictured(language, grid);
    teller.argue(step);
    let (argument, picture) = teller.finish();
    Telling {
        title: heading::title(language, step, picture.view),
        idea: heading::idea(language, step, grid),
        argument,
        notation: match &step.proof {
            Proof::Chain(chain) => Some(notation::eureka(language, chain, &step.effects, grid)),
            _ => None,
        },
        picture,
    }
}

/// The step's argument in one paragraph that needs no picture. `grid` is the position before it.
pub fn summary(language: Language, step: &Step, grid: &Grid) -> Sentence {
    if let Proof::Single { only, within } = step.proof {
        return single::summary(language, only, within);
    }
    let mut teller = Teller::unpictured(language, grid);
    teller.argue(step);
    running_text(teller.finish().0.into_iter().flatten())
}

/// Moves that follow from `grid` itself, up to their dead end, and the picture of them.
pub fn dead_end(language: Language, sequel: &Sequel, grid: &Grid) -> (Vec<Paragraph>, Picture) {
    let mut teller = Teller::pictured(language, grid);
    teller.follow_from_position(sequel);
    teller.look_at(sequel.premises());
    teller.finish()
}

impl Teller<'_> {
    fn argue(&mut self, step: &Step) {
        self.look_at(step.proof.premises());
        let victims = step.effects.remove;
        match &step.proof {
            Proof::Single { only, within } => self.single(step, *only, *within),
            Proof::Cover(cover) => match self.picture.view {
                View::Digit(digit) => self.fish(cover, digit, victims),
                _ => self.subset(cover, victims),
            },
            Proof::Chain(chain) => self.chain(chain, &step.effects),
            Proof::Cases(cases) => self.cases(cases, &step.effects),
            Proof::Deadly(deadly) => self.deadly(deadly, victims),
        }
        if let View::Digit(digit) = self.picture.view
            && victims.digits().without(digit).any()
        {
            self.picture.view = View::Candidates;
        }
        if victims.any() {
            self.picture.mark(victims.iter(), Role::RuledOut, "x");
            self.picture.key(
                Role::RuledOut,
                "x",
                super::picture::ruled_out(self.language),
            );
        }
    }

    /// Shows what is needed to check `premises`.
    fn look_at(&mut self, premises: Vec<Constraint>) {
        self.picture.houses = houses_of(&premises);
        if let Some(&Constraint::House(_, digit)) = premises.first()
            && premises
                .iter()
                .all(|premise| matches!(premise, Constraint::House(_, other) if *other == digit))
        {
            self.picture.view = View::Digit(digit);
        }
    }
}

fn houses_of(constraints: &[Constraint]) -> HouseSet {
    let houses = constraints
        .iter()
        .filter_map(|constraint| match constraint {
            Constraint::House(house, _) => Some(*house),
            Constraint::Cell(_) => None,
        });
    houses.collect()
}
