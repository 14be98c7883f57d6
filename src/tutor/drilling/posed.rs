//! One position of a drill, and how far the player has got with it.

use super::series::{Manner, Outcome};
use crate::board::{Candidate, Cell, Digit, Layout};
use crate::explain::hints::Levels;
use crate::explain::{Language, Role, Sentence, lessons};
use crate::logic::step::{Step, Technique, Turn};
use crate::tutor::action::{Action, Mode, next_highlight};
use crate::tutor::cards::{self, Card};
use crate::tutor::game::{Answer, Drill, Miss, Ruling};
use crate::tutor::hinting::Hinting;
use crate::tutor::job::{Task, Urgency};
use crate::tutor::pager::{board_for, takes_marks};
use crate::tutor::phrases::tutor::paragraphs;
use crate::tutor::phrases::{drill as words, game, labels};
use crate::tutor::screen::Context;
use crate::tutor::view::{Offer, Prompt, View, Voice};

pub struct Posed {
    drill: Drill,
    manner: Manner,
    cursor: Cell,
    mode: Mode,
    pinned: Option<Digit>,
    hint: Option<Hinting>,
    /// What a right answer is worth by now.
    worth: Outcome,
    end: Option<End>,
}

/// The step that the player has found, or has given up on.
struct End {
    technique: Technique,
    card: Card,
    is_right: bool,
}

impl Posed {
    pub fn new(drill: Drill, manner: Manner, cursor: Cell) -> Self {
        let mode = match drill.smallest().effects.place {
            Some(_) => Mode::Write,
            None => Mode::Strike,
        };
        Self {
            drill,
            manner,
            cursor,
            mode,
            pinned: None,
            hint: None,
            worth: Outcome::Unaided,
            end: None,
        }
    }

    pub fn cursor(&self) -> Cell {
        self.cursor
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    fn layout(&self) -> &Layout {
        self.drill.grid.layout()
    }

    /// Without them there is nothing to strike.
    fn shows_marks(&self) -> bool {
        takes_marks(&self.drill.grid, self.drill.smallest())
    }

    /// The technique that it ended with, and how. `None` while the answer can still be found.
    pub fn outcome(&self) -> Option<(Technique, Outcome)> {
        match &self.end {
            Some(end) => Some((end.technique, self.worth)),
            None if self.worth == Outcome::Missed => Some((self.drill.technique(), self.worth)),
            None => None,
        }
    }

    pub fn has_something_to_close(&self) -> bool {
        self.end.is_none() && (self.hint.is_some() || self.pinned.is_some())
    }

    pub fn act(&mut self, action: &Action, context: &mut Context) {
        if *action == Action::Lesson && self.offers_lesson() {
            let end = self.end.as_ref();
            let technique = end.map_or(self.drill.technique(), |end| end.technique);
            return (context.jobs).start(Urgency::Awaited, Task::Lesson(technique));
        }
        if self.end.is_some() || !action.fits(self.layout()) {
            return;
        }
        let here = |digit| Candidate::new(self.cursor, digit);
        match *action {
            Action::Move(direction) => self.cursor = direction.beside(self.cursor, self.layout()),
            Action::Select(cell) => self.cursor = cell,
            Action::Write(digit) => self.judge(Answer::Place(here(digit)), context),
            Action::Strike(digit) => self.judge(Answer::Strike(here(digit)), context),
            Action::ToggleStriking if !self.shows_marks() => {}
            Action::ToggleStriking if self.mode == Mode::Write => self.mode = Mode::Strike,
            Action::ToggleStriking => self.mode = Mode::Write,
            Action::Highlight => self.pinned = next_highlight(self.pinned, self.layout()),
            Action::Hint if self.manner == Manner::Tested => {
                context.notice = context.voice.naming(Action::Skip, words::no_hints);
            }
            Action::Hint => self.ask(context.voice.language),
            Action::Close => (self.hint, self.pinned) = (None, None),
            _ => {}
        }
    }

    fn offers_lesson(&self) -> bool {
        self.manner == Manner::Guided || self.end.is_some()
    }

    fn judge(&mut self, answer: Answer, context: &mut Context) {
        let (voice, drill) = (context.voice, &self.drill);
        let miss = match drill.judge(answer) {
            Ok(step) => return self.end_with(&step.clone(), true, voice.language),
            Err(miss) => miss,
        };
        if let Manner::Unnamed(known) = self.manner
            && drill.is_true(answer)
        {
            let ruling = Box::new(Ruling::new(drill, answer, known));
            return context.jobs.start(Urgency::Awaited, Task::Judge(ruling));
        }
        let miss = match (self.manner, miss) {
            // That it is a single would give the technique away.
            (Manner::Unnamed(_), Miss::MustPlace) => Miss::False,
            _ => miss,
        };
        context.notice = words::miss(voice, drill, answer, miss);
        if matches!(miss, Miss::False | Miss::Repeats(_)) {
            self.count_help();
            if self.manner == Manner::Tested {
                self.give_up(voice.language);
            }
        }
    }

    /// `step` is that of another known technique which bears out `answer`, if there is one.
    pub fn take_verdict(&mut self, answer: Answer, step: Option<&Step>, context: &mut Context) {
        let language = context.voice.language;
        match step {
            Some(step) => self.end_with(step, true, language),
            None => context.notice = words::true_but_unshown(language, answer),
        }
    }

    fn end_with(&mut self, step: &Step, is_right: bool, language: Language) {
        self.end = Some(End {
            technique: step.technique,
            card: cards::argument(language, &Turn::first(&self.drill.grid, step), &[]),
            is_right,
        });
    }

    /// Shows the answer.
    pub fn give_up(&mut self, language: Language) {
        if self.end.is_none() {
            self.worth = Outcome::Missed;
            self.end_with(&self.drill.smallest().clone(), false, language);
        }
    }

    fn count_help(&mut self) {
        if self.worth == Outcome::Unaided {
            self.worth = Outcome::Helped;
        }
    }

    fn ask(&mut self, language: Language) {
        self.count_help();
        let Some(hint) = &mut self.hint else {
            let levels = Levels::of_drill(language, &self.drill.grid, self.drill.smallest());
            self.hint = Some(Hinting::new(language, &levels));
            return;
        };
        hint.tell_more();
        if hint.has_told_all() {
            self.worth = Outcome::Missed;
        }
    }

    fn offers(&self, language: Language) -> Vec<Offer> {
        let (digits, other_mode) = match self.mode {
            Mode::Strike => (labels::strike(language), labels::digits(language)),
            _ => (labels::write(language), labels::strike(language)),
        };
        let mut offers = vec![
            Offer::of_moves(labels::go(language)),
            Offer::of_digits(self.mode, self.layout(), digits),
        ];
        if self.shows_marks() {
            let is_striking = self.mode == Mode::Strike;
            offers.push(Offer::of_switch(
                Action::ToggleStriking,
                other_mode,
                is_striking,
            ));
        }
        offers.push(Offer::new(Action::Highlight, labels::highlight(language)));
        if self.manner != Manner::Tested {
            offers.push(Offer::new(Action::Hint, labels::hint(language)));
        }
        offers.push(match self.manner {
            Manner::Guided => Offer::new(Action::Skip, labels::skip(language)),
            _ => Offer::new(Action::Skip, labels::give_up(language)),
        });
        if self.end.is_some() {
            offers = vec![Offer::new(Action::Confirm, labels::next(language))];
        }
        if self.offers_lesson() {
            offers.push(Offer::new(Action::Lesson, labels::lesson(language)));
        }
        offers.push(Offer::new(Action::Close, labels::back(language)));
        offers.push(Offer::new(Action::Quit, labels::quit(language)));
        offers
    }

    /// Without title and score. `next` is the prompt once the answer is out.
    pub fn view(&self, voice: Voice, next: Prompt) -> View {
        let (language, grid) = (voice.language, &self.drill.grid);
        let mut diagram = board_for(grid, self.drill.smallest());
        diagram.cursor = Some(self.cursor);
        diagram.highlighted = self.pinned.or(grid.digits()[self.cursor]);
        if let Some(end) = &self.end {
            end.card.illustrate(&mut diagram);
        }
        let (status, status_stands_out) = match (&self.end, self.mode) {
            (Some(end), _) if end.is_right => {
                (words::right(language).in_role(Role::OnlyInBox), true)
            }
            _ if self.worth == Outcome::Missed => (words::the_answer(language), true),
            (_, Mode::Strike) => (words::striking(language), true),
            _ => (game::writing_digits(language), false),
        };
        let mut view = View {
            diagram: Some(diagram),
            status,
            status_stands_out,
            offers: self.offers(language),
            ..View::default()
        };
        if let Some(end) = &self.end {
            view.text.clone_from(&end.card.text);
            view.prompt = Some(next);
        } else if let Some(hint) = &self.hint {
            hint.show(voice, &mut view, next);
            view.text.extend(paragraphs([self.under_cursor(language)]));
        } else {
            view.text = paragraphs(self.task(voice));
        }
        view
    }

    fn task(&self, voice: Voice) -> Vec<Sentence> {
        let language = voice.language;
        let mut said = match self.manner {
            Manner::Guided | Manner::Tested => words::task(language, self.drill.smallest()).into(),
            Manner::Unnamed(_) if self.shows_marks() => {
                vec![voice.naming(Action::ToggleStriking, words::find_any_step)]
            }
            Manner::Unnamed(_) => vec![words::find_any_digit(language)],
        };
        said.push(self.under_cursor(language));
        said.push(match self.manner {
            Manner::Guided => lessons::lesson(language, self.drill.technique())
                .spot
                .in_role(Role::Faint),
            Manner::Tested => words::test_rules(language),
            Manner::Unnamed(_) => Sentence::default(),
        });
        said
    }

    /// The candidates there, if the board leaves some cells blank.
    fn under_cursor(&self, language: Language) -> Sentence {
        let (grid, cell) = (&self.drill.grid, self.cursor);
        if !grid.layout().is_killer() || !self.shows_marks() {
            Sentence::default()
        } else if grid.empty_cells().contains(cell) {
            game::marks_of(language, cell, &grid.candidates(cell).to_string())
        } else {
            words::is_filled(language, cell)
        }
    }
}
