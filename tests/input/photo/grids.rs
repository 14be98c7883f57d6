//! Pictures of other grids than the classic one. `draw_grids.py` draws those of `grids.tsv`.

use image::imageops::FilterType;
use image::{DynamicImage, GenericImage, ImageFormat};
use serde_json::json;

use super::reading::{encoded, json, shown};
use super::refusals::{assert_refused, png};
use super::run;

/// The pixels along a cell.
const CELL: u32 = 60;

/// Each file with its puzzle.
fn grids() -> impl Iterator<Item = (&'static str, &'static str)> {
    let rows = include_str!("grids.tsv").lines();
    rows.map(|row| row.split_once('\t').unwrap())
}

fn line_of(name: &str) -> &'static str {
    grids().find(|grid| grid.0 == name).unwrap().1
}

fn picture(name: &str) -> DynamicImage {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/input/photo");
    image::open(format!("{folder}/{name}")).unwrap()
}

fn read(image: &DynamicImage) -> String {
    let file = encoded(image, ImageFormat::Png);
    run(&["show", "--format=line"], &file)
        .stdout
        .trim_end()
        .to_owned()
}

/// Whitens so many pixels each way, from a place in cells.
fn wipe(image: &mut DynamicImage, [x, y]: [f32; 2], [width, height]: [u32; 2]) {
    let [left, top] = [x, y].map(|at| (at * CELL as f32) as u32);
    for (right, down) in (0..width).flat_map(|right| (0..height).map(move |down| (right, down))) {
        image.put_pixel(left + right, top + down, [255; 4].into());
    }
}

#[test]
fn each_kind_of_grid_is_read_whole_and_without_doubt() {
    for (name, line) in grids() {
        let answer = run(&["show", "--format=line", name], b"");
        assert_eq!(
            (answer.stdout.trim_end(), &answer.stderr[..]),
            (line, ""),
            "{name}"
        );
    }
}

#[test]
fn a_grid_on_its_side_keeps_its_boxes_and_cages() {
    for name in ["killer.png", "jigsaw.png", "six.png"] {
        assert_eq!(read(&picture(name).rotate90()), line_of(name), "{name}");
    }
}

#[test]
fn a_killer_is_read_in_a_dark_theme() {
    let mut image = picture("killer.png");
    image.invert();
    assert_eq!(read(&image), line_of("killer.png"));
}

#[test]
fn stated_boxes_hold_instead_of_those_that_are_seen() {
    let standing = "112233112233112233445566445566445566";
    let record = json(&["show", "six.png", "--regions", standing], b"");
    assert_eq!(record["regions"], standing);
}

#[test]
fn a_gap_in_a_border_is_closed_and_named() {
    let mut image = picture("jigsaw.png");
    // Between r1c6 and r1c7, to a line as thin as the others.
    let thin = image.crop_imm(CELL - 4, 4, 9, CELL - 8);
    image.copy_from(&thin, 6 * CELL - 4, 4).unwrap();
    let record = shown(&image);
    assert_eq!(
        record["regions"],
        json(&["show", "jigsaw.png"], b"")["regions"]
    );
    assert_eq!(
        [&record["unsure"], &record["unsure_borders"]],
        [&json!(["r1c6", "r1c7"]); 2]
    );
}

#[test]
fn borders_that_make_no_boxes_are_refused() {
    let mut image = picture("jigsaw.png");
    let right = image.crop_imm(5 * CELL, 0, 4 * CELL, 9 * CELL);
    let lower = right.crop_imm(0, 4 * CELL, 4 * CELL, 5 * CELL);
    image.copy_from(&lower, 5 * CELL, 0).unwrap();
    assert_refused(&png(image), "cannot make out their borders");
}

#[test]
fn a_part_of_a_larger_grid_is_no_small_puzzle() {
    for (name, cells) in [("jigsaw.png", 4), ("six.png", 4), ("windoku.png", 6)] {
        let part = picture(name).crop_imm(0, CELL, cells * CELL, cells * CELL);
        assert_eq!(run(&["solve"], &png(part)).code, 2, "{name}");
    }
}

#[test]
fn a_damaged_sum_is_corrected_and_named() {
    let mut image = picture("killer.png");
    // The 12 of r1c4 loses its 1.
    wipe(&mut image, [3.1, 0.11], [10, 15]);
    let record = shown(&image);
    assert_eq!(record["sums"], json(&["show", "killer.png"], b"")["sums"]);
    assert_eq!(record["unsure_sums"], json!(["r1c4"]));
    let note = run(&["solve"], &png(image)).stderr;
    assert!(note.contains("Not sure of the sum in r1c4"), "{note}");
}

#[test]
fn cages_without_legible_sums_are_refused() {
    let mut image = picture("killer.png");
    for cell in 0..81 {
        wipe(
            &mut image,
            [cell % 9, cell / 9].map(|at| at as f32 + 0.11),
            [22, 15],
        );
    }
    assert_refused(&png(image), "cannot make out its cages and sums");
}

#[test]
fn a_shrunken_picture_gives_its_own_solution_or_none() {
    for name in ["jigsaw.png", "six.png"] {
        let solution = run(&["solve", name], b"").stdout;
        for side in [100, 150] {
            let small = picture(name).resize(side, side, FilterType::Triangle);
            let answer = run(&["solve"], &png(small));
            assert!(
                answer.code != 0 || answer.stdout == solution,
                "{name} at {side}"
            );
        }
    }
}
