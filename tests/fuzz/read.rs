//! Feeds the reader anything. See "Fuzzing" in docs/input.md.
#![no_main]

use sudoku::read::{self, Batch, Reader};
use sudoku::render::problems::unreadable;
use sudoku::render::terminal::Style;
use sudoku::words::Language;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let records = read::all(bytes);
    assert!(!records.is_empty());
    assert!(records.is_sorted_by_key(|record| record.line));

    // Small chunks never take the fast route, and must come to the same result.
    let (mut reader, mut batch) = (Reader::default(), Batch::default());
    for chunk in bytes.chunks(61) {
        reader.feed(chunk, &mut batch);
    }
    reader.pending();
    reader.finish(&mut batch);
    assert_eq!(batch.drain().collect::<Vec<_>>(), records);

    for error in records.iter().filter_map(|record| record.puzzle.as_ref().err()) {
        let report = unreadable(Language::English, "", error).paint(Style::default());
        assert!(!report.contains(|character: char| character.is_control() && character != '\n'));
    }
});
