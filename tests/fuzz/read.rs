//! Feeds the reader anything. See "Fuzzing" in docs/input.md.
#![no_main]

use sudoku::internal::read::{self, Batch, Reader};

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

    for spot in records
        .into_iter()
        .filter_map(|record| record.puzzle.err()?.spot)
    {
        let echo = spot.before + &spot.culprit + &spot.after;
        assert!(!echo.contains(char::is_control));
    }
});
