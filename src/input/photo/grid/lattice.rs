//! The crossings of a grid, each fitted to the lines near it, as paper is not flat.

use std::array::from_fn;

use super::border::{Border, CELL_PIXELS, Sighting, borders};
use crate::board::{Cell, CellSet};
use crate::input::photo::geometry::{Point, Quad, area, centre, contains, point};
use crate::input::photo::pyramid::Pyramid;
use crate::input::photo::ranks::quantile;

#[derive(Clone)]
pub struct Lattice {
    /// The cells along a side.
    pub size: usize,
    /// A smaller grid has the first of them.
    crossings: [[Point; 10]; 10],
    /// From 0 to 1: the share of the borders that have a line. Known once it is fitted.
    pub support: f32,
    /// The same, but with no regard to its shape, and with more for each line that is strong.
    pub ink: f32,
    /// How much bolder the lines of the boxes are than the others, as a logarithm.
    boldness: f32,
}

impl Lattice {
    /// `at` says where a place in the grid, from (0, 0) to (`size`, `size`), is in the picture.
    pub fn new(size: usize, at: impl Fn(Point) -> Point) -> Self {
        let crossing = |row: usize, column: usize| match row.max(column) <= size {
            true => at(point(column as f32, row as f32)),
            false => Point::default(),
        };
        Self {
            size,
            crossings: from_fn(|row| from_fn(|column| crossing(row, column))),
            support: 0.0,
            ink: 0.0,
            boldness: 0.0,
        }
    }

    /// Where a place in the grid, or near it, is in the picture.
    #[inline]
    pub fn at(&self, place: Point) -> Point {
        let [column, row] = [place.x, place.y].map(|at| (at as usize).min(self.size - 1));
        let [upper, lower] = [row, row + 1].map(|row| {
            self.crossings[row][column]
                .towards(self.crossings[row][column + 1], place.x - column as f32)
        });
        upper.towards(lower, place.y - row as f32)
    }

    pub fn corners(&self) -> Quad {
        let last = self.size;
        [(0, 0), (0, last), (last, last), (last, 0)]
            .map(|(row, column)| self.crossings[row][column])
    }

    pub fn cells(&self) -> CellSet {
        let row = |row| (0..self.size).map(move |column| Cell::at(row, column));
        (0..self.size).flat_map(row).collect()
    }

    /// The side of a cell.
    pub fn pitch(&self) -> f32 {
        area(&self.corners()).sqrt() / self.size as f32
    }

    /// Whether the picture shows the middle half of every cell.
    pub fn is_within(&self, picture: &Pyramid) -> bool {
        let shown = |along: usize| {
            [0.25, self.size as f32 - 0.25].into_iter().all(|rim| {
                let along = along as f32 + 0.5;
                picture.contains(self.at(point(along, rim)))
                    && picture.contains(self.at(point(rim, along)))
            })
        };
        (0..self.size).all(shown)
    }

    /// Whether it is a whole grid: lines run through the cells along each side, and on three sides
    /// at least they end there.
    pub fn is_closed(&self, picture: &Pyramid) -> bool {
        let (level, size) = (picture.showing(self.pitch(), CELL_PIXELS), self.size as i32);
        // Of the inner lines of one direction, in one row or column of cells.
        let contrasts = |axis: usize, cell: i32| {
            (1..size).map(move |line| {
                let sighting = Border { axis, line, cell }.sight(level, |place| self.at(place));
                let is_shown = picture.contains(sighting.spot) && sighting.offset.abs() < 0.17;
                if is_shown { sighting.contrast } else { 0.0 }
            })
        };
        let mut ends = 0;
        for axis in 0..2 {
            let strength = |cell| quantile(contrasts(axis, cell), 0.4);
            let (within, beyond) = ([0, size - 1].map(strength), [-1, size].map(strength));
            if (0..2).all(|side| beyond[side] > 0.5 * within[side]) {
                return false;
            }
            let thin = quantile((1..size - 1).flat_map(|cell| contrasts(axis, cell)), 0.25);
            if within.iter().any(|&within| within < (0.1 * thin).max(0.7)) {
                return false;
            }
            let is_end = |&side: &usize| beyond[side] < (0.4 * within[side].min(thin)).max(1.0);
            ends += (0..2).filter(is_end).count();
        }
        ends >= 3
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        contains(&self.corners(), centre(&other.corners()))
    }

    /// The same grid, with its top right corner as the first.
    #[must_use]
    pub fn turned(&self) -> Self {
        let turned = |place: Point| self.at(point(self.size as f32 - place.y, place.x));
        let crossings = Self::new(self.size, turned).crossings;
        Self { crossings, ..*self }
    }

    /// Which of two fits of one grid is the better.
    pub fn merit(&self) -> f32 {
        self.support + 0.08 * self.boldness.clamp(-1.0, 1.0)
    }

    /// Fitted, and moved by whole cells while that is better: print beside a grid can draw the
    /// growth a row too far.
    #[must_use]
    pub fn settled(self, picture: &Pyramid) -> Self {
        let mut best = self.fitted(picture, 3);
        for _ in 0..if best.support > 0.5 { 3 } else { 0 } {
            let moves = [(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)];
            let moved = moves.map(|(x, y)| {
                Self::new(best.size, |place| best.at(place + point(x, y))).fitted(picture, 0)
            });
            let rival = moved
                .into_iter()
                .max_by(|a, b| a.merit().total_cmp(&b.merit()));
            let rival = rival.filter(|rival| rival.merit() > best.merit() - 0.06);
            match rival.map(|rival| rival.fitted(picture, 2)) {
                Some(better) if better.merit() > best.merit() => best = better,
                _ => break,
            }
        }
        best
    }

    #[must_use]
    pub fn fitted(mut self, picture: &Pyramid, rounds: usize) -> Self {
        let level = picture.showing(self.pitch(), CELL_PIXELS);
        let size = self.size as i32;
        let sight = |lattice: &Self| -> Vec<_> {
            let sight = |border: Border| (border, border.sight(level, |place| lattice.at(place)));
            borders(&[0..size, 0..size])
                .into_iter()
                .map(sight)
                .collect()
        };
        let mut sightings = sight(&self);
        for _ in 0..rounds {
            self = Self::new(self.size, |place| self.at(place + drift(&sightings, place)));
            sightings = sight(&self);
        }
        (self.support, self.ink, self.boldness) = (-self.unevenness(), 0.0, 0.0);
        let all_weights = size as f32 * (2.0 * size as f32 - 1.0);
        for (border, sighting) in sightings {
            // Many apps draw no rim, so it counts for less.
            let (weight, share) = match border.line {
                line if line % size == 0 => (0.25, 0.0),
                _ if size < 9 => (1.0, 0.0),
                3 | 6 => (1.0, 1.0 / 36.0),
                _ => (1.0, -1.0 / 108.0),
            };
            self.support += weight * sighting.support(0.08) / all_weights;
            self.ink += sighting.support(0.08) * sighting.contrast.ln_1p();
            self.boldness += share * sighting.contrast.ln_1p();
        }
        self
    }

    /// Paper bends smoothly. A lattice that jumps has skipped a line, or is fitted to other print.
    fn unevenness(&self) -> f32 {
        let kink = |[before, at, after]: [Point; 3]| {
            let bend = (before + after - at * 2.0).length() / ((after - before).length() / 2.0);
            (bend - 0.1).max(0.0)
        };
        let kinks = (0..=self.size).flat_map(|line| {
            (0..self.size - 1).flat_map(move |first| {
                let along = from_fn(|step| self.crossings[line][first + step]);
                [along, from_fn(|step| self.crossings[first + step][line])].map(kink)
            })
        });
        kinks.sum::<f32>() / (self.size.pow(2) / 2) as f32
    }
}

/// How far the lines near a crossing are off. Its own lines count most.
fn drift(sightings: &[(Border, Sighting)], crossing: Point) -> Point {
    let (mut sums, mut weights) = ([0.0; 2], [0.1; 2]);
    let place = [crossing.x, crossing.y];
    for &(Border { axis, line, cell }, sighting) in sightings {
        let across = (line as f32 - place[axis]).abs();
        let along = (cell as f32 + 0.5 - place[1 - axis]).abs();
        if across < 1.5 && along < 3.0 {
            let nearness = (1.0 - 0.85 * across) / (1.0 + along * along);
            let weight = nearness * sighting.support(0.22);
            sums[axis] += weight * sighting.offset;
            weights[axis] += weight;
        }
    }
    point(sums[0] / weights[0], sums[1] / weights[1])
}
