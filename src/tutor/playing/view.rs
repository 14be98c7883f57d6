//! What a game shows.

use super::Playing;
use crate::analysis::diagnose::BrokenSum;
use crate::board::{Cage, DigitSet};
use crate::explain::diagram::{Diagram, Flag};
use crate::explain::{Language, Role, Sentence, hints};
use crate::tutor::action::{Action, Mode};
use crate::tutor::game::wrongly_summed;
use crate::tutor::phrases::tutor::paragraphs;
use crate::tutor::phrases::{ending, game as words, labels};
use crate::tutor::view::{Offer, View, Voice};

impl Playing {
    pub(super) fn game_view(&self, voice: Voice) -> View {
        let language = voice.language;
        let time = Some(words::time(self.game.seconds)).filter(|_| self.shows_clock);
        let mut view = View {
            diagram: Some(self.board()),
            title: words::title_of(language, &self.game),
            score: Role::Plain.text(time.as_deref().unwrap_or_default()),
            ..View::default()
        };
        if self.game.is_solved() {
            view.text = ending::summary(voice, &self.game, time.as_deref());
            view.offers = self.last_offers(language);
            return view;
        }
        view.status = self.status(language);
        view.status_stands_out = self.mode != Mode::Write || self.selected.any();
        view.offers = self.offers(language);
        if let Some(hint) = &self.hint {
            hint.show(voice, &mut view);
        } else {
            let digits = self.game.layout().digits().iter();
            view.to_place = digits
                .map(|digit| (digit, self.game.missing(digit)))
                .collect();
            view.text = paragraphs(self.standing(voice));
        }
        view
    }

    fn board(&self) -> Diagram {
        let position = self.game.position();
        let wrong = wrongly_summed(&position);
        Diagram {
            jottings: self.game.jottings(),
            cursor: Some(self.cursor),
            selected: self.selected,
            highlighted: self.pinned.or(position.digits[self.cursor]),
            ..Diagram::with_clashes(position).flagged(wrong, Flag::Wrong)
        }
    }

    /// What a digit would do in the cursor's cell.
    fn status(&self, language: Language) -> Sentence {
        match self.mode {
            Mode::Write | Mode::Note if self.selected.any() => {
                words::noting_in_several(language, self.selected.len())
            }
            Mode::Note if self.game.has_marks_in(self.cursor) => words::noting_candidates(language),
            Mode::Note => words::writing_notes(language),
            Mode::Mark => words::writing_candidates(language),
            Mode::Colour => words::colouring(language),
            Mode::Write | Mode::Strike => words::writing_digits(language),
        }
    }

    /// What is said while there is no hint.
    fn standing(&self, voice: Voice) -> Vec<Sentence> {
        let (language, mut said) = (voice.language, Vec::new());
        if let Some(cage) = self.game.layout().cage_of(self.cursor) {
            said.push(self.about_cage(language, cage));
        }
        said.extend(self.about_cell(language));
        if let Some(digit) = self.pinned {
            said.push(words::highlighted(language, digit));
        }
        if self.game.empty_cells().is_empty() {
            said.push(voice.naming(Action::Hint, words::full_but_wrong));
        }
        said.push(match self.mode {
            Mode::Mark => words::about_candidates(language).in_role(Role::Faint),
            Mode::Colour => {
                let [cell, clear] = [Action::ColourCell, Action::ClearColours];
                words::about_colours(language, voice.control(cell), voice.control(clear))
                    .in_role(Role::Faint)
            }
            Mode::Note if !self.game.has_marks_in(self.cursor) => {
                words::about_notes(language).in_role(Role::Faint)
            }
            _ if !self.game.is_begun() => voice.naming(Action::Hint, words::welcome),
            _ => Sentence::default(),
        });
        said
    }

    fn about_cage(&self, language: Language, cage: Cage) -> Sentence {
        if cage.sum.is_none() {
            return words::cage_without_sum(language);
        }
        match BrokenSum::around(self.cursor, self.game.layout(), &self.game.digits()) {
            Some(broken) => {
                let clause = hints::broken_sum(language, &broken);
                clause.capitalized().with_full_stop().in_role(Role::Wrong)
            }
            None => words::combinations(language, cage, &self.game.combinations_left(cage)),
        }
    }

    /// The marks under the cursor, for which a small cell may have no room.
    fn about_cell(&self, language: Language) -> Vec<Sentence> {
        let (cell, mut said) = (self.cursor, Vec::new());
        let marks = self.game.marks().digits_in(cell);
        let mut jottings = self.game.jottings().into_iter();
        let jotting = jottings
            .find(|known| known.0 == cell)
            .unwrap_or((cell, Default::default()))
            .1;
        let spelt = |digits: DigitSet| jotting.spell(digits);
        if marks.any() {
            said.push(words::marks_of(language, cell, &spelt(marks)));
        }
        if jotting.notes.any() {
            said.push(words::notes_of(language, cell, &spelt(jotting.notes)));
        }
        said
    }

    fn offers(&self, language: Language) -> Vec<Offer> {
        let offer = |action, label: fn(Language) -> Sentence| Offer::new(action, label(language));
        let switch = |action, mode, label: fn(Language) -> Sentence| {
            let is_on = self.mode == mode;
            let label = if is_on { labels::digits } else { label };
            Offer::of_switch(action, label(language), is_on)
        };
        let digits = match self.mode {
            Mode::Note | Mode::Mark => labels::mark(language),
            Mode::Colour => labels::colour(language),
            Mode::Write | Mode::Strike => labels::write(language),
        };
        let mut offers = vec![
            Offer::of_moves(labels::go(language)),
            Offer::of_digits(self.mode, self.game.layout(), digits),
            offer(Action::Erase, labels::erase),
            switch(Action::ToggleNotes, Mode::Note, labels::notes),
            switch(Action::ToggleCandidates, Mode::Mark, labels::candidates),
            offer(Action::FillMarks, labels::all_marks),
            offer(Action::Hint, labels::hint),
            offer(Action::Quit, labels::quit),
            offer(Action::Undo, labels::undo),
            offer(Action::Redo, labels::redo),
        ];
        let go_back = offer(Action::GoBack, labels::before_the_mistake);
        if let Some(hint) = &self.hint {
            let next = match hint.step {
                Some(_) => offer(Action::Lesson, labels::lesson),
                None => go_back,
            };
            // After moving and writing, since there may be only one line for them.
            offers.splice(2..2, [next, offer(Action::Close, labels::close)]);
            return offers;
        }
        offers.extend([
            offer(Action::Check, labels::check),
            go_back,
            offer(Action::Explain, labels::explain),
            offer(Action::Highlight, labels::highlight),
            switch(Action::ToggleColours, Mode::Colour, labels::colours),
        ]);
        let has_colours = (self.game.jottings().iter()).any(|(_, jotting)| jotting.has_colours());
        if has_colours || self.mode == Mode::Colour {
            offers.push(offer(Action::ColourCell, labels::colour_cell));
            offers.push(offer(Action::ClearColours, labels::clear_colours));
        }
        offers.push(Offer::of_switch(
            Action::ToggleClock,
            labels::clock(language),
            self.shows_clock,
        ));
        offers.push(offer(Action::Restart, labels::restart));
        offers
    }

    fn last_offers(&self, language: Language) -> Vec<Offer> {
        let mut offers = vec![Offer::new(Action::Confirm, labels::new_game(language))];
        if self.game.help().to_practise().is_some() {
            offers.push(Offer::new(Action::Lesson, labels::lesson(language)));
            offers.push(Offer::new(Action::Drill, labels::drill(language)));
        }
        offers.extend([
            Offer::new(Action::Undo, labels::undo(language)),
            Offer::new(Action::Redo, labels::redo(language)),
            Offer::new(Action::Quit, labels::quit(language)),
        ]);
        offers
    }
}
