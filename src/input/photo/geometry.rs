//! Points, and the perspective between a picture and a grid.

use std::ops::{Add, Mul, Sub};

/// A place or a direction. Pixel (0, 0) covers the square from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// The signed area that the two span: positive if `other` lies clockwise on a screen.
    pub fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    pub fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

/// Four corners, clockwise.
pub type Quad = [Point; 4];

pub fn centre(quad: &Quad) -> Point {
    (quad[0] + quad[1] + quad[2] + quad[3]) * 0.25
}

pub fn area(quad: &Quad) -> f32 {
    (quad[2] - quad[0]).cross(quad[3] - quad[1]) / 2.0
}

pub fn contains(quad: &Quad, spot: Point) -> bool {
    (0..4).all(|side| (quad[(side + 1) % 4] - quad[side]).cross(spot - quad[side]) > 0.0)
}

/// A perspective view of a flat grid, fitted by least squares to points on its lines.
#[derive(Clone)]
pub struct Perspective {
    /// Points are measured from here in these units, which keeps the equations well conditioned.
    origin: Point,
    unit: f32,
    normal_equations: [[f64; 9]; 8],
    to_grid: [f32; 8],
}

impl Perspective {
    /// The view in which `quad` holds `cells` by `cells` cells. Later points outweigh its corners.
    pub fn of(quad: &Quad, cells: f32) -> Self {
        let mut view = Self {
            origin: centre(quad),
            unit: area(quad).sqrt() / cells,
            normal_equations: [[0.0; 9]; 8],
            to_grid: [0.0; 8],
        };
        view.add_corners(quad, cells, 0.1);
        // One cell says too little about foreshortening, so there is none until more are known.
        view.normal_equations[6][6] += 3.0;
        view.normal_equations[7][7] += 3.0;
        view.fit();
        view
    }

    /// The view in which `quad` holds just so many cells, however foreshortened.
    #[cfg(feature = "internals")]
    pub fn through(quad: &Quad, cells: f32) -> Self {
        let mut view = Self::of(quad, cells);
        view.add_corners(quad, cells, 100.0);
        view.fit();
        view
    }

    fn add_corners(&mut self, quad: &Quad, cells: f32, weight: f32) {
        let places = [[0.0, 0.0], [cells, 0.0], [cells, cells], [0.0, cells]];
        for (&corner, [column, row]) in quad.iter().zip(places) {
            self.add(corner, 0, column, weight);
            self.add(corner, 1, row, weight);
        }
    }

    /// Notes that `spot` has the grid coordinate `value`: a column for axis 0, a row for axis 1.
    pub fn add(&mut self, spot: Point, axis: usize, value: f32, weight: f32) {
        let Point { x, y } = (spot - self.origin) * self.unit.recip();
        let mut terms = [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, -value * x, -value * y, value];
        terms[3 * axis..][..3].copy_from_slice(&[x, y, 1.0]);
        for (equation, factor) in self.normal_equations.iter_mut().zip(terms) {
            for (sum, term) in equation.iter_mut().zip(terms) {
                *sum += f64::from(weight) * f64::from(factor) * f64::from(term);
            }
        }
    }

    /// Gauss-Jordan elimination. Normal equations are positive definite and need no pivoting.
    pub fn fit(&mut self) {
        let mut rows = self.normal_equations;
        for pivot in 0..8 {
            let unit_row = rows[pivot].map(|term| term / rows[pivot][pivot]);
            for row in &mut rows {
                let factor = row[pivot];
                *row = std::array::from_fn(|column| row[column] - factor * unit_row[column]);
            }
            rows[pivot] = unit_row;
        }
        self.to_grid = rows.map(|row| row[8] as f32);
    }

    /// Where a place in the grid is in the picture.
    pub fn at(&self, place: Point) -> Point {
        let [a, b, c, d, e, f, g, h] = self.to_grid;
        let by_x = point(a - place.x * g, d - place.y * g);
        let by_y = point(b - place.x * h, e - place.y * h);
        let rest = point(place.x - c, place.y - f);
        self.origin + point(rest.cross(by_y), by_x.cross(rest)) * (self.unit / by_x.cross(by_y))
    }
}
