//! `--format csv`: a command makes its JSON records, and [`Output`] writes them as rows.

use std::io::{self, IsTerminal};

use super::output::Output;
use super::settings::{Format, Settings};
use super::stream::Source;
use crate::board::{CLASSIC, Rules};
use crate::render::csv::Columns;

/// The fields that describe the input.
const OF_INPUT: [&str; 5] = ["status", "id", "puzzle", "givens", "candidates"];

/// The settings for a command that reads `source` and adds `results`. Writes the header.
pub fn begin(
    source: &mut Source,
    results: &[&'static str],
    settings: &Settings,
) -> io::Result<Settings> {
    let is_table = settings.format == Some(Format::Csv);
    let first = is_table.then(|| source.peek()).flatten();
    let puzzle = first.and_then(|entry| entry.puzzle.as_ref().ok());
    let layout = puzzle.map_or(&CLASSIC, |puzzle| &puzzle.layout);
    let rules = (layout.rules() != Rules::NONE).then_some("rules");
    let regions = layout.regions().map(|_| "regions");
    let fields = [
        &OF_INPUT[..],
        rules.as_slice(),
        regions.as_slice(),
        results,
        &["message"],
    ]
    .concat();
    let row = first.and_then(|entry| entry.extras.row.as_ref());
    with_columns(
        Columns::new(row, &fields, io::stdout().is_terminal()),
        settings,
    )
}

/// The same for a command without input.
pub fn with_columns(columns: Columns, settings: &Settings) -> io::Result<Settings> {
    let mut settings = settings.clone();
    if settings.format == Some(Format::Csv) {
        let mut out = Output::new(&settings);
        columns.write_header(&mut out.stdout);
        out.flush()?;
        (settings.format, settings.columns) = (Some(Format::Json), Some(columns));
    }
    Ok(settings)
}
