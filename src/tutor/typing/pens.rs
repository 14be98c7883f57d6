//! What the actions do while cages or boxes are typed in.

use super::boxing::{BoxMap, without_boxes};
use super::caging::{self, OpenCage};
use super::carriage::Carriage;
use super::{Pen, Typing};
use crate::board::{Cell, Layout};
use crate::tutor::action::Action;
use crate::tutor::game::Draft;
use crate::tutor::phrases::typing as words;
use crate::tutor::screen::Context;

impl Typing {
    pub(super) fn go_to_next_uncaged(&mut self, from: Cell) {
        let uncaged = caging::uncaged(self.layout());
        let next = uncaged.iter().find(|&cell| cell >= from);
        self.carriage = Carriage::at(next.or(uncaged.first()).unwrap_or(from));
    }

    pub(super) fn between_cages(&mut self, action: Action, context: &mut Context) {
        let (cursor, uncaged) = (self.carriage.cell, caging::uncaged(self.layout()));
        match action {
            Action::Figure(figure) => {
                let mut open = OpenCage::at(cursor, &mut self.draft);
                open.type_figure(figure);
                self.pen = Pen::Cage(open);
            }
            Action::Grab(cell) => {
                self.carriage = Carriage::at(cell);
                self.pen = Pen::Cage(OpenCage::at(cell, &mut self.draft));
            }
            Action::TakeBack => self.reopen_cage(),
            Action::Erase => _ = self.draft.remove_cage(cursor),
            Action::ToggleCages | Action::Close => self.pen = Pen::Digits,
            // Each cage ends with this action, so one too many is likely.
            Action::Confirm if uncaged.any() => {
                let confirm = context.voice.control(Action::Confirm);
                context.notice = words::uncaged(context.voice.language, uncaged.len(), confirm);
                self.pen = Pen::Warned;
            }
            _ => self.do_anywhere(action, context),
        }
    }

    /// The one under the cursor, or else the last before it.
    fn reopen_cage(&mut self) {
        let (cursor, layout) = (self.carriage.cell, self.layout());
        let mut cages = layout.cages().iter().copied();
        let before = cages.rfind(|cage| cage.first_cell() < cursor);
        if let Some(cage) = layout.cage_of(cursor).or(before) {
            let open = OpenCage::at(cage.first_cell(), &mut self.draft);
            self.carriage = Carriage::at(open.last_cell());
            self.pen = Pen::Cage(open);
        }
    }

    pub(super) fn in_cage(
        &mut self,
        mut open: OpenCage,
        action: Action,
        context: &mut Context,
    ) -> Pen {
        match action {
            Action::Figure(figure) => open.type_figure(figure),
            Action::Grab(cell) => open = self.grab_in_cage(open, cell, context),
            Action::Extend(cell) if open.is_held => self.extend(&mut open, cell, context),
            Action::Extend(_) => {
                context.notice = open
                    .objection(context.voice, self.layout())
                    .unwrap_or_default()
            }
            Action::Move(direction) | Action::Stretch(direction) => {
                if let Some(cell) = caging::neighbour(self.carriage.cell, direction, self.layout())
                {
                    self.extend(&mut open, cell, context);
                }
            }
            Action::Select(cell) if open.remove(cell) => self.carriage.cell = open.last_cell(),
            Action::Select(cell) => self.extend(&mut open, cell, context),
            Action::TakeBack if open.take_back() => self.carriage.cell = open.last_cell(),
            Action::TakeBack | Action::Erase => return Pen::Cages,
            Action::Close => {
                open.abandon(&mut self.draft);
                return Pen::Cages;
            }
            Action::Confirm => match open.close(context.voice, &mut self.draft) {
                Ok(_)
                    if caging::uncaged(self.layout()).is_empty() && self.draft.doubtful().any() =>
                {
                    self.go_to_next_doubt();
                    return Pen::Digits;
                }
                Ok(first) => {
                    self.go_to_next_uncaged(first);
                    return Pen::Cages;
                }
                Err(why) => context.notice = why,
            },
            _ => {}
        }
        Pen::Cage(open)
    }

    fn extend(&mut self, open: &mut OpenCage, cell: Cell, context: &mut Context) {
        match open.add(context.voice.language, cell, self.layout()) {
            Ok(()) => self.carriage.cell = cell,
            Err(why) => context.notice = why,
        }
    }

    /// A drag that begins outside the open cage closes it, and is about another.
    fn grab_in_cage(&mut self, mut open: OpenCage, cell: Cell, context: &mut Context) -> OpenCage {
        open.is_held = true;
        if open.has(cell) {
            return open;
        }
        if let Err(why) = open.close(context.voice, &mut self.draft) {
            (context.notice, open.is_held) = (why, false);
            return open;
        }
        self.carriage = Carriage::at(cell);
        OpenCage::at(cell, &mut self.draft)
    }

    pub(super) fn open_boxes(&mut self) {
        self.carriage = Carriage::at(Cell::at(0, 0));
        let map = self.set_aside.take();
        self.pen = Pen::Boxes(map.unwrap_or_else(|| Box::new(BoxMap::of(self.layout()))));
    }

    /// A size that has no regular boxes asks for its own.
    pub(super) fn go_to_next_size(&mut self) {
        let mut larger = Layout::SIZES.filter(|&size| size > self.layout().size());
        let size = larger.next().unwrap_or(*Layout::SIZES.start());
        let layout = Layout::new(size, Default::default(), None).unwrap_or(without_boxes(size));
        *self = Self::new(Draft::empty(layout.into()));
        if self.layout().box_shape().is_none() {
            self.open_boxes();
        }
    }

    pub(super) fn in_boxes(&mut self, mut map: Box<BoxMap>, action: Action, context: &mut Context) {
        let before = self.carriage;
        self.carriage = Carriage::at(before.cell);
        match action {
            Action::Write(number) => {
                map.set(before.cell, Some(number));
                self.carriage = before.run_on(self.layout());
            }
            Action::Erase | Action::Blank => map.set(before.cell, None),
            Action::TakeBack => {
                self.carriage = before.back(self.layout());
                map.set(self.carriage.cell, None);
            }
            Action::Grab(cell) => {
                self.carriage.cell = cell;
                map.grab(cell);
            }
            Action::Extend(cell) => {
                self.carriage.cell = cell;
                map.paint(cell);
            }
            Action::Confirm | Action::ToggleBoxes if !map.is_empty() => {
                match map.finished(context.voice.language) {
                    Ok(regions) => return self.close_boxes(&regions),
                    Err(why) => context.notice = why,
                }
            }
            Action::NextSize if self.draft.is_empty() => return self.go_to_next_size(),
            Action::Close | Action::Confirm | Action::ToggleBoxes => return self.leave_boxes(map),
            Action::Move(_) | Action::Stretch(_) | Action::Select(_) => {
                self.do_anywhere(action, context)
            }
            _ => {}
        }
        self.pen = Pen::Boxes(map);
    }

    fn close_boxes(&mut self, regions: &str) {
        self.draft.set_boxes(regions);
        (self.pen, self.carriage) = (Pen::Digits, Carriage::at(Cell::at(0, 0)));
        self.go_to_next_doubt();
    }

    /// A grid that cannot do without them becomes the classic one.
    fn leave_boxes(&mut self, map: Box<BoxMap>) {
        (self.pen, self.set_aside) = (Pen::Digits, Some(map));
        if *self.layout() == without_boxes(self.layout().size()) && self.draft.is_empty() {
            *self = Self::new(Draft::empty(Default::default()));
        }
    }
}
