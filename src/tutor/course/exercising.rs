//! The screen of a lesson's exercises. Each cell or digit is judged as it is picked.

use super::exercises::{Exercise, Question, exercise};
use super::overview::Overview;
use super::progress::Happening;
use super::studying;
use super::syllabus::{Basic, Topic};
use crate::board::{Cell, CellSet, Digit, DigitSet};
use crate::explain::{And, Language, Role, Sentence};
use crate::tutor::action::{Action, Mode};
use crate::tutor::drilling::Outcome;
use crate::tutor::job::{Found, Urgency};
use crate::tutor::phrases::tutor::paragraphs;
use crate::tutor::phrases::{course, drill, exercises as words, labels};
use crate::tutor::screen::{Context, Screen};
use crate::tutor::view::{Activity, Offer, View, Voice};

pub struct Exercising {
    basic: Basic,
    /// A test ends at the first wrong pick.
    is_test: bool,
    solved: usize,
    exercise: Exercise,
    cursor: Cell,
    cells: CellSet,
    digits: DigitSet,
    /// What a right answer is worth by now. If it is missed, the picks are the answer.
    worth: Outcome,
}

impl Exercising {
    pub fn of_lesson(basic: Basic, solved: usize, context: &mut Context) -> Self {
        Self {
            basic,
            is_test: false,
            solved,
            exercise: exercise(context.voice.language, basic, solved, context.next_seed()),
            cursor: Cell::at(0, 0),
            cells: CellSet::EMPTY,
            digits: DigitSet::EMPTY,
            worth: Outcome::Unaided,
        }
    }

    pub fn of_test(basic: Basic, context: &mut Context) -> Self {
        Self {
            is_test: true,
            ..Self::of_lesson(basic, 0, context)
        }
    }

    fn topic(&self) -> Topic {
        Topic::Basic(self.basic)
    }

    fn is_answered(&self) -> bool {
        match &self.exercise.question {
            Question::Cells { answers, .. } => answers.contains(&self.cells),
            Question::Digits { answers, .. } => answers.contains(&self.digits),
        }
    }

    fn has_failed(&self) -> bool {
        self.is_test && self.worth == Outcome::Missed
    }

    fn is_last(&self) -> bool {
        self.solved == self.topic().drills()
    }

    fn pick_cell(&mut self, context: &mut Context) {
        let Question::Cells { answers, objection } = &self.exercise.question else {
            return;
        };
        let cells = self.cells.with(self.cursor);
        if answers.iter().any(|&answer| cells.is_subset(answer)) {
            self.cells = cells;
        } else {
            context.notice = objection(self.cursor, self.cells).capitalized();
            self.count_mistake();
        }
    }

    fn pick_digit(&mut self, digit: Digit, context: &mut Context) {
        let Question::Digits { answers, objection } = &self.exercise.question else {
            context.notice = context.voice.naming(Action::Confirm, words::how_to_pick);
            return;
        };
        let digits = self.digits.with(digit);
        if answers.iter().any(|&answer| digits.is_subset(answer)) {
            self.digits = digits;
        } else {
            context.notice = objection(digit).capitalized();
            self.count_mistake();
        }
    }

    fn count_mistake(&mut self) {
        self.worth = Outcome::Helped;
        if self.is_test {
            self.give_up();
        }
    }

    /// Completes the picks to an answer.
    fn give_up(&mut self) {
        self.worth = Outcome::Missed;
        match &self.exercise.question {
            Question::Cells { answers, .. } => {
                let answer = answers.iter().find(|&&set| self.cells.is_subset(set));
                self.cells = answer.copied().unwrap_or(answers[0]);
            }
            Question::Digits { answers, .. } => {
                let answer = answers.iter().find(|&&set| self.digits.is_subset(set));
                self.digits = answer.copied().unwrap_or(answers[0]);
            }
        }
    }

    fn note_outcome(&mut self, context: &mut Context) {
        self.solved += usize::from(self.worth.is_found());
        if !self.is_test {
            context.record(self.topic(), Happening::Drilled(self.worth));
        }
        if self.is_last() {
            context.record(self.topic(), Happening::Passed);
        }
    }

    fn go_on(&mut self, context: &mut Context) {
        if self.has_failed() {
            studying::begin(self.topic(), context);
        } else if self.is_last() {
            studying::finish(self.topic(), context);
        } else {
            *self = Self {
                is_test: self.is_test,
                cursor: self.cursor,
                ..Self::of_lesson(self.basic, self.solved, context)
            };
        }
    }

    fn asks_for_cells(&self) -> bool {
        matches!(self.exercise.question, Question::Cells { .. })
    }

    fn picks(&self, language: Language) -> Sentence {
        if self.asks_for_cells() {
            Sentence::of(language, And(self.cells))
        } else {
            Sentence::of(language, And(self.digits))
        }
    }

    fn offers(&self, language: Language) -> Vec<Offer> {
        let give_up = Offer::new(Action::Skip, labels::give_up(language));
        let mut offers = if self.is_answered() {
            vec![Offer::new(Action::Confirm, labels::next(language))]
        } else if self.asks_for_cells() {
            let pick = Offer::new(Action::Confirm, labels::pick(language));
            vec![Offer::of_moves(labels::go(language)), pick, give_up]
        } else {
            let layout = self.exercise.board.layout();
            vec![
                Offer::of_digits(Mode::Write, layout, labels::answer(language)),
                give_up,
            ]
        };
        offers.push(Offer::new(Action::Close, labels::back(language)));
        offers.push(Offer::new(Action::Quit, labels::quit(language)));
        offers
    }

    fn show_open(&self, voice: Voice, view: &mut View) {
        let picks = self.picks(voice.language);
        if !picks.is_empty() {
            let so_far = words::so_far(voice.language, picks);
            view.text
                .extend(paragraphs([so_far.in_role(Role::OnlyInBox)]));
        }
        if self.is_test {
            let rules = drill::test_rules(voice.language);
            view.text.extend(paragraphs([rules.in_role(Role::Faint)]));
        }
        if self.asks_for_cells() {
            view.prompt = Some(voice.prompt(words::how_to_pick, labels::pick_this_cell));
        }
    }

    fn show_answered(&self, voice: Voice, view: &mut View) {
        let language = voice.language;
        view.status_stands_out = true;
        view.status = drill::right(language).in_role(Role::OnlyInBox);
        if self.worth == Outcome::Missed {
            view.status = drill::the_answer(language);
            let answer = self.picks(language).with_full_stop();
            view.text
                .extend(paragraphs([answer.in_role(Role::Pattern)]));
        }
        view.text.extend(paragraphs([self.exercise.moral.clone()]));
        let goal = if self.has_failed() {
            course::to_the_lesson
        } else if self.is_last() {
            course::to_the_course
        } else {
            words::next_exercise
        };
        view.prompt = Some(voice.onward(goal(language)));
    }
}

impl Screen for Exercising {
    fn act(&mut self, action: Action, context: &mut Context) {
        match action.on_one_cell() {
            action if !action.fits(self.exercise.board.layout()) => return,
            Action::Close => return Overview::open(context),
            Action::Confirm if self.is_answered() => return self.go_on(context),
            _ if self.is_answered() => return,
            Action::Move(direction) => {
                self.cursor = direction.beside(self.cursor, self.exercise.board.layout());
            }
            Action::Select(cell) => self.cursor = cell,
            Action::Confirm => self.pick_cell(context),
            Action::Write(digit) => self.pick_digit(digit, context),
            Action::Skip => self.give_up(),
            Action::Hint => context.notice = context.voice.naming(Action::Skip, drill::no_hints),
            _ => {}
        }
        if self.is_answered() {
            self.note_outcome(context);
        }
    }

    fn receive(&mut self, _: Found, _: Urgency, _: &mut Context) {}

    fn activity(&self) -> Activity {
        Activity::Drilling(Mode::Write)
    }

    fn view(&self, voice: Voice) -> View {
        let (language, mut diagram) = (voice.language, self.exercise.board.clone());
        diagram.outlined |= self.cells;
        if self.asks_for_cells() && !self.is_answered() {
            diagram.cursor = Some(self.cursor);
        }
        let title = if self.is_test {
            course::test_title
        } else {
            course::title
        };
        let mut view = View {
            diagram: Some(diagram),
            title: title(language, self.topic()),
            score: drill::out_of(language, self.solved, self.topic().drills()),
            status: words::your_turn(language),
            text: paragraphs([self.exercise.task.clone()]),
            offers: self.offers(language),
            ..View::default()
        };
        if self.is_answered() {
            self.show_answered(voice, &mut view);
        } else {
            self.show_open(voice, &mut view);
        }
        view
    }
}
