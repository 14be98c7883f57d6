//! The course: its chapters and lessons, and how far the learner has come.

use chrono::NaiveDate;

use crate::explain::{Language, Role, Sentence, lessons, phrases};
use crate::tutor::course::{Basic, Chapter, Progress, Stage, State, Topic};

pub fn chapter(language: Language, chapter: Chapter) -> Sentence {
    let (english, german) = match chapter {
        Chapter::FirstSteps => ("First steps", "Erste Schritte"),
        Chapter::LockedDigits => (
            "Where boxes and lines meet",
            "Wo Blöcke und Linien sich treffen",
        ),
        Chapter::Subsets => ("Pairs and triples", "Paare und Tripel"),
        Chapter::Fish => ("Fish and quads", "Fische und Quadrupel"),
        Chapter::OneDigit => ("Patterns of one digit", "Muster einer Ziffer"),
        Chapter::Wings => ("Wings", "Wings"),
        Chapter::Uniqueness => ("Only one solution", "Nur eine Lösung"),
        Chapter::Fins => (
            "Fins, remote pairs and big fish",
            "Flossen, entfernte Paare und große Fische",
        ),
        Chapter::Chains => ("Colours and chains", "Farben und Ketten"),
        Chapter::AlmostLocked => ("Almost locked sets", "Fast geschlossene Mengen"),
        Chapter::LastResorts => ("Last resorts", "Letzte Mittel"),
        Chapter::Killer => ("If you like: killer", "Wenn du magst: Killer"),
        Chapter::Jigsaw => ("If you like: jigsaw", "Wenn du magst: unregelmäßige Blöcke"),
    };
    Role::Plain.text(language.pick(english, german))
}

pub fn title(language: Language, topic: Topic) -> Sentence {
    let (english, german) = match topic {
        Topic::Technique(technique) => return Sentence::of(language, technique).capitalized(),
        Topic::Basic(Basic::Rules) => ("The rules", "Die Regeln"),
        Topic::Basic(Basic::PencilMarks) => ("Pencil marks", "Kandidaten und Notizen"),
        Topic::Basic(Basic::EitherOr) => ("Either-ors", "Entweder-oder"),
        Topic::Basic(Basic::Sees) => ("What a cell sees", "Was ein Feld sieht"),
        Topic::Basic(Basic::Cages) => ("Cages", "Käfige"),
    };
    Role::Plain.text(language.pick(english, german))
}

pub fn gist(language: Language, topic: Topic) -> Sentence {
    match topic {
        Topic::Technique(technique) => lessons::lesson(language, technique).gist,
        Topic::Basic(Basic::Rules) => rules_gist(language),
        Topic::Basic(Basic::PencilMarks) => pencil_marks_gist(language),
        Topic::Basic(Basic::EitherOr) => either_or_gist(language),
        Topic::Basic(Basic::Sees) => sees_gist(language),
        Topic::Basic(Basic::Cages) => cages_gist(language),
    }
}

pub fn test_title(language: Language, topic: Topic) -> Sentence {
    test_on(language, title(language, topic))
}

/// Such as "learning: 1 of 3 drills".
pub fn standing(
    language: Language,
    topic: Topic,
    progress: &Progress,
    today: NaiveDate,
) -> Sentence {
    match (progress.state(topic), progress.stage(topic)) {
        (State::New, _) => new(language).in_role(Role::Faint),
        (State::Learning, Stage::Drills(solved)) => {
            at_drills(language, solved, topic.drills()).in_role(Role::Pattern)
        }
        (State::Learning, _) => at_the_puzzle(language).in_role(Role::Pattern),
        (State::Known, _) => match progress.due(topic) {
            Some(due) => known_until(language, when(language, due, today)),
            None => known(language),
        }
        .in_role(Role::OnlyInBox),
    }
}

/// What is said at the end of a lesson.
pub fn learnt(language: Language, topic: Topic, progress: &Progress, today: NaiveDate) -> Sentence {
    let review = (progress.due(topic)).map(|due| comes_back(language, when(language, due, today)));
    Sentence::join(
        [done(language, title(language, topic))]
            .into_iter()
            .chain(review),
        " ",
    )
}

fn when(language: Language, due: NaiveDate, now: NaiveDate) -> Sentence {
    match u64::try_from((due - now).num_days()) {
        Err(_) | Ok(0) => today(language),
        Ok(1) => tomorrow(language),
        Ok(days) => in_days(language, days),
    }
}

pub fn how_many_due(language: Language, count: usize) -> Sentence {
    match count {
        0 => none_due(language).in_role(Role::Faint),
        _ => some_due(language, count).in_role(Role::Pattern),
    }
}

phrases! {
    pub fn course() {
        en: "The course",
        de: "Der Kurs",
    }
    pub fn tally(known: usize, lessons: usize) {
        en: "{known} of {lessons} lessons known",
        de: "{known} von {lessons} Lektionen gelernt",
    }
    pub fn next_lesson(title: Sentence) {
        en: "Next: {title}.",
        de: "Als Nächstes: {title}.",
    }
    pub fn due_for_review(count: usize) {
        en: "Due for review: {count}.",
        de: "Zu wiederholen: {count}.",
    }
    pub fn next_up() {
        en: "Next",
        de: "Als Nächstes",
    }
    pub fn review() {
        en: "Review",
        de: "Wiederholung",
    }
    pub fn review_gist() {
        en: "What you have learnt, mixed, and without the names",
        de: "Was du gelernt hast, gemischt und ohne die Namen",
    }
    fn rules_gist() {
        en: "What a solution is, and what cells and units are called",
        de: "Was eine Lösung ist und wie Felder und Gebiete heißen",
    }
    fn pencil_marks_gist() {
        en: "Candidates are all that fits a cell; a note is only a reminder",
        de: "Kandidaten sind alles, was in ein Feld passt; eine Notiz ist nur ein Merker",
    }
    fn either_or_gist() {
        en: "Two digits for a cell, or two places for a digit",
        de: "Zwei Ziffern für ein Feld oder zwei Plätze für eine Ziffer",
    }
    fn sees_gist() {
        en: "Which cells a digit reaches, and which are reached by two",
        de: "Welche Felder eine Ziffer erreicht und welche von zweien erreicht werden",
    }
    fn cages_gist() {
        en: "The rules of a killer, and the digits that make a sum",
        de: "Die Regeln des Killers und die Ziffern, die eine Summe ergeben",
    }
    fn test_on(title: Sentence) {
        en: "Test: {title}",
        de: "Test: {title}",
    }
    fn new() {
        en: "new",
        de: "neu",
    }
    fn at_drills(solved: usize, drills: usize) {
        en: "learning: {solved} of {drills} drills",
        de: "begonnen: {solved} von {drills} Übungen",
    }
    fn at_the_puzzle() {
        en: "learning: the whole puzzle",
        de: "begonnen: das ganze Rätsel",
    }
    fn known() {
        en: "known",
        de: "gelernt",
    }
    fn known_until(when: Sentence) {
        en: "known, review {when}",
        de: "gelernt, wieder {when}",
    }
    fn today() {
        en: "today",
        de: "heute",
    }
    fn tomorrow() {
        en: "tomorrow",
        de: "morgen",
    }
    fn in_days(days: u64) {
        en: "in {days} days",
        de: "in {days} Tagen",
    }
    fn done(title: Sentence) {
        en: "Learnt: {title}.",
        de: "Gelernt: {title}.",
    }
    fn comes_back(when: Sentence) {
        en: "It comes back for review {when}.",
        de: "Die Wiederholung folgt {when}.",
    }
    fn none_due() {
        en: "nothing is due",
        de: "nichts ist fällig",
    }
    fn some_due(count: usize) {
        en: "{count} due",
        de: "{count} fällig",
    }
    pub fn nothing_to_review() {
        en: "There is nothing to review until you know a technique.",
        de: "Zu wiederholen gibt es erst etwas, wenn du eine Technik gelernt hast.",
    }
    pub fn reviewed(found: usize, posed: usize) {
        en: "The review is over: you found {found} of {posed}.",
        de: "Die Wiederholung ist vorbei: Du hast {found} von {posed} gefunden.",
    }
    pub fn your_turn() {
        en: "now you try",
        de: "Jetzt bist du dran",
    }
    pub fn to_the_puzzle() {
        en: "a whole puzzle",
        de: "ein ganzes Rätsel",
    }
    pub fn to_another_puzzle() {
        en: "another puzzle",
        de: "noch ein Rätsel",
    }
    pub fn once_more() {
        en: "This time the tutor showed you the way. Find it yourself in another puzzle, and the lesson is yours.",
        de: "Diesmal hat dir der Tutor den Weg gezeigt. Finde ihn in einem neuen Rätsel selbst, dann ist die Lektion geschafft.",
    }
    pub fn to_the_lesson() {
        en: "to the lesson",
        de: "zur Lektion",
    }
    pub fn to_the_course() {
        en: "on with the course",
        de: "weiter im Kurs",
    }
    pub fn whole_puzzle(close: Sentence) {
        en: "Solve this puzzle to finish the lesson. It needs what you have just learnt. If you leave with {close}, it waits for you.",
        de: "Löse dieses Rätsel, um die Lektion abzuschließen. Es braucht, was du eben gelernt hast. Gehst du mit {close}, wartet es auf dich.",
    }
}
