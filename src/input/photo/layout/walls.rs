//! Which edges are walls between boxes or cages, by each way that there is to show them.

use std::ops::Range;

use super::marking::Marking;
use crate::board::{Cell, CellSet};
use crate::input::photo::edge::Edge;
use crate::input::photo::ranks::{median, quantile, share};

/// The log odds of an edge that is a typical wall, by its weight or tint.
const TYPICAL: f32 = 4.0;

/// The most that the network's word on one side of an edge counts.
const SUREST_OUTLINE: f32 = 5.0;

/// Walls must be heavier than other lines by this factor.
const LEAST_RATIO: f32 = 1.15;

/// Differences of tint: one that is only noise, and one beyond which more says nothing.
const FAINT_TINT: f32 = 0.015;
const PLAIN_TINT: f32 = 0.1;

/// For each edge, the log odds that it is a wall, as a share from each of its cells.
pub struct Walls(pub Vec<(Edge, [f32; 2])>);

impl Walls {
    pub fn by_outline(markings: &[Marking]) -> Self {
        let limited = |odds: f32| odds.clamp(-SUREST_OUTLINE, SUREST_OUTLINE);
        Self(
            (markings
                .iter()
                .map(|marking| (marking.edge, marking.outlines.map(limited))))
            .collect(),
        )
    }

    /// By bold lines, if they are dark and if they are light.
    pub fn by_weight(markings: &[Marking], open: Range<f32>) -> impl Iterator<Item = Self> {
        (0..2).filter_map(move |polarity| {
            let weight = |marking: &Marking| marking.weights[polarity];
            let floor = 0.15 * quantile(markings.iter().map(weight), 0.85) + 0.0003;
            // A shaken camera thins the lines of one direction.
            let thin = [false, true].map(|is_upright| {
                let alike = markings
                    .iter()
                    .filter(|marking| marking.edge.is_upright() == is_upright);
                quantile(alike.map(weight), 0.15) + floor
            });
            Self::by_measure(markings, &open, LEAST_RATIO, |marking| {
                (weight(marking) + floor) / thin[usize::from(marking.edge.is_upright())]
            })
        })
    }

    pub fn by_tint(markings: &[Marking], open: Range<f32>) -> Option<Self> {
        Self::by_measure(markings, &open, 2.0, |marking| {
            marking.tint().min(PLAIN_TINT) + FAINT_TINT
        })
    }

    /// Parts the edges in two by Otsu's method, so that a share of them in `open` are no walls.
    fn by_measure(
        markings: &[Marking],
        open: &Range<f32>,
        least_ratio: f32,
        measure: impl Fn(&Marking) -> f32,
    ) -> Option<Self> {
        let mut sorted: Vec<_> = markings
            .iter()
            .map(|marking| measure(marking).ln())
            .collect();
        sorted.sort_by(f32::total_cmp);
        let count = sorted.len() as f32;
        let spread = |&cut: &usize| {
            let mean = |values: &[f32]| values.iter().sum::<f32>() / values.len() as f32;
            (cut * (sorted.len() - cut)) as f32
                * (mean(&sorted[cut..]) - mean(&sorted[..cut])).powi(2)
        };
        let cuts = (open.start * count) as usize..(open.end * count) as usize;
        let (lower, upper) = sorted.split_at(cuts.max_by(|a, b| spread(a).total_cmp(&spread(b)))?);
        let [low, high] = [lower, upper].map(|values| median(values.iter().copied()));
        let sides = |marking: &Marking| {
            let lean = (2.0 * measure(marking).ln() - low - high) / (high - low);
            (marking.edge, [TYPICAL / 2.0 * lean.clamp(-1.0, 1.0); 2])
        };
        (high - low >= least_ratio.ln()).then(|| Self(markings.iter().map(sides).collect()))
    }

    /// Each edge with the odds from both of its cells.
    pub fn odds(&self) -> impl Iterator<Item = (Edge, f32)> + Clone {
        self.0
            .iter()
            .map(|&(edge, [one, other])| (edge, one + other))
    }

    /// The shares of the edges that are plainly open, and plainly walls.
    pub fn plain_shares(&self) -> [f32; 2] {
        [-1.0, 1.0].map(|sign| share(self.odds().map(|(_, odds)| sign * odds > TYPICAL / 2.0)))
    }

    /// Whether they are plain to see, and begin and end on most lines, as those of a jigsaw do.
    pub fn wind(&self) -> bool {
        let [open, closed] = self.plain_shares();
        let line_of = |edge: Edge| (edge.is_upright(), edge.line());
        let is_broken = |line| {
            let on_line = self.odds().filter(|&(edge, _)| line_of(edge) == line);
            (0.1..0.9).contains(&share(on_line.map(|(_, odds)| odds > 0.0)))
        };
        let broken = share(self.odds().map(|(edge, _)| is_broken(line_of(edge))));
        open + closed >= 0.75 && closed >= 0.25 && open >= 0.15 && broken >= 0.6
    }

    /// Whether `cell` has walls above it and to its left, as the first of a cage has.
    pub fn enclose_corner(&self, cell: Cell) -> bool {
        self.odds()
            .all(|(edge, odds)| edge.cells[1] != cell || odds > 0.0)
    }

    /// The cells at the edges that look other than these `pieces` would have them.
    pub fn at_odds_with(&self, pieces: &[CellSet]) -> CellSet {
        let is_misread = |&&(edge, sides): &&(Edge, [f32; 2])| {
            let is_wall = pieces.iter().any(|&piece| edge.bounds(piece));
            let lean = if is_wall {
                -sides[0].max(sides[1])
            } else {
                sides[0].min(sides[1])
            };
            lean > TYPICAL / 8.0
        };
        self.0
            .iter()
            .filter(is_misread)
            .map(|(edge, _)| edge.both())
            .collect()
    }

    /// By the index of a cell: its neighbours, each with the odds of a wall on the cell's side.
    pub fn around(&self) -> [Vec<(Cell, f32)>; 81] {
        let mut around = [const { Vec::new() }; 81];
        for &(Edge { cells }, sides) in &self.0 {
            for side in 0..2 {
                around[cells[side].index()].push((cells[1 - side], sides[side]));
            }
        }
        around
    }
}
