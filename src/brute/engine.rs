//! Many puzzles at once.

use super::solutions;
use crate::board::{Digits, Grid};

/// One puzzle as text: 81 validated cells (`1` to `9`, empty as `.` or `0`) and a line feed.
pub type Line = [u8; 82];

/// The instructions that an [`Engine`] runs on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodePath {
    Avx512,
    Avx2,
    Portable,
}

impl CodePath {
    /// Every path, the fastest first.
    pub const ALL: [Self; 3] = [Self::Avx512, Self::Avx2, Self::Portable];

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|path| path.name() == name)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Avx512 => "avx512",
            Self::Avx2 => "avx2",
            Self::Portable => "portable",
        }
    }

    /// The fastest path that this CPU can run.
    pub fn fastest() -> Self {
        let available = Self::ALL.into_iter().find(|path| path.is_available());
        available.unwrap_or(Self::Portable)
    }

    pub fn is_available(self) -> bool {
        self == Self::Portable
    }
}

/// Solves batches of puzzles. Keep one for each thread: it reuses its memory.
pub struct Engine(());

impl Engine {
    /// An engine on `path`, if this CPU can run it.
    pub fn new(path: CodePath) -> Option<Self> {
        path.is_available().then_some(Self(()))
    }

    /// Replaces `counts` with the number of solutions of each line, up to `limit`.
    ///
    /// A line that is proved to have exactly one solution is overwritten with it, which takes a
    /// `limit` of at least 2. The other lines stay as they are. Equal givens count 0.
    pub fn solve(&mut self, lines: &mut [Line], limit: u64, counts: &mut Vec<u64>) {
        counts.clear();
        for [cells @ .., _] in lines {
            let grid = Grid::new(&Digits::from_ascii(cells).into());
            let found = grid.map(|grid| solutions(&grid, limit)).unwrap_or_default();
            if let (1, 2.., Some(solution)) = (found.count, limit, found.first) {
                *cells = solution.to_ascii();
            }
            counts.push(found.count);
        }
    }
}
