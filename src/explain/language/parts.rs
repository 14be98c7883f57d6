//! Parts of sentences that have a grammar of their own: numbers, lists of units, eliminations.

use crate::board::{CandidateSet, CellSet, Digit, DigitSet, HouseKind, HouseSet};
use crate::explain::{And, Language, Or, Part, Role, Sentence, phrases};
use crate::logic::step::Node;

/// A part in a role.
pub struct Tagged<P>(pub Role, pub P);

impl<P: Part> Part for Tagged<P> {
    fn write(&self, language: Language, out: &mut Sentence) {
        out.append(&Sentence::of(language, &self.1).in_role(self.0));
    }
}

/// Each of `parts` in `role`, for a list whose commas have none.
pub fn tagged<P>(
    role: Role,
    parts: impl IntoIterator<Item = P, IntoIter: Clone>,
) -> impl Iterator<Item = Tagged<P>> + Clone {
    parts.into_iter().map(move |part| Tagged(role, part))
}

/// How many, from two up. Small numbers are spelt out, so that they do not look like digits.
pub struct Count(pub usize);

impl Part for Count {
    fn write(&self, language: Language, out: &mut Sentence) {
        let words = language.pick(
            [
                "two", "three", "four", "five", "six", "seven", "eight", "nine",
            ],
            [
                "zwei", "drei", "vier", "fünf", "sechs", "sieben", "acht", "neun",
            ],
        );
        match words.get(self.0.wrapping_sub(2)) {
            Some(word) => word.write(language, out),
            None => self.0.write(language, out),
        }
    }
}

/// Units read as "rows 3 and 7", or as "box 1 and row 7" if their kinds differ.
pub struct Units(pub HouseSet);

impl Part for Units {
    fn write(&self, language: Language, out: &mut Sentence) {
        let numbers = And(self.0.iter().map(|house| house.position() + 1));
        out.append(&match self.0.kind().filter(|_| self.0.several()) {
            Some(HouseKind::Box) => boxes(language, numbers),
            Some(HouseKind::Row) => rows(language, numbers),
            Some(HouseKind::Column) => columns(language, numbers),
            Some(HouseKind::Diagonal) => diagonals(language, numbers),
            Some(HouseKind::Window) => windows(language, numbers),
            None => Sentence::of(language, And(self.0)),
        });
        out.note_houses(self.0);
    }
}

/// Digits as the object of a sentence: "4 and 9", but "die 4 und die 9".
pub struct TheDigits(pub DigitSet);

impl Part for TheDigits {
    fn write(&self, language: Language, out: &mut Sentence) {
        match self.0.len() {
            ..=2 => And(self.0.iter().map(|digit| the_digit(language, digit))).write(language, out),
            _ => the_digits(language, And(self.0)).write(language, out),
        }
    }
}

/// Reads "r5c7 = 8", or "r5c7/r5c8 = 8" for a group.
impl Part for Node {
    fn write(&self, _: Language, out: &mut Sentence) {
        let cells: Vec<_> = self.cells.iter().map(|cell| cell.to_string()).collect();
        let text = format!("{} = {}", cells.join("/"), self.digit);
        out.push_naming(self.cells, &text, Role::Plain);
    }
}

/// The clause "r8c6 and r8c9 are not 5". The German one starts with its verb, to follow "also".
pub struct Eliminated(pub CandidateSet);

impl Part for Eliminated {
    fn write(&self, language: Language, out: &mut Sentence) {
        let groups = rectangles(&self.0);
        let plural = groups.len() > 1 || groups.iter().any(|(_, digits)| digits.several());
        let verb = if plural { "entfallen " } else { "entfällt " };
        language.pick("", verb).write(language, out);
        // Lists with commas of their own are set apart by semicolons.
        let crowded = groups
            .iter()
            .any(|(cells, digits)| cells.len().max(digits.len()) > 2);
        for (position, &(cells, digits)) in groups.iter().enumerate() {
            let joint = match (position, groups.len() - position, crowded) {
                (0, ..) => "",
                (_, 1, true) => language.pick("; and ", " sowie "),
                (_, 1, false) => language.pick(", and ", " sowie "),
                (_, _, true) => "; ",
                (_, _, false) => ", ",
            };
            out.push(joint, Role::Plain);
            let role = Role::RuledOut;
            let marks = match language {
                Language::English => Sentence::of(language, Or(tagged(role, digits))),
                Language::German => Sentence::of(language, Tagged(role, TheDigits(digits))),
            };
            let phrase = if cells.several() { are_not } else { is_not };
            out.append(&phrase(language, And(tagged(role, cells)), marks));
        }
    }
}

/// `candidates` as the shortest list of "these digits in these cells".
pub fn rectangles(candidates: &CandidateSet) -> Vec<(CellSet, DigitSet)> {
    let (cells, digits) = (candidates.cells().iter(), candidates.digits().iter());
    let by_cell = grouped(cells.map(|cell| (candidates.digits_in(cell), cell)));
    let by_cell = by_cell.into_iter().map(|(digits, cells)| (cells, digits));
    let by_digit = grouped(digits.map(|digit| (candidates.spots(digit), digit)));
    let group_length = |(cells, digits): &(CellSet, DigitSet)| 4 * cells.len() + digits.len() + 1;
    let length = |groups: &Vec<_>| groups.iter().map(group_length).sum::<usize>();
    std::cmp::min_by_key(by_cell.collect(), by_digit, length)
}

/// The values of each key, with keys in the order in which they first appear.
pub fn grouped<K: PartialEq, V, Values: FromIterator<V>>(
    pairs: impl IntoIterator<Item = (K, V)>,
) -> Vec<(K, Values)> {
    let mut groups: Vec<(K, Vec<V>)> = Vec::new();
    for (key, value) in pairs {
        match groups.iter_mut().find(|group| group.0 == key) {
            Some(group) => group.1.push(value),
            None => groups.push((key, vec![value])),
        }
    }
    let collected = |(key, values)| (key, Values::from_iter(values));
    groups.into_iter().map(collected).collect()
}

phrases! {
    fn boxes(numbers: impl Part) {
        en: "boxes {numbers}",
        de: "Block {numbers}",
    }
    fn rows(numbers: impl Part) {
        en: "rows {numbers}",
        de: "Zeile {numbers}",
    }
    fn columns(numbers: impl Part) {
        en: "columns {numbers}",
        de: "Spalte {numbers}",
    }
    fn diagonals(numbers: impl Part) {
        en: "diagonals {numbers}",
        de: "Diagonale {numbers}",
    }
    fn windows(numbers: impl Part) {
        en: "windows {numbers}",
        de: "Fenster {numbers}",
    }
    fn the_digit(digit: Digit) {
        en: "{digit}",
        de: "die {digit}",
    }
    fn the_digits(digits: And<DigitSet>) {
        en: "{digits}",
        de: "die Ziffern {digits}",
    }
    fn is_not(cell: impl Part, digits: Sentence) {
        en: "{cell} is not {digits}",
        de: "{digits} in {cell}",
    }
    fn are_not(cells: impl Part, digits: Sentence) {
        en: "{cells} are not {digits}",
        de: "{digits} in {cells}",
    }
}
