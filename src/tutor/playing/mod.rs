//! The game itself.

mod helping;
mod view;

use std::time::Duration;

use helping::OpenHint;

use super::action::{Action, Mode, next_highlight};
use super::drilling::Drilling;
use super::job::{Found, Task, Urgency};
use super::pager::{Pager, Reading};
use super::replay::Replay;
use super::screen::{Context, Errand, Screen};
use super::view::{Activity, View, Voice};
use crate::board::{Candidate, Cell, CellSet, Digit, Puzzle};
use crate::explain::Sentence;
use crate::tutor::game::{Game, Refusal};
use crate::tutor::phrases::game as words;

pub struct Playing {
    game: Game,
    cursor: Cell,
    /// Empty, unless there are more than the cursor's.
    selected: CellSet,
    mode: Mode,
    shows_clock: bool,
    /// A digit that is highlighted wherever the cursor is.
    pinned: Option<Digit>,
    /// The time played beyond the game's whole seconds.
    fraction: Duration,
    hint: Option<OpenHint>,
    /// Where the last hint was taken. Opening it again is no further help.
    last_hinted: Option<Puzzle>,
    replay: Option<Replay>,
    lesson: Option<Pager>,
}

impl Playing {
    pub fn new(game: Game, context: &mut Context) -> Self {
        context.errands.push(Errand::Save(Box::new(game.clone())));
        context.jobs.give_up(Urgency::Aside);
        if game.grade.is_none() {
            let task = Task::Grade(Box::new(game.puzzle().clone()));
            context.jobs.start(Urgency::Aside, task);
        }
        Self {
            game,
            cursor: Cell::at(0, 0),
            selected: CellSet::EMPTY,
            mode: Mode::Write,
            shows_clock: true,
            pinned: None,
            fraction: Duration::ZERO,
            hint: None,
            last_hinted: None,
            replay: None,
            lesson: None,
        }
    }

    /// Whether [`Action::Close`] would do anything.
    pub fn has_something_to_close(&self) -> bool {
        let is_on_the_grid = matches!(self.activity(), Activity::Playing(_));
        !is_on_the_grid || self.hint.is_some() || self.pinned.is_some()
    }

    fn play(&mut self, action: &Action, context: &mut Context) {
        let (voice, cursor) = (context.voice, self.cursor);
        match *action {
            Action::Move(direction) => self.select(direction.beside(cursor, self.game.layout())),
            Action::Select(cell) | Action::Grab(cell) => self.select(cell),
            Action::Stretch(direction) => self.extend(direction.beside(cursor, self.game.layout())),
            Action::Extend(cell) => self.extend(cell),
            _ if self.enter_in_several(action) => {}
            Action::Write(digit) => self.enter(digit, Game::write, context),
            Action::Note(digit) => self.enter(digit, Game::toggle_note, context),
            Action::Mark(digit) => self.enter(digit, Game::toggle_mark, context),
            Action::Colour(digit) => self.enter(digit, Game::colour_digit, context),
            Action::Erase if self.mode == Mode::Colour => {
                self.game.clear_colours(CellSet::of(cursor));
            }
            Action::Erase => self.change_cell(Game::erase, context),
            Action::ColourCell => self.change_cell(Game::colour_cell, context),
            Action::ClearColours => self.game.clear_colours(self.game.own_cells()),
            Action::ToggleNotes => self.toggle_mode(Mode::Note),
            Action::ToggleCandidates => self.toggle_mode(Mode::Mark),
            Action::ToggleColours => self.toggle_mode(Mode::Colour),
            Action::ToggleClock => self.shows_clock = !self.shows_clock,
            Action::Highlight => self.pinned = next_highlight(self.pinned, self.game.layout()),
            Action::FillMarks => context.notice = self.fill_marks(voice),
            Action::Undo => match self.game.undo() {
                Some(cells) => self.go_to_only(cells),
                None => context.notice = words::nothing_to_undo(voice.language),
            },
            Action::Redo => match self.game.redo() {
                Some(cells) => self.go_to_only(cells),
                None => context.notice = words::nothing_to_redo(voice.language),
            },
            Action::Restart if self.game.is_begun() => {
                self.game.restart();
                context.notice = voice.naming(Action::Undo, words::restarted);
            }
            Action::Close => (self.hint, self.pinned, self.selected) = (None, None, CellSet::EMPTY),
            _ if self.game.is_solved() => self.go_on(action, context),
            _ => self.help(action, context),
        }
    }

    /// From the last screen.
    fn go_on(&self, action: &Action, context: &mut Context) {
        match (action, self.game.help().to_practise()) {
            (Action::Confirm, _) => context.errands.push(Errand::Menu),
            (Action::Lesson, Some(technique)) => {
                (context.jobs).start(Urgency::Awaited, Task::Lesson(technique));
            }
            (Action::Drill, Some(technique)) => {
                context.next = Some(Box::new(Drilling::new(technique, context)));
            }
            _ => {}
        }
    }

    fn select(&mut self, cell: Cell) {
        (self.cursor, self.selected) = (cell, CellSet::EMPTY);
        if let Some(hint) = &mut self.hint {
            hint.has_moved = true;
        }
    }

    fn extend(&mut self, cell: Cell) {
        let cells = self.selected.with(self.cursor).with(cell);
        self.select(cell);
        if cells.several() {
            self.selected = cells;
        }
    }

    /// Says whether several cells are selected and `action` is an entry for them.
    fn enter_in_several(&mut self, action: &Action) -> bool {
        let cells = self.selected;
        if cells.is_empty() {
            return false;
        }
        match *action {
            // A digit that is written in several cells at once can only be a note.
            Action::Write(digit) | Action::Note(digit) => self.game.toggle_notes(cells, digit),
            Action::Mark(digit) => self.game.toggle_marks(cells, digit),
            Action::Colour(digit) => self.game.colour_digits(cells, digit),
            Action::ColourCell => self.game.colour_cells(cells),
            Action::Erase if self.mode == Mode::Colour => self.game.clear_colours(cells),
            Action::Erase => self.game.erase_all(cells),
            _ => return false,
        }
        true
    }

    fn toggle_mode(&mut self, mode: Mode) {
        self.mode = if self.mode == mode { Mode::Write } else { mode };
    }

    fn enter(
        &mut self,
        digit: Digit,
        entry: fn(&mut Game, Candidate) -> Result<(), Refusal>,
        context: &mut Context,
    ) {
        let (voice, tried) = (context.voice, Candidate::new(self.cursor, digit));
        if let Err(why) = entry(&mut self.game, tried) {
            let erase = voice.control(Action::Erase);
            context.notice = words::refusal(voice.language, self.game.layout(), tried, why, erase);
        }
    }

    fn change_cell(
        &mut self,
        change: fn(&mut Game, Cell) -> Result<(), Refusal>,
        context: &mut Context,
    ) {
        if change(&mut self.game, self.cursor).is_err() {
            context.notice = words::is_given(context.voice.language, self.cursor);
        }
    }

    fn go_to_only(&mut self, cells: CellSet) {
        if let Some(cell) = cells.only() {
            (self.cursor, self.selected) = (cell, CellSet::EMPTY);
        }
    }

    fn fill_marks(&mut self, voice: Voice) -> Sentence {
        let had_struck = self.game.has_struck_marks();
        self.game.fill_marks();
        if self.game.has_struck_marks() {
            voice.naming(Action::FillMarks, words::marks_kept)
        } else if had_struck {
            voice.naming(Action::Undo, words::marks_afresh)
        } else {
            Sentence::default()
        }
    }

    fn save(&self, context: &mut Context) {
        let game = Box::new(self.game.clone());
        context.errands.push(Errand::Save(game));
    }
}

impl Screen for Playing {
    fn act(&mut self, action: Action, context: &mut Context) {
        if let Some(pager) = &mut self.lesson {
            if pager.act(&action) != Reading::GoesOn {
                self.lesson = None;
            }
            return;
        }
        if !action.fits(self.game.layout()) {
            return;
        }
        let before = self.game.clone();
        match (&mut self.replay, &action) {
            (Some(_), Action::Close) => self.replay = None,
            (Some(_), Action::Confirm) => self.play_from_replay(),
            (Some(replay), Action::Lesson) => {
                (context.jobs).start(Urgency::Awaited, Task::Lesson(replay.technique()));
            }
            (Some(replay), _) => replay.act(&action),
            (None, _) => self.play(&action, context),
        }
        self.note_replayed_step();
        if self.game == before {
            return;
        }
        self.save(context);
        if self.game.position() != before.position() {
            // Whatever was said or asked is about another position.
            self.hint = None;
            context.jobs.give_up(Urgency::Awaited);
        }
    }

    fn receive(&mut self, found: Found, _: Urgency, context: &mut Context) {
        let voice = context.voice;
        match found {
            Found::Hint(hint) => {
                self.open_hint(voice, *hint);
                self.save(context);
            }
            Found::Explanation(explanation) => {
                self.replay = Replay::new(*explanation);
                self.game.help_mut().explained = true;
                self.note_replayed_step();
                self.save(context);
            }
            Found::Lesson(grid, step) => {
                self.lesson = Some(Pager::of_example(voice.language, &grid, &step));
            }
            Found::Grade(grade) => self.game.grade = Some(grade),
            _ => {}
        }
    }

    fn activity(&self) -> Activity {
        match (&self.lesson, &self.replay) {
            (Some(_), _) => Activity::Reading,
            (None, Some(_)) => Activity::Replaying,
            (None, None) => Activity::Playing(self.mode),
        }
    }

    fn view(&self, voice: Voice) -> View {
        match (&self.lesson, &self.replay) {
            (Some(pager), _) => pager.view(voice),
            (None, Some(replay)) => replay.view(voice),
            (None, None) => self.game_view(voice),
        }
    }

    fn pass_time(&mut self, time: Duration) {
        if !self.game.is_solved() {
            let time = self.fraction + time;
            self.game.seconds = self.game.seconds.saturating_add(time.as_secs());
            self.fraction = Duration::new(0, time.subsec_nanos());
        }
    }

    fn take_over(&mut self, game: Game) {
        if game.position() != self.game.position() {
            (self.hint, self.replay) = (None, None);
        }
        self.game = game;
    }

    fn game(&self) -> Option<&Game> {
        Some(&self.game)
    }
}
