//! Typing a puzzle in, or proofreading one: its printed digits, its rules, its boxes and its cages.

mod boxing;
mod caging;
mod carriage;
mod copying;
mod pens;
mod view;

use boxing::BoxMap;
use caging::OpenCage;
use carriage::{Carriage, Pasted};
pub use copying::Copying;

use super::action::Action;
use super::job::{Found, Task, Urgency};
use super::opening::Opening;
use super::screen::{Context, Errand, Screen};
use super::view::{Activity, View, Voice};
use crate::analysis::diagnose::Diagnosis;
use crate::board::{Cell, CellSet, Digit, Layout, Puzzle};
use crate::tutor::game::{Draft, Game, Question};

pub struct Typing {
    draft: Draft,
    /// How its game opens.
    opening: Opening,
    carriage: Carriage,
    pen: Pen,
    /// Boxes that were left half typed, for when the player returns to them.
    set_aside: Option<Box<BoxMap>>,
    diagnosis: Option<Diagnosis>,
}

/// What the keys write.
enum Pen {
    Digits,
    /// Between two cages.
    Cages,
    /// The same, just after the player was told of the cells in no cage.
    Warned,
    Cage(OpenCage),
    Boxes(Box<BoxMap>),
}

impl Typing {
    pub fn new(draft: Draft) -> Self {
        Self {
            carriage: Carriage::at(draft.doubtful().first().unwrap_or(Cell::at(0, 0))),
            draft,
            opening: Opening::Typed,
            pen: Pen::Digits,
            set_aside: None,
            diagnosis: None,
        }
    }

    /// The game starts as soon as no cell is in doubt. The reading is examined at once, so that the
    /// questions about digits that do not fit stand among the others.
    pub fn proofreading(draft: Draft, context: &mut Context) -> Self {
        Self::examined(draft, Opening::Read, context)
    }

    /// The game starts at once, unless there is something to mend.
    pub fn brought(puzzle: Puzzle, context: &mut Context) -> Self {
        Self::examined(Draft::of(puzzle, CellSet::EMPTY), Opening::New, context)
    }

    fn examined(draft: Draft, opening: Opening, context: &mut Context) -> Self {
        let typing = Self {
            opening,
            ..Self::new(draft)
        };
        typing.examine(context);
        typing
    }

    fn is_from_picture(&self) -> bool {
        self.opening == Opening::Read
    }

    fn layout(&self) -> &Layout {
        &self.draft.puzzle().layout
    }

    /// About the cell of the cursor.
    fn question(&self) -> Option<Question> {
        self.draft.question(self.carriage.cell)
    }

    fn asks_about_layout(&self) -> bool {
        matches!(self.question(), Some(Question::Sum | Question::Border))
    }

    fn examine(&self, context: &mut Context) {
        let task = Task::Examine(Box::new(self.draft.puzzle().clone()));
        context.jobs.start(Urgency::Awaited, task);
    }

    /// The game calls a wrong digit wrong, so none may get there unless the player has confirmed it.
    fn ask_or_begin(&mut self, game: Box<Game>, context: &mut Context) {
        self.diagnosis = None;
        self.draft.doubt(game.wrong_digits());
        match self.draft.doubtful().first() {
            Some(cell) => (self.carriage, self.pen) = (Carriage::at(cell), Pen::Digits),
            None => begin(game, Opening::Read, context),
        }
    }

    fn type_digits(&mut self, action: Action, context: &mut Context) {
        let before = self.carriage;
        self.carriage = Carriage::at(before.cell);
        match action {
            Action::Write(digit) if self.question() == Some(Question::Sum) => {
                self.between_cages(Action::Figure(digit.value()), context);
            }
            Action::Write(digit) => self.write(Some(digit)),
            Action::Blank => self.write(None),
            Action::Erase => self.draft.set(before.cell, None),
            Action::TakeBack => {
                self.carriage = before.back(self.layout());
                self.draft.set(self.carriage.cell, None);
            }
            Action::Confirm if self.draft.doubtful().any() => {
                self.draft.confirm(before.cell);
                self.go_to_next_doubt();
            }
            Action::NextDoubt => self.go_to_next_doubt(),
            Action::ToggleCages if self.asks_about_layout() => self.pen = Pen::Cages,
            Action::ToggleBoxes if self.asks_about_layout() => self.open_boxes(),
            Action::ToggleCages if self.draft.doubtful().is_empty() => {
                self.pen = Pen::Cages;
                self.go_to_next_uncaged(Cell::at(0, 0));
            }
            Action::ToggleBoxes if self.draft.doubtful().is_empty() => self.open_boxes(),
            Action::NextSize if self.draft.is_empty() => self.go_to_next_size(),
            Action::ToggleDiagonals => self.draft.change_rules(|rules| rules.diagonal ^= true),
            Action::ToggleWindows => self.draft.change_rules(|rules| rules.windoku ^= true),
            _ => self.do_anywhere(action, context),
        }
    }

    /// Writes a cell and runs on: to the next doubtful one if this was one.
    fn write(&mut self, digit: Option<Digit>) {
        let was_doubtful = self.question().is_some();
        self.draft.set(self.carriage.cell, digit);
        if was_doubtful {
            return self.go_to_next_doubt();
        }
        self.carriage = self.carriage.run_on(self.layout());
        // One cell is being mended, so no row has been typed to its end.
        if self.diagnosis.is_some() {
            self.carriage = Carriage::at(self.carriage.cell);
        }
    }

    fn go_to_next_doubt(&mut self) {
        let cell = self.carriage.cell;
        self.carriage = Carriage::at(self.draft.next_doubt(cell).unwrap_or(cell));
    }

    /// What is the same for digits and between cages.
    fn do_anywhere(&mut self, action: Action, context: &mut Context) {
        let cursor = self.carriage.cell;
        match action.on_one_cell() {
            Action::Move(direction) => self.carriage.cell = direction.beside(cursor, self.layout()),
            Action::Select(cell) => self.carriage.cell = cell,
            Action::Paste(text) => self.paste(&text, context),
            Action::Confirm => self.examine(context),
            // What was typed must not be lost to one stray key.
            Action::Close if self.draft.is_empty() => context.errands.push(Errand::Menu),
            _ => {}
        }
    }

    fn paste(&mut self, text: &str, context: &mut Context) {
        let language = context.voice.language;
        match self.carriage.read(language, text, self.layout()) {
            Pasted::Whole(puzzle) => *self = Self::new(Draft::of(*puzzle, CellSet::EMPTY)),
            Pasted::Cells(actions) => {
                for action in actions {
                    self.act(action, context);
                }
            }
            Pasted::Unreadable(why) => context.notice = why,
        }
    }
}

fn begin(game: Box<Game>, opening: Opening, context: &mut Context) {
    context.arrival = opening;
    context.errands.push(Errand::Begin(game));
}

impl Screen for Typing {
    fn act(&mut self, action: Action, context: &mut Context) {
        if !action.fits(self.layout()) {
            return;
        }
        let had_doubts = self.draft.doubtful().any();
        match std::mem::replace(&mut self.pen, Pen::Cages) {
            Pen::Digits => {
                self.pen = Pen::Digits;
                self.type_digits(action, context);
            }
            Pen::Warned if action == Action::Confirm => self.examine(context),
            Pen::Cages | Pen::Warned => self.between_cages(action, context),
            Pen::Cage(open) => self.pen = self.in_cage(open, action, context),
            Pen::Boxes(map) => self.in_boxes(map, action, context),
        }
        if self.is_from_picture() && had_doubts && self.draft.doubtful().is_empty() {
            self.examine(context);
        }
    }

    fn receive(&mut self, found: Found, _: Urgency, context: &mut Context) {
        match found {
            Found::Game(game) if self.is_from_picture() => self.ask_or_begin(game, context),
            Found::Game(game) => begin(game, self.opening, context),
            // Until every doubt is settled, a flaw may be a misreading.
            Found::Diagnosis(diagnosis) if self.draft.doubtful().is_empty() => {
                self.diagnosis = Some(*diagnosis);
            }
            _ => {}
        }
    }

    fn activity(&self) -> Activity {
        let has_ended_row = self.carriage.has_ended_row();
        match self.pen {
            Pen::Digits => Activity::Typing { has_ended_row },
            Pen::Cages | Pen::Warned | Pen::Cage(_) => Activity::Caging,
            Pen::Boxes(_) => Activity::Boxing,
        }
    }

    fn view(&self, voice: Voice) -> View {
        self.typing_view(voice)
    }

    fn draft(&self) -> Option<Draft> {
        Some(match &self.pen {
            Pen::Cage(open) => open.added_to(&self.draft),
            _ => self.draft.clone(),
        })
    }
}
