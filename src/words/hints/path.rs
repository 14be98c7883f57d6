//! Where to look; what to ask there; the argument short of its digit; the digit.

use super::region::Region;
use super::reveal::Reveal;
use crate::board::{Candidate, Cell, CellSet, Constraint, Digit, DigitSet, Grid, House, HouseSet};
use crate::hint::{Focus, Hint, HintPath};
use crate::solve::blocking_houses;
use crate::step::{Cases, Grade, Proof, Step, Technique, Turn};
use crate::words::steps::{single_reason, single_role};
use crate::words::{And, Count, Language, Sentence, Units, phrases};

pub fn reveals<'a>(language: Language, hint: &Hint, path: &'a HintPath) -> Vec<Reveal<'a>> {
    let (start, first) = &path.steps()[0];
    let (end, last) = path.last();
    let steps = path.steps().iter().map(|(grid, step)| (grid, step));
    let mut lead_up: Vec<_> = Turn::in_order(steps).collect();
    let mut finale = lead_up.split_off(path.lead_up().len());
    let focus = Focus::of(first, start);
    let nudge = [
        standing(language, hint, first.technique.is_single()),
        look(language, focus, start),
    ];
    let mut second = vec![question(language, focus, first.technique)];
    if first.technique.grade() > Grade::Medium {
        second.push(pattern(language, first.technique, first.technique.name()));
    }
    let hard_steps = path.steps().len() - usize::from(last.technique.is_single());
    if hard_steps > 1 {
        second.push(first_of(language, Count(hard_steps)));
    }
    let asked = lead_up.is_empty();
    let third = Reveal {
        steps: lead_up,
        text: vec![last_question(language, last, end, asked)],
    };
    let Candidate { cell, digit } = path.digit();
    let placed = single_role(last).text(format_args!("{cell} = {digit}"));
    let text = match finale.pop_if(|turn| turn.step.technique.is_single()) {
        Some(turn) => Sentence::join([placed, single_reason(language, last, &turn)], ". "),
        None => write_in(language, placed),
    };
    let fourth = Reveal {
        steps: finale,
        text: vec![text],
    };
    let nudge = vec![Sentence::join(nudge, " ")];
    vec![nudge.into(), second.into(), third, fourth]
}

/// How the player is doing.
fn standing(language: Language, hint: &Hint, single_open: bool) -> Sentence {
    let right = match (hint.has_digits, hint.has_marks) {
        (false, false) if single_open => return Sentence::default(),
        (false, false) => return no_single(language),
        (true, false) => digits_right(language),
        (false, true) => marks_right(language),
        (true, true) => both_right(language),
    };
    match single_open {
        true => single_waits(language, right),
        false => none_missed(language, right),
    }
}

pub fn look(language: Language, focus: Focus, grid: &Grid) -> Sentence {
    match (focus.house(grid), focus) {
        (Some(house), _) => look_at(language, Region(house, grid.layout())),
        (None, Focus::Digit(digit, _)) => look_at_digit(language, digit),
        (None, _) => look_everywhere(language),
    }
}

pub fn question(language: Language, focus: Focus, technique: Technique) -> Sentence {
    match focus {
        Focus::Gap(_) => one_gap(language),
        Focus::Cells(_) if technique.is_single() => one_cell(language),
        Focus::Cells(cells) => which_digits(language, And(cells)),
        Focus::Places(house, digits) if digits.several() => where_all(language, And(digits), house),
        Focus::Places(house, digits) => {
            where_one(language, And(digits), Units(HouseSet::of(house)))
        }
        Focus::Digit(digit, houses) => where_one(language, And(DigitSet::of(digit)), Units(houses)),
        Focus::Everywhere => how_many(language),
    }
}

/// Leads up to the step that names the digit. If it is the first, its question has been asked.
pub fn last_question(language: Language, last: &Step, grid: &Grid, asked: bool) -> Sentence {
    match &last.proof {
        Proof::Single { only, within } => match *within {
            Constraint::Cell(cell) if asked => which_digit(language, cell),
            Constraint::Cell(cell) => now_which(language, cell),
            Constraint::House(house, _) if asked => cross_out(language, *only, house, grid),
            Constraint::House(house, digit) => now_where(language, digit, house),
        },
        Proof::Cases(Cases::Refutation { branch, .. }) => {
            suppose(language, branch.suppose.digit, branch.suppose.cell)
        }
        Proof::Deadly(_) if last.technique == Technique::BugPlusOne => grave(language),
        Proof::Deadly(deadly) => swap(
            language,
            And(deadly.pattern.cells()),
            And(deadly.pattern.digits()),
        ),
        _ if asked => follow_both(language),
        _ => {
            let question = question(language, Focus::of(last, grid), last.technique);
            Sentence::join([question, follow_both(language)], " ")
        }
    }
}

/// Names the houses that keep `only`'s digit from the other gaps of `house`.
fn cross_out(language: Language, only: Candidate, house: House, grid: &Grid) -> Sentence {
    let Some(taken) = blocking_houses(only, house, grid) else {
        return marked_once(language, only.digit);
    };
    let phrase = if taken.several() { have_it } else { has_it };
    phrase(language, Units(taken), only.digit).capitalized()
}

phrases! {
    fn no_single() {
        en: "No single is open.",
        de: "Es gibt hier keinen Einer.",
    }
    fn digits_right() {
        en: "All your digits are right",
        de: "Alle deine Ziffern stimmen",
    }
    fn marks_right() {
        en: "All your pencil marks are sound",
        de: "Alle deine Kandidaten stimmen",
    }
    fn both_right() {
        en: "All your digits and pencil marks are right",
        de: "Alle deine Ziffern und Kandidaten stimmen",
    }
    fn single_waits(right: Sentence) {
        en: "{right}, and a single is open.",
        de: "{right}, und es gibt noch einen Einer.",
    }
    fn none_missed(right: Sentence) {
        en: "{right}, and you have missed no single.",
        de: "{right}, und du hast keinen Einer übersehen.",
    }
    fn look_at(region: Region) {
        en: "Look at {region}.",
        de: "Sieh dir {region} an.",
    }
    fn look_at_digit(digit: Digit) {
        en: "Look at the {digit}s.",
        de: "Sieh dir die Ziffer {digit} an.",
    }
    fn look_everywhere() {
        en: "Pencil in every empty cell.",
        de: "Notiere die Kandidaten aller freien Felder.",
    }
    fn one_gap() {
        en: "Only one cell is empty there.",
        de: "Dort ist nur noch ein Feld frei.",
    }
    fn one_cell() {
        en: "One cell there has only one digit left.",
        de: "In ein Feld passt dort nur noch eine Ziffer.",
    }
    fn which_digits(cells: And<CellSet>) {
        en: "Which digits fit {cells}?",
        de: "Welche Ziffern passen in {cells}?",
    }
    fn where_all(digits: And<DigitSet>, house: House) {
        en: "Where can {digits} go in {house}?",
        de: "Wohin passen {digits} in {house}?",
    }
    fn where_one(digit: And<DigitSet>, houses: Units) {
        en: "Where can the {digit} go in {houses}?",
        de: "Wohin passt die {digit} in {houses}?",
    }
    fn how_many() {
        en: "Which cell has more than two candidates?",
        de: "Welches Feld hat mehr als zwei Kandidaten?",
    }
    fn pattern(technique: Technique, name: &str) {
        en: "The technique: {technique} (sudoku techniques {name}).",
        de: "Die Technik: {technique} (sudoku techniques {name}).",
    }
    fn first_of(count: Count) {
        en: "That is the first of {count} steps to the next digit.",
        de: "Das ist der erste von {count} Schritten bis zur nächsten Ziffer.",
    }
    fn which_digit(cell: Cell) {
        en: "Which digit still fits {cell}?",
        de: "Welche Ziffer passt noch in {cell}?",
    }
    fn now_which(cell: Cell) {
        en: "Now which digit is left for {cell}?",
        de: "Welche Ziffer bleibt jetzt für {cell}?",
    }
    fn now_where(digit: Digit, house: House) {
        en: "Now where can the {digit} go in {house}?",
        de: "Wohin passt jetzt die {digit} in {house}?",
    }
    fn suppose(digit: Digit, cell: Cell) {
        en: "Try {digit} in {cell} and follow what it forces. Does it work out?",
        de: "Probiere die {digit} in {cell} und verfolge, was sie erzwingt. Geht das auf?",
    }
    fn swap(cells: And<CellSet>, digits: And<DigitSet>) {
        en: "If {cells} held only {digits}, those could swap places for a second solution. What is the way out?",
        de: "Stünden in {cells} nur {digits}, ließen sie sich zu einer zweiten Lösung vertauschen. Was ist der Ausweg?",
    }
    fn grave() {
        en: "Just one cell has more than two candidates. Which of them appears three times in its row?",
        de: "Nur ein Feld hat mehr als zwei Kandidaten. Welcher davon kommt in seiner Zeile dreimal vor?",
    }
    fn follow_both() {
        en: "Take each possibility in turn and follow what it forces. What do they agree on?",
        de: "Verfolge für jede Möglichkeit, was sie erzwingt. Worin stimmen sie überein?",
    }
    fn marked_once(digit: Digit) {
        en: "Your pencil marks have the {digit} just once there.",
        de: "Unter deinen Kandidaten kommt die {digit} dort nur einmal vor.",
    }
    fn has_it(house: Units, digit: Digit) {
        en: "{house} already has its {digit}. Which cell does that leave?",
        de: "{house} hat die {digit} schon. Welches Feld bleibt übrig?",
    }
    fn have_it(houses: Units, digit: Digit) {
        en: "{houses} already have their {digit}. Which cell does that leave?",
        de: "{houses} haben die {digit} schon. Welches Feld bleibt übrig?",
    }
    fn write_in(placed: Sentence) {
        en: "Write in {placed}.",
        de: "Trage {placed} ein.",
    }
}
