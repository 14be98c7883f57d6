//! The task of a drill, and what an answer is told.

use super::game::{no_candidate, repeats};
use crate::board::{Candidate, Cell, Digit};
use crate::explain::{Language, Role, Sentence, Tagged, phrases, technique_name};
use crate::logic::step::{Step, Technique};
use crate::tutor::action::Action;
use crate::tutor::game::{Answer, Drill, Miss};
use crate::tutor::view::Voice;

pub fn task(language: Language, step: &Step) -> [Sentence; 2] {
    use Technique::*;
    let name = Tagged(Role::Pattern, step.technique);
    let english = technique_name(Language::English, step.technique);
    let there_is = match step.technique {
        Pointing | Claiming | Leftovers | SimpleColouring | MultiColouring | PatternOverlay => {
            applies(language, name).capitalized()
        }
        LastInCage | CageCombinations | CageClaiming => to_find(language, name),
        _ if english.starts_with(['a', 'A', 'e', 'E', 'i', 'X']) => there_is_an(language, name),
        _ => there_is_a(language, name),
    };
    match step.effects.place {
        Some(_) => [there_is, write_it(language)],
        None => [there_is, strike_one(language)],
    }
}

pub fn miss(voice: Voice, drill: &Drill, answer: Answer, miss: Miss) -> Sentence {
    let (language, technique, tried) = (voice.language, drill.technique(), answer.candidate());
    let Candidate { cell, digit } = tried;
    match (miss, answer) {
        (Miss::Filled, _) => is_filled(language, cell),
        (Miss::NotOpen, _) => no_candidate(language, cell, digit),
        (Miss::Repeats(peer), _) => repeats(language, drill.grid.layout(), tried, peer),
        (Miss::MustPlace, _) => voice.naming(Action::ToggleStriking, must_place),
        (Miss::PartOfPattern, _) => part_of_pattern(language, cell, digit),
        (Miss::OtherDigit, _) => other_digit(language, cell, digit, technique),
        (Miss::False, Answer::Strike(_)) => struck_the_truth(language, cell, digit),
        (Miss::False, Answer::Place(_)) => wrong_digit(language, cell, digit),
        (Miss::NotShown, Answer::Strike(_)) => strike_not_shown(language, cell, digit, technique),
        (Miss::NotShown, Answer::Place(_)) => digit_not_shown(language, cell, digit, technique),
    }
}

/// For an answer that agrees with the solution, but follows from no technique that is known.
pub fn true_but_unshown(language: Language, answer: Answer) -> Sentence {
    match answer {
        Answer::Strike(struck) => strike_needs_more(language, struck.cell, struck.digit),
        Answer::Place(placed) => digit_needs_more(language, placed.cell, placed.digit),
    }
}

phrases! {
    pub fn out_of(done: usize, all: usize) {
        en: "{done} of {all}",
        de: "{done} von {all}",
    }
    pub fn title(number: usize) {
        en: "Drill {number}",
        de: "Übung {number}",
    }
    pub fn score(found: usize) {
        en: "{found} found",
        de: "{found} gefunden",
    }
    fn there_is_a(name: Tagged<Technique>) {
        en: "There is a {name} here.",
        de: "Hier ist zu finden: {name}.",
    }
    fn there_is_an(name: Tagged<Technique>) {
        en: "There is an {name} here.",
        de: "Hier ist zu finden: {name}.",
    }
    fn applies(name: Tagged<Technique>) {
        en: "{name} works here.",
        de: "Hier ist zu finden: {name}.",
    }
    fn to_find(name: Tagged<Technique>) {
        en: "To find here: {name}.",
        de: "Hier ist zu finden: {name}.",
    }
    fn write_it() {
        en: "Write the digit that it proves: go to its cell and type it.",
        de: "Setze die Ziffer, die daraus folgt: Geh auf ihr Feld und tippe sie.",
    }
    fn strike_one() {
        en: "Strike a candidate that it rules out: go to its cell and type it.",
        de: "Streiche einen Kandidaten, der dadurch entfällt: Geh auf sein Feld und tippe ihn.",
    }
    pub fn striking() {
        en: "STRIKING candidates",
        de: "Kandidaten STREICHEN",
    }
    pub fn searching() {
        en: "Looking for a position ...",
        de: "Eine Stellung wird gesucht ...",
    }
    pub fn right() {
        en: "Right!",
        de: "Richtig!",
    }
    pub fn next_position() {
        en: "the next position",
        de: "nächste Stellung",
    }
    fn must_place(switch_mode: Sentence) {
        en: "This technique strikes nothing: it gives a digit. Switch with {switch_mode}, and write it.",
        de: "Diese Technik streicht nichts, sie liefert eine Ziffer. Schalte mit {switch_mode} um und setze sie.",
    }
    fn part_of_pattern(cell: Cell, digit: Digit) {
        en: "Close: the {digit} in {cell} is part of the pattern. Strike what the pattern rules out.",
        de: "Fast: Die {digit} in {cell} gehört zum Muster. Streiche, was durch das Muster entfällt.",
    }
    fn other_digit(cell: Cell, digit: Digit, technique: Technique) {
        en: "{cell} is indeed not {digit}, but this technique ({technique}) rules out no {digit} here. Try another digit.",
        de: "Die {digit} gehört zwar nicht in {cell}, aber diese Technik ({technique}) streicht hier keine {digit}. Versuche eine andere Ziffer.",
    }
    fn struck_the_truth(cell: Cell, digit: Digit) {
        en: "No: {cell} is {digit} in the solution, so nothing can rule that out.",
        de: "Nein: In der Lösung steht die {digit} in {cell}, sie kann also nicht entfallen.",
    }
    fn wrong_digit(cell: Cell, digit: Digit) {
        en: "No: with {digit} in {cell}, the puzzle has no solution.",
        de: "Nein: Mit der {digit} in {cell} hat das Rätsel keine Lösung.",
    }
    fn strike_not_shown(cell: Cell, digit: Digit, technique: Technique) {
        en: "{cell} is indeed not {digit}, but this technique ({technique}) does not show it. It rules out a {digit} elsewhere.",
        de: "Die {digit} gehört zwar nicht in {cell}, aber diese Technik ({technique}) zeigt das nicht. Sie streicht eine {digit} an anderer Stelle.",
    }
    fn digit_not_shown(cell: Cell, digit: Digit, technique: Technique) {
        en: "{cell} is indeed {digit}, but this technique ({technique}) does not show it.",
        de: "Die {digit} gehört zwar in {cell}, aber diese Technik ({technique}) zeigt das nicht.",
    }
    pub fn is_filled(cell: Cell) {
        en: "{cell} is filled already.",
        de: "{cell} ist schon gefüllt.",
    }
    pub fn the_answer() {
        en: "The answer (not counted)",
        de: "Die Antwort (zählt nicht)",
    }
    pub fn test_rules() {
        en: "This is a test: one wrong answer ends it.",
        de: "Das ist ein Test: Eine falsche Antwort beendet ihn.",
    }
    pub fn no_hints(skip: Sentence) {
        en: "There are no hints here. {skip} shows the answer.",
        de: "Hier gibt es keine Tipps. {skip} zeigt die Antwort.",
    }
    pub fn find_any_digit() {
        en: "Find a digit that follows from what you have learnt, and write it.",
        de: "Finde eine Ziffer, die aus dem Gelernten folgt, und setze sie.",
    }
    pub fn find_any_step(switch_mode: Sentence) {
        en: "Find a step with any technique that you have learnt. Strike a candidate that it rules out, or write a digit that it proves; {switch_mode} switches between the two.",
        de: "Finde einen Schritt mit irgendeiner Technik, die du gelernt hast. Streiche einen Kandidaten, der dadurch entfällt, oder setze eine Ziffer, die daraus folgt; {switch_mode} schaltet um.",
    }
    fn strike_needs_more(cell: Cell, digit: Digit) {
        en: "{cell} is indeed not {digit}, but no step that you have learnt strikes it here.",
        de: "Die {digit} gehört zwar nicht in {cell}, aber kein Schritt, den du gelernt hast, streicht sie hier.",
    }
    fn digit_needs_more(cell: Cell, digit: Digit) {
        en: "{cell} is indeed {digit}, but no one step that you have learnt shows it.",
        de: "Die {digit} gehört zwar in {cell}, aber kein einzelner Schritt, den du gelernt hast, zeigt das.",
    }
}
