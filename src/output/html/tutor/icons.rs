//! Line drawings for the buttons, on a square of 24.

use maud::{Markup, Render, html};

use crate::tutor::{Action, Page};

#[derive(Clone, Copy)]
pub enum Icon {
    Again,
    Back,
    Backspace,
    Bin,
    Book,
    Bulb,
    Cage,
    Camera,
    Clock,
    Close,
    Diagonals,
    Drop,
    Eraser,
    Export,
    File,
    Globe,
    Grid,
    Jigsaw,
    Lens,
    Link,
    Marks,
    More,
    Next,
    Paste,
    Pencil,
    Play,
    Printer,
    Redo,
    Rewind,
    Skip,
    Square,
    Steps,
    Strike,
    Target,
    Tick,
    Undo,
}

impl Icon {
    pub fn of(action: &Action) -> Option<Self> {
        Some(match action {
            Action::Close => Self::Close,
            Action::Undo => Self::Undo,
            Action::Redo => Self::Redo,
            Action::Erase | Action::ClearColours => Self::Eraser,
            Action::TakeBack => Self::Backspace,
            Action::Blank => Self::Square,
            Action::ToggleNotes | Action::TypeIn => Self::Pencil,
            Action::ToggleCandidates | Action::FillMarks => Self::Marks,
            Action::ToggleColours | Action::ColourCell => Self::Drop,
            Action::ToggleStriking => Self::Strike,
            Action::Hint => Self::Bulb,
            Action::Lesson | Action::Learn => Self::Book,
            Action::Drill | Action::Open(Page::Techniques) => Self::Target,
            Action::Check | Action::TestOut => Self::Tick,
            Action::GoBack => Self::Rewind,
            Action::Explain => Self::Steps,
            Action::Highlight => Self::Lens,
            Action::ToggleClock | Action::Open(Page::BestTimes) => Self::Clock,
            Action::Restart => Self::Again,
            Action::PreviousStep => Self::Back,
            Action::NextDoubt => Self::Next,
            Action::NextHardStep | Action::Skip => Self::Skip,
            Action::ToggleCages => Self::Cage,
            Action::ToggleBoxes | Action::Open(Page::Grids) => Self::Jigsaw,
            Action::ToggleDiagonals => Self::Diagonals,
            Action::ToggleWindows | Action::NextSize => Self::Grid,
            Action::Confirm | Action::Resume(_) => Self::Play,
            Action::Open(Page::SavedGames) => Self::File,
            Action::Delete(_) => Self::Bin,
            _ => return None,
        })
    }

    fn path(self) -> &'static str {
        match self {
            Self::Again => "M4 4v5h5M5 9a8 8 0 1 1-.5 5",
            Self::Back => "M15 5l-7 7 7 7",
            Self::Backspace => "M9 6h11v12H9l-6-6zM12 10l4 4M16 10l-4 4",
            Self::Bin => "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
            Self::Book => "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zv14",
            Self::Bulb => "M9 17v-2a6 6 0 1 1 6 0v2zM10 21h4",
            Self::Cage => "M4 8V4h4M11 4h2M16 4h4v4M20 11v2M20 16v4h-4M13 20h-2M8 20H4v-4M4 13v-2",
            Self::Camera => "M3 8h4l2-3h6l2 3h4v11H3zM12 9.5a3.5 3.5 0 1 0 .01 0z",
            Self::Clock => "M12 3a9 9 0 1 0 .01 0zM12 7v5l3 3",
            Self::Close => "M6 6l12 12M18 6L6 18",
            Self::Diagonals => "M4 4h16v16H4zl16 16M20 4L4 20",
            Self::Drop => "M12 3c4 5 6 8 6 11a6 6 0 0 1-12 0c0-3 2-6 6-11z",
            Self::Eraser => "M9 19l-5-5L14 4l7 7-8 8zM8 10l7 7M13 19h7",
            Self::Export => "M12 4v11M7 10l5 5 5-5M5 20h14",
            Self::File => "M3 5h7l2 3h9v11H3z",
            Self::Globe => "M12 3a9 9 0 1 0 .01 0zM3 12h18M12 3c5 5 5 13 0 18-5-5-5-13 0-18z",
            Self::Grid => "M4 4h16v16H4zM12 4v16M4 12h16",
            Self::Jigsaw => "M4 4h16v16H4zM4 14h6V9h5V4M10 14h5v6",
            Self::Lens => "M10 4a6 6 0 1 0 .01 0zM15 15l5 5",
            Self::Link => "M9 15l6-6M11 7l2-2a4 4 0 0 1 6 6l-2 2M13 17l-2 2a4 4 0 0 1-6-6l2-2",
            Self::Marks => {
                "M4 4h16v16H4zM8 8h.01M12 8h.01M16 8h.01M8 12h.01M12 12h.01M16 12h.01M8 16h.01M12 16h.01M16 16h.01"
            }
            Self::More => "M4 7h16M4 12h16M4 17h16",
            Self::Next => "M9 5l7 7-7 7",
            Self::Paste => "M9 5H5v16h14V5h-4M9 3h6v4H9z",
            Self::Pencil => "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
            Self::Play => "M8 5l11 7-11 7z",
            Self::Printer => "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
            Self::Redo => "M16 5l4 4-4 4M20 9H10a5 5 0 0 0 0 10h4",
            Self::Rewind => "M5 5v14M19 5l-9 7 9 7z",
            Self::Skip => "M6 6l6 6-6 6M13 6l6 6-6 6",
            Self::Square => "M5 5h14v14H5z",
            Self::Steps => "M3 19h6v-5h6V9h6V4",
            Self::Strike => "M4 4h16v16H4zM9 9l6 6M15 9l-6 6",
            Self::Target => "M12 3a9 9 0 1 0 .01 0zM12 8a4 4 0 1 0 .01 0z",
            Self::Tick => "M4 13l5 5L20 7",
            Self::Undo => "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
        }
    }
}

impl Render for Icon {
    fn render(&self) -> Markup {
        html! { svg.icon viewBox="0 0 24 24" aria-hidden="true" { path d=(self.path()) {} } }
    }
}
