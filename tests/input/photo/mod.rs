//! Photos and screenshots as input, through the binary. `draw.py` draws the pictures.

#[cfg(feature = "pictures")]
mod commands;
#[cfg(feature = "pictures")]
mod grids;
#[cfg(feature = "pictures")]
mod reading;
#[cfg(feature = "pictures")]
mod refusals;

use crate::support::{Run, command};

pub const SCAN: &[u8] = include_bytes!("scan.webp");

/// The binary, in the folder of the pictures.
pub fn run(arguments: &[&str], input: &[u8]) -> Run {
    let mut command = command(arguments);
    command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/input/photo"));
    Run::of(command, input)
}

#[test]
fn other_formats_are_named_with_a_way_to_convert_them() {
    let files: [(&[u8], _, _); 3] = [
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "HEIC", "magick"),
        (b"GIF89a\x01\0\x01\0", "only JPEG, PNG and WebP", "magick"),
        (b"%PDF-1.7\n", "PDF", "pdftoppm"),
    ];
    for (bytes, name, tool) in files {
        let refusal = run(&["solve"], bytes);
        assert_eq!((refusal.code, &refusal.stdout[..]), (2, "error\n"));
        assert!(
            refusal.stderr.contains(name) && refusal.stderr.contains(tool),
            "{refusal:?}"
        );
    }
}

#[test]
fn a_picture_is_read_only_with_the_feature() {
    let answer = run(&["check"], SCAN);
    let is_built = cfg!(feature = "pictures");
    assert_eq!(answer.stdout, if is_built { "solved\n" } else { "error\n" });
    assert_eq!(answer.stderr.contains("reads only text"), !is_built);
}
