//! Tables with a puzzle in each row: CSV, and the like with semicolons, tabs or bars.

use std::sync::Arc;

use csv_core::{ReadFieldResult, ReaderBuilder};
use lazy_regex::regex_is_match;

use super::fields::{self, Field, Role};
use super::input::{Input, Place};
use super::sequence::Sequence;
use super::{Extras, Keep, LINE_LIMIT, Problem, plain, text};

type Texts = Vec<String>;

#[derive(Default)]
pub struct Table {
    parser: csv_core::Reader,
    delimiter: u8,
    header: Arc<[String]>,
    roles: Vec<Role>,
    /// Whether the header names a column of puzzles. If not, only the rows' shape makes a table.
    is_named: bool,
}

impl Table {
    /// The table that the last line of `head` shows, if any, and the offset of its first row.
    pub fn find(head: &str) -> Option<(Self, usize)> {
        let tables = b"|\t;,"
            .iter()
            .filter_map(|&delimiter| Self::with(delimiter, head));
        tables.max_by_key(|(table, _)| (table.is_named, table.roles.len()))
    }

    fn with(delimiter: u8, head: &str) -> Option<(Self, usize)> {
        let mut table = Self {
            delimiter,
            ..Self::default()
        };
        table.parser = ReaderBuilder::new().delimiter(delimiter).build();
        let (mut rows, mut end) = (Vec::new(), 0);
        while end < head.len() {
            let (start, mut texts) = (end, Vec::new());
            end += table.split(&head[start..], false, &mut texts)?;
            rows.push((texts, start..end));
        }
        let (sample, last) = rows
            .pop()
            .filter(|row| row.0.len() > 1 || !text::is_comment(&row.0[0]))?;
        let is_full = |text: &String| Some(unnamed(text).puzzles().first()?.full_grid().is_some());
        let is_full: Vec<_> = sample.iter().map(is_full).collect();
        let open: Vec<_> = (0..sample.len())
            .filter(|&at| is_full[at] == Some(false))
            .collect();
        let column = open
            .first()
            .copied()
            .or(is_full.iter().position(Option::is_some));

        // A title may be "Sudoku" too, but it has no other names beside it.
        let is_named = |names: &Texts| {
            let fits = match (names.len(), sample.len(), column) {
                (1, 1, _) => {
                    !names[0].starts_with(['s', 'S'])
                        && (column.is_some() && sample[0].len() >= 81
                            || text::is_missing(&sample[0]))
                }
                (count, fields, None) => {
                    (count == fields || head[last.clone()].contains('"'))
                        && !names.iter().any(|name| name.starts_with(' '))
                        && written(names) > 1
                }
                (_, fields, Some(_)) => {
                    fields > 1 && names.len() > 1 && (written(names) > 1 || names.len() == 2)
                }
            };
            fits && names.iter().any(|name| Role::of(name) == Role::Puzzle)
        };
        let is_name =
            |name: &String| name.trim().starts_with(char::is_alphabetic) && !text::is_missing(name);
        let is_header = |names: &Texts| {
            names.len() == sample.len() && column.is_some_and(|at| is_name(&names[at]))
        };
        let headers = rows
            .iter()
            .rev()
            .filter(|row| is_named(&row.0) || is_header(&row.0));
        let header = headers.max_by_key(|(names, _)| (is_named(names), written(names)));
        table.is_named = header.is_some_and(|(names, _)| is_named(names));
        let is_bare =
            |at: usize| written(&sample) > 1 && regex_is_match!("^[0-9a-zA-Z._*-]+$", &sample[at]);
        (table.is_named || (column.is_some_and(is_bare) && (header.is_some() || open.len() < 2)))
            .then_some(())?;

        let numbered = (1..=sample.len()).map(|number| format!("column{number}"));
        table.header = header.map_or(numbered.collect(), |row| row.0.clone().into());
        let role = |(at, name): (usize, &String)| match (
            Role::of(name),
            is_full.get(at).copied().flatten(),
        ) {
            (Role::Other, _) if Some(at) == column && !table.is_named => Role::Puzzle,
            (Role::Other, Some(false)) if !table.is_named => Role::Puzzle,
            (Role::Other, Some(false)) => Role::Position,
            (Role::Other, Some(true)) => Role::Solution,
            (role, _) => role,
        };
        table.roles = table.header.iter().enumerate().map(role).collect();
        let is_title = |texts: &Texts| is_name(&texts[0]) && written(texts) == 1;
        let above = rows
            .iter()
            .rev()
            .take_while(|row| row.0.len() == sample.len() && !is_title(&row.0));
        let start = above.last().map_or(last.start, |row| row.1.start);
        Some((table, header.map_or(start, |row| row.1.end)))
    }

    pub fn read(&mut self, input: &mut Input, sequence: &mut Sequence) -> Option<()> {
        let mut texts = Vec::new();
        loop {
            self.take_plain(input, sequence);
            let (window, could_grow) = input.window(LINE_LIMIT + 1);
            let Some(length) = self.split(window, could_grow, &mut texts) else {
                return (!could_grow).then_some(());
            };
            let follows_gap = sequence.has_record && !sequence.is_next_in_list(input.place.line);
            if self.is_skipped(&texts, window) {
                input.take(length);
            } else if self.ends_at(&texts, follows_gap) {
                return Some(());
            } else {
                self.row(&texts, input.place, input.take(length), sequence);
                sequence.list_end = Some(input.place.line - 1);
            }
        }
    }

    /// The fast route: rows whose quotes, if any, only stand round whole fields, and that have 81
    /// cells in the one column of puzzles.
    fn take_plain(&self, input: &mut Input, sequence: &mut Sequence) -> Option<()> {
        let column = |role| self.roles.iter().position(|&other| other == role);
        let puzzles = column(Role::Puzzle).filter(|_| sequence.keep != Keep::All)?;
        let solutions = column(Role::Solution).filter(|_| sequence.keep != Keep::None);
        while sequence.is_amid_list() {
            let (mut rest, mut puzzle, mut solution) = (input.rest.as_bytes(), None, None);
            for (at, &role) in self.roles.iter().enumerate() {
                let end = if at + 1 < self.roles.len() {
                    self.delimiter
                } else {
                    b'\n'
                };
                let (quote, text) = rest.split_at(usize::from(rest.first() == Some(&b'"')));
                let cells = text.get(..81).and_then(plain::cells);
                let is_end = |&byte: &u8| {
                    matches!(byte, b'"' | b'\n') || (byte == self.delimiter && quote.is_empty())
                };
                let length = cells
                    .map(|_| 81)
                    .or_else(|| text.iter().take(1024).position(is_end))?;
                rest = text[length..].strip_prefix(quote)?.strip_prefix(&[end])?;
                if at == puzzles {
                    puzzle = cells;
                } else if Some(at) == solutions {
                    solution = Some(*cells?);
                } else if role == Role::Puzzle || (role == Role::Position && length >= text::LONG) {
                    return None;
                }
            }
            let (batch, line) = (&mut sequence.batch, input.place.line);
            batch.push_cells(puzzle?, line);
            if solution.is_some() {
                batch
                    .extras
                    .push_mut((batch.lines.len() - 1, Extras::default()))
                    .1
                    .solution = solution;
            }
            input.rest = &input.rest[input.rest.len() - rest.len()..];
            (input.place.line, sequence.list_end) = (line + 1, Some(line));
        }
        None
    }

    /// An empty row, a rule, a comment, or the header again. But a name may start with `#`.
    fn is_skipped(&self, texts: &Texts, raw: &str) -> bool {
        let could_be_name = texts.len() == self.roles.len() && self.roles[0] != Role::Puzzle;
        let is_quoted = texts.len() == 1 && raw.starts_with('"');
        let is_rule = texts.len() > 2
            && texts
                .iter()
                .all(|text| text.trim_matches(['-', ':', ' ']).is_empty());
        let is_comment = text::is_comment(&texts[0]) && !could_be_name;
        (written(texts) == 0 && !is_quoted) || is_rule || is_comment || **texts == *self.header
    }

    /// Whether other text starts with this line: a note, a frame, or anything after a gap.
    fn ends_at(&self, texts: &Texts, follows_gap: bool) -> bool {
        let is_other = |line| follows_gap || text::is_note(line) || line.contains(['|', '+']);
        match &texts[..] {
            _ if !self.is_named => texts.len() != self.roles.len(),
            [line] => is_other(line) && unnamed(line).puzzles().is_empty() && !line.contains("E+"),
            _ => false,
        }
    }

    fn row(&self, texts: &Texts, place: Place, raw: &str, sequence: &mut Sequence) {
        let field = |(at, text): (usize, &String)| {
            // With a delimiter too many, the columns may have moved.
            let role = self
                .roles
                .get(at)
                .filter(|_| written(&texts[self.roles.len().min(texts.len())..]) == 0);
            let place = place.after(&raw[..raw.find(&**text).unwrap_or(0)]);
            Field::new(role.copied().unwrap_or_default(), text, place)
        };
        let mut records = fields::records(&texts.iter().enumerate().map(field).collect::<Vec<_>>());
        let mut record = match records.len() {
            0 => text::refusal(place, raw, Problem::Missing),
            1 => records.remove(0),
            _ => text::refusal(place, raw, Problem::Ambiguous),
        };
        let row = || (self.header.clone(), texts.clone());
        record.extras.row = (sequence.keep == Keep::All).then(row);
        sequence.listed(record);
    }

    /// Puts the fields of the row that `text` starts into `texts`, and returns its length.
    fn split(&mut self, text: &str, could_grow: bool, texts: &mut Texts) -> Option<usize> {
        let (line, bytes) = (
            text.split_once('\n')?.0,
            &text.as_bytes()[..text.len().min(1 << 16)],
        );
        let (mut used, mut field, mut buffer) = (0, Vec::new(), [0; 256]);
        self.parser.reset();
        texts.clear();
        while used < bytes.len() && !line.is_empty() {
            let (result, read, written) = self.parser.read_field(&bytes[used..], &mut buffer);
            used += read;
            field.extend_from_slice(&buffer[..written]);
            let ReadFieldResult::Field { record_end } = result else {
                continue;
            };
            texts.push(String::from_utf8_lossy(field.drain(..).as_slice()).into_owned());
            match record_end {
                true if used == line.len() + 1 || [0, texts.len()].contains(&self.roles.len()) => {
                    return Some(used);
                }
                true => break,
                false => {}
            }
        }
        // A stray quote must not swallow the rows below.
        *texts = line
            .split(char::from(self.delimiter))
            .map(|text| text.trim_matches('"').into())
            .collect();
        (used < text.len() || !could_grow).then_some(line.len() + 1)
    }
}

fn unnamed(text: &str) -> Field {
    Field::new(Role::Other, text, Place::default())
}

fn written(texts: &[String]) -> usize {
    texts.iter().filter(|text| !text.trim().is_empty()).count()
}
