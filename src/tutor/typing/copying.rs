//! The player's own digits, copied from paper after the printed ones. The game is saved already.

use super::carriage::{self, Carriage, Pasted};
use crate::board::{Cell, Digit, Puzzle};
use crate::explain::diagram::{Diagram, Flag};
use crate::tutor::action::Action;
use crate::tutor::game::{Game, wrongly_summed};
use crate::tutor::job::{Found, Urgency};
use crate::tutor::phrases::tutor::paragraphs;
use crate::tutor::phrases::{labels, typing as words};
use crate::tutor::playing::Playing;
use crate::tutor::screen::{Context, Errand, Screen};
use crate::tutor::view::{Activity, Offer, View, Voice};

pub struct Copying {
    untouched: Game,
    /// The same with all that was copied as one move, since its order on paper is not known.
    game: Game,
    carriage: Carriage,
}

impl Copying {
    pub fn new(game: Game, context: &mut Context) -> Self {
        context.errands.push(Errand::Save(Box::new(game.clone())));
        Self {
            untouched: game.clone(),
            game,
            carriage: Carriage::at(Cell::at(0, 0)),
        }
    }

    fn go_to(&mut self, position: &Puzzle) {
        self.game = self.untouched.clone();
        self.game.start_from(position);
    }

    /// A printed digit stays.
    fn set(&mut self, digit: Option<Digit>, context: &mut Context) {
        let (cell, mut position) = (self.carriage.cell, self.game.position());
        match self.game.puzzle().digits[cell] {
            Some(printed) if digit.is_some_and(|digit| digit != printed) => {
                context.notice = words::printed_as(context.voice.language, cell, printed);
            }
            Some(_) => {}
            None => {
                position.digits[cell] = digit;
                self.go_to(&position);
            }
        }
    }

    fn write(&mut self, digit: Option<Digit>, context: &mut Context) {
        self.set(digit, context);
        self.carriage = self.carriage.run_on(self.game.layout());
    }

    fn paste(&mut self, text: &str, context: &mut Context) {
        let (language, layout) = (context.voice.language, self.game.layout());
        match self.carriage.read(language, text, layout) {
            Pasted::Whole(grid) => {
                let fits = grid.layout.size() == layout.size();
                match self.game.puzzle().continued_by(*grid).filter(|_| fits) {
                    Some(position) => self.go_to(&position),
                    None => context.notice = words::another_puzzle(language),
                }
            }
            Pasted::Cells(actions) => {
                for action in actions {
                    self.copy(action, context);
                }
            }
            Pasted::Unreadable(why) => context.notice = why,
        }
    }

    fn copy(&mut self, action: Action, context: &mut Context) {
        let (before, layout) = (self.carriage, self.untouched.layout());
        self.carriage = Carriage::at(before.cell);
        match action {
            _ if !action.fits(layout) => {}
            Action::Move(direction) => self.carriage.cell = direction.beside(before.cell, layout),
            Action::Select(cell) => self.carriage.cell = cell,
            Action::Write(digit) => self.write(Some(digit), context),
            Action::Blank => self.write(None, context),
            Action::Erase => self.set(None, context),
            Action::TakeBack => {
                self.carriage = before.back(layout);
                self.set(None, context);
            }
            Action::Paste(text) => self.paste(&text, context),
            Action::Dismiss => {}
            // Whatever else the player asks for is asked of the game.
            _ => {
                let mut playing = Playing::new(self.game.clone(), context);
                if action != Action::Confirm {
                    playing.act(action, context);
                }
                context.next = Some(Box::new(playing));
            }
        }
    }
}

impl Screen for Copying {
    fn act(&mut self, action: Action, context: &mut Context) {
        let before = self.game.position();
        self.copy(action.on_one_cell(), context);
        if self.game.position() != before {
            let game = Box::new(self.game.clone());
            context.errands.push(Errand::Save(game));
        }
    }

    fn receive(&mut self, _: Found, _: Urgency, _: &mut Context) {}

    fn activity(&self) -> Activity {
        let has_ended_row = self.carriage.has_ended_row();
        Activity::Copying { has_ended_row }
    }

    fn view(&self, voice: Voice) -> View {
        let (language, position) = (voice.language, self.game.position());
        let (wrong, count) = (
            wrongly_summed(&position),
            (self.game.own_cells() - self.game.empty_cells()).len(),
        );
        let mut diagram = Diagram::with_clashes(position).flagged(wrong, Flag::Wrong);
        diagram.cursor = Some(self.carriage.cell);
        let mut offers = carriage::offers(language, self.game.layout());
        offers.extend([
            Offer::new(Action::Confirm, labels::play(language)),
            Offer::new(Action::Hint, labels::hint(language)),
            Offer::new(Action::Quit, labels::quit(language)),
        ]);
        let prompt = match count {
            0 => words::none_of_mine,
            _ => words::all_of_mine,
        };
        View {
            diagram: Some(diagram),
            title: words::own_title(language),
            status: words::own_so_far(language, count),
            text: paragraphs([
                words::is_proper(language),
                voice.naming(Action::Blank, words::how_to_copy),
            ]),
            prompt: Some(voice.prompt(prompt, labels::play)),
            offers,
            ..View::default()
        }
    }

    fn take_over(&mut self, game: Game) {
        (self.untouched, self.game) = (game.clone(), game);
    }

    fn game(&self) -> Option<&Game> {
        Some(&self.game)
    }
}
