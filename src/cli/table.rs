//! `--format csv`: a command makes its JSON records, and [`Output`] writes them as rows.

use std::io::{self, IsTerminal};

use sudoku::internal::render::csv::Columns;

use super::output::Output;
use super::stream::Source;
use super::{Format, Settings};

/// The fields that describe the input.
const OF_INPUT: [&str; 5] = ["status", "id", "puzzle", "givens", "candidates"];

/// The settings for a command that reads `source` and adds `results`. Writes the header.
pub fn begin(
    source: &mut Source,
    results: &[&'static str],
    settings: &Settings,
) -> io::Result<Settings> {
    let is_table = settings.format == Some(Format::Csv);
    let first = is_table.then(|| source.peek()?.extras.row.as_ref());
    let fields = [&OF_INPUT[..], results, &["message"]].concat();
    with_columns(
        Columns::new(first.flatten(), &fields, io::stdout().is_terminal()),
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
