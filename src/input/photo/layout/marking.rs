//! What is drawn at each edge: how heavy its line is, the tints beside it, and cages' outlines.

use std::array::from_fn;

use crate::board::Cell;
use crate::input::photo::cells::{Cutter, mean};
use crate::input::photo::edge::Edge;
use crate::input::photo::network::Network;
use crate::input::photo::pyramid::brightness;
use crate::input::photo::ranks::quantile;

/// The samples to a cell's width in the profile of a line, those on each side of its expected
/// place, and how many of them it may be off.
const STEPS: f32 = 64.0;
const REACH: usize = 13;
const OFF: usize = 4;

/// Shades are compared by their ratio, which a shadow keeps. This much is added to each, as the
/// ratios of dark ones are mostly noise.
const GLARE: f32 = 30.0;

#[derive(Clone, Copy)]
pub struct Marking {
    pub edge: Edge,
    /// The ink of its line: if that is darker than the ground, and if it is lighter.
    pub weights: [f32; 2],
    /// From the first cell's ground to the second's: two differences of hue, and one of brightness.
    pub step: [f32; 3],
    /// The log odds that an outline runs along it in the first cell, and in the second.
    pub outlines: [f32; 2],
}

impl Marking {
    pub fn all(cutter: &Cutter, outlines: &Network) -> Vec<Self> {
        let marking = |edge| {
            let odds = outlines.opinion(&[cutter.edge(edge)]);
            let [before, after] = [-1.0, 1.0].map(|side| ground(cutter, edge, side));
            let [red, green, blue] =
                from_fn(|at| ((after[at] + GLARE) / (before[at] + GLARE)).ln());
            Self {
                edge,
                weights: weights(cutter, edge),
                step: [red - green, blue - green, 0.2 * (red + green + blue)],
                outlines: [odds[0], odds[1]],
            }
        };
        Edge::all(cutter.lattice.size).map(marking).collect()
    }

    /// The same for the grid that is [turned](crate::input::photo::grid::Lattice::turned) so often.
    pub fn turned(markings: &[Self], turns: usize) -> Vec<Self> {
        let last = markings
            .iter()
            .map(|marking| marking.edge.line())
            .max()
            .unwrap_or(0);
        let turn = |cell: Cell, _| Cell::at(last - cell.index() % 9, cell.index() / 9);
        let turned = |mut marking: Self| {
            marking.edge.cells = marking.edge.cells.map(|cell| (0..turns).fold(cell, turn));
            if !marking.edge.cells.is_sorted() {
                marking.edge.cells.reverse();
                marking.outlines.reverse();
                marking.step = marking.step.map(|part| -part);
            }
            marking
        };
        markings.iter().copied().map(turned).collect()
    }

    /// How much the tints of its cells differ.
    pub fn tint(&self) -> f32 {
        self.step.iter().map(|part| part * part).sum::<f32>().sqrt()
    }

    pub fn outline(&self) -> f32 {
        self.outlines[0].max(self.outlines[1])
    }
}

/// The places along an edge that are clear of the crossings.
fn alongs() -> [f32; 9] {
    from_fn(|step| 0.18 + 0.08 * step as f32)
}

/// Digits and dashes add to a line here and there, so its lighter parts count.
fn weights(cutter: &Cutter, edge: Edge) -> [f32; 2] {
    let level = cutter.picture.showing(cutter.lattice.pitch(), 0.7 * STEPS);
    let profiles = alongs().map(|along| {
        let [start, next] =
            [0.0, 1.0 / STEPS].map(|across| cutter.lattice.at(edge.place(along, across)));
        from_fn(|step| level.shade(start.towards(next, step as f32 - REACH as f32)) + GLARE)
    });
    [-1.0, 1.0].map(|sign| quantile(profiles.iter().map(|profile| ink(profile, sign)), 0.35))
}

/// The area of the peak near the middle of `profile`, as a share of the ground. Blur keeps it.
fn ink(profile: &[f32; 2 * REACH + 1], sign: f32) -> f32 {
    let heights = profile.map(|shade| sign * shade);
    let peak = (REACH - OFF..=REACH + OFF).max_by(|&a, &b| heights[a].total_cmp(&heights[b]));
    let (before, after) = heights.split_at(peak.unwrap_or(REACH));
    let lowest = |side: &[f32]| side.iter().copied().fold(f32::MAX, f32::min);
    let ground = lowest(before).max(lowest(after));
    let is_line = |height: &&f32| **height - ground > 0.2 * (after[0] - ground);
    let line = before
        .iter()
        .rev()
        .take_while(is_line)
        .chain(after.iter().take_while(is_line));
    line.map(|height| height - ground).sum::<f32>() / (ground.abs() * STEPS)
}

/// The colour of the cell on one `side`, near the edge.
fn ground(cutter: &Cutter, edge: Edge, side: f32) -> [f32; 3] {
    let places = [0.13, 0.16, 0.19, 0.22, 0.25, 0.3]
        .map(|across| alongs().map(|along| edge.place(along, side * across)));
    let colour = |&place| cutter.picture.colour_at(cutter.lattice.at(place));
    let mut pixels: Vec<_> = places.as_flattened().iter().map(colour).collect();
    pixels.sort_by_key(|&pixel| brightness(pixel));
    let middle = pixels.len() / 2;
    mean(&pixels[middle - 6..middle + 6])
}
