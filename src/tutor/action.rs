//! What a player can do, whether by key, click or touch.

use serde::{Deserialize, Serialize};

use super::course::Topic;
use super::menu::{Level, Page};
use crate::board::{Cell, Digit, Layout};
use crate::logic::step::Technique;

/// A screen ignores the actions that mean nothing on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    // Everywhere.
    /// Moves the cursor of a grid or of a menu.
    Move(Direction),
    /// Does what the screen is waiting for: takes the chosen line of a menu, confirms a doubtful
    /// cell, starts a typed puzzle, makes a hint's move, or goes on after a drill or a game.
    Confirm,
    /// Gives up waiting, and closes what was opened last.
    Close,
    /// Takes the notice away, as every action does, and nothing else.
    Dismiss,
    Quit,

    // On a grid. Digits go to the selected cell.
    Select(Cell),
    /// A drag begins in this cell.
    Grab(Cell),
    /// The drag reaches this cell. A game adds it to those selected, a cage or a box takes it in.
    Extend(Cell),
    /// The same for the cursor's neighbour.
    Stretch(Direction),
    Write(Digit),
    /// Pencils a candidate in, or takes it out.
    Mark(Digit),
    /// The same where the cell has candidates, and else for a note.
    Note(Digit),
    Erase,
    /// Highlights each digit in turn, and then none.
    Highlight,
    /// The first level of a hint, or the next.
    Hint,
    /// Opens the lesson on the technique of a hint or a drill.
    Lesson,

    // In a game.
    /// Switches [`Mode::Note`] on or off.
    ToggleNotes,
    /// Switches [`Mode::Mark`] on or off.
    ToggleCandidates,
    /// Switches [`Mode::Colour`] on or off.
    ToggleColours,
    /// Gives a candidate or a note its next colour.
    Colour(Digit),
    /// Gives the cell its next colour.
    ColourCell,
    ClearColours,
    FillMarks,
    Undo,
    Redo,
    Restart,
    Check,
    /// Goes to the last position without a mistake.
    GoBack,
    /// Opens the replay of the rest of the solution.
    Explain,
    ToggleClock,
    /// After the game, drills the technique that took the most hints.
    Drill,

    // In a replay. The first two also turn the pages of a lesson.
    NextStep,
    PreviousStep,
    NextHardStep,
    PreviousHardStep,

    // In a drill.
    /// Switches [`Mode::Strike`] on or off.
    ToggleStriking,
    Strike(Digit),
    Skip,

    // While a puzzle is typed in.
    /// Leaves the cell empty and runs on.
    Blank,
    /// Goes back a cell and empties it.
    TakeBack,
    NextDoubt,
    Paste(String),
    /// Changes between a killer's cages and its printed digits.
    ToggleCages,
    /// A figure of a cage's sum, from 0 to 9.
    Figure(u8),
    /// Changes between a jigsaw's boxes and its printed digits.
    ToggleBoxes,
    ToggleDiagonals,
    ToggleWindows,
    /// Gives an empty grid each size in turn.
    NextSize,

    // In the menu.
    /// Puts the cursor on the line with this index.
    Choose(usize),
    /// The unfinished game with this index.
    Resume(usize),
    /// Asks whether the chosen game is to be deleted.
    AskToDelete,
    Delete(usize),
    NewGame(Level),
    TypeIn,
    Open(Page),
    Practise(Technique),
    /// Opens the course.
    Learn,

    // In the course.
    /// Goes on with a lesson where it was left.
    Study(Topic),
    /// Takes the test that stands in for the chosen lesson.
    TestOut,
    Review,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

/// What a keypad's digits do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    Write,
    Note,
    Mark,
    Colour,
    Strike,
}

impl Mode {
    /// What switches between this mode and [`Mode::Write`].
    pub fn toggle(self) -> Option<Action> {
        match self {
            Self::Write => None,
            Self::Note => Some(Action::ToggleNotes),
            Self::Mark => Some(Action::ToggleCandidates),
            Self::Colour => Some(Action::ToggleColours),
            Self::Strike => Some(Action::ToggleStriking),
        }
    }

    pub fn action(self, digit: Digit) -> Action {
        match self {
            Self::Write => Action::Write(digit),
            Self::Note => Action::Note(digit),
            Self::Mark => Action::Mark(digit),
            Self::Colour => Action::Colour(digit),
            Self::Strike => Action::Strike(digit),
        }
    }
}

impl Action {
    /// The same for a screen on which only one cell can be selected.
    pub(super) fn on_one_cell(self) -> Self {
        match self {
            Self::Grab(cell) | Self::Extend(cell) => Self::Select(cell),
            Self::Stretch(direction) => Self::Move(direction),
            other => other,
        }
    }

    /// Whether the cell or digit that it names, if any, is one of `layout`.
    pub(super) fn fits(&self, layout: &Layout) -> bool {
        match *self {
            Self::Select(cell) | Self::Grab(cell) | Self::Extend(cell) => {
                layout.cells().contains(cell)
            }
            Self::Write(digit)
            | Self::Mark(digit)
            | Self::Note(digit)
            | Self::Colour(digit)
            | Self::Strike(digit) => layout.digits().contains(digit),
            Self::Figure(figure) => figure <= 9,
            _ => true,
        }
    }
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The neighbour of `cell`. The edges of the grid wrap round.
    pub(super) fn beside(self, cell: Cell, layout: &Layout) -> Cell {
        let size = layout.size();
        let (down, right) = match self {
            Self::Up => (size - 1, 0),
            Self::Down => (1, 0),
            Self::Left => (0, size - 1),
            Self::Right => (0, 1),
        };
        let (row, column) = (cell.row().position(), cell.column().position());
        Cell::at((row + down) % size, (column + right) % size)
    }
}

/// The next digit to highlight: each in turn, and then none.
pub fn next_highlight(digit: Option<Digit>, layout: &Layout) -> Option<Digit> {
    layout.digits().iter().find(|&next| Some(next) > digit)
}
