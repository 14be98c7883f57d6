//! Grows a seed into a grid, a row or column at a time.

use std::ops::Range;

use super::border::{Border, CELL_PIXELS, Sighting, Window, borders};
use super::lattice::Lattice;
use super::seeds::Seed;
use crate::board::Layout;
use crate::input::photo::geometry::{Perspective, point};
use crate::input::photo::pyramid::Pyramid;

/// How far off a line may be while the view is still rough, in cells.
const TOLERANCE: f32 = 0.16;

/// Each smaller square at which the lines seem to end, and nine by nine cells unless they run out.
pub fn grow(picture: &Pyramid, seed: &Seed) -> Vec<Lattice> {
    let level = picture.showing(seed.pitch(), CELL_PIXELS);
    let sight = |view: &Perspective, borders: Vec<Border>| -> Vec<_> {
        let sight = |border: Border| (border, border.sight(level, |place| view.at(place)));
        borders.into_iter().map(sight).collect()
    };
    let mut view = Perspective::of(&seed.quad, seed.cells as f32);
    let mut window = [0..seed.cells, 0..seed.cells];
    let (mut sightings, mut weak_strips) = (sight(&view, borders(&window)), 0);
    if support(&sightings) < 0.4 {
        return Vec::new();
    }
    let mut grown = Vec::new();
    loop {
        for (border, sighting) in &sightings {
            let weight = sighting.support(TOLERANCE);
            view.add(sighting.spot, border.axis, border.line as f32, weight);
        }
        view.fit();
        let (size, corner) = (
            window[0].len(),
            point(window[0].start as f32, window[1].start as f32),
        );
        if size == window[1].len() && Layout::SIZES.contains(&size) {
            let square = Lattice::new(size, |place| view.at(corner + place));
            if size == 9 || (weak_strips <= 2 && square.is_closed(picture)) {
                grown.push(square);
            }
        }
        let Some(strips) = next_strips(&window) else {
            return grown;
        };
        let [before, after] = strips.map(|(wider, strip)| (wider, sight(&view, strip)));
        (window, sightings) = std::cmp::max_by(before, after, |a, b| {
            support(&a.1).total_cmp(&support(&b.1))
        });
        weak_strips += usize::from(support(&sightings) < 0.5);
        if weak_strips > 4 {
            return grown;
        }
    }
}

fn support(sightings: &[(Border, Sighting)]) -> f32 {
    let supports = sightings.iter().map(|seen| seen.1.support(TOLERANCE));
    supports.sum::<f32>() / sightings.len() as f32
}

/// The two ways to add to the window's shorter side, each with its new borders.
fn next_strips(window: &Window) -> Option<[(Window, Vec<Border>); 2]> {
    let axis = usize::from(window[1].len() < window[0].len());
    let Range { start, end } = window[axis];
    let widened = |range: Range<i32>, cell: i32, old_line: i32| {
        let (mut wider, mut strip) = (window.clone(), window.clone());
        (wider[axis], strip[axis]) = (range, cell..cell + 1);
        let mut new = borders(&strip);
        new.retain(|border| border.axis != axis || border.line != old_line);
        (wider, new)
    };
    (end - start < 9).then(|| {
        [
            widened(start - 1..end, start - 1, start),
            widened(start..end + 1, end, end),
        ]
    })
}
