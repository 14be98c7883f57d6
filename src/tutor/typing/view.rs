//! What is shown while a puzzle is typed in.

use super::{Pen, Typing, caging, carriage};
use crate::board::CellSet;
use crate::explain::diagram::{Diagram, Flag};
use crate::explain::problems::flaws;
use crate::explain::{And, Language, Role, Sentence};
use crate::tutor::action::{Action, Mode};
use crate::tutor::game::Question;
use crate::tutor::phrases::tutor::paragraphs;
use crate::tutor::phrases::{labels, typing as words};
use crate::tutor::view::{Offer, View, Voice};

impl Typing {
    pub(super) fn typing_view(&self, voice: Voice) -> View {
        let language = voice.language;
        let mut diagram = match &self.pen {
            Pen::Cage(open) => open.diagram(&self.draft),
            Pen::Boxes(map) => map.diagram(),
            _ => Diagram::with_clashes(self.draft.puzzle().clone()),
        };
        diagram.cursor = Some(self.carriage.cell);
        let mut view = View {
            diagram: Some(diagram.flagged(self.draft.doubtful(), Flag::Doubtful)),
            title: if self.is_from_picture() {
                words::proofread_title(language)
            } else {
                words::typing_title(language)
            },
            status: self.status(language),
            status_stands_out: !matches!(self.pen, Pen::Digits),
            offers: self.offers(language),
            ..View::default()
        };
        view.text = match &self.diagnosis {
            Some(diagnosis) if !matches!(self.pen, Pen::Cage(_) | Pen::Boxes(_)) => {
                view.prompt = Some(voice.prompt(words::mend_it, labels::check_again));
                paragraphs([
                    flaws::fault(language, diagnosis).in_role(Role::Strong),
                    flaws::remedy(language, diagnosis),
                ])
            }
            _ => paragraphs(self.guidance(voice)),
        };
        view
    }

    fn status(&self, language: Language) -> Sentence {
        let layout = self.layout();
        match &self.pen {
            Pen::Digits if self.draft.doubtful().any() => {
                words::doubts(language, self.draft.doubtful().len())
            }
            Pen::Boxes(map) => words::boxes_so_far(language, map.count_whole(), layout.size()),
            Pen::Digits => words::digits_so_far(language, self.draft.puzzle().given_cells().len()),
            _ => words::cages_so_far(language, self.sums(), layout.size() * layout.house_sum()),
        }
    }

    fn sums(&self) -> usize {
        self.layout().sums().into_iter().map(usize::from).sum()
    }

    fn guidance(&self, voice: Voice) -> Vec<Sentence> {
        let (language, doubtful) = (voice.language, self.draft.doubtful());
        let confirm = voice.control(Action::Confirm);
        match self.pen {
            Pen::Digits if doubtful.any() => {
                let asked = self.question().map(|question| self.asking(question, voice));
                asked.map(Vec::from).unwrap_or_default()
            }
            Pen::Digits => vec![
                words::how_to_type(language, voice.controls.all_names(language, &Action::Blank)),
                words::own_digits_follow(language, confirm),
                voice.naming(Action::ToggleCages, words::for_a_killer),
            ],
            Pen::Cage(_) => vec![words::how_to_shape(language, voice.gestures(), confirm)],
            Pen::Boxes(_) => vec![words::how_to_box(language, voice.gestures(), confirm)],
            Pen::Cages | Pen::Warned if caging::uncaged(self.layout()).any() => vec![
                words::how_to_cage(language, voice.gestures()),
                words::cage_without_sum(language).in_role(Role::Faint),
            ],
            Pen::Cages | Pen::Warned => self.about_all_cages(voice),
        }
    }

    /// What was read at the cursor, and how to answer.
    fn asking(&self, question: Question, voice: Voice) -> [Sentence; 2] {
        let (language, cell, layout) = (voice.language, self.carriage.cell, self.layout());
        let [confirm, cages, boxes] = [Action::Confirm, Action::ToggleCages, Action::ToggleBoxes]
            .map(|key| voice.control(key));
        let names = |cells: CellSet| And(cells.iter().collect::<Vec<_>>());
        match (question, layout.cage_of(cell)) {
            (Question::Digit, _) => [
                match self.draft.puzzle().digits[cell] {
                    Some(digit) => words::read_as(language, cell, digit),
                    None => words::read_as_empty(language, cell),
                },
                words::how_to_answer(language, confirm, voice.control(Action::Blank)),
            ],
            (Question::Sum, Some(cage)) => [
                words::read_sum_as(language, cell, cage.sum.map_or(0, usize::from)),
                words::how_to_answer_for_sum(language, confirm),
            ],
            (_, Some(cage)) => [
                words::read_cage_as(language, names(cage.cells)),
                words::how_to_answer_for_cage(language, confirm, cages),
            ],
            (_, None) if layout.is_killer() => [
                words::read_as_uncaged(language, cell),
                words::how_to_answer_for_cage(language, confirm, cages),
            ],
            (_, None) => [
                words::read_borders_of(language, cell),
                words::how_to_answer_for_box(language, confirm, boxes),
            ],
        }
    }

    /// Once every cell is in one.
    fn about_all_cages(&self, voice: Voice) -> Vec<Sentence> {
        let (language, layout) = (voice.language, self.layout());
        let total = layout.size() * layout.house_sum();
        if self.sums() != total && layout.cages().iter().all(|cage| cage.sum.is_some()) {
            let confirm = voice.control(Action::Confirm);
            return vec![
                words::wrong_total(language, self.sums(), total).in_role(Role::Wrong),
                words::how_to_mend_a_sum(language, confirm),
            ];
        }
        let [confirm, toggle] =
            [Action::Confirm, Action::ToggleCages].map(|key| voice.control(key));
        vec![words::all_caged(language, confirm, toggle)]
    }

    fn offers(&self, language: Language) -> Vec<Offer> {
        let mut offers = match self.pen {
            Pen::Digits => self.offers_for_digits(language),
            Pen::Cages | Pen::Warned => caging::offers(language, false),
            Pen::Cage(_) => caging::offers(language, true),
            Pen::Boxes(_) => self.offers_for_boxes(language),
        };
        offers.push(Offer::new(Action::Quit, labels::quit(language)));
        offers.extend(self.offers_for_the_layout(language));
        offers
    }

    fn offers_for_digits(&self, language: Language) -> Vec<Offer> {
        let mut offers = carriage::offers(language, self.layout());
        offers.extend(if self.draft.doubtful().any() {
            [
                Offer::new(Action::Confirm, labels::confirm(language)),
                Offer::new(Action::NextDoubt, labels::next_doubt(language)),
            ]
        } else {
            [
                Offer::of_switch(Action::ToggleCages, labels::cages(language), false),
                Offer::new(Action::Confirm, labels::next(language)),
            ]
        });
        if self.asks_about_layout() && self.layout().is_killer() {
            offers.push(Offer::of_switch(
                Action::ToggleCages,
                labels::cages(language),
                false,
            ));
        }
        if self.question() == Some(Question::Border) && self.layout().box_shape().is_none() {
            offers.push(Offer::new(Action::ToggleBoxes, labels::boxes(language)));
        }
        offers
    }

    fn offers_for_boxes(&self, language: Language) -> Vec<Offer> {
        vec![
            Offer::of_digits(Mode::Write, self.layout(), labels::box_number(language)),
            Offer::new(Action::Erase, labels::erase(language)),
            Offer::of_moves(labels::go(language)),
            Offer::new(Action::Confirm, labels::confirm(language)),
            Offer::new(Action::Close, labels::back(language)),
        ]
    }

    fn offers_for_the_layout(&self, language: Language) -> Vec<Offer> {
        let (layout, mut offers) = (self.layout(), Vec::new());
        if matches!(self.pen, Pen::Digits) && self.draft.doubtful().is_empty() {
            let rules = layout.rules();
            offers.push(Offer::new(Action::ToggleBoxes, labels::boxes(language)));
            offers.push(Offer::of_switch(
                Action::ToggleDiagonals,
                labels::diagonals(language),
                rules.diagonal,
            ));
            if layout.size() == 9 {
                offers.push(Offer::of_switch(
                    Action::ToggleWindows,
                    labels::windows(language),
                    rules.windoku,
                ));
            }
        }
        if matches!(self.pen, Pen::Digits | Pen::Boxes(_)) && self.draft.is_empty() {
            offers.push(Offer::new(Action::NextSize, labels::size(language)));
        }
        offers
    }
}
