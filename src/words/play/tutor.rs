//! A hint as pages beside the board, one for each level, in the sentences of `hint` and `solve`.
//!
//! `hint` tells all steps up to the next digit. The tutor takes them one at a time.

use crate::board::{CellSet, Digit, Grid, HouseSet};
use crate::diagnose::Mistake;
use crate::hint::{Advice, Focus, Hint, Level};
use crate::step::{Step, Turn};
use crate::words::hints::{self, path};
use crate::words::picture::{PROVED, Picture, RULED_OUT};
use crate::words::story::Scene;
use crate::words::{Language, Line, Paragraph, Sentence, phrases};

/// Some text, and what the board shows meanwhile.
#[derive(Clone, Debug, Default)]
pub struct Page {
    pub text: Vec<Paragraph>,
    /// The cells to draw a line round.
    pub outlined: CellSet,
    pub digit: Option<Digit>,
    pub wrong: CellSet,
    pub picture: Option<Picture>,
    /// Whether the picture can be checked from the digits, without pencil marks.
    pub needs_no_marks: bool,
    /// Whether the picture leaves its conclusion to the player.
    pub awaits_a_move: bool,
}

/// More units than this, all outlined, point at nothing.
const FEW: usize = 4;

pub fn paragraphs(sentences: impl IntoIterator<Item = Sentence>) -> Vec<Paragraph> {
    let said = sentences.into_iter().filter(|text| !text.is_empty());
    said.map(|text| vec![Line::new(0, text)]).collect()
}

pub fn of_hint(language: Language, hint: &Hint) -> Vec<Page> {
    let reveals = hints::reveals(language, hint, Level::Answer).into_iter();
    let said: Vec<_> = reveals.map(|reveal| paragraphs(reveal.text)).collect();
    match &hint.advice {
        Advice::Next(path) => {
            let (grid, step) = &path.steps()[0];
            of_step(language, grid, step, [&said[0], &said[1]])
        }
        Advice::Mistakes(mistakes) => of_mistakes(hint, mistakes, &said),
        Advice::Finished => vec![Page {
            text: said.concat(),
            ..Page::default()
        }],
    }
}

pub fn of_drill(language: Language, grid: &Grid, step: &Step) -> Vec<Page> {
    let focus = Focus::of(step, grid);
    let look = paragraphs([path::look(language, focus, grid)]);
    let question = paragraphs([path::question(language, focus, step.technique)]);
    of_step(language, grid, step, [&look, &question])
}

fn of_mistakes(hint: &Hint, mistakes: &[Mistake], said: &[Vec<Paragraph>]) -> Vec<Page> {
    let cells: CellSet = mistakes.iter().map(|mistake| mistake.right.cell).collect();
    let boxes = cells.iter().map(|cell| hint.layout.block(cell)).collect();
    let page = |(index, level): (usize, Level)| match level {
        Level::Nudge | Level::Question => Page {
            text: said[..=index].concat(),
            outlined: match level {
                Level::Nudge => CellSet::EMPTY,
                _ => hint.layout.cells_of_all(boxes),
            },
            ..Page::default()
        },
        Level::Argument | Level::Answer => Page {
            text: said[2..=index].concat(),
            wrong: cells,
            ..Page::default()
        },
    };
    let levels = Level::ALL.into_iter().take(said.len());
    levels.enumerate().map(page).collect()
}

fn of_step(
    language: Language,
    grid: &Grid,
    step: &Step,
    [nudge, question]: [&[Paragraph]; 2],
) -> Vec<Page> {
    let (focus, layout) = (Focus::of(step, grid), grid.layout());
    let house = focus.house(grid).into_iter().collect();
    let first = Page {
        text: nudge.to_vec(),
        outlined: layout.cells_of_all(house),
        digit: match focus {
            Focus::Digit(digit, _) => Some(digit),
            _ => None,
        },
        ..Page::default()
    };
    let (outlined, digit) = match focus {
        Focus::Digit(digit, houses) => (layout.cells_of_all(houses), Some(digit)),
        Focus::Places(_, digits) => (first.outlined, digits.only()),
        Focus::Cells(cells) if !step.technique.is_single() => (cells, None),
        _ => (first.outlined, None),
    };
    let second = Page {
        text: [nudge, question].concat(),
        outlined,
        digit,
        ..Page::default()
    };
    let turn = Turn::first(grid, step);
    let third = match step.effects.place {
        Some(_) => {
            let last = paragraphs([path::last_question(language, step, grid, true)]);
            Page {
                text: [nudge, question, &last].concat(),
                ..second.clone()
            }
        }
        None => pattern(language, &turn),
    };
    vec![first, second, third, argument(language, &turn, &[])]
}

/// The step's pattern, short of what follows from it.
fn pattern(language: Language, turn: &Turn) -> Page {
    let scene = Scene::new(language, turn, []);
    let mut page = illustrated(turn, &scene);
    let idea = scene.description.idea.with_full_stop();
    // Where there is no recipe for spotting the pattern, its argument leads through it.
    let body = match scene.spot {
        Some(spot) => paragraphs([spot]),
        None => {
            page.text.last_mut().and_then(Vec::pop);
            page.text
        }
    };
    page.awaits_a_move = true;
    let top = vec![Line::new(0, scene.heading), Line::new(0, idea)];
    page.text = [vec![top], body, paragraphs([what_follows(language)])].concat();
    if let Some(picture) = &mut page.picture {
        let is_result = |sign: &str| [RULED_OUT, PROVED].contains(&sign);
        picture.marks.retain(|mark| !is_result(&mark.sign));
        picture.legend.retain(|key| !is_result(&key.sign));
    }
    page
}

/// The step in full. `later` are the steps that it may be needed for.
pub fn argument(language: Language, turn: &Turn, later: &[&Turn]) -> Page {
    let scene = Scene::new(language, turn, []).with_benefit(language, turn, later);
    let page = illustrated(turn, &scene);
    let heading = paragraphs([scene.heading.capitalized()]);
    Page {
        text: [heading, page.text, paragraphs(scene.helps)].concat(),
        ..page
    }
}

fn illustrated(turn: &Turn, scene: &Scene) -> Page {
    let description = &scene.description;
    let whole = || (description.argument.clone(), description.picture.clone());
    let (text, picture) = description.outline.clone().unwrap_or_else(whole);
    let houses = match picture.houses.len() <= FEW && picture.arrows.is_empty() {
        true => picture.houses,
        false => HouseSet::EMPTY,
    };
    Page {
        text,
        outlined: turn.grid.layout().cells_of_all(houses),
        picture: Some(picture),
        needs_no_marks: turn.step.technique.is_single(),
        ..Page::default()
    }
}

phrases! {
    fn what_follows() {
        en: "What does that rule out?",
        de: "Was entfällt dadurch?",
    }
    pub fn enter_writes() {
        en: "Enter writes the digit",
        de: "Enter setzt die Ziffer",
    }
    pub fn enter_strikes() {
        en: "Enter updates your marks",
        de: "Enter streicht Kandidaten",
    }
    pub fn enter_mends() {
        en: "Enter puts it right",
        de: "Enter korrigiert das",
    }
    pub fn marks_updated() {
        en: "Your marks are updated. ? goes on from here.",
        de: "Deine Notizen sind angepasst. ? macht von hier aus weiter.",
    }
    pub fn more(level: usize, levels: usize) {
        en: "Hint {level}/{levels}: ? tells more",
        de: "Tipp {level}/{levels}: ? verrät mehr",
    }
}
