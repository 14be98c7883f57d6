//! XML. An element's attributes and its children of plain text are the fields of a record.

use std::mem;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{XmlVersion, escape::unescape};

use super::cells::LONG;
use super::fields::{Field, Role};
use super::input::{Input, Place};
use super::sequence::Sequence;
use super::tree::Tree;
use super::{LINE_LIMIT, Problem, line};

/// Whether `text` starts a document of puzzles. A web page is read as free text.
pub fn starts(text: &str) -> bool {
    let tag = text.trim_start_matches([' ', '\t']).strip_prefix('<');
    let name = tag.and_then(|tag| tag.split([' ', '\n', '>', '/']).next());
    let is_known = |name| ["?xml", "opensudoku", "ksudoku", "game"].contains(&name);
    name.is_some_and(|name| is_known(name) || Role::of(name) == Role::Puzzle)
}

#[derive(Default)]
pub struct Xml {
    tree: Tree,
    /// The text since the last tag.
    content: Field,
    /// Whether that tag opened an element that is only a field of its parent.
    is_field: bool,
    /// The names of the last element that was a field, and of the last that was a record.
    last_field: String,
    last_record: String,
}

impl Xml {
    pub fn read(&mut self, input: &mut Input, sequence: &mut Sequence) -> Option<()> {
        loop {
            let (text, could_grow) = input.window(LINE_LIMIT);
            let mut parser = quick_xml::Reader::from_str(text);
            parser.config_mut().allow_unmatched_ends = true;
            parser.config_mut().allow_dangling_amp = true;
            let (event, length) = (parser.read_event(), parser.buffer_position() as usize);
            let is_whole = text.is_char_boundary(length) && (1..text.len()).contains(&length);
            let Some(event) = event.ok().filter(|_| is_whole && self.tree.0.len() < 64) else {
                (!could_grow).then(|| self.tree.flush(sequence))?;
                sequence.listed(line::refusal(input.place, text, Problem::Damaged("XML")));
                input.take(text.find('\n').unwrap_or(text.len()));
                return Some(());
            };
            let (place, raw) = (input.place, input.take(length));
            match &event {
                Event::Start(tag) if tag.name().0 == "html" => return Some(()),
                Event::Start(tag) | Event::Empty(tag) => self.open(tag, raw, place, sequence),
                _ if self.content.text.len() > LINE_LIMIT => {}
                Event::CData(text) => self.content.text += text,
                Event::Text(_) | Event::GeneralRef(_) => {
                    self.content.text += &unescape(raw).unwrap_or(raw.into())
                }
                _ => {}
            }
            if let Event::Empty(_) | Event::End(_) = event {
                self.close(event.split_whitespace().next().unwrap_or(""), sequence);
                if self.tree.0.is_empty() {
                    return Some(());
                }
            }
        }
    }

    fn open(&mut self, tag: &BytesStart, raw: &str, place: Place, sequence: &mut Sequence) {
        let name = tag.local_name().into_inner();
        let is_record = name == "game" || tag.name().0 == self.last_record;
        let role = Role::of(if is_record { "puzzle" } else { name });
        self.tree.open(Field::new(role, "", place), false);
        (self.content, self.is_field) = (Field::new(role, "", place.after(raw)), !is_record);
        if name == "ksudoku" {
            self.tree
                .emit(line::refusal(place, raw, Problem::KSudoku), sequence);
            self.tree.0[0].is_skipped = true;
        }
        for attribute in tag.attributes().flatten() {
            let is_game = (name, attribute.key.0) == ("game", "data");
            let own = Role::of(if is_game { "puzzle" } else { attribute.key.0 });
            let place = place.after(&raw[..raw.find(&*attribute.value).unwrap_or(0)]);
            let value = attribute
                .normalized_value(XmlVersion::Implicit1_0)
                .unwrap_or_default();
            self.is_field &= value.len() < LONG && ![own, role].contains(&Role::Puzzle);
            self.tree.add(Field::new(own, &value, place), sequence);
        }
    }

    fn close(&mut self, name: &str, sequence: &mut Sequence) {
        let content = mem::take(&mut self.content);
        let is_repeated = mem::take(&mut self.last_field) == name;
        let [.., parent, _] = &mut self.tree.0[..] else {
            return self.close_record(name, content, sequence);
        };
        if !mem::take(&mut self.is_field) {
            return self.close_record(name, content, sequence);
        }
        self.last_field = name.to_owned();
        let is_puzzle = |field: &Field| field.role == Role::Puzzle;
        let is_next_record = is_puzzle(&content) && parent.fields.iter().any(is_puzzle);
        match parent.fields.last_mut() {
            // The rows of a grid.
            Some(above)
                if is_repeated
                    && !is_next_record
                    && above.text.len() < 4096
                    && content.text.len() < LONG =>
            {
                above.text.extend(["\n", &content.text]);
                self.tree.0.pop();
            }
            _ => {
                self.tree.0.pop();
                if is_next_record {
                    self.tree.flush(sequence);
                }
                self.tree.add(content, sequence);
            }
        }
    }

    fn close_record(&mut self, name: &str, content: Field, sequence: &mut Sequence) {
        if !content.is_empty() {
            self.tree.add(content, sequence);
        }
        let has_record = |tree: &Tree| tree.0.last().is_some_and(|node| node.has_record);
        let had_record = has_record(&self.tree);
        self.tree.flush(sequence);
        if has_record(&self.tree) && !had_record {
            self.last_record = name.to_owned();
        }
        self.tree.close(sequence);
    }
}
