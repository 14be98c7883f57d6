use std::cell::OnceCell;

use super::almost_locked::{self, Als};
use super::link_graph::LinkGraph;
use super::{links, misfits};
use crate::board::{CandidateSet, CellSet, Digit, Grid};
use crate::step::Link;

/// One position, with what several finders need to know about it worked out at most once.
pub struct Survey<'a> {
    pub(super) grid: &'a Grid,
    conjugates: [OnceCell<Vec<Link>>; 9],
    bivalues: OnceCell<Vec<Link>>,
    almost_locked: OnceCell<Vec<Als>>,
    als_graph: OnceCell<LinkGraph>,
    misfits: [OnceCell<CellSet>; 9],
}

impl<'a> Survey<'a> {
    pub fn new(grid: &'a Grid) -> Self {
        Self {
            grid,
            conjugates: Default::default(),
            bivalues: OnceCell::new(),
            almost_locked: OnceCell::new(),
            als_graph: OnceCell::new(),
            misfits: Default::default(),
        }
    }

    /// The links of houses with two places for `digit`, one way round.
    pub(super) fn conjugates(&self, digit: Digit) -> &[Link] {
        self.conjugates[digit.index()].get_or_init(|| links::conjugates(self.grid, digit))
    }

    /// The links of cells with two candidates, one way round.
    pub(super) fn bivalues(&self) -> &[Link] {
        self.bivalues.get_or_init(|| links::bivalues(self.grid))
    }

    pub(super) fn almost_locked(&self) -> &[Als] {
        self.almost_locked
            .get_or_init(|| almost_locked::all(self.grid))
    }

    /// The links of all almost locked sets.
    pub(super) fn als_graph(&self) -> &LinkGraph {
        self.als_graph.get_or_init(|| {
            LinkGraph::new(
                self.grid,
                self.almost_locked()
                    .iter()
                    .flat_map(|als| als.links(self.grid)),
            )
        })
    }

    /// The spots of `digit` that no arrangement of that digit uses. No argument
    /// about one digit alone can remove any other.
    pub(super) fn misfits(&self, digit: Digit) -> CellSet {
        *self.misfits[digit.index()].get_or_init(|| misfits::misfits(self.grid, digit))
    }

    /// The digits on which an argument about one digit alone can get anywhere.
    pub(super) fn digits_with_misfits(&self) -> impl Iterator<Item = Digit> {
        Digit::all().filter(|&digit| self.misfits(digit).any())
    }

    /// The misfits of `digit`, as candidates.
    pub(super) fn suspects(&self, digit: Digit) -> CandidateSet {
        CandidateSet::of_digit(digit, self.misfits(digit))
    }
}
