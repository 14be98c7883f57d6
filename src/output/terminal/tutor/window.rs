//! Fits a view into the window: the board, a panel of text beside it, and the keys below.

use ratatui::layout::Rect;

use crate::board::Digit;
use crate::explain::{Language, Paragraph, Role, Sentence, phrases};
use crate::output::keys;
use crate::output::terminal::screen::{self, Canvas, Geometry};
use crate::output::terminal::{Block, passage};
use crate::tutor::phrases::game;
use crate::tutor::{Action, Choice, View};

/// What the last drawing left: where things are, and how far the text is scrolled.
#[derive(Default)]
pub struct Window {
    geometry: Option<Geometry>,
    /// Once marks have needed more lines the board keeps them while it has any marks, or it would
    /// jump from move to move.
    is_spaced: bool,
    /// What a click does on each line of a menu.
    menu_actions: Vec<Option<Action>>,
    text: Vec<Paragraph>,
    /// The part of the panel that scrolls.
    body: Rect,
    first_line: usize,
    last_first_line: usize,
}

impl Window {
    fn page(&self) -> usize {
        usize::from(self.body.height).saturating_sub(2).max(1)
    }

    pub fn page_down(&mut self) {
        self.first_line = (self.first_line + self.page()).min(self.last_first_line);
    }

    pub fn page_up(&mut self) {
        self.first_line = self.first_line.saturating_sub(self.page());
    }

    /// A page down, or from the end back to the top.
    pub fn read_on(&mut self) {
        if self.first_line == self.last_first_line {
            self.first_line = 0;
        } else {
            self.page_down();
        }
    }

    /// Whether `view` is what was drawn, and some of its text is still below.
    pub fn has_more_of(&self, view: &View) -> bool {
        self.text == view.text && self.first_line < self.last_first_line
    }

    /// What a click does.
    pub fn action_at(&self, x: u16, y: u16) -> Option<Action> {
        if let Some(geometry) = self.geometry {
            return geometry.cell_at(x, y).map(Action::Select);
        }
        if !self.body.contains((x, y).into()) {
            return None;
        }
        let line = self.first_line + usize::from(y - self.body.y);
        self.menu_actions.get(line)?.clone()
    }

    pub fn draw(&mut self, canvas: &mut Canvas, language: Language, view: &View) {
        let window = canvas.buffer.area;
        let width = usize::from(window.width.max(1));
        let keys = keys::labelled(language, &view.offers);
        self.geometry = None;
        let Some(diagram) = &view.diagram else {
            self.is_spaced = false;
            let keys_top = draw_keys(canvas, &keys, window);
            let panel = Rect::new(
                1,
                0,
                window.width.clamp(12, 79) - 2,
                keys_top.saturating_sub(1),
            );
            self.draw_panel(canvas, language, view, Block::default(), panel);
            return;
        };
        let mut geometry = match Geometry::fit(diagram.layout(), window) {
            Ok(geometry) => geometry,
            Err((columns, rows)) => {
                self.body = Rect::ZERO;
                let text = too_small(language, columns.into(), rows.into());
                return canvas.block(window, &Block::wrapped(&text, width), 0);
            }
        };
        let is_bare = view.prompt.is_none() && diagram.cursor.is_some() && !diagram.has_pencil();
        self.is_spaced = !is_bare && (self.is_spaced || screen::is_crowded(diagram, geometry));
        if self.is_spaced {
            geometry = geometry.spaced(diagram.layout(), window);
        }
        self.geometry = Some(geometry);
        let shortened = screen::draw(canvas, geometry, diagram);

        let below_board = window.height - geometry.end().y;
        let (keys, more_keys) = split_to_fit(&keys, window.width, below_board);
        let keys_top = draw_keys(canvas, keys, window);
        let has_gap = keys_top > geometry.end().y;
        let panel = geometry.panel(window, keys_top - u16::from(has_gap));
        let legend = screen::legend(language, diagram, geometry, shortened, panel.width.into());
        let text_end = self.draw_panel(canvas, language, view, legend, panel);

        // The other keys take what room the text leaves.
        let below_text = panel.height.saturating_sub(text_end + 1);
        draw_keys(
            canvas,
            split_to_fit(more_keys, panel.width, below_text).0,
            panel,
        );
    }

    /// The head and the prompt stay in sight, and what lies between them scrolls. Returns the first
    /// line that is left free.
    fn draw_panel(
        &mut self,
        canvas: &mut Canvas,
        language: Language,
        view: &View,
        legend: Block,
        panel: Rect,
    ) -> u16 {
        let width = usize::from(panel.width);
        let top = draw_head(canvas, view, panel) + 1;
        let prompt = match &view.prompt {
            Some(prompt) => wrapped(&prompt.sentence, Role::Pattern, width),
            None => Block::default(),
        };
        let menu = MenuLines::of(&view.menu);
        let body = Block::stacked([
            menu.block,
            to_place(language, &view.to_place),
            passage(&view.text, width),
            legend,
        ]);
        let room = usize::from(panel.height).saturating_sub(top + prompt.height() + 1);
        self.body = Rect::new(
            panel.x,
            top as u16,
            panel.width,
            room.min(body.height()) as u16,
        );
        self.menu_actions = menu.actions;
        self.scroll(view, menu.chosen, room, body.height());
        canvas.block(self.body, &body, self.first_line);
        if let Some(line) = menu
            .chosen
            .and_then(|line| line.checked_sub(self.first_line))
        {
            let line = Rect::new(panel.x, self.body.y + line as u16, panel.width, 1);
            canvas.reverse(line.intersection(self.body));
        }

        let tip = self.tip(language, view).in_role(Role::SecondCase);
        let foot = Block::from(tip).above(prompt);
        let below = Rect::new(
            panel.x,
            self.body.bottom(),
            panel.width,
            foot.height() as u16,
        );
        canvas.block(below.intersection(panel), &foot, 0);
        below.bottom()
    }

    /// New text starts at its top, and a menu keeps its `chosen` line in sight.
    fn scroll(&mut self, view: &View, chosen: Option<usize>, room: usize, lines: usize) {
        if self.text != view.text {
            self.text.clone_from(&view.text);
            self.first_line = 0;
        }
        if let Some(chosen) = chosen {
            let first = self.first_line.min(chosen.saturating_sub(1));
            self.first_line = first.max((chosen + 1).saturating_sub(room));
        }
        self.last_first_line = lines.saturating_sub(room);
        self.first_line = self.first_line.min(self.last_first_line);
    }

    /// Says that there is more than fits.
    fn tip(&self, language: Language, view: &View) -> Sentence {
        if self.last_first_line == 0 {
            Sentence::default()
        } else if !view.menu.is_empty() {
            Role::Plain.text("  ...")
        } else if view
            .offers
            .iter()
            .any(|offer| offer.actions == [Action::Blank])
        {
            // A space is a cell there.
            page_keys(language)
        } else if self.first_line < self.last_first_line {
            read_on(language)
        } else {
            to_the_top(language)
        }
    }
}

/// As many of `keys` as fit, and the rest.
fn split_to_fit(keys: &[Sentence], width: u16, height: u16) -> (&[Sentence], &[Sentence]) {
    let fit = |count: &usize| flowed(&keys[..*count], width.into()).height() <= height.into();
    keys.split_at((0..=keys.len()).rfind(fit).unwrap_or(0))
}

fn flowed(keys: &[Sentence], width: usize) -> Block {
    Block::flowed(keys.iter().cloned(), 2, width)
}

/// At the foot of `area`. Returns their first line.
fn draw_keys(canvas: &mut Canvas, keys: &[Sentence], area: Rect) -> u16 {
    let keys = flowed(keys, area.width.max(1).into());
    let top = area.bottom().saturating_sub(keys.height() as u16);
    canvas.block(
        Rect::new(area.x, top, area.width, area.bottom() - top),
        &keys,
        0,
    );
    top
}

fn wrapped(text: &Sentence, role: Role, width: usize) -> Block {
    Block::wrapped(&text.clone().in_role(role), width)
}

/// Returns the number of its lines.
fn draw_head(canvas: &mut Canvas, view: &View, panel: Rect) -> usize {
    let width = usize::from(panel.width);
    let score = Block::from(view.score.clone());
    let column = width.saturating_sub(score.width());
    let title = wrapped(&view.title, Role::Strong, column.max(2) - 1).beside(column, &score);
    let status_role = if view.status_stands_out {
        Role::SecondCase
    } else {
        Role::Faint
    };
    let status = wrapped(&view.status, status_role, width);
    let status_area = Rect::new(
        panel.x,
        title.height() as u16,
        panel.width,
        status.height() as u16,
    );
    let head = Block::stacked([
        title.above(status),
        wrapped(&view.alert, Role::Wrong, width),
        wrapped(&view.notice, Role::SecondCase, width),
    ]);
    canvas.block(panel, &head, 0);
    if view.status_stands_out {
        canvas.reverse(status_area);
    }
    head.height()
}

/// Each digit above the number of times that it is still to be placed.
fn to_place(language: Language, counts: &[(Digit, usize)]) -> Block {
    if counts.is_empty() {
        return Block::default();
    }
    let column = |&(digit, count): &(Digit, usize)| match count {
        0 => (Role::Faint.text(digit), Role::Faint.text('-')),
        _ => (Role::Strong.text(digit), Role::Plain.text(count)),
    };
    let (digits, counts): (Vec<_>, Vec<_>) = counts.iter().map(column).unzip();
    let rows = Block::from_iter([digits, counts].map(|row| Sentence::join(row, " ").into()));
    let names = [game::digit_row(language), game::missing_row(language)];
    let names = Block::from_iter(names.map(|name| name.in_role(Role::Faint).into()));
    let indent = names.width() + 1;
    names.beside(indent, &rows)
}

/// A menu's choices under their headings.
#[derive(Default)]
struct MenuLines {
    block: Block,
    /// One for each line.
    actions: Vec<Option<Action>>,
    chosen: Option<usize>,
}

impl MenuLines {
    fn of(choices: &[Choice]) -> Self {
        let mut menu = Self::default();
        let with_detail = choices.iter().filter(|choice| !choice.detail.is_empty());
        let labels: Block = with_detail
            .map(|choice| choice.label.clone().into())
            .collect();
        for group in choices.chunk_by(|one, next| one.heading == next.heading) {
            if !menu.actions.is_empty() {
                menu.push(Sentence::default(), None);
            }
            if !group[0].heading.is_empty() {
                menu.push(group[0].heading.clone().in_role(Role::Faint), None);
            }
            for choice in group {
                menu.push_choice(choice, labels.width());
            }
        }
        menu
    }

    /// Its detail stands to the right of `label_width`.
    fn push_choice(&mut self, choice: &Choice, label_width: usize) {
        let mut pointer = ' ';
        if choice.is_chosen {
            (pointer, self.chosen) = ('>', Some(self.actions.len()));
        }
        let key = keys::shortcut(&choice.action).unwrap_or(' ');
        let start = Role::Strong.text(format_args!("{pointer} {key}"));
        let mut line = Sentence::join([start, choice.label.clone()], "  ");
        if !choice.detail.is_empty() {
            let gap = label_width - Block::from(choice.label.clone()).width() + 2;
            line = Sentence::join([line, choice.detail.clone()], &" ".repeat(gap));
        }
        self.push(line, Some(choice.action.clone()));
    }

    fn push(&mut self, line: Sentence, action: Option<Action>) {
        self.block.push(line);
        self.actions.push(action);
    }
}

phrases! {
    fn read_on() {
        en: "Space: read on",
        de: "Leertaste: weiterlesen",
    }
    fn page_keys() {
        en: "Page Down, Page Up: more",
        de: "Bild ab, Bild auf: mehr",
    }
    fn to_the_top() {
        en: "Space: to the top",
        de: "Leertaste: zum Anfang",
    }
    fn too_small(columns: usize, rows: usize) {
        en: "The window is too small. It takes {columns} columns and {rows} rows.",
        de: "Das Fenster ist zu klein. Nötig sind {columns} Spalten und {rows} Zeilen.",
    }
}
