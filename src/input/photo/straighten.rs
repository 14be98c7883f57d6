//! The grid of a picture as a flat square, for a person to look at.

use image::codecs::jpeg::JpegEncoder;
use image::{Rgb, RgbImage};

use super::geometry::point;
use super::grid::Lattice;
use super::pyramid::Pyramid;

const CELL_PIXELS: u32 = 64;
const QUALITY: u8 = 70;

pub fn as_jpeg(picture: &Pyramid, lattice: &Lattice) -> Vec<u8> {
    let side = lattice.size as u32 * CELL_PIXELS;
    let flat = RgbImage::from_fn(side, side, |x, y| {
        let quarters =
            [(0.25, 0.25), (0.75, 0.25), (0.25, 0.75), (0.75, 0.75)].map(|(right, down)| {
                let place = point(x as f32 + right, y as f32 + down) * (CELL_PIXELS as f32).recip();
                picture.colour_at(lattice.at(place))
            });
        let mean = |channel: usize| quarters.iter().map(|colour| colour[channel] / 4).sum();
        Rgb([0, 1, 2].map(mean))
    });
    let mut jpeg = Vec::new();
    let written = JpegEncoder::new_with_quality(&mut jpeg, QUALITY).encode_image(&flat);
    written.expect("writing to memory cannot fail");
    jpeg
}
