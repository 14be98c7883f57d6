//! The general search, on random layouts.

use sudoku::internal::board::{CandidateSet, Digit, Digits, Grid, Layout, Puzzle, Rules};
use sudoku::internal::brute::solutions;

use crate::grids::Grids;
use crate::positions::assert_solves;
use crate::reference;

impl Grids {
    /// Rows as boxes, with a few cells swapped between them. Many such maps have no solution.
    fn map(&mut self, size: usize) -> String {
        let cells = size * size;
        let mut map: Vec<_> = (0..cells).map(|cell| b'a' + (cell / size) as u8).collect();
        (0..self.below(2 * size)).for_each(|_| map.swap(self.below(cells), self.below(cells)));
        String::from_utf8(map).unwrap()
    }

    pub fn layout(&mut self) -> Layout {
        let size = 4 + self.below(6);
        let rules = Rules {
            diagonal: self.below(3) == 0,
            windoku: size == 9 && self.below(2) == 0,
        };
        let is_irregular = matches!(size, 5 | 7) || self.below(2) == 0;
        let map = is_irregular.then(|| self.map(size));
        Layout::new(size, rules, map.as_deref()).unwrap()
    }

    /// Part of a solution if there is one, or else a few digits that do not clash. Some have marks.
    pub fn puzzle_on(&mut self, layout: Layout) -> Puzzle {
        let mut puzzle = Puzzle::new(layout.clone().into(), Digits::EMPTY);
        let solution = solutions(&Grid::new(&puzzle).unwrap(), 1).first;
        let (percent, mut marks) = (25 + self.below(25), CandidateSet::ALL);
        for cell in layout.cells() {
            let digit = Digit::from_index(self.below(layout.size()));
            if self.below(100) < percent {
                puzzle.digits[cell] = solution.map_or(Some(digit), |solution| solution[cell]);
                puzzle.digits[cell] = puzzle.digits[cell].filter(|_| !puzzle.has_clash());
            } else if self.below(8) == 0 {
                marks.spots_mut(digit).remove(cell);
            }
        }
        puzzle.marks = (self.below(2) == 0).then_some(marks);
        puzzle
    }
}

#[test]
fn counts_as_the_reference_does_on_any_layout() {
    let mut grids = Grids::new(7);
    let mut counts = Vec::new();
    for _ in 0..200 {
        let layout = grids.layout();
        let puzzle = grids.puzzle_on(layout);
        let grid = Grid::new(&puzzle).unwrap();
        let found = solutions(&grid, 20);
        let expected = reference::solutions(&grid, 20);
        assert_eq!(found.count, expected.count, "{puzzle:?}");
        for solution in found.first.into_iter().chain(found.second) {
            assert_solves(solution, &puzzle);
        }
        counts.push(found.count);
    }
    assert!([0, 1, 2, 20].iter().all(|count| counts.contains(count)));
}

#[test]
fn counts_the_grids_of_small_layouts() {
    let count = |size, rules, map| {
        let layout = Layout::new(size, rules, map).unwrap();
        let empty = Puzzle::new(layout.into(), Digits::EMPTY);
        solutions(&Grid::new(&empty).unwrap(), u64::MAX).count
    };
    let diagonal = Rules::from_names("diagonal").unwrap();
    assert_eq!(count(4, Rules::NONE, None), 288);
    assert_eq!(count(4, diagonal, None), 48);
    assert_eq!(count(5, diagonal, Some("aaaaabbbbbcccccdddddeeeee")), 960);
}
