//! Follows a page that bends too much for a fit of the whole, as a book does near its spine.

use super::border::{Border, CELL_PIXELS};
use super::lattice::Lattice;
use crate::input::photo::geometry::{Point, point};
use crate::input::photo::pyramid::{Level, Pyramid};

/// Keeps the best fitted row and column of crossings, and finds each other one from its neighbours.
pub fn traced(picture: &Pyramid, lattice: &Lattice) -> Lattice {
    let (level, size) = (picture.showing(lattice.pitch(), CELL_PIXELS), lattice.size);
    let [column, row] = [0, 1].map(|axis| surest_line(level, lattice, axis));
    let mut crossings: Vec<Vec<_>> = (0..=size)
        .map(|y| {
            (0..=size)
                .map(|x| lattice.at(point(x as f32, y as f32)))
                .collect()
        })
        .collect();
    // Each with the one before it, outwards.
    let steps = |from: usize| {
        (from..size)
            .map(|at| (at, at + 1))
            .chain((0..from).rev().map(|at| (at + 1, at)))
    };
    for (last_y, y) in steps(row) {
        for (last_x, x) in steps(column) {
            let known = [
                crossings[last_y][last_x],
                crossings[last_y][x],
                crossings[y][last_x],
            ];
            crossings[y][x] = fourth_corner(level, known);
        }
    }
    Lattice::new(size, |place| crossings[place.y as usize][place.x as usize])
}

/// The inner line of this `axis` that is best seen, with those that cross it.
fn surest_line(level: &Level, lattice: &Lattice, axis: usize) -> usize {
    let size = lattice.size as i32;
    let support = |line: i32| -> f32 {
        let own = (0..size).map(|cell| Border { axis, line, cell });
        let crossing = (0..=size).map(|other| Border {
            axis: 1 - axis,
            line: other,
            cell: line,
        });
        let support = |border: Border| border.sight(level, |place| lattice.at(place)).support(0.05);
        own.chain(crossing).map(support).sum::<f32>() - 0.1 * (2 * line - size).abs() as f32
    };
    let lines = (1..size - 1).map(|line| (support(line), line as usize));
    lines
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map_or(1, |(_, line)| line)
}

/// Of a cell, opposite the `first`: that of a parallelogram, moved onto the lines that lead to it.
fn fourth_corner(level: &Level, [first, beside, below]: [Point; 3]) -> Point {
    let mut fourth = beside + below - first;
    for _ in 0..3 {
        let at = |place: Point| {
            first
                .towards(beside, place.x)
                .towards(below.towards(fourth, place.x), place.y)
        };
        let [across, down] = [0, 1].map(|axis| {
            let sighting = Border {
                axis,
                line: 1,
                cell: 0,
            }
            .sight(level, at);
            sighting.offset * sighting.support(0.2)
        });
        fourth = at(point(1.0 + across, 1.0 + down));
    }
    fourth
}
