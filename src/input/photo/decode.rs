//! A file's bytes to pixels, upright by its EXIF tag and no larger than the reading needs.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{
    DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, Pixel, RgbImage,
};

use super::pyramid::brightness;
use crate::input::{FileKind, PictureFault};

const MOST_PIXELS: u64 = 100_000_000;

/// The most memory for the decoded pixels.
const MOST_BYTES: u64 = 480_000_000;

/// A larger picture is reduced to this by a whole factor.
const WORKING_PIXELS: u64 = 4_200_000;

/// In a smaller picture no digit can be made out.
const LEAST_SIDE: u32 = 64;

pub fn decode(bytes: &[u8]) -> Result<RgbImage, PictureFault> {
    let format = match FileKind::of(bytes) {
        Some(FileKind::Jpeg) => ImageFormat::Jpeg,
        Some(FileKind::Png) => ImageFormat::Png,
        Some(FileKind::WebP) => ImageFormat::WebP,
        _ => return Err(PictureFault::Damaged),
    };
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut limits = Limits::default();
    limits.max_alloc = Some(MOST_BYTES);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(fault)?;
    let (width, height) = decoder.dimensions();
    let pixels = u64::from(width) * u64::from(height);
    let jpeg = (format == ImageFormat::Jpeg).then(|| Jpeg::of(bytes));
    // A progressive JPEG is also held as coefficients, of two bytes each.
    let copies = if jpeg.is_some_and(|jpeg| jpeg.is_progressive) {
        3
    } else {
        1
    };
    if pixels > MOST_PIXELS || copies * decoder.total_bytes() > MOST_BYTES {
        return Err(PictureFault::TooLarge);
    } else if jpeg.is_some_and(|jpeg| !jpeg.is_whole) {
        return Err(PictureFault::Damaged);
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let image = DynamicImage::from_decoder(decoder).map_err(fault)?;
    let factor = (pixels as f64 / WORKING_PIXELS as f64)
        .sqrt()
        .ceil()
        .max(1.0) as u32;
    if width.min(height) / factor < LEAST_SIDE {
        return Err(PictureFault::NoGrid);
    }
    let backdrop = backdrop(&image);
    let mut image = DynamicImage::from(match factor {
        // A phone's photo, for which a constant factor saves half the time.
        2 => reduced(&image, 2, backdrop),
        _ => reduced(&image, factor as usize, backdrop),
    });
    image.apply_orientation(orientation);
    Ok(image.into_rgb8())
}

fn fault(error: ImageError) -> PictureFault {
    match error {
        ImageError::Limits(_) => PictureFault::TooLarge,
        _ => PictureFault::Damaged,
    }
}

/// What the decoder does not tell about a JPEG.
#[derive(Clone, Copy, Default)]
struct Jpeg {
    is_progressive: bool,
    /// The decoder fills what is missing with grey, which would read as empty cells.
    is_whole: bool,
}

impl Jpeg {
    /// Segments are skipped by their length, as they may hold a thumbnail with its own markers.
    fn of(mut bytes: &[u8]) -> Self {
        let mut jpeg = Self::default();
        loop {
            bytes = match bytes {
                [0xff, 0xda, scans @ ..] => {
                    jpeg.is_whole = memchr::memmem::find(scans, b"\xff\xd9").is_some();
                    return jpeg;
                }
                [0xff, marker @ (0xc0..=0xcf | 0xdb..=0xfe), high, low, ..] => {
                    jpeg.is_progressive |= *marker == 0xc2;
                    let length = 2 + usize::from(u16::from_be_bytes([*high, *low]));
                    bytes.get(length..).unwrap_or_default()
                }
                [_, rest @ ..] => rest,
                [] => return jpeg,
            };
        }
    }
}

/// The mean of each square of `factor` by `factor` pixels.
#[inline(always)]
fn reduced(image: &DynamicImage, factor: usize, backdrop: u16) -> RgbImage {
    let (width, height) = (
        image.width() / factor as u32,
        image.height() / factor as u32,
    );
    let mut small = RgbImage::new(width, height);
    let mut columns = vec![0_u16; 3 * image.width() as usize];
    let share = 1.0 / (factor * factor) as f32;
    for (y, row) in small.chunks_exact_mut(3 * width as usize).enumerate() {
        columns.fill(0);
        (y * factor..(y + 1) * factor).for_each(|y| add_row(image, y, backdrop, &mut columns));
        let squares = columns.as_chunks::<3>().0.chunks_exact(factor);
        for (pixel, square) in row.as_chunks_mut::<3>().0.iter_mut().zip(squares) {
            let sum = |channel: usize| square.iter().map(|column| column[channel]).sum::<u16>();
            *pixel = [0, 1, 2].map(|channel| (f32::from(sum(channel)) * share + 0.5) as u8);
        }
    }
    small
}

/// The shade behind what is transparent: black if the ink beside it is mostly light, or else white.
fn backdrop(image: &DynamicImage) -> u16 {
    let rows = if image.has_alpha() { image.height() } else { 0 };
    let mut lead_of_light = 0;
    for y in (0..rows).step_by(4) {
        let row = image.crop_imm(0, y, image.width(), 1).into_rgba8();
        for (clear, ink) in row.pixels().zip(row.pixels().skip(2)) {
            if clear[3] < 32 && ink[3] > 96 {
                lead_of_light += if brightness(ink.to_rgb().0) > 160 {
                    1
                } else {
                    -1
                };
            }
        }
    }
    if lead_of_light > 0 { 0 } else { 255 }
}

/// One row is converted at a time, to save memory.
fn add_row(image: &DynamicImage, y: usize, backdrop: u16, sums: &mut [u16]) {
    if let Some(opaque) = image.as_rgb8() {
        let row = &opaque.as_raw()[y * sums.len()..];
        return sums
            .iter_mut()
            .zip(row)
            .for_each(|(sum, &value)| *sum += u16::from(value));
    }
    let row = image.crop_imm(0, y as u32, image.width(), 1).into_rgba8();
    for (sums, pixel) in sums.chunks_exact_mut(3).zip(row.pixels()) {
        let [colour @ .., alpha] = pixel.0.map(u16::from);
        for (sum, value) in sums.iter_mut().zip(colour) {
            *sum += (value * alpha + backdrop * (255 - alpha)) / 255;
        }
    }
}
