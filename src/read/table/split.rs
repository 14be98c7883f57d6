//! One row's fields.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

/// A quote that is still open after so many bytes is a stray one.
const LONGEST_ROW: usize = 1 << 16;

pub struct Splitter {
    parser: Reader,
    pub delimiter: u8,
    /// The fields of a row, once that is known. A row of several lines must have just so many.
    pub columns: Option<usize>,
}

impl Splitter {
    pub fn new(delimiter: u8) -> Self {
        Self {
            parser: ReaderBuilder::new().delimiter(delimiter).build(),
            delimiter,
            columns: None,
        }
    }

    /// The fields of the row that `text` starts, and its length. None if it is not all there.
    pub fn split(&mut self, text: &str, could_grow: bool) -> Option<(Vec<String>, usize)> {
        let (line, _) = text.split_once('\n')?;
        let bytes = &text.as_bytes()[..text.len().min(LONGEST_ROW)];
        let (mut fields, mut field, mut buffer, mut used) = (Vec::new(), Vec::new(), [0; 256], 0);
        self.parser.reset();
        while used < bytes.len() && !line.is_empty() {
            let (result, read, written) = self.parser.read_field(&bytes[used..], &mut buffer);
            used += read;
            field.extend_from_slice(&buffer[..written]);
            if let ReadFieldResult::Field { record_end } = result {
                fields.push(String::from_utf8_lossy(&field).into_owned());
                field.clear();
                let fits = self.columns.is_none_or(|count| count == fields.len());
                match record_end {
                    true if fits || used == line.len() + 1 => return Some((fields, used)),
                    true => break,
                    false => {}
                }
            }
        }
        // A stray quote must not swallow the rows below.
        let fields = line.split(char::from(self.delimiter));
        let fields = fields.map(|field| field.trim_matches('"').to_owned());
        let is_open = could_grow && used == text.len();
        (!is_open).then(|| (fields.collect(), line.len() + 1))
    }
}

/// How many of `fields` are not empty.
pub fn written(fields: &[String]) -> usize {
    fields.iter().filter(|text| !text.trim().is_empty()).count()
}
