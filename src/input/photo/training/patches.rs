//! What the cutter of the training scripts needs of the inside.

use super::cells::Cutter;
use super::decode::decode;
use super::edge::Edge;
use super::geometry::{Perspective, Point, point};
use super::grid::Lattice;
use super::pyramid::Pyramid;
use crate::input::PictureFault;

/// The pixels of a grid's cells, of their corners and of its edges, one patch after another.
/// `corners` are shares of the picture's sides. The lines between them are fitted as in use.
pub fn cut_patches(
    bytes: &[u8],
    size: usize,
    span: f32,
    corners: [[f32; 2]; 4],
) -> Result<Vec<f32>, PictureFault> {
    let picture = Pyramid::new(decode(bytes)?);
    let (width, height) = picture.colour.dimensions();
    let quad = corners.map(|[x, y]| point(x * width as f32, y * height as f32));
    let view = Perspective::through(&quad, size as f32);
    let lattice = Lattice::new(size, |place| view.at(place)).fitted(&picture, 3);
    let (cutter, cells) = (Cutter::new(&picture, &lattice), lattice.cells().iter());
    let wholes = (cells.clone()).map(|cell| cutter.cell(cell, Point::default(), span));
    let corners = cells.map(|cell| cutter.corner(cell, Point::default(), 1.0));
    let edges = Edge::all(size).map(|edge| cutter.edge(edge));
    Ok(wholes.chain(corners).chain(edges).flatten().collect())
}
