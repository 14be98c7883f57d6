//! Four-sided shapes that may be a cell, a box or a whole grid.

use image::GrayImage;

use crate::input::photo::geometry::{Point, Quad, area, centre, point};
use crate::input::photo::pyramid::Level;

/// In pixels of the level. A smaller cell cannot be told from a letter.
const SMALLEST_CELL: f32 = 8.0;

/// How many shapes of each kind a level offers.
const OUTLINES: usize = 4;
const FRAMES: usize = 2;
const BOXES: usize = 8;
const CELLS: usize = 24;

pub struct Seed {
    pub quad: Quad,
    /// How many cells are along a side.
    pub cells: i32,
}

/// The seeds of one level, for lines that are darker than the ground, or lighter.
pub fn seeds(level: &Level, are_lines_dark: bool) -> Vec<Seed> {
    let (mut outlines, mut frames, mut holes) = (Vec::new(), Vec::new(), Vec::new());
    for region in regions(&ink(&level.grey, are_lines_dark), level.grey.width()) {
        // A grid without a rim has no corners.
        let bounds = region.bounds().filter(|_| region.is_ink);
        frames.extend(bounds.map(|quad| quad.map(|corner| corner * level.scale.recip())));
        let Some(quad) = region.quad() else { continue };
        let fill = region.pixels() / area(&quad);
        let margin = if region.is_ink { 0.0 } else { 2.0 };
        let growth = 1.0 + margin / area(&quad).sqrt();
        let quad = quad.map(|corner| centre(&quad).towards(corner, growth) * level.scale.recip());
        match region.is_ink {
            true => outlines.push(quad),
            false if (0.5..1.25).contains(&fill) => holes.push(quad),
            false => {}
        }
    }
    for quads in [&mut outlines, &mut frames, &mut holes] {
        quads.sort_by(|a, b| area(b).total_cmp(&area(a)));
        quads.truncate(1000);
    }
    // A screenshot may be cropped through its rim.
    let (width, height) = (level.grey.width() as f32, level.grey.height() as f32);
    let whole = upright(point(0.0, 0.0), point(width, height) * level.scale.recip());
    let wholes: Vec<_> = (outlines.iter().take(2).chain(frames.first()).copied())
        .chain(whole)
        .collect();
    let smaller = (4..9)
        .rev()
        .map(|cells| (wholes.clone(), cells, usize::MAX));
    let kinds = [
        (outlines, 9, OUTLINES),
        (spread(&among_equals(&holes), CELLS), 1, CELLS),
        (holes, 3, BOXES),
        (frames, 9, FRAMES),
        (Vec::from_iter(whole), 9, 1),
    ];
    let seeds = kinds
        .into_iter()
        .chain(smaller)
        .flat_map(|(quads, cells, count)| {
            let quads = quads.into_iter().take(count);
            quads.map(move |quad| Seed { quad, cells })
        });
    let is_large = |seed: &Seed| seed.pitch() * level.scale >= SMALLEST_CELL;
    seeds.filter(is_large).collect()
}

impl Seed {
    /// The side of a cell.
    pub fn pitch(&self) -> f32 {
        area(&self.quad).sqrt() / self.cells as f32
    }
}

/// The rectangle between two corners, if it is about square.
fn upright(first: Point, last: Point) -> Option<Quad> {
    let corners = [first, point(last.x, first.y), last, point(first.x, last.y)];
    (0.9..1.1)
        .contains(&((last.x - first.x) / (last.y - first.y)))
        .then_some(corners)
}

/// The shapes that have a neighbour of their own size.
fn among_equals(quads: &[Quad]) -> Vec<Quad> {
    let has_neighbour = |quad: &&Quad| {
        let (middle, size) = (centre(quad), area(quad));
        quads.iter().any(|other| {
            (0.7..1.4).contains(&(area(other) / size))
                && (0.8..1.8).contains(&((centre(other) - middle).length() / size.sqrt()))
        })
    };
    quads.iter().filter(has_neighbour).copied().collect()
}

/// About `count` of them, at even steps.
fn spread(quads: &[Quad], count: usize) -> Vec<Quad> {
    let step = quads.len().div_ceil(count).max(1);
    quads.iter().step_by(step).copied().collect()
}

/// For each pixel, whether it stands out from the mean of the square around it.
fn ink(grey: &GrayImage, is_dark: bool) -> Vec<bool> {
    const RADIUS: usize = 5;
    const COUNT: i32 = (2 * RADIUS as i32 + 1).pow(2);
    const LEAST_CONTRAST: i32 = 2;
    let (width, height) = (grey.width() as usize, grey.height() as usize);
    let row =
        |y: usize| &grey.as_raw()[y.saturating_sub(RADIUS).min(height - 1) * width..][..width];
    let sign = if is_dark { 1 } else { -1 };
    let mut columns = vec![0; width + 2 * RADIUS];
    let mut mask = Vec::with_capacity(width * height);
    for y in 0..height {
        columns.fill(0);
        for near in y..=y + 2 * RADIUS {
            for (sum, &shade) in columns[RADIUS..].iter_mut().zip(row(near)) {
                *sum += u16::from(shade);
            }
        }
        let (first, last) = (columns[RADIUS], columns[RADIUS + width - 1]);
        columns[..RADIUS].fill(first);
        columns[RADIUS + width..].fill(last);
        let squares = columns.windows(2 * RADIUS + 1).zip(row(y + RADIUS));
        mask.extend(squares.map(|(square, &shade)| {
            let sum = i32::from(square.iter().sum::<u16>());
            sign * (sum - COUNT * i32::from(shade)) > COUNT * LEAST_CONTRAST
        }));
    }
    mask
}

/// Pixels of one kind side by side, from `start` up to `end`.
#[derive(Clone, Copy)]
struct Run {
    y: u32,
    start: u32,
    end: u32,
    is_ink: bool,
}

/// Touching runs of one kind.
struct Region {
    is_ink: bool,
    runs: Vec<Run>,
}

/// The connected regions of both kinds that are large enough to matter, by union-find.
fn regions(mask: &[bool], width: u32) -> Vec<Region> {
    fn root(parents: &mut [usize], mut run: usize) -> usize {
        while parents[run] != run {
            parents[run] = parents[parents[run]];
            run = parents[run];
        }
        run
    }
    let (mut runs, mut parents, mut above) = (Vec::<Run>::new(), Vec::new(), 0..0);
    for (y, row) in (0..).zip(mask.chunks_exact(width as usize)) {
        let (first, mut start) = (runs.len(), 0);
        for pixels in row.chunk_by(|a, b| a == b) {
            let (end, is_ink, own) = (start + pixels.len() as u32, pixels[0], runs.len());
            runs.push(Run {
                y,
                start,
                end,
                is_ink,
            });
            parents.push(own);
            while !above.is_empty() && runs[above.start].end <= start {
                above.start += 1;
            }
            for other in above.clone().take_while(|&other| runs[other].start < end) {
                if runs[other].is_ink == is_ink {
                    let (a, b) = (root(&mut parents, other), root(&mut parents, own));
                    parents[a.max(b)] = a.min(b);
                }
            }
            start = end;
        }
        above = first..runs.len();
    }
    let mut counts = vec![0; runs.len()];
    (0..runs.len()).for_each(|run| counts[root(&mut parents, run)] += 1);
    let (mut regions, mut numbers) = (Vec::new(), vec![0; runs.len()]);
    for (index, &run) in runs.iter().enumerate() {
        let first = root(&mut parents, index);
        if counts[first] < SMALLEST_CELL as usize {
            continue;
        } else if first == index {
            numbers[first] = regions.len();
            let (is_ink, runs) = (run.is_ink, Vec::with_capacity(counts[first]));
            regions.push(Region { is_ink, runs });
        }
        regions[numbers[first]].runs.push(run);
    }
    regions
}

impl Region {
    fn pixels(&self) -> f32 {
        self.runs.iter().map(|run| run.end - run.start).sum::<u32>() as f32
    }

    /// The run end with the highest `measure`.
    fn extreme(&self, measure: impl Fn(Point) -> f32) -> Point {
        let ends = |run: &Run| [run.start, run.end].map(|x| point(x as f32, run.y as f32 + 0.5));
        let measured = self
            .runs
            .iter()
            .flat_map(ends)
            .map(|end| (measure(end), end));
        let best = measured.max_by(|a, b| a.0.total_cmp(&b.0));
        best.unwrap_or_default().1
    }

    /// The upright rectangle around it, if that is about square.
    fn bounds(&self) -> Option<Quad> {
        let left = self.runs.iter().map(|run| run.start).min()? as f32;
        let right = self.runs.iter().map(|run| run.end).max()? as f32;
        let (top, bottom) = (
            self.runs.first()?.y as f32,
            self.runs.last()?.y as f32 + 1.0,
        );
        upright(point(left, top), point(right, bottom))
    }

    /// Its corners from the top left, if it could be a square seen at an angle.
    fn quad(&self) -> Option<Quad> {
        let middle = self.extreme(|end| end.x + end.y);
        let middle = middle.towards(self.extreme(|end| -end.x - end.y), 0.5);
        let first = self.extreme(|end| (end - middle).length());
        let third = self.extreme(|end| (end - first).length());
        let second = self.extreme(|end| (end - first).cross(third - first));
        let fourth = self.extreme(|end| (third - first).cross(end - first));
        let mut quad = [first, second, third, fourth];
        let heading = |side: &usize| quad[(side + 1) % 4].x - quad[*side].x;
        let top = (0..4).max_by(|a, b| heading(a).total_cmp(&heading(b)))?;
        quad.rotate_left(top);
        let side = area(&quad).sqrt();
        let is_even =
            |at: usize| (0.68..1.5).contains(&((quad[(at + 1) % 4] - quad[at]).length() / side));
        (side >= SMALLEST_CELL - 2.0 && (0..4).all(is_even)).then_some(quad)
    }
}
