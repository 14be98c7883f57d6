//! What a picture of a step shows, whatever it is drawn with.

use super::{Language, Role, Sentence, phrases};
use crate::board::{Candidate, CandidateSet, Cell, CellSet, Digit, Grid, House, HouseSet, Rules};
use crate::step::Node;

/// The signs on what a step concludes.
pub const PROVED: &str = "=";
pub const RULED_OUT: &str = "x";

#[derive(Clone, Debug)]
pub struct Picture {
    /// The position before the step.
    pub grid: Grid,
    pub view: View,
    /// The units in which the argument looks.
    pub houses: HouseSet,
    /// The cells that the argument is about.
    pub cells: CellSet,
    /// A candidate can have several. A mark on a filled cell points at its digit.
    pub marks: Vec<Mark>,
    /// The parts of the pattern that are whole cells. A cell can be in several.
    pub names: Vec<Name>,
    pub arrows: Vec<Arrow>,
    pub legend: Vec<Key>,
}

/// The least that must be drawn for a reader to check the argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    /// Where one digit is and where it can go.
    Digit(Digit),
    /// The empty cells of one unit against its missing digits.
    Unit(House),
    /// Every pencil mark.
    Candidates,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    pub candidate: Candidate,
    pub role: Role,
    /// The label of a line of the argument, or a sign from the legend. May be empty.
    pub sign: String,
}

/// A sign from the legend on some cells, such as P on a pivot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name {
    pub cells: CellSet,
    pub role: Role,
    pub sign: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrow {
    pub from: Node,
    pub to: Node,
    /// Strong: if `from` is false, `to` is true. Weak: if `from` is true, `to` is false.
    pub strong: bool,
}

/// An entry of the legend.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Key {
    pub role: Role,
    pub sign: String,
    pub meaning: Sentence,
}

impl Picture {
    /// A picture with nothing marked yet.
    pub fn new(grid: &Grid, view: View) -> Self {
        Self {
            grid: grid.clone(),
            view,
            houses: HouseSet::EMPTY,
            cells: CellSet::EMPTY,
            marks: Vec::new(),
            names: Vec::new(),
            arrows: Vec::new(),
            legend: Vec::new(),
        }
    }

    pub fn mark(
        &mut self,
        candidates: impl IntoIterator<Item = Candidate>,
        role: Role,
        sign: &str,
    ) {
        self.marks
            .extend(candidates.into_iter().map(|candidate| Mark {
                candidate,
                role,
                sign: sign.to_owned(),
            }));
    }

    pub fn name(&mut self, cells: CellSet, role: Role, sign: &str) {
        self.cells |= cells;
        let sign = sign.to_owned();
        self.names.push(Name { cells, role, sign });
    }

    pub fn arrow(&mut self, from: Node, to: Node, strong: bool) {
        self.arrows.push(Arrow { from, to, strong });
    }

    pub fn names_on(&self, cell: Cell) -> impl Iterator<Item = &Name> {
        self.names
            .iter()
            .filter(move |name| name.cells.contains(cell))
    }

    /// Marks what a step concludes.
    pub fn mark_result(
        &mut self,
        language: Language,
        placed: Option<Candidate>,
        removed: CandidateSet,
    ) {
        if let Some(placed) = placed {
            self.cells.insert(placed.cell);
            self.mark([placed], Role::Pattern, PROVED);
            self.key(Role::Pattern, PROVED, proved(language));
        }
        if removed.any() {
            self.mark(removed, Role::RuledOut, RULED_OUT);
            self.key(Role::RuledOut, RULED_OUT, ruled_out(language));
        }
    }

    pub fn marks_on(&self, candidate: Candidate) -> impl Iterator<Item = &Mark> {
        self.marks
            .iter()
            .filter(move |mark| mark.candidate == candidate)
    }

    /// Makes the legend's entry for the letters from `first` on reach `last`.
    pub fn key_range(&mut self, role: Role, [first, last]: [&str; 2], meaning: Sentence) {
        let sign = if first == last {
            first.to_owned()
        } else {
            format!("{first}-{last}")
        };
        match self
            .legend
            .iter_mut()
            .find(|key| key.sign.starts_with(first))
        {
            Some(key) => (key.sign, key.meaning) = (sign, meaning),
            None => self.key(role, &sign, meaning),
        }
    }

    /// Adds to the legend, unless `sign` is there already.
    pub fn key(&mut self, role: Role, sign: &str, meaning: Sentence) {
        if self.legend.iter().all(|key| key.sign != sign) {
            let sign = sign.to_owned();
            self.legend.push(Key {
                role,
                sign,
                meaning,
            });
        }
    }
}

impl Key {
    /// What a single's colour and its twin stand for.
    pub fn of_single(language: Language, role: Role, rules: Rules) -> Self {
        let meaning = match role {
            Role::OnlyInBox if rules.windoku => only_in_box_or_window(language),
            Role::OnlyInBox => only_in_box(language),
            Role::OnlyInLine if rules.diagonal => only_in_line_or_diagonal(language),
            Role::OnlyInLine => only_in_line(language),
            _ => only_digit(language),
        };
        Self {
            role,
            sign: role.twin().to_owned(),
            meaning,
        }
    }
}

phrases! {
    fn only_in_box() {
        en: "only place in its box",
        de: "einziger Platz im Block",
    }
    fn only_in_line() {
        en: "only place in its row or column",
        de: "einziger Platz in Zeile oder Spalte",
    }
    fn only_in_box_or_window() {
        en: "only place in its box or window",
        de: "einziger Platz in Block oder Fenster",
    }
    fn only_in_line_or_diagonal() {
        en: "only place in its row, column or diagonal",
        de: "einziger Platz in Zeile, Spalte oder Diagonale",
    }
    fn only_digit() {
        en: "only digit for its cell",
        de: "einzige Ziffer für das Feld",
    }
    pub fn only_shown(digit: Digit) {
        en: "Only the digit {digit} is shown.",
        de: "Gezeigt ist nur die Ziffer {digit}.",
    }
    pub fn placed() {
        en: "placed",
        de: "gesetzt",
    }
    pub fn possible() {
        en: "possible",
        de: "möglich",
    }
    pub fn ruled_out() {
        en: "ruled out",
        de: "entfällt",
    }
    pub fn windows() {
        en: "windows 1 to 4",
        de: "Fenster 1 bis 4",
    }
    fn proved() {
        en: "proved",
        de: "bewiesen",
    }
    pub fn lone_candidate() {
        en: "last candidate",
        de: "letzter Kandidat",
    }
    pub fn cells_to_watch() {
        en: "cells to watch",
        de: "beteiligte Felder",
    }
}
