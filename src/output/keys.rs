//! Which key stands for which action, and what the keys are called.

use crate::board::Digit;
use crate::explain::{Language, Role, Sentence, phrases};
use crate::logic::step::Grade;
use crate::tutor::{Action, Activity, Controls, Direction, Level, Mode, Offer, Page};

/// What a terminal or a browser reports, whichever it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Char(char),
    Up,
    Down,
    Left,
    Right,
    /// An arrow with Shift.
    Shifted(Direction),
    Enter,
    Escape,
    Tab,
    Backspace,
    Delete,
    PageUp,
    PageDown,
    /// Ctrl-C.
    Interrupt,
    /// Ctrl-Z.
    Suspend,
    Paste(String),
    /// At a column and line of the window.
    Click(u16, u16),
}

/// What `input` means during `activity`. Scrolling and clicks are the window's.
pub fn action(input: Input, activity: Activity) -> Option<Action> {
    match input {
        Input::Char('q') => return Some(Action::Quit),
        Input::Escape => return Some(Action::Close),
        // Out of habit, at the end of a row.
        Input::Enter
            if let Activity::Typing { has_ended_row } | Activity::Copying { has_ended_row } =
                activity
                && has_ended_row =>
        {
            return None;
        }
        Input::Enter => return Some(Action::Confirm),
        Input::Shifted(direction) => return Some(Action::Stretch(direction)),
        Input::Paste(text) => return Some(Action::Paste(text)),
        _ => {}
    }
    match activity {
        Activity::Choosing => in_menu(&input),
        Activity::ChoosingLesson => in_course(&input),
        Activity::Typing { .. } => match input {
            Input::Tab => Some(Action::NextDoubt),
            Input::Char('c') => Some(Action::ToggleCages),
            Input::Char('x') => Some(Action::ToggleDiagonals),
            Input::Char('w') => Some(Action::ToggleWindows),
            _ => while_boxing(&input),
        },
        Activity::Boxing => while_boxing(&input),
        Activity::Caging => while_caging(&input),
        Activity::Copying { .. } => while_typing(&input).or_else(|| in_game(&input, Mode::Write)),
        Activity::Playing(mode) => in_game(&input, mode),
        Activity::Replaying => in_replay(&input),
        Activity::Reading => in_lesson(&input),
        Activity::Searching => Some(Action::Close),
        Activity::Drilling(mode) => in_drill(&input, mode),
    }
}

fn direction(input: &Input) -> Option<Direction> {
    match input {
        Input::Up | Input::Char('k') => Some(Direction::Up),
        Input::Down | Input::Char('j') => Some(Direction::Down),
        Input::Left | Input::Char('h') => Some(Direction::Left),
        Input::Right | Input::Char('l') => Some(Direction::Right),
        _ => None,
    }
}

fn on_grid(input: &Input, mode: Mode) -> Option<Action> {
    match *input {
        Input::Char(sign @ '1'..='9') => Some(mode.action(Digit::from_ascii(sign as u8)?)),
        _ => direction(input).map(Action::Move),
    }
}

fn in_list(input: &Input) -> Option<Action> {
    match input {
        Input::Tab => Some(Action::Move(Direction::Down)),
        _ => direction(input).map(Action::Move),
    }
}

/// The lines of the menu that have a key.
const SHORTCUTS: [(char, Action); 14] = [
    ('g', Action::Resume(0)),
    ('s', Action::Open(Page::SavedGames)),
    ('b', Action::NewGame(Level::Beginner)),
    ('1', Action::NewGame(Level::Graded(Grade::Easy))),
    ('2', Action::NewGame(Level::Graded(Grade::Medium))),
    ('3', Action::NewGame(Level::Graded(Grade::Hard))),
    ('4', Action::NewGame(Level::Graded(Grade::Expert))),
    ('5', Action::NewGame(Level::Graded(Grade::Extreme))),
    ('o', Action::Open(Page::Grids)),
    ('c', Action::Learn),
    ('p', Action::Open(Page::Techniques)),
    ('t', Action::TypeIn),
    ('e', Action::Open(Page::BestTimes)),
    ('r', Action::Review),
];

/// The key of a line of the menu, if it has one.
pub fn shortcut(action: &Action) -> Option<char> {
    let own = SHORTCUTS.iter().find(|shortcut| shortcut.1 == *action);
    own.map(|shortcut| shortcut.0)
}

fn in_menu(input: &Input) -> Option<Action> {
    let is_pressed = |&(sign, _): &(char, Action)| *input == Input::Char(sign);
    match input {
        Input::Char('d') | Input::Delete => Some(Action::AskToDelete),
        _ if let Some((_, action)) = SHORTCUTS.into_iter().find(is_pressed) => Some(action),
        _ => in_list(input),
    }
}

fn in_course(input: &Input) -> Option<Action> {
    match input {
        Input::Char('t') => Some(Action::TestOut),
        Input::Char('i') => Some(Action::Lesson),
        Input::Char('r') => Some(Action::Review),
        _ => in_list(input),
    }
}

fn while_typing(input: &Input) -> Option<Action> {
    match input {
        Input::Char('0' | '.' | ' ' | '_') => Some(Action::Blank),
        Input::Delete => Some(Action::Erase),
        Input::Backspace => Some(Action::TakeBack),
        _ => on_grid(input, Mode::Write),
    }
}

fn while_boxing(input: &Input) -> Option<Action> {
    match input {
        Input::Char('b') => Some(Action::ToggleBoxes),
        Input::Char('s') => Some(Action::NextSize),
        _ => while_typing(input),
    }
}

fn while_caging(input: &Input) -> Option<Action> {
    match *input {
        Input::Char(sign @ '0'..='9') => Some(Action::Figure(sign as u8 - b'0')),
        Input::Char('c') => Some(Action::ToggleCages),
        Input::Char('.') | Input::Delete => Some(Action::Erase),
        Input::Backspace => Some(Action::TakeBack),
        _ => direction(input).map(Action::Move),
    }
}

fn in_game(input: &Input, mode: Mode) -> Option<Action> {
    match input {
        Input::Char('0' | '.') | Input::Backspace | Input::Delete => Some(Action::Erase),
        Input::Char('n') => Some(Action::ToggleNotes),
        Input::Char('m') => Some(Action::ToggleCandidates),
        Input::Char('a') => Some(Action::FillMarks),
        Input::Char('p') => Some(Action::ToggleColours),
        Input::Char('o') => Some(Action::ColourCell),
        Input::Char('z') => Some(Action::ClearColours),
        Input::Char('b') => Some(Action::GoBack),
        Input::Char('d') => Some(Action::Drill),
        Input::Char('u') => Some(Action::Undo),
        Input::Char('r') => Some(Action::Redo),
        Input::Char('?') => Some(Action::Hint),
        Input::Char('c') => Some(Action::Check),
        Input::Char('i') => Some(Action::Lesson),
        Input::Char('w') => Some(Action::Explain),
        Input::Char('f') => Some(Action::Highlight),
        Input::Char('t') => Some(Action::ToggleClock),
        Input::Char('x') => Some(Action::Restart),
        _ => on_grid(input, mode),
    }
}

fn in_replay(input: &Input) -> Option<Action> {
    match input {
        Input::Char('w' | '?') => Some(Action::NextStep),
        Input::Char('i') => Some(Action::Lesson),
        Input::Backspace => Some(Action::PreviousStep),
        Input::Tab => Some(Action::NextHardStep),
        _ => Some(match direction(input)? {
            Direction::Right => Action::NextStep,
            Direction::Left => Action::PreviousStep,
            Direction::Down => Action::NextHardStep,
            Direction::Up => Action::PreviousHardStep,
        }),
    }
}

fn in_lesson(input: &Input) -> Option<Action> {
    match input {
        Input::Char('i') => Some(Action::Lesson),
        Input::Char('t') => Some(Action::TestOut),
        Input::Backspace => Some(Action::PreviousStep),
        _ => match direction(input)? {
            Direction::Right => Some(Action::NextStep),
            Direction::Left => Some(Action::PreviousStep),
            Direction::Up | Direction::Down => None,
        },
    }
}

fn in_drill(input: &Input, mode: Mode) -> Option<Action> {
    match input {
        Input::Char('n') => Some(Action::ToggleStriking),
        Input::Char('f') => Some(Action::Highlight),
        Input::Char('?') => Some(Action::Hint),
        Input::Char('i') => Some(Action::Lesson),
        Input::Char('s') => Some(Action::Skip),
        _ => on_grid(input, mode),
    }
}

/// Names the keys in the tutor's sentences.
pub struct Keyboard;

impl Controls for Keyboard {
    fn name(&self, language: Language, action: &Action) -> Sentence {
        Role::Plain.text(match action {
            Action::Move(_) | Action::Stretch(_) => return arrows(language),
            Action::NextStep | Action::PreviousStep => return left_right(language),
            Action::TakeBack => return backspace(language),
            Action::Write(_)
            | Action::Mark(_)
            | Action::Note(_)
            | Action::Colour(_)
            | Action::Strike(_) => "1-9",
            Action::Figure(_) => "0-9",
            Action::Erase | Action::Blank => "0",
            Action::Confirm => "Enter",
            Action::Close => "Esc",
            Action::NextHardStep | Action::NextDoubt => "Tab",
            Action::PreviousHardStep => "k",
            Action::Quit => "q",
            Action::ToggleNotes | Action::ToggleStriking => "n",
            Action::ToggleCandidates => "m",
            Action::FillMarks => "a",
            Action::ToggleColours => "p",
            Action::ColourCell => "o",
            Action::ClearColours => "z",
            Action::GoBack | Action::ToggleBoxes => "b",
            Action::Drill | Action::AskToDelete => "d",
            Action::Undo => "u",
            Action::Redo => "r",
            Action::Hint => "?",
            Action::Check | Action::ToggleCages => "c",
            Action::Explain | Action::ToggleWindows => "w",
            Action::Highlight => "f",
            Action::ToggleClock | Action::TestOut => "t",
            Action::Restart | Action::ToggleDiagonals => "x",
            Action::Skip | Action::NextSize => "s",
            Action::Lesson => "i",
            Action::Resume(_)
            | Action::NewGame(_)
            | Action::TypeIn
            | Action::Open(_)
            | Action::Learn
            | Action::Review => {
                return Role::Plain.text(String::from_iter(shortcut(action)));
            }
            Action::Dismiss
            | Action::Select(_)
            | Action::Grab(_)
            | Action::Extend(_)
            | Action::Choose(_)
            | Action::Paste(_)
            | Action::Practise(_)
            | Action::Delete(_)
            | Action::Study(_) => "",
        })
    }

    fn all_names(&self, language: Language, action: &Action) -> Sentence {
        match action {
            Action::Blank => blanks(language),
            _ => self.name(language, action),
        }
    }
}

/// Each offer's label after the name of its key, for the foot of the window.
pub fn labelled(language: Language, offers: &[Offer]) -> Vec<Sentence> {
    // Undo and redo share an entry, so that the keys of a game fit two lines.
    let is_pair =
        |one: &Offer, next: &Offer| one.actions == [Action::Undo] && next.actions == [Action::Redo];
    let has_figures = offers
        .iter()
        .any(|offer| offer.actions[0] == Action::Figure(0));
    let key = |offer: &Offer| match &offer.actions[0] {
        Action::Blank => Role::Plain.text("0 ."),
        Action::Erase if has_figures => Role::Plain.text("."),
        action => Keyboard.name(language, action),
    };
    let entry = |offers: &[Offer]| {
        let keys = Sentence::join(offers.iter().map(key), " ");
        let labels = Sentence::join(offers.iter().map(|offer| offer.label.clone()), ", ");
        Sentence::join(
            [keys.in_role(Role::Strong), labels.in_role(Role::Faint)],
            " ",
        )
    };
    offers.chunk_by(is_pair).map(entry).collect()
}

phrases! {
    fn arrows() {
        en: "arrows",
        de: "Pfeile",
    }
    fn left_right() {
        en: "left/right",
        de: "links/rechts",
    }
    fn backspace() {
        en: "Backspace",
        de: "Rücktaste",
    }
    fn blanks() {
        en: "0, a dot or a space",
        de: "0, Punkt oder Leertaste",
    }
}

#[test]
fn each_key_does_what_it_is_named_for() {
    use Action::*;

    let in_game = [
        Erase,
        ToggleNotes,
        ToggleCandidates,
        FillMarks,
        ToggleColours,
        ColourCell,
        ClearColours,
        GoBack,
        Lesson,
        Drill,
        Undo,
        Redo,
        Hint,
        Check,
        Explain,
        Highlight,
        ToggleClock,
        Restart,
        Confirm,
        Close,
        Quit,
    ];
    let typing = Activity::Typing {
        has_ended_row: false,
    };
    for (activity, actions) in [
        (Activity::Playing(Mode::Write), &in_game[..]),
        (
            Activity::Drilling(Mode::Strike),
            &[ToggleStriking, Highlight, Hint, Lesson, Skip],
        ),
        (
            Activity::Replaying,
            &[NextHardStep, PreviousHardStep, Lesson],
        ),
        (typing, &[Blank, TakeBack, NextDoubt, ToggleCages, Confirm]),
        (
            typing,
            &[ToggleBoxes, ToggleDiagonals, ToggleWindows, NextSize],
        ),
        (Activity::Caging, &[TakeBack, ToggleCages, Confirm, Close]),
        (
            Activity::Choosing,
            &[
                Resume(0),
                NewGame(Level::Beginner),
                TypeIn,
                Open(Page::Grids),
                Learn,
                AskToDelete,
            ],
        ),
        (Activity::ChoosingLesson, &[TestOut, Lesson, Review]),
    ] {
        for named in actions {
            let input = match &*Keyboard.name(Language::English, named).to_string() {
                "Enter" => Input::Enter,
                "Esc" => Input::Escape,
                "Tab" => Input::Tab,
                "Backspace" => Input::Backspace,
                sign => Input::Char(sign.parse().unwrap()),
            };
            assert_eq!(action(input, activity).as_ref(), Some(named));
        }
    }
}
