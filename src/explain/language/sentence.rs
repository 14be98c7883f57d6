//! Sentences whose parts carry roles, and the macro that defines one in every language.

use std::fmt;

use crate::board::{Candidate, Cell, CellSet, Digit, HouseSet};

/// The language of all texts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    #[default]
    English,
    German,
}

impl Language {
    /// That of a name such as `de_AT.UTF-8` or `de-AT`.
    pub(crate) fn of_locale(name: &str) -> Self {
        match name.to_lowercase().split(['_', '-', '.', '@']).next() {
            Some("de") => Self::German,
            _ => Self::English,
        }
    }

    /// For names in a table. Whole sentences go through [`phrases!`].
    pub(crate) fn pick<T>(self, english: T, german: T) -> T {
        match self {
            Self::English => english,
            Self::German => german,
        }
    }
}

/// What a piece of text stands for. Renderers turn roles into colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    #[default]
    Plain,
    Strong,
    Faint,
    Given,
    /// The only digit for its cell.
    OnlyDigit,
    /// The same, in a wave that an earlier wave set off.
    LaterWave,
    OnlyInBox,
    OnlyInLine,
    /// What a step's argument is made of.
    Pattern,
    /// What holds in the first of two opposed cases.
    FirstCase,
    SecondCase,
    /// One more colour, where `Pattern` is a case too.
    ThirdCase,
    RuledOut,
    /// A dead end, a clash or a wrong digit.
    Wrong,
    /// The number of a step that the text refers to.
    StepNumber,
}

impl Role {
    /// The character that stands in for a single's colour.
    pub fn twin(self) -> &'static str {
        match self {
            Self::OnlyDigit | Self::LaterWave => "!",
            Self::OnlyInBox => "+",
            Self::OnlyInLine => "~",
            _ => "",
        }
    }

    /// Text in this role that reads the same in every language.
    pub fn text(self, text: impl fmt::Display) -> Sentence {
        self.naming(CellSet::EMPTY, text)
    }

    /// The same for text that names `cell`.
    pub fn about(self, cell: Cell, text: impl fmt::Display) -> Sentence {
        self.naming(CellSet::of(cell), text)
    }

    fn naming(self, cells: CellSet, text: impl fmt::Display) -> Sentence {
        let mut sentence = Sentence::default();
        sentence.push_naming(cells, &text.to_string(), self);
        sentence
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    pub text: String,
    pub role: Role,
    /// The cells that it names.
    pub cells: CellSet,
    /// The units that it names first.
    pub houses: HouseSet,
}

/// Text with roles. It displays as the bare text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sentence {
    pub spans: Vec<Span>,
}

impl Sentence {
    pub fn of(language: Language, part: impl Part) -> Self {
        let mut sentence = Self::default();
        part.write(language, &mut sentence);
        sentence
    }

    /// `sentences` in a row, with `joint` between those that are not empty.
    pub fn join(sentences: impl IntoIterator<Item = Self>, joint: &str) -> Self {
        let mut joined = Self::default();
        for next in sentences.into_iter().filter(|next| !next.is_empty()) {
            if !joined.is_empty() {
                joined.push(joint, Role::Plain);
            }
            joined.append(&next);
        }
        joined
    }

    pub fn is_empty(&self) -> bool {
        self.spans.is_empty()
    }

    /// The cells that its parts name.
    pub fn cells(&self) -> CellSet {
        let spans = self.spans.iter();
        spans.fold(CellSet::EMPTY, |all, span| all | span.cells)
    }

    /// Notes that what was pushed last names `houses`.
    pub fn note_houses(&mut self, houses: HouseSet) {
        if let Some(last) = self.spans.last_mut()
            && last.houses.is_empty()
        {
            last.houses = houses;
        }
    }

    pub fn append(&mut self, other: &Self) {
        for span in &other.spans {
            self.push_naming(span.cells, &span.text, span.role);
            self.note_houses(span.houses);
        }
    }

    /// The same with `role` for all that has none yet.
    #[must_use]
    pub fn in_role(mut self, role: Role) -> Self {
        let plain = self
            .spans
            .iter_mut()
            .filter(|span| span.role == Role::Plain);
        plain.for_each(|span| span.role = role);
        self
    }

    /// The same with a capital first letter, unless it starts with a cell's name.
    #[must_use]
    pub fn capitalized(mut self) -> Self {
        if let Some(Span { text, .. }) = self.spans.first_mut()
            && let Some(first) = text.chars().next()
            && text.get(..4).and_then(Cell::from_name).is_none()
        {
            text.replace_range(..first.len_utf8(), &first.to_uppercase().to_string());
        }
        self
    }

    /// The same with a full stop, unless it is empty.
    #[must_use]
    pub fn with_full_stop(mut self) -> Self {
        if !self.is_empty() {
            self.push(".", Role::Plain);
        }
        self
    }

    /// The same with `aside` in brackets after it, unless that is empty.
    #[must_use]
    pub fn with_aside(mut self, aside: &Self) -> Self {
        if !aside.is_empty() {
            self.push(" (", Role::Plain);
            self.append(aside);
            self.push(")", Role::Plain);
        }
        self
    }

    pub fn push(&mut self, text: &str, role: Role) {
        self.push_naming(CellSet::EMPTY, text, role);
    }

    pub fn push_naming(&mut self, cells: CellSet, text: &str, role: Role) {
        match self.spans.last_mut() {
            Some(last) if last.role == role => {
                last.text.push_str(text);
                last.cells |= cells;
            }
            _ if text.is_empty() => {}
            _ => self.spans.push(Span {
                text: text.to_owned(),
                role,
                cells,
                houses: HouseSet::EMPTY,
            }),
        }
    }

    /// `template` with each `{name}` replaced by its part. Use [`phrases!`], which checks the names.
    pub(crate) fn fill(language: Language, template: &str, parts: &[(&str, &dyn Part)]) -> Self {
        let mut sentence = Self::default();
        let mut rest = template;
        while let Some((text, tail)) = rest.split_once('{')
            && let Some((name, tail)) = tail.split_once('}')
        {
            sentence.push(text, Role::Plain);
            if let Some((_, part)) = parts.iter().find(|part| part.0 == name) {
                part.write(language, &mut sentence);
            }
            rest = tail;
        }
        sentence.push(rest, Role::Plain);
        sentence
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.spans
            .iter()
            .try_for_each(|span| f.write_str(&span.text))
    }
}

/// Defines functions from a language and some parts to a whole sentence.
///
/// A missing language, an unknown part and an unused part are compile errors.
macro_rules! phrases {
    ($($(#[$doc:meta])* $vis:vis fn $name:ident($($part:ident: $kind:ty),* $(,)?) {
        en: $english:literal,
        de: $german:literal $(,)?
    })*) => {$(
        $(#[$doc])*
        $vis fn $name(language: $crate::explain::Language, $($part: $kind),*) -> $crate::explain::Sentence {
            let _ = (format_args!($english, $($part = ""),*), format_args!($german, $($part = ""),*));
            let template = match language {
                $crate::explain::Language::English => $english,
                $crate::explain::Language::German => $german,
            };
            $crate::explain::Sentence::fill(language, template, &[$((stringify!($part), &$part)),*])
        }
    )*};
}

pub(crate) use phrases;

/// Something that can stand in a sentence.
pub trait Part {
    fn write(&self, language: Language, out: &mut Sentence);
}

macro_rules! parts_as_displayed {
    ($($kind:ty),*) => {$(
        impl Part for $kind {
            fn write(&self, _: Language, out: &mut Sentence) {
                out.push(&self.to_string(), Role::Plain);
            }
        }
    )*};
}

parts_as_displayed!(str, String, char, usize, u32, u64, Digit);

impl Part for Cell {
    fn write(&self, _: Language, out: &mut Sentence) {
        out.push_naming(CellSet::of(*self), &self.to_string(), Role::Plain);
    }
}

impl Part for Candidate {
    fn write(&self, _: Language, out: &mut Sentence) {
        out.push_naming(CellSet::of(self.cell), &self.to_string(), Role::Plain);
    }
}

impl<T: Part + ?Sized> Part for &T {
    fn write(&self, language: Language, out: &mut Sentence) {
        (**self).write(language, out);
    }
}

impl Part for Sentence {
    fn write(&self, _: Language, out: &mut Sentence) {
        out.append(self);
    }
}

/// A list read as "a, b and c".
pub struct And<I>(pub I);

/// A list read as "a, b or c".
pub struct Or<I>(pub I);

impl<I: IntoIterator<Item: Part> + Clone> Part for And<I> {
    fn write(&self, language: Language, out: &mut Sentence) {
        let last_joint = language.pick(" and ", " und ");
        write_list(self.0.clone(), last_joint, language, out);
    }
}

impl<I: IntoIterator<Item: Part> + Clone> Part for Or<I> {
    fn write(&self, language: Language, out: &mut Sentence) {
        let last_joint = language.pick(" or ", " oder ");
        write_list(self.0.clone(), last_joint, language, out);
    }
}

fn write_list(
    items: impl IntoIterator<Item: Part>,
    last_joint: &str,
    language: Language,
    out: &mut Sentence,
) {
    let mut items = items.into_iter().enumerate().peekable();
    while let Some((position, item)) = items.next() {
        match (position, items.peek()) {
            (0, _) => {}
            (_, Some(_)) => out.push(", ", Role::Plain),
            (_, None) => last_joint.write(language, out),
        }
        item.write(language, out);
    }
}
