//! Looks for the line between two cells, near where it is expected.

use std::ops::Range;

use crate::input::photo::geometry::{Point, point};
use crate::input::photo::pyramid::Level;

/// Samples to a cell's width, how many of them a line may be off, and half the width of the
/// widest line.
const STEPS: f32 = 28.0;
const REACH: usize = 8;
const FLANK: usize = 3;
const SPAN: usize = 2 * (REACH + FLANK + 1) + 1;

/// The least pixels to a cell that the search wants.
pub const CELL_PIXELS: f32 = 22.0;

/// One side of a cell: part of grid line `line`, beside cell `cell`. Axis 0 is upright lines.
#[derive(Clone, Copy)]
pub struct Border {
    pub axis: usize,
    pub line: i32,
    pub cell: i32,
}

/// The best line near a border.
#[derive(Clone, Copy, Default)]
pub struct Sighting {
    pub spot: Point,
    /// From the expected place, in cells.
    pub offset: f32,
    /// In shades of grey.
    pub contrast: f32,
}

impl Border {
    /// The place in the grid that is so far along the border and so far off it.
    fn place(self, along: f32, across: f32) -> Point {
        let (along, across) = (self.cell as f32 + along, self.line as f32 + across);
        match self.axis {
            0 => point(across, along),
            _ => point(along, across),
        }
    }

    /// A line may be dark or light, but unlike a digit's stroke it runs the border's whole length.
    /// So the border is cut in six, and judged by its two weakest parts.
    pub fn sight(self, level: &Level, at: impl Fn(Point) -> Point) -> Sighting {
        let [start, end] = [0.0, 1.0].map(|along| at(self.place(along, 0.0)));
        let across = at(self.place(0.5, 0.5)) - at(self.place(0.5, -0.5));
        let ridges = [0.0, 1.0, 2.0, 3.0, 4.0, 5.0].map(|part: f32| {
            let mut profile = [0.0; SPAN];
            for sample in [0.0, 1.0] {
                let middle = start.towards(end, 0.08 + 0.84 * (2.0 * part + sample) / 11.0);
                for (step, sum) in profile.iter_mut().enumerate() {
                    let offset = (step as f32 - (SPAN / 2) as f32) / STEPS;
                    *sum += level.shade(middle + across * offset) / 2.0;
                }
            }
            ridges(&profile)
        });
        let mut line = clearest(&ridges);
        // Some apps draw only a short stroke between two cells.
        if line.1 < 0.5 {
            let stroke = clearest(&ridges[2..4]);
            line = if stroke.1 > 3.0 && stroke.0.abs() < 0.15 {
                stroke
            } else {
                line
            };
        }
        let (offset, contrast) = line;
        let spot = start.towards(end, 0.5) + across * offset;
        Sighting {
            spot,
            offset,
            contrast,
        }
    }
}

/// The offset and the contrast of the best line through two or more `parts`.
fn clearest(parts: &[Ridges]) -> (f32, f32) {
    let (mut best, mut best_merit) = ((REACH, 0, 0.0), 0.0);
    for (step, polarity) in (0..=2 * REACH).flat_map(|step| [(step, 0), (step, 1)]) {
        let mut buffer = [0.0; 6];
        let contrasts = &mut buffer[..parts.len()];
        for (contrast, part) in contrasts.iter_mut().zip(parts) {
            *contrast = part[step][polarity];
        }
        if contrasts
            .iter()
            .filter(|&&contrast| contrast <= 0.0)
            .count()
            > 1
        {
            continue;
        }
        contrasts.sort_unstable_by(f32::total_cmp);
        let [weakest, strongest] =
            [0, parts.len() - 2].map(|at| ((contrasts[at] + contrasts[at + 1]) / 2.0).max(0.0));
        // A row of pencil marks can be bolder than a line, but not as even.
        let evenness = weakest / (strongest + 1.0);
        let offset = (step as f32 - REACH as f32) / STEPS;
        let merit = weakest * evenness * (1.0 - 6.0 * offset * offset);
        if merit > best_merit {
            (best, best_merit) = ((step, polarity, weakest), merit);
        }
    }
    let (step, polarity, contrast) = best;
    let middle = (step + twin(parts, step, polarity).unwrap_or(step)) as f32 / 2.0;
    ((middle - REACH as f32) / STEPS, contrast)
}

/// A like line on the other side of the expected place. Two cages have their outlines so, and
/// those can be bolder than the line between them.
fn twin(parts: &[Ridges], step: usize, polarity: usize) -> Option<usize> {
    let strength = |step: usize| {
        parts
            .iter()
            .map(|part| part[step][polarity].max(0.0))
            .sum::<f32>()
    };
    let is_opposite = |other: &usize| {
        (3..=9).contains(&other.abs_diff(step))
            && (other + step).abs_diff(2 * REACH) < step.abs_diff(REACH).min(4) + 1
    };
    let opposites = (0..=2 * REACH).filter(is_opposite);
    let twin = opposites.max_by(|&a, &b| strength(a).total_cmp(&strength(b)))?;
    (0.6..1.7)
        .contains(&(strength(twin) / strength(step)))
        .then_some(twin)
}

/// For each step of a profile, how much it looks like a dark line and like a light one.
type Ridges = [[f32; 2]; 2 * REACH + 1];

fn ridges(profile: &[f32; SPAN]) -> Ridges {
    let smooth = |at: usize| (profile[at - 1] + 2.0 * profile[at] + profile[at + 1]) / 4.0;
    std::array::from_fn(|step| {
        let at = step + FLANK + 1;
        // This finds blurred lines, and a change of ground where there is no line.
        let broad = (smooth(at - FLANK) + smooth(at + FLANK)) / 2.0 - smooth(at);
        [1.0, -1.0].map(|sign| {
            // This finds a hairline with pencil marks close to it.
            let rise = |near: usize, far: usize| {
                (sign * (profile[near] - profile[at])).max(sign * (profile[far] - profile[at]))
            };
            let narrow = rise(at - 1, at - 2).min(rise(at + 1, at + 2));
            narrow.max(sign * broad)
        })
    })
}

impl Sighting {
    /// From 0 to 1: whether there is a line at all. A faint one counts nearly as much as a bold one.
    pub fn clarity(&self) -> f32 {
        let square = self.contrast * self.contrast;
        square / (square + 1.0)
    }

    /// From 0 to 1: whether there is a line within about `tolerance` of the expected place.
    pub fn support(&self, tolerance: f32) -> f32 {
        self.clarity() / (1.0 + (self.offset / tolerance).powi(4))
    }
}

/// The columns and the rows of a part of a grid, counted from the seed.
pub type Window = [Range<i32>; 2];

pub fn borders(window: &Window) -> Vec<Border> {
    let mut borders = Vec::new();
    for axis in 0..2 {
        for line in window[axis].start..=window[axis].end {
            let cells = window[1 - axis].clone();
            borders.extend(cells.map(|cell| Border { axis, line, cell }));
        }
    }
    borders
}
