//! Pictures that give no puzzle.

use image::GenericImage;
use image::{DynamicImage, ImageFormat, RgbImage};

use super::reading::{encoded, scan};
use super::{SCAN, run};

const PHOTO: &[u8] = include_bytes!("newspaper.jpg");
const APP: &[u8] = include_bytes!("app.png");

#[track_caller]
pub fn assert_refused(bytes: &[u8], cause: &str) {
    let refusal = run(&["solve"], bytes);
    assert_eq!(
        (refusal.code, &refusal.stdout[..]),
        (2, "error\n"),
        "{refusal:?}"
    );
    assert!(refusal.stderr.contains(cause), "{refusal:?}");
}

pub fn png(image: impl Into<DynamicImage>) -> Vec<u8> {
    encoded(&image.into(), ImageFormat::Png)
}

#[test]
fn a_file_that_is_cut_short_is_damaged() {
    for file in [PHOTO, APP, SCAN] {
        for length in [12, 100, file.len() / 2, file.len() * 9 / 10] {
            assert_refused(&file[..length], "damaged");
        }
    }
}

#[test]
fn a_huge_picture_is_refused_by_its_header() {
    let mut photo = PHOTO.to_vec();
    let frame = photo
        .windows(2)
        .position(|pair| pair == b"\xff\xc0")
        .unwrap();
    photo[frame + 5..][..4].copy_from_slice([10_001_u16.to_be_bytes(); 2].as_flattened());
    assert_refused(&photo, "100 megapixels");
}

#[test]
fn a_picture_without_a_grid_is_refused() {
    let speckle =
        |x: u32, y: u32| image::Rgb([((x * 7919 + y * 104_729).wrapping_pow(3) >> 13) as u8; 3]);
    for (width, height) in [(1, 1), (3000, 2), (64, 64), (400, 300)] {
        assert_refused(&png(RgbImage::new(width, height)), "no grid");
        assert_refused(&png(RgbImage::from_fn(width, height, speckle)), "no grid");
    }
}

#[test]
fn an_empty_grid_is_refused() {
    let (mut image, blank) = (scan(), scan().crop_imm(18, 18, 24, 24));
    for cell in 0..81 {
        image
            .copy_from(&blank, 18 + cell % 9 * 30, 18 + cell / 9 * 30)
            .unwrap();
    }
    assert_refused(&png(image), "too few digits");
}

#[test]
fn a_grid_that_lacks_its_last_row_is_refused() {
    assert_refused(&png(scan().crop_imm(0, 0, 300, 258)), "Show the whole grid");
}
