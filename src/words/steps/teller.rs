//! Collects an argument and its picture together, so that their labels agree.

use crate::board::{CandidateSet, CellSet, Constraint, Digit, DigitSet, Grid, House, HouseKind};
use crate::words::picture::{Picture, View};
use crate::words::{Denial, Language, Line, Or, Paragraph, Part, Role, Sentence, Tagged, phrases};

/// Without l, which looks like a 1, and o and x, which pictures use.
const LETTERS: &[u8] = b"abcdefghijkmnpqrstuvwyz";

pub(super) struct Teller<'a> {
    pub language: Language,
    pub grid: &'a Grid,
    pub picture: Picture,
    /// Whether the reader sees the picture, so that words may point at it.
    pub pictured: bool,
    paragraphs: Vec<Paragraph>,
    lines: Paragraph,
    labels: usize,
}

impl<'a> Teller<'a> {
    pub fn pictured(language: Language, grid: &'a Grid) -> Self {
        Self {
            language,
            grid,
            picture: Picture::new(grid, View::Candidates),
            pictured: true,
            paragraphs: Vec::new(),
            lines: Vec::new(),
            labels: 0,
        }
    }

    pub fn unpictured(language: Language, grid: &'a Grid) -> Self {
        Self {
            pictured: false,
            ..Self::pictured(language, grid)
        }
    }

    pub fn finish(mut self) -> (Vec<Paragraph>, Picture) {
        self.end_paragraph();
        (self.paragraphs, self.picture)
    }

    pub fn line(&mut self, line: Line) {
        self.lines.push(line);
    }

    pub fn say(&mut self, sentence: Sentence) {
        self.line(Line::new(0, sentence.capitalized()));
    }

    /// Goes on in the same line.
    pub fn add(&mut self, sentence: Sentence) {
        match self.lines.last_mut() {
            Some(Line { text, .. }) => {
                text.push(" ", Role::Plain);
                text.append(&sentence.capitalized());
            }
            None => self.say(sentence),
        }
    }

    pub fn end_paragraph(&mut self) {
        if !self.lines.is_empty() {
            self.paragraphs.push(std::mem::take(&mut self.lines));
        }
    }

    /// Says `sentence` in a paragraph of its own.
    pub fn conclude(&mut self, sentence: Sentence) {
        self.end_paragraph();
        self.say(sentence);
    }

    /// a to z, then aa, ab and so on.
    pub fn next_label(&mut self) -> String {
        self.labels += 1;
        let (mut label, mut rest) = (String::new(), self.labels);
        while rest > 0 {
            label.insert(0, LETTERS[(rest - 1) % LETTERS.len()].into());
            rest = (rest - 1) / LETTERS.len();
        }
        label
    }

    /// Says that `victims` are false, to follow "then". Many are pointed at rather than named.
    pub fn denial(&self, victims: CandidateSet) -> Sentence {
        match victims.digits().only() {
            Some(digit) if self.pictured && victims.len() > 3 => {
                none_marked(self.language, Tagged(Role::RuledOut, 'x'), digit)
            }
            _ => Sentence::of(self.language, Denial(victims)),
        }
    }

    /// The sentence that lists all that is open in `constraint`.
    pub fn choice(&self, constraint: Constraint) -> Sentence {
        let options = self.grid.options(constraint);
        match constraint {
            Constraint::Cell(cell) => is_one_of(self.language, cell, Or(options.digits())),
            Constraint::House(house, digit) => {
                needs(self.language, house, digit, Or(options.cells()))
            }
        }
    }
}

/// Why each of `causes` excludes each of `victims`, such as "same row or same box".
pub(super) fn relation(
    language: Language,
    causes: &CandidateSet,
    victims: &CandidateSet,
) -> Sentence {
    // A line is easier to follow than a box, and one unit for all easier than several.
    let shared = |cells: CellSet| cells.common_houses().iter().last();
    let mut kinds = Vec::new();
    for victim in victims.iter() {
        for cause in causes.iter() {
            let house = shared(causes.cells() | victims.cells())
                .or_else(|| shared(causes.cells().with(victim.cell)))
                .or_else(|| shared(CellSet::of(cause.cell).with(victim.cell)));
            let kind = house
                .filter(|_| cause.digit == victim.digit)
                .map(House::kind);
            if !kinds.contains(&kind) {
                kinds.push(kind);
            }
        }
    }
    kinds.sort_by_key(|&kind| {
        (
            kind == Some(HouseKind::Box),
            kind == Some(HouseKind::Column),
        )
    });
    let words = kinds
        .iter()
        .map(|&kind| kind.map_or_else(|| same_cell(language), |kind| same(language, kind)));
    Sentence::of(language, Or(words))
}

pub(super) fn same(language: Language, kind: HouseKind) -> Sentence {
    match kind {
        HouseKind::Box => same_box(language),
        HouseKind::Row => same_row(language),
        HouseKind::Column => same_column(language),
    }
}

phrases! {
    fn same_cell() {
        en: "same cell",
        de: "gleiches Feld",
    }
    fn same_box() {
        en: "same box",
        de: "gleicher Block",
    }
    fn same_row() {
        en: "same row",
        de: "gleiche Zeile",
    }
    fn same_column() {
        en: "same column",
        de: "gleiche Spalte",
    }
    fn is_one_of(cell: impl Part, digits: Or<DigitSet>) {
        en: "{cell} is {digits}.",
        de: "{cell} ist {digits}.",
    }
    pub(super) fn needs(house: House, digit: Digit, places: impl Part) {
        en: "{house} needs its {digit} in {places}.",
        de: "{house} braucht die {digit} in {places}.",
    }
    pub(super) fn if_then(cells: impl Part, digit: impl Part, denial: Sentence, relation: Sentence) {
        en: "If {cells} is {digit}, then {denial} ({relation}).",
        de: "Steht die {digit} in {cells}, so {denial} ({relation}).",
    }
    fn none_marked(sign: impl Part, digit: Digit) {
        en: "no cell marked {sign} is {digit}",
        de: "entfällt die {digit} bei jedem {sign}",
    }
    pub(super) fn so(denial: Denial) {
        en: "So {denial}.",
        de: "Also {denial}.",
    }
    pub(super) fn either_way(denial: Denial) {
        en: "Either way, {denial}.",
        de: "In beiden Fällen {denial}.",
    }
    pub(super) fn in_every_case(denial: Denial) {
        en: "In every case, {denial}.",
        de: "In jedem Fall {denial}.",
    }
}
