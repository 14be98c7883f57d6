//! What is read from a picture.

use std::io::Cursor;

use image::imageops::{FilterType, interpolate_bilinear};
use image::{DynamicImage, GenericImage, ImageFormat, Pixel, RgbImage};
use serde_json::{Value, json};

use super::{SCAN, run};
use crate::support::SINGLES;

/// With the player's digits, of which r1c3 is wrong.
const PLAYED: &str =
    "984....2.2...81..9..1.4.3..35.7....44.2139..8..96...3.1..2....6.28..7.1....8.5742";

pub fn scan() -> DynamicImage {
    image::load_from_memory(SCAN).unwrap()
}

pub fn encoded(image: &DynamicImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, format).unwrap();
    file.into_inner()
}

pub fn json(arguments: &[&str], input: &[u8]) -> Value {
    serde_json::from_str(&run(&[arguments, &["--format", "json"]].concat(), input).stdout).unwrap()
}

pub fn shown(image: &DynamicImage) -> Value {
    json(&["show"], &encoded(image, ImageFormat::Png))
}

#[test]
fn a_clean_scan_has_no_doubts_in_any_rotation() {
    for image in [
        scan(),
        scan().rotate90(),
        scan().rotate180(),
        scan().rotate270(),
    ] {
        assert_eq!(
            shown(&image),
            json!({"status": "solved", "puzzle": SINGLES, "unsure": []})
        );
    }
}

#[test]
fn grey_deep_and_transparent_pictures_read_alike() {
    let mut transparent = scan().into_rgba8();
    transparent
        .pixels_mut()
        .for_each(|pixel| pixel.0 = [0, 0, 0, 255 - pixel[0]]);
    for image in [
        scan().grayscale(),
        scan().into_rgb16().into(),
        transparent.into(),
    ] {
        assert_eq!(shown(&image)["puzzle"], SINGLES);
    }
}

#[test]
fn white_ink_on_nothing_is_read() {
    let mut image = scan().into_rgba8();
    (image.pixels_mut()).for_each(|pixel| pixel.0 = [255, 255, 255, 255 - pixel[0]]);
    assert_eq!(shown(&image.into())["puzzle"], SINGLES);
}

#[test]
fn a_page_that_curls_into_the_spine_has_no_phantom_digits() {
    let flat = scan().resize(600, 600, FilterType::Triangle).into_rgb8();
    let curled = RgbImage::from_fn(600, 600, |x, y| {
        let [x, y] = [x, y].map(|at| at as f32);
        let curl = ((260.0 - x) / 200.0).max(0.0).powi(3) * (1.0 - y / 600.0);
        let (x, y) = (x - 42.0 * curl, y - 42.0 * curl);
        interpolate_bilinear(&flat, x, y).unwrap_or([255; 3].into())
    });
    assert_eq!(shown(&curled.into())["puzzle"], SINGLES);
}

/// The scan with its r1c2 between an 8 and a 9, either of which makes a proper puzzle.
fn smudged(share_of_nine: f32) -> Vec<u8> {
    let (mut image, nine) = (
        scan().into_rgb8(),
        scan().crop_imm(258, 48, 24, 24).into_rgb8(),
    );
    for (x, y, other) in nine.enumerate_pixels() {
        let mix =
            |a: u8, b: u8| (f32::from(a) + (f32::from(b) - f32::from(a)) * share_of_nine) as u8;
        image.get_pixel_mut(48 + x, 18 + y).apply2(other, mix);
    }
    encoded(&image.into(), ImageFormat::Png)
}

#[test]
fn two_proper_readings_are_left_to_the_user() {
    let files = [0.0, 0.4, 0.5, 0.6, 0.7, 1.0].map(smudged);
    let answers = files.each_ref().map(|file| run(&["solve"], file));
    let [eight, .., nine] = &answers;
    assert_eq!((eight.code, nine.code), (0, 0));
    assert_ne!(eight.stdout, nine.stdout);
    let undecided = answers.iter().position(|answer| answer.code == 2).unwrap();
    assert!(answers[undecided].stderr.contains("they differ at r1c2"));
    for (statement, answer) in [("r1c2=8", eight), ("r1c2=9", nine)] {
        let settled = run(&["solve", "--mine", statement], &files[undecided]);
        assert_eq!((settled.code, &settled.stdout), (0, &answer.stdout));
    }
}

#[test]
fn the_players_digits_are_told_apart_and_a_mistake_stays() {
    for picture in ["app.png", "newspaper.jpg"] {
        let hint = json(&["hint", picture], b"");
        assert_eq!(
            [&hint["puzzle"], &hint["givens"]],
            [PLAYED, SINGLES],
            "{picture}"
        );
        assert_eq!(hint["mistakes"], json!(["r1c3"]), "{picture}");
    }
}

#[test]
fn a_handwritten_mistake_may_be_a_misreading() {
    let record = json(&["show", "newspaper.jpg"], b"");
    assert!(
        record["unsure"]
            .as_array()
            .unwrap()
            .contains(&json!("r1c3")),
        "{record}"
    );
}

#[test]
fn a_clear_misprint_is_reported_and_not_corrected() {
    // The 2 of r1c8 over the 8 of r1c2.
    let mut image = scan();
    image
        .copy_from(&scan().crop_imm(228, 18, 24, 24), 48, 18)
        .unwrap();
    let record = shown(&image);
    assert_eq!(record["status"], "invalid");
    assert_eq!(record["puzzle"], SINGLES.replacen('8', "2", 1));
    assert!(
        record["unsure"]
            .as_array()
            .unwrap()
            .contains(&json!("r1c2")),
        "{record}"
    );
}
