//! Cuts cells, their corners and their edges out of a grid as the networks take them, in training
//! and in use.

use std::array::from_fn;

use super::edge::Edge;
use super::geometry::{Point, point};
use super::grid::Lattice;
use super::pyramid::{Pyramid, brightness};
use super::ranks::{median, ranked};
use crate::board::Cell;

/// The pixels along a cell's patch, and those of them that the cell takes: handwriting crosses lines.
pub const SIDE: usize = 32;
pub const CELL_SIDE: f32 = 28.0;

/// The pixels of that patch that are clear of the lines.
const INSIDE: std::ops::Range<usize> = 7..25;

/// The width and height of the patch of a corner, and of an edge, which runs down its middle.
pub const CORNER: [usize; 2] = [48, 32];
pub const EDGE: [usize; 2] = [32, 24];

/// The pixels to a cell for what is small: sums, and the outlines of cages.
const FINE: f32 = 64.0;

/// Pixels row by row: 0 for the ground and about 1 for ink, in a dark theme too.
pub type Patch = Vec<f32>;

/// A rectangle of the grid, in cells.
struct Frame {
    middle: Point,
    /// From one pixel to the next in a row, and in a column.
    steps: [Point; 2],
    pixels: [usize; 2],
}

pub struct Cutter<'a> {
    pub picture: &'a Pyramid,
    pub lattice: &'a Lattice,
    /// The contrast of a usual digit, in shades of grey. Negative if digits are light.
    contrast: f32,
    /// The cells with the most contrast come first.
    by_contrast: Vec<Cell>,
}

impl<'a> Cutter<'a> {
    pub fn new(picture: &'a Pyramid, lattice: &'a Lattice) -> Self {
        let mut cutter = Self {
            picture,
            lattice,
            contrast: 0.0,
            by_contrast: Vec::new(),
        };
        let (mut insides, mut wholes) = (Vec::new(), Vec::new());
        for cell in lattice.cells() {
            let shades = cutter.cell_shades(cell, Point::default(), 1.0);
            insides.push((cell, shade_range(inside(&shades))));
            wholes.push(shade_range(shades));
        }
        let signed = |[dark, light]: [f32; 2]| if dark >= light { dark } else { -light };
        let side = |range: &[f32; 3], at: usize| range[at + 1] - range[at];
        let digits = signed([0, 1].map(|at| {
            let mut sides: Vec<_> = insides.iter().map(|cell| side(&cell.1, at)).collect();
            ranked(&mut sides, insides.len() - cutter.surely_filled())
        }));
        let lines = signed([0, 1].map(|at| median(wholes.iter().map(|range| side(range, at)))));
        // A killer may have no digit at all.
        let has_digits = digits.abs() >= 0.4 * lines.abs();
        cutter.contrast = if has_digits { digits } else { lines };
        insides.sort_by(|(_, a), (_, b)| (b[2] - b[0]).total_cmp(&(a[2] - a[0])));
        cutter.by_contrast = insides.into_iter().map(|(cell, _)| cell).collect();
        cutter
    }

    /// How many digits a puzzle without cages is taken to have at least: 12 of 81.
    pub fn surely_filled(&self) -> usize {
        (self.lattice.size.pow(2) + 3) / 7
    }

    /// The cells with the most contrast, which hold digits if any do.
    pub fn boldest(&self) -> &[Cell] {
        &self.by_contrast[..self.surely_filled().max(4)]
    }

    /// `shift` is in cells, and a `span` over 1 takes in more.
    pub fn cell(&self, cell: Cell, shift: Point, span: f32) -> Patch {
        let shades = self.cell_shades(cell, shift, span);
        let range = shade_range(inside(&shades));
        self.as_ink(shades, range)
    }

    /// The top left corner, where a cage has its sum.
    pub fn corner(&self, cell: Cell, shift: Point, span: f32) -> Patch {
        let step = span / FINE;
        let frame = Frame {
            middle: corner(cell) + point(0.31, 0.2) * span + shift,
            steps: [point(step, 0.0), point(0.0, step)],
            pixels: CORNER,
        };
        let shades = self.shades(&frame, FINE);
        let within = shades.chunks(CORNER[0]).skip(7).flat_map(|row| &row[8..]);
        let range = shade_range(within.copied().collect());
        self.as_ink(shades, range)
    }

    /// The edge's first cell is on the left.
    pub fn edge(&self, edge: Edge) -> Patch {
        let middle = edge.place(0.5, 0.0);
        let next = [(0.5, 1.0 / FINE), (0.5 + 1.0 / EDGE[1] as f32, 0.0)];
        let frame = Frame {
            middle,
            steps: next.map(|(along, across)| edge.place(along, across) - middle),
            pixels: EDGE,
        };
        let shades = self.shades(&frame, FINE);
        let range = shade_range(shades.clone());
        self.as_ink(shades, range)
    }

    /// The colours of the middle of the strokes, and of the ground.
    pub fn colours(&self, cell: Cell, span: f32) -> [[f32; 3]; 2] {
        const SAMPLES: usize = 40;
        let share = |step: usize| 0.5 + span * (0.64 * step as f32 / SAMPLES as f32 - 0.32);
        let place = |at| corner(cell) + point(share(at % SAMPLES), share(at / SAMPLES));
        let mut pixels: [_; SAMPLES * SAMPLES] =
            from_fn(|at| self.picture.colour_at(self.lattice.at(place(at))));
        pixels.sort_by_key(|&pixel| brightness(pixel));
        let (count, last) = (32, pixels.len() - 32);
        let shade = |rank: usize| i32::from(brightness(pixels[rank]));
        let is_dark = 2 * shade(last / 2) >= shade(count) + shade(last);
        [if is_dark { 0 } else { last }, last / 2].map(|first| mean(&pixels[first..][..count]))
    }

    fn as_ink(&self, shades: Patch, [darkest, ground, lightest]: [f32; 3]) -> Patch {
        // Pencil is brought up to the strength of print, but the grain of an empty cell is not.
        let floor = (0.35 * self.contrast.abs()).max(4.0);
        let scale = (ground - darkest).max(lightest - ground).max(floor);
        let factor = self.contrast.signum() / scale;
        let ink = |shade: f32| ((ground - shade) * factor).clamp(-1.5, 1.5);
        shades.into_iter().map(ink).collect()
    }

    fn cell_shades(&self, cell: Cell, shift: Point, span: f32) -> Patch {
        let step = span / CELL_SIDE;
        let frame = Frame {
            middle: corner(cell) + point(0.5, 0.5) + shift,
            steps: [point(step, 0.0), point(0.0, step)],
            pixels: [SIDE; 2],
        };
        self.shades(&frame, 1.2 / step)
    }

    /// From the smallest copy of the picture that has `detail` pixels to a cell.
    fn shades(&self, frame: &Frame, detail: f32) -> Patch {
        let level = self.picture.showing(self.lattice.pitch(), detail);
        let (middle, [width, height]) = (frame.middle, frame.pixels);
        let [across, down] = (frame.steps)
            .map(|step| self.lattice.at(middle + step * 0.25) - self.lattice.at(middle));
        let offset = |pixel: usize, count: usize| pixel as f32 + 0.5 - count as f32 / 2.0;
        let shade = |at: usize| {
            let (x, y) = (offset(at % width, width), offset(at / width, height));
            let spot = (self.lattice).at(middle + frame.steps[0] * x + frame.steps[1] * y);
            let quarters = [
                spot - across - down,
                spot + across - down,
                spot - across + down,
                spot + across + down,
            ];
            quarters.iter().map(|&spot| level.shade(spot)).sum::<f32>() / 4.0
        };
        (0..width * height).map(shade).collect()
    }
}

/// Where the top left corner of `cell` is in the grid.
pub fn corner(cell: Cell) -> Point {
    point((cell.index() % 9) as f32, (cell.index() / 9) as f32)
}

pub fn mean(pixels: &[[u8; 3]]) -> [f32; 3] {
    let total = |channel: usize| pixels.iter().map(move |pixel| f32::from(pixel[channel]));
    from_fn(|channel| total(channel).sum::<f32>() / pixels.len() as f32)
}

fn inside(shades: &[f32]) -> Vec<f32> {
    let rows = INSIDE.flat_map(|row| &shades[row * SIDE..][INSIDE]);
    rows.copied().collect()
}

/// The darkest, the middle and the lightest shade, leaving out specks.
fn shade_range(mut shades: Vec<f32>) -> [f32; 3] {
    [5, shades.len() / 2, shades.len() - 6].map(|rank| ranked(&mut shades, rank))
}
