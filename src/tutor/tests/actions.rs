//! The tutor without a terminal, as a front end with buttons and one thread would drive it.

use super::{CLASSIC, game, start_of};
use crate::analysis::generate::Shape;
use crate::board::{Cell, Digit};
use crate::explain::{Language, Role, Sentence};
use crate::input;
use crate::logic::step::{Grade, Technique};
use crate::tutor::game::Game;
use crate::tutor::{Action, Controls, Errand, Job, Level, Opening, Session, Start, View, Voice};

struct Buttons;

impl Controls for Buttons {
    fn name(&self, _: Language, action: &Action) -> Sentence {
        Role::Plain.text(format_args!("[{action:?}]"))
    }
}

const VOICE: Voice = Voice {
    language: Language::English,
    controls: &Buttons,
};

fn session(start: Start) -> Session {
    Session::new(start, VOICE, Default::default(), 1, Default::default())
}

fn jobs(session: &mut Session) -> Vec<Job> {
    let job = |errand| match errand {
        Errand::Work(job) => Some(job),
        _ => None,
    };
    session.take_errands().into_iter().filter_map(job).collect()
}

fn step_jobs(session: &mut Session) {
    for mut job in jobs(session) {
        job.step();
        session.receive(job);
    }
}

fn after(session: &mut Session, actions: &[Action]) -> View {
    for action in actions {
        session.act(action.clone());
        while session.is_waiting() {
            step_jobs(session);
        }
    }
    session.view()
}

fn text(view: &View) -> String {
    let lines = view.text.iter().flatten().map(|line| line.text.clone());
    Sentence::join(lines, " ").to_string()
}

fn digit(sign: u8) -> Digit {
    Digit::from_ascii(sign).unwrap()
}

#[test]
fn sentences_name_the_controls_of_the_front_end() {
    let session = &mut session(start_of(CLASSIC));
    assert_eq!(
        text(&session.view()),
        "Stuck? Press [Hint] for a nudge, and again for more."
    );
    let view = after(
        session,
        &[Action::Write(digit(b'7')), Action::Mark(digit(b'2'))],
    );
    assert_eq!(
        view.notice.to_string(),
        "r1c1 holds a digit. Erase it with [Erase] to make notes there."
    );
    let view = after(session, &[Action::Restart]);
    assert_eq!(
        view.notice.to_string(),
        "Back at the start. [Undo] brings your game back."
    );
    let prompt = after(session, &[Action::Hint]).prompt.unwrap();
    assert_eq!(prompt.sentence.to_string(), "Hint 1/4: [Hint] tells more");

    session.open(Start::Menu(Default::default()));
    assert_eq!(
        text(&after(session, &[Action::TypeIn])),
        "Type the printed digits row by row, with [Blank] for any other cell. Or paste the whole \
         puzzle. [Confirm] checks it. Your own digits come after that. \
         A killer? [ToggleCages] is for its cages."
    );
}

#[test]
fn following_the_prompts_finishes_a_game_and_names_no_command() {
    let session = &mut session(start_of(CLASSIC));
    let mut said = String::new();
    for _ in 0..500 {
        let prompt = session.view().prompt;
        let action = prompt.map_or(Action::Hint, |prompt| prompt.action);
        said += &text(&after(session, &[action]));
    }
    assert!(session.game().unwrap().is_solved());
    assert!(said.contains("The technique: X-Wing ([Lesson] opens its lesson)."));
    assert!(!said.contains("sudoku ") && !said.contains("--"));
}

#[test]
fn cells_and_digits_beyond_a_small_grid_are_ignored() {
    let small = input::all(b"1.....2..3.....4").remove(0).puzzle.unwrap();
    let game = Game::new(&small).unwrap();
    let session = &mut session(Start::Game(Box::new(game), Opening::New));
    let actions = [
        Action::Select(Cell::at(0, 1)),
        Action::Select(Cell::at(5, 5)),
        Action::Write(digit(b'2')),
        Action::Write(digit(b'7')),
    ];
    assert!(after(session, &actions).notice.is_empty());
    let game = session.game().unwrap();
    assert_eq!(game.layout().spell(&game.digits()), "12....2..3.....4");
}

#[test]
fn a_search_goes_on_step_by_step_until_it_is_given_up() {
    let session = &mut session(Start::Drill(Technique::Jellyfish));
    for _ in 0..3 {
        step_jobs(session);
        assert!(session.is_waiting());
    }
    assert_eq!(
        session.view().notice.to_string(),
        "Thinking ... [Close] gives up."
    );
    let job = jobs(session).pop().unwrap();
    session.act(Action::Close);
    session.receive(job);
    assert!(!session.is_waiting());
    assert!(matches!(session.take_errands()[..], [Errand::Menu]));
}

#[test]
fn a_new_game_has_the_grade_that_was_chosen() {
    let session = &mut session(Start::Menu(Default::default()));
    after(session, &[Action::NewGame(Level::Graded(Grade::Medium))]);
    let [Errand::Begin(game)] = &session.take_errands()[..] else {
        panic!("no game begins");
    };
    let rating = crate::analysis::rate::rate(&game.grid().unwrap());
    assert_eq!(
        (game.grade, rating.grade()),
        (Some(Grade::Medium), Grade::Medium)
    );
}

#[test]
fn a_grade_that_a_small_grid_lacks_is_refused_without_naming_a_flag() {
    let shape = Shape::new(Some(4), Default::default(), None).unwrap();
    let session = &mut Session::new(
        Start::Menu(Default::default()),
        VOICE,
        shape,
        1,
        Default::default(),
    );
    assert_eq!(
        after(session, &[Action::NewGame(Level::Graded(Grade::Extreme))])
            .notice
            .to_string(),
        "No puzzle on so small a grid is extreme. Choose an easier grade."
    );
}

#[test]
fn a_hint_that_comes_after_a_move_is_dropped() {
    let mut graded = game(CLASSIC);
    graded.grade = Some(Grade::Hard);
    let session = &mut session(Start::Game(Box::new(graded), Opening::New));
    session.act(Action::Hint);
    let mut job = jobs(session).pop().unwrap();
    session.act(Action::Write(digit(b'7')));
    job.step();
    assert!(job.is_done());
    session.receive(job);
    assert_eq!(session.view().prompt, None);
    assert!(!session.is_waiting());
}
