//! What a screen shows, and how that is fitted into the window.

use ratatui::layout::Rect;

use super::event::Event;
use crate::render::terminal::screen::{Board, Canvas, Geometry};
use crate::render::terminal::{Block, passage};
use crate::words::play::{keys, start};
use crate::words::{Language, Paragraph, Role, Sentence};

/// A key's name, and what it does.
pub type Key = (&'static str, fn(Language) -> Sentence);

#[derive(Default)]
pub struct View {
    pub board: Option<Board>,
    pub title: Sentence,
    /// Set to the right of the title: the clock or the score.
    pub corner: Sentence,
    /// What digit keys do, and whether that is to stand out.
    pub mode: (Sentence, bool),
    pub alert: Sentence,
    pub notice: Sentence,
    /// Lines that are not wrapped.
    pub table: Block,
    /// The line of `table` that is chosen, if it is a menu.
    pub chosen: Option<usize>,
    pub text: Vec<Paragraph>,
    /// What to press next. It stays in sight when the text is scrolled.
    pub prompt: Sentence,
    pub keys: Vec<Key>,
}

/// What the last drawing left: where things are, and how far the text is scrolled.
#[derive(Default)]
pub struct Window {
    geometry: Option<Geometry>,
    text: Vec<Paragraph>,
    body: Rect,
    first_line: usize,
    last_first_line: usize,
}

impl Window {
    /// Scrolls, or else passes `event` on, a click as what it has hit.
    pub fn take(&mut self, event: Event, takes_text: bool) -> Option<Event> {
        let page = usize::from(self.body.height).saturating_sub(2).max(1);
        let further = (self.first_line + page).min(self.last_first_line);
        self.first_line = match event {
            Event::Char(' ') if takes_text => return Some(event),
            Event::Char(' ') if further == self.first_line => 0,
            Event::Char(' ') | Event::PageDown => further,
            Event::PageUp => self.first_line.saturating_sub(page),
            Event::Click(x, y) => {
                return match self.geometry {
                    Some(geometry) => geometry.cell_at(x, y).map(Event::ClickCell),
                    None => (self.body.contains((x, y).into()))
                        .then(|| Event::ClickLine(self.first_line + usize::from(y - self.body.y))),
                };
            }
            event => return Some(event),
        };
        None
    }

    pub fn draw(&mut self, canvas: &mut Canvas, language: Language, view: &View) {
        let window = canvas.buffer.area;
        let key = |&(name, meaning): &Key| {
            let name = match name {
                "arrows" => keys::arrows(language),
                "left/right" => keys::left_right(language),
                "backspace" => keys::backspace(language),
                name => Role::Plain.text(name),
            };
            Sentence::join(
                [
                    name.in_role(Role::Strong),
                    meaning(language).in_role(Role::Faint),
                ],
                " ",
            )
        };
        let keys = Block::flowed(view.keys.iter().map(key), 2, window.width.max(1).into());
        let mut keys_top = window.height.saturating_sub(keys.height() as u16);
        let fit =
            (view.board.as_ref()).map(|board| Geometry::fit(&board.position().layout, window));
        self.geometry = match fit.transpose() {
            Ok(geometry) => geometry,
            Err((columns, rows)) => {
                (self.geometry, self.body) = (None, Rect::ZERO);
                let text = start::too_small(language, columns.into(), rows.into());
                return canvas.block(
                    window,
                    &Block::wrapped(&text, window.width.max(1).into()),
                    0,
                );
            }
        };
        let mut panel = Rect::new(
            1,
            0,
            window.width.clamp(12, 79) - 2,
            keys_top.saturating_sub(1),
        );
        if let Some((board, geometry)) = view.board.as_ref().zip(self.geometry) {
            board.draw(canvas, geometry);
            // Below a small board, the panel may go on.
            keys_top = keys_top.max(geometry.end().y);
            let gap = u16::from(keys_top > geometry.end().y);
            panel = geometry.panel(window, keys_top - gap);
        }
        canvas.block(
            Rect::new(0, keys_top, window.width, window.height - keys_top),
            &keys,
            0,
        );
        self.draw_panel(canvas, language, view, panel);
    }

    fn draw_panel(&mut self, canvas: &mut Canvas, language: Language, view: &View, panel: Rect) {
        let width = usize::from(panel.width);
        let wrapped = |text: &Sentence, role| Block::wrapped(&text.clone().in_role(role), width);
        let corner = Block::from(view.corner.clone());
        let column = width.saturating_sub(corner.width());
        let title = Block::wrapped(&view.title.clone().in_role(Role::Strong), column.max(2) - 1);
        let title = title.beside(column, &corner);
        let (mode, stands_out) = &view.mode;
        let mode = wrapped(
            mode,
            if *stands_out {
                Role::SecondCase
            } else {
                Role::Faint
            },
        );
        let mode_area = Rect::new(
            panel.x,
            title.height() as u16,
            panel.width,
            mode.height() as u16,
        );
        let head = Block::stacked([
            title.above(mode),
            wrapped(&view.alert, Role::Wrong),
            wrapped(&view.notice, Role::SecondCase),
        ]);
        canvas.block(panel, &head, 0);
        if *stands_out {
            canvas.reverse(mode_area);
        }

        let legend = view.board.as_ref().zip(self.geometry);
        let legend = legend.map(|(board, geometry)| board.legend(language, geometry, width));
        let text = passage(&view.text, width);
        let body = Block::stacked([view.table.clone(), text, legend.unwrap_or_default()]);
        let prompt = wrapped(&view.prompt, Role::Pattern);
        let top = head.height() + 1;
        let room = usize::from(panel.height).saturating_sub(top + prompt.height() + 1);
        self.body = Rect::new(
            panel.x,
            top as u16,
            panel.width,
            room.min(body.height()) as u16,
        );
        self.scroll(view, room, body.height());
        canvas.block(self.body, &body, self.first_line);
        if let Some(line) = view
            .chosen
            .and_then(|line| line.checked_sub(self.first_line))
        {
            let line = Rect::new(panel.x, self.body.y + line as u16, panel.width, 1);
            canvas.reverse(line.intersection(self.body));
        }
        let tip = match self.last_first_line {
            0 => Sentence::default(),
            _ if view.chosen.is_some() => Role::Plain.text("  ..."),
            last if self.first_line < last => keys::read_on(language),
            _ => keys::to_the_top(language),
        };
        let foot = Block::from(tip.in_role(Role::SecondCase)).above(prompt);
        let below = Rect::new(
            panel.x,
            self.body.bottom(),
            panel.width,
            foot.height() as u16,
        );
        canvas.block(below.intersection(panel), &foot, 0);
    }

    /// New text starts at its top, and a menu keeps its chosen line in sight.
    fn scroll(&mut self, view: &View, room: usize, lines: usize) {
        if self.text != view.text {
            self.text.clone_from(&view.text);
            self.first_line = 0;
        }
        if let Some(chosen) = view.chosen {
            let first = self.first_line.min(chosen.saturating_sub(1));
            self.first_line = first.max((chosen + 1).saturating_sub(room));
        }
        self.last_first_line = lines.saturating_sub(room);
        self.first_line = self.first_line.min(self.last_first_line);
    }
}
