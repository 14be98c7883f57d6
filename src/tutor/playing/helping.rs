//! The tutor's part in a game: hints, checks, the replay and the way back from a mistake.

use super::Playing;
use crate::analysis::hint::{Advice, Hint};
use crate::board::{CandidateSet, CellSet, Grid, Puzzle};
use crate::explain::diagram::{Diagram, Figure, Sign};
use crate::explain::hints::{self, Levels};
use crate::explain::{Language, Role, Sentence};
use crate::logic::step::Step;
use crate::tutor::action::Action;
use crate::tutor::game::Return;
use crate::tutor::hinting::{Hinting, candidates_cited};
use crate::tutor::job::{Task, Urgency};
use crate::tutor::phrases::tutor::{self, paragraphs};
use crate::tutor::phrases::{game as words, labels};
use crate::tutor::screen::Context;
use crate::tutor::view::{View, Voice};

pub struct OpenHint {
    /// The step that it leads to. None if it is about mistakes.
    pub step: Option<Step>,
    /// The candidates that the step reasons from.
    cited: CandidateSet,
    /// The cells whose digits its last level gives.
    answered: CellSet,
    /// The mistakes from which the others follow.
    slips: CellSet,
    hinting: Hinting,
    /// Whether the cursor has moved at this level. Until then it may be hidden, or it would hide signs.
    pub has_moved: bool,
}

impl OpenHint {
    pub fn show(&self, voice: Voice, view: &mut View) {
        let Some(own) = view.diagram.clone() else {
            return;
        };
        let mut board = own.clone();
        if !self.hinting.is_at_first_level() {
            *board.position.marks.get_or_insert_default() |= self.cited;
        }
        view.diagram = Some(board);
        let prompt = match &self.step {
            Some(step) if step.effects.place.is_some() => {
                voice.prompt(tutor::writes_the_digit, labels::write_it)
            }
            Some(_) => voice.prompt(tutor::pencils_it_in, labels::pencil_it_in),
            None => voice.prompt(tutor::takes_it_out, labels::take_it_out),
        };
        self.hinting.show(voice, view, prompt);
        if let Some(board) = &mut view.diagram {
            if self.has_moved {
                (board.cursor, board.selected) = (own.cursor, own.selected);
            }
            // The second level has an outline of its own, which gives no cell away.
            if board.outlined.is_empty() && !self.hinting.is_at_first_level() {
                board.outlined = self.slips;
            }
            let remark = difference(voice.language, &own.position, board);
            if view.status_stands_out {
                view.text
                    .extend(paragraphs(remark.map(|remark| remark.in_role(Role::Faint))));
            } else if let Some(remark) = remark {
                view.status = remark;
            }
        }
        if self.step.is_none() && self.hinting.is_at_first_level() {
            let way_back = voice.naming(Action::GoBack, tutor::goes_back);
            view.text.extend(paragraphs([way_back]));
        }
    }
}

/// Says so if what is `shown` is not the player's `own` position.
fn difference(language: Language, own: &Puzzle, shown: &Diagram) -> Option<Sentence> {
    if shown.position.digits != own.digits {
        return Some(tutor::without_mistakes(language));
    }
    let own_marks = own.marks.unwrap_or_default();
    let mut marks = shown.contents().flat_map(|content| content.pencil);
    let is_lent = |mark: Figure| !mark.has(Sign::Proved) && !own_marks.contains(mark.candidate);
    marks.any(is_lent).then(|| tutor::lent_marks(language))
}

/// The last of `steps`, under the name of the hardest. Unless it gives a digit, it also strikes
/// what the others do, or the next hint would repeat them.
fn as_one(steps: &[(Grid, Step)]) -> Option<Step> {
    let mut last = steps.last()?.1.clone();
    for (_, step) in steps {
        last.technique = last.technique.max(step.technique);
        if last.effects.place.is_none() {
            last.effects.remove |= step.effects.remove;
        }
    }
    Some(last)
}

impl Playing {
    pub(super) fn help(&mut self, action: &Action, context: &mut Context) {
        match action {
            Action::Hint => self.ask(context),
            Action::Check => self.check(context),
            Action::Explain => self.explain(context),
            Action::GoBack => context.notice = self.go_back(context.voice),
            Action::Lesson => self.teach(context),
            Action::Confirm => self.follow_hint(context),
            _ => {}
        }
    }

    fn ask(&mut self, context: &mut Context) {
        let Some(hint) = &mut self.hint else {
            return self.find_hint(context);
        };
        hint.hinting.tell_more();
        hint.has_moved = false;
        if hint.hinting.has_told_all() {
            let help = self.game.help_mut();
            help.told |= hint.answered;
            if let Some(step) = &hint.step {
                help.note_told(step.technique);
            }
        }
    }

    fn find_hint(&self, context: &mut Context) {
        let task = Task::Hint(Box::new(self.game.clone()));
        context.jobs.start(Urgency::Awaited, task);
    }

    pub(super) fn open_hint(&mut self, voice: Voice, hint: Hint) {
        let lesson = |_| voice.naming(Action::Lesson, tutor::opens_its_lesson);
        let levels = Levels::of_first_idea(voice.language, &hint, &lesson);
        let (told, step) = match &hint.advice {
            Advice::Next(path) => (path.up_to_its_idea(), as_one(path.up_to_its_idea())),
            _ => (hint.steps(), None),
        };
        self.count_help(step.as_ref());
        let first = told.first().filter(|_| step.is_some());
        let placed = told.iter().filter_map(|(_, step)| step.effects.place);
        self.hint = Some(OpenHint {
            step,
            cited: first.map_or(CandidateSet::EMPTY, |(grid, step)| {
                candidates_cited(grid, step)
            }),
            answered: placed.map(|placed| placed.cell).collect(),
            slips: hint.slipped_cells(),
            hinting: Hinting::new(voice.language, &levels),
            has_moved: false,
        });
    }

    /// Help with `step`, or else with a mistake, counts once in a position.
    fn count_help(&mut self, step: Option<&Step>) {
        let position = Some(self.game.position());
        if self.last_hinted == position {
            return;
        }
        self.last_hinted = position;
        let help = self.game.help_mut();
        let count = match step {
            Some(step) => help.hints.entry(step.technique).or_default(),
            None => &mut help.mistakes,
        };
        *count = count.saturating_add(1);
    }

    fn check(&mut self, context: &mut Context) {
        let language = context.voice.language;
        if self.game.has_mistake() {
            self.find_hint(context);
        } else if self.game.empty_cells() == self.game.own_cells() {
            context.notice = words::nothing_to_check(language);
        } else {
            context.notice = hints::digits_right(language);
        }
    }

    fn explain(&mut self, context: &mut Context) {
        match self.game.grid() {
            Some(grid) => (context.jobs).start(Urgency::Awaited, Task::Explain(Box::new(grid))),
            None => self.find_hint(context),
        }
    }

    fn teach(&self, context: &mut Context) {
        match self.hint.as_ref().map(|hint| &hint.step) {
            Some(Some(step)) => {
                (context.jobs).start(Urgency::Awaited, Task::Lesson(step.technique))
            }
            Some(None) => {}
            None => {
                context.notice = context
                    .voice
                    .naming(Action::Hint, tutor::lesson_needs_a_hint)
            }
        }
    }

    fn go_back(&mut self, voice: Voice) -> Sentence {
        let (language, undo) = (voice.language, voice.control(Action::Undo));
        if self.game.has_mistake() {
            self.count_help(None);
        }
        match self.game.go_back() {
            Return::Needless => words::no_mistake(language),
            Return::Before { cells, moves } => {
                self.go_to_only(cells);
                words::went_back(language, cells, moves, [undo, voice.control(Action::Redo)])
            }
            Return::Mended(cells) => {
                self.go_to_only(cells);
                words::wrong_from_the_start(language, undo)
            }
        }
    }

    fn follow_hint(&mut self, context: &mut Context) {
        let Some(hint) = self.hint.take_if(|hint| hint.hinting.is_at_last_level()) else {
            return;
        };
        let voice = context.voice;
        self.selected = CellSet::EMPTY;
        let Some(Step { effects, .. }) = hint.step else {
            self.cursor = self.game.mend().first().unwrap_or(self.cursor);
            context.notice = voice.naming(Action::Undo, tutor::taken_out);
            return;
        };
        self.game.apply(&effects);
        match effects.place {
            Some(placed) => self.cursor = placed.cell,
            None => context.notice = voice.naming(Action::Hint, tutor::pencilled_in),
        }
    }

    /// Whichever step the replay shows is told.
    pub(super) fn note_replayed_step(&mut self) {
        if let Some(replay) = &self.replay {
            self.game.help_mut().note_told(replay.technique());
        }
    }

    pub(super) fn play_from_replay(&mut self) {
        if let Some(replay) = self.replay.take()
            && let Some(reached) = replay.reached(self.game.marks().cells())
        {
            let written = reached.digits.filled() & self.game.empty_cells();
            self.game.help_mut().told |= written;
            self.game.go_to(&reached);
        }
    }
}
