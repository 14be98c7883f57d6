//! What the first bytes say about a file.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use super::FileKind;

/// Enough bytes to tell, and fewer than any puzzle has.
pub const HEAD: usize = 16;

const SIGNATURES: &[(usize, &[u8], FileKind)] = &[
    (0, b"\x89PNG", FileKind::Picture),
    (0, b"\xff\xd8\xff", FileKind::Picture),
    (0, b"GIF87a", FileKind::Picture),
    (0, b"GIF89a", FileKind::Picture),
    (0, b"II*\0", FileKind::Picture),
    (0, b"MM\0*", FileKind::Picture),
    (8, b"WEBPVP8", FileKind::Picture),
    (4, b"ftyphei", FileKind::Picture),
    (4, b"ftypavif", FileKind::Picture),
    (0, b"%PDF-", FileKind::Pdf),
    (0, b"PK\x03\x04", FileKind::Workbook),
    (0, b"\xd0\xcf\x11\xe0", FileKind::Workbook),
    (0, b"\x1f\x8b", FileKind::Compressed),
    (0, b"\xfd7zXZ", FileKind::Compressed),
    (0, b"\x28\xb5\x2f\xfd", FileKind::Compressed),
    (4, b"1AY&SY", FileKind::Compressed),
];

/// The encoding if it is UTF-16, `None` for UTF-8 or Latin-1, or else what the file is.
pub fn sniff(head: &[u8]) -> Result<Option<&'static Encoding>, FileKind> {
    for &(offset, signature, kind) in SIGNATURES {
        if head
            .get(offset..)
            .is_some_and(|rest| rest.starts_with(signature))
        {
            return Err(kind);
        }
    }
    let (units, _) = head.as_chunks::<2>();
    let narrow = |high: usize| {
        !units.is_empty()
            && units
                .iter()
                .all(|unit| unit[high] == 0 && unit[1 - high] != 0)
    };
    // Text may hold an escape code for colour, or a damaged byte, but no more.
    let controls = head.iter().filter(|byte| matches!(byte, 0..=8 | 14..=25));
    match head {
        _ if units.contains(&[0, 0]) => Err(FileKind::Other),
        [0xff, 0xfe, ..] => Ok(Some(UTF_16LE)),
        [0xfe, 0xff, ..] => Ok(Some(UTF_16BE)),
        _ if narrow(1) => Ok(Some(UTF_16LE)),
        _ if narrow(0) => Ok(Some(UTF_16BE)),
        _ if controls.count() > 1 => Err(FileKind::Other),
        _ => Ok(None),
    }
}
