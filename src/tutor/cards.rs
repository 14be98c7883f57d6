//! The levels of a hint, and single steps, as cards beside the board.

use super::phrases::tutor::paragraphs;
use crate::board::{CellSet, Constraint, Digit, HouseSet};
use crate::explain::diagram::{Diagram, Flag, Sign, View};
use crate::explain::hints::{Levels, Reveal, Subject, episodes, numbered_line};
use crate::explain::steps::single_role;
use crate::explain::story::Scene;
use crate::explain::{Language, Paragraph, ProseLine, Sentence};
use crate::logic::step::{Proof, Turn};

/// Some text, and what the board shows meanwhile.
#[derive(Clone, Debug, Default)]
pub struct Card {
    pub text: Vec<Paragraph>,
    /// The cells to draw a line round.
    pub outlined: CellSet,
    pub digit: Option<Digit>,
    pub wrong: CellSet,
    pub diagram: Option<Diagram>,
    /// Whether the diagram can be checked from the digits, without pencil marks.
    pub needs_no_marks: bool,
    /// Whether the diagram leaves its conclusion to the player.
    pub awaits_a_move: bool,
}

impl Card {
    /// Shows on `board` what goes with the text.
    pub fn illustrate(&self, board: &mut Diagram) {
        (board.outlined, board.highlighted) = (self.outlined, self.digit);
        board.flags.push((self.wrong, Flag::Wrong));
        match &self.diagram {
            Some(step) if !self.needs_no_marks => board.show_step(step),
            step => board.show_over_position(step.as_ref()),
        }
        // The cursor would hide signs.
        if self.diagram.is_some() && !self.awaits_a_move {
            (board.cursor, board.selected) = (None, CellSet::EMPTY);
        }
    }

    /// Leaves out the candidates that the argument of `turn` can do without: those of the cells
    /// that it is not about, unless it relies on what was struck there.
    fn thin_out(&mut self, Turn { grid, step, .. }: &Turn) {
        let Some(diagram) = &mut self.diagram else {
            return;
        };
        match diagram.view {
            View::Unit(_) => diagram.cells |= self.outlined,
            View::Candidates => {}
            View::Position | View::Digit(_) | View::Sums => return,
        }
        let struck = grid.digits_alone().candidates() - grid.open();
        diagram.cells |= (struck & step.proof.relies_on(grid.layout())).cells();
        diagram.view = View::Sums;
    }

    /// Makes the card stand for the position of `turn`, and marks what the `earlier` steps placed.
    fn set_apart(&mut self, turn: &Turn, earlier: &[Turn]) {
        self.thin_out(turn);
        let Some(diagram) = &mut self.diagram else {
            return;
        };
        if std::mem::take(&mut self.needs_no_marks) {
            (diagram.view, diagram.position.marks) = (View::Position, None);
        }
        for step in earlier.iter().map(|earlier| earlier.step) {
            let role = single_role(step);
            diagram.mark(step.effects.place, role, Sign::Single(role));
        }
    }
}

/// A card for each level. The words of earlier levels stay until the kind of subject changes.
pub fn of_levels(language: Language, levels: &Levels) -> Vec<Card> {
    let mut cards = Vec::new();
    let (mut about_areas, mut about_mistakes) = (Vec::new(), Vec::new());
    for reveal in levels.all() {
        let text = paragraphs(reveal.text.clone());
        let mut card = match &reveal.subject {
            Subject::Disproof(opening) => {
                cards.extend(disproof(language, opening, &reveal.steps, text));
                continue;
            }
            &Subject::Area(outlined, digit) => {
                if !reveal.steps.is_empty() {
                    about_areas.clear();
                }
                about_areas.extend(text);
                Card {
                    text: about_areas.clone(),
                    outlined,
                    digit,
                    ..Card::default()
                }
            }
            &Subject::Mistakes(wrong) => {
                about_mistakes.extend(text);
                Card {
                    text: about_mistakes.clone(),
                    wrong,
                    ..Card::default()
                }
            }
            Subject::Pattern(turn) => pattern(language, turn, text),
            Subject::Answer(turn) => argument(language, turn, &[]),
        };
        card.text.splice(..0, routine_before(language, reveal));
        cards.push(card);
    }
    cards
}

/// The steps on one cage that lead up to the subject of `reveal`, if there are any.
fn routine_before(language: Language, reveal: &Reveal) -> Option<Paragraph> {
    let is_the_subject = |turn: &Turn| matches!(&reveal.subject, Subject::Answer(last) if last.number == turn.number);
    let turns = reveal.steps.iter().filter(|turn| !is_the_subject(turn));
    let lines: Paragraph = turns.map(|turn| numbered_line(language, turn)).collect();
    (!lines.is_empty()).then_some(lines)
}

/// A card for each step that has a diagram. It shows the position without the mistakes.
fn disproof(
    language: Language,
    opening: &Sentence,
    turns: &[Turn],
    mut ending: Vec<Paragraph>,
) -> Vec<Card> {
    let mut opening = paragraphs([opening.clone()]);
    let mut cards = Vec::new();
    for episode in episodes(language, turns) {
        let mut card = illustrated(episode.turn, &episode.scene);
        card.set_apart(episode.turn, &turns[..episode.turn.number - 1]);
        let mut text = std::mem::take(&mut opening);
        text.extend(Some(episode.singles).filter(|singles| !singles.is_empty()));
        if turns.len() > 1 {
            text.extend(paragraphs([episode.scene.heading]));
        }
        text.extend(card.text);
        cards.push(Card { text, ..card });
    }
    if let Some(last) = cards.last_mut() {
        last.text.append(&mut ending);
    }
    cards
}

/// The step's pattern, short of what follows from it.
fn pattern(language: Language, turn: &Turn, question: Vec<Paragraph>) -> Card {
    let scene = Scene::new(language, turn, &[]);
    let mut card = illustrated(turn, &scene);
    let idea = scene.description.idea.with_full_stop();
    // Where there is no recipe for spotting the pattern, its argument leads through it.
    let body = match scene.spot {
        Some(spot) => paragraphs([spot]),
        None => {
            card.text.last_mut().and_then(Vec::pop);
            card.text
        }
    };
    card.awaits_a_move = true;
    let top = vec![ProseLine::new(0, scene.heading), ProseLine::new(0, idea)];
    card.text = [vec![top], body, question].concat();
    if let Some(diagram) = &mut card.diagram {
        diagram.hide_conclusion();
    }
    card
}

/// The step in full. `later` are the steps that it may be needed for.
pub fn argument(language: Language, turn: &Turn, later: &[&Turn]) -> Card {
    let scene = Scene::new(language, turn, &[]).with_benefit(language, turn, later);
    let card = illustrated(turn, &scene);
    let heading = paragraphs([scene.heading.capitalized()]);
    Card {
        text: [heading, card.text, paragraphs(scene.helps)].concat(),
        ..card
    }
}

/// Whether it takes struck candidates to leave a cell its one digit, which would cover them.
fn is_last_of_its_marks(Turn { grid, step, .. }: &Turn) -> bool {
    let Proof::Single {
        within: Constraint::Cell(cell),
        ..
    } = step.proof
    else {
        return false;
    };
    grid.digits_alone().candidates().digits_in(cell).several()
}

fn illustrated(turn: &Turn, scene: &Scene) -> Card {
    let description = &scene.description;
    let whole = || (description.argument.clone(), description.diagram.clone());
    let (text, diagram) = description.outline.clone().unwrap_or_else(whole);
    let houses = if diagram.arrows.is_empty() {
        diagram.units()
    } else {
        HouseSet::EMPTY
    };
    let mut card = Card {
        text,
        outlined: turn.grid.layout().cells_of_all(houses),
        diagram: Some(diagram),
        needs_no_marks: turn.step.technique.is_single() && !is_last_of_its_marks(turn),
        ..Card::default()
    };
    // Most cells of a killer can still take nearly any digit.
    if turn.grid.layout().is_killer() {
        card.thin_out(turn);
    }
    card
}
