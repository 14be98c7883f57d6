//! A picture in colour, and in grey at sizes that halve.

use image::{GrayImage, RgbImage};

use super::geometry::Point;

pub struct Pyramid {
    pub colour: RgbImage,
    pub levels: Vec<Level>,
}

pub struct Level {
    pub grey: GrayImage,
    /// Its size as a share of the full picture's.
    pub scale: f32,
}

impl Pyramid {
    /// The picture must be at least two pixels each way.
    pub fn new(colour: RgbImage) -> Self {
        let (width, height) = colour.dimensions();
        let mut grey = GrayImage::new(width, height);
        for (shade, &pixel) in grey.iter_mut().zip(colour.as_chunks().0) {
            *shade = brightness(pixel);
        }
        let mut levels = vec![Level { grey, scale: 1.0 }];
        while let Some(smaller) = levels.last().and_then(Level::halved) {
            levels.push(smaller);
        }
        Self { colour, levels }
    }

    /// The smallest level in which `length` is still so many `pixels`.
    pub fn showing(&self, length: f32, pixels: f32) -> &Level {
        let is_enough = |level: &&Level| length * level.scale >= pixels;
        let level = self.levels.iter().rfind(is_enough);
        level.unwrap_or(&self.levels[0])
    }

    pub fn contains(&self, Point { x, y }: Point) -> bool {
        let (width, height) = self.colour.dimensions();
        (0.0..width as f32).contains(&x) && (0.0..height as f32).contains(&y)
    }

    /// The nearest pixel.
    pub fn colour_at(&self, Point { x, y }: Point) -> [u8; 3] {
        let (width, height) = self.colour.dimensions();
        let (x, y) = ((x as u32).min(width - 1), (y as u32).min(height - 1));
        self.colour.get_pixel(x, y).0
    }
}

/// Mostly green, in which red ink shows on yellowed paper.
pub fn brightness(pixel: [u8; 3]) -> u8 {
    let [red, green, blue] = pixel.map(u16::from);
    ((2 * red + 12 * green + 2 * blue + 8) / 16) as u8
}

impl Level {
    fn halved(&self) -> Option<Self> {
        let (width, height) = (self.grey.width() / 2, self.grey.height() / 2);
        if width.min(height) < 32 {
            return None;
        }
        let mut grey = GrayImage::new(width, height);
        let stride = self.grey.width() as usize;
        let pairs = self.grey.chunks_exact(2 * stride);
        for (row, pair) in grey.chunks_exact_mut(width as usize).zip(pairs) {
            let (upper, lower) = pair.split_at(stride);
            let squares = upper
                .as_chunks::<2>()
                .0
                .iter()
                .zip(lower.as_chunks::<2>().0);
            for (shade, (&[a, b], &[c, d])) in row.iter_mut().zip(squares) {
                *shade = (([a, b, c, d].map(u16::from).iter().sum::<u16>() + 2) / 4) as u8;
            }
        }
        let scale = self.scale / 2.0;
        Some(Self { grey, scale })
    }

    /// The shade at a spot of the full picture, interpolated. The rim continues outwards.
    #[inline(always)]
    pub fn shade(&self, spot: Point) -> f32 {
        let (width, height) = (self.grey.width() as usize, self.grey.height() as usize);
        let split = |coordinate: f32, size: usize| {
            let exact = (coordinate * self.scale - 0.5).clamp(0.0, size as f32 - 1.0);
            let whole = (exact as i32).min(size as i32 - 2);
            (whole as usize, exact - whole as f32)
        };
        let ((x, right), (y, down)) = (split(spot.x, width), split(spot.y, height));
        let pixels = &self.grey.as_raw()[y * width + x..][..width + 2];
        let between = |at: usize| {
            let (near, far) = (f32::from(pixels[at]), f32::from(pixels[at + 1]));
            near + (far - near) * right
        };
        between(0) + (between(width) - between(0)) * down
    }
}
