//! A jigsaw's boxes, typed as a number for each cell or painted by dragging.

use crate::board::{Cell, CellSet, Digit, Digits, Layout, Puzzle};
use crate::explain::diagram::{Diagram, Flag};
use crate::explain::{Language, Sentence};
use crate::tutor::phrases::typing as words;

/// They are no part of the draft until all are whole.
pub struct BoxMap {
    /// The grid, with its rows standing in for boxes.
    ground: Layout,
    numbers: Digits,
    /// The box that a drag paints.
    brush: Option<Digit>,
}

/// A grid of this `size` whose boxes are yet to be told.
pub fn without_boxes(size: usize) -> Layout {
    let row_numbers = ('1'..='9').take(size);
    let rows: String = row_numbers.flat_map(|row| vec![row; size]).collect();
    Layout::new(size, Default::default(), Some(&rows)).expect("each row has its cells")
}

impl BoxMap {
    /// Irregular boxes are there to be mended. Regular ones would only be in the way.
    pub fn of(layout: &Layout) -> Self {
        let (ground, mut numbers) = (without_boxes(layout.size()), Digits::EMPTY);
        if layout.regions().is_some() && layout.regions() != ground.regions() {
            for cell in layout.cells() {
                numbers[cell] = Some(Digit::from_index(layout.block(cell).position()));
            }
        }
        Self {
            ground,
            numbers,
            brush: None,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.numbers.filled().is_empty()
    }

    pub fn set(&mut self, cell: Cell, number: Option<Digit>) {
        self.numbers[cell] = number;
    }

    /// Goes on with the box of `cell`, or begins a new one there.
    pub fn grab(&mut self, cell: Cell) {
        let is_unused = |&number: &Digit| self.cells_of(number).is_empty();
        self.brush = self.numbers[cell].or(self.ground.digits().iter().find(is_unused));
        self.paint(cell);
    }

    pub fn paint(&mut self, cell: Cell) {
        self.numbers[cell] = self.brush.or(self.numbers[cell]);
    }

    fn cells_of(&self, number: Digit) -> CellSet {
        (self.ground.cells()).filter(|cell| self.numbers[cell] == Some(number))
    }

    fn boxes(&self) -> Vec<CellSet> {
        let numbers = self.ground.digits().iter();
        numbers.map(|number| self.cells_of(number)).collect()
    }

    pub fn count_whole(&self) -> usize {
        let is_whole = |cells: &&CellSet| cells.len() == self.ground.size();
        self.boxes().iter().filter(is_whole).count()
    }

    /// The boxes as [`Layout::new`] takes them. The cells that are left make the last one. The
    /// error names a box that is not whole.
    pub fn finished(&self, language: Language) -> Result<String, Sentence> {
        let (size, boxes) = (self.ground.size(), self.boxes());
        for (index, cells) in boxes.iter().enumerate() {
            if cells.any() && cells.len() != size {
                return Err(words::box_is_not_whole(
                    language,
                    index + 1,
                    cells.len(),
                    size,
                ));
            }
        }
        if self.count_whole() + 1 < size {
            let left = self.ground.cells() - self.numbers.filled();
            return Err(words::unboxed(language, left.len()));
        }
        Ok(self.ground.spell(&self.numbers))
    }

    pub fn diagram(&self) -> Diagram {
        let boxes = self.boxes();
        let too_large = boxes
            .iter()
            .filter(|cells| cells.len() > self.ground.size());
        let too_large = too_large.copied().collect();
        let numbered = Puzzle {
            givens: Some(CellSet::EMPTY),
            ..Puzzle::new(self.ground.clone().into(), self.numbers)
        };
        Diagram {
            unfinished_boxes: Some(boxes),
            ..Diagram::of_position(numbered).flagged(too_large, Flag::Wrong)
        }
    }
}
