//! Colouring: the links of a chain, and the two-place units between them, in opposite colours.

use std::collections::VecDeque;

use super::writer::StepWriter;
use crate::board::{CandidateSet, Cell, CellSet, Constraint, Digit, Grid, House, Layout};
use crate::step::{Chain, Effects, Link, Node, Reason};
use crate::words::parts::grouped;
use crate::words::{Line, Role, Sentence, phrases};

/// Two opposite colours for each of two clusters: those at `2n` and `2n + 1`.
const COLOURS: [(Role, &str); 4] = [
    (Role::FirstCase, "A"),
    (Role::SecondCase, "B"),
    (Role::Pattern, "C"),
    (Role::ThirdCase, "D"),
];

/// A unit with two places for the digit.
#[derive(Clone, Copy)]
struct Pair(House, [Cell; 2]);

#[derive(Default)]
struct Colouring {
    /// Each after one that colours its first cell, or else at the start of a cluster.
    pairs: Vec<Pair>,
    cells: [CellSet; COLOURS.len()],
}

impl Colouring {
    /// None if the chain runs through more than two clusters.
    fn of(chain: &Chain, grid: &Grid) -> Option<Self> {
        let mut colouring = Self::default();
        for &link in &chain.links {
            let ends = [link.off.cells.only()?, link.on.cells.only()?];
            let spots = grid.spots(link.on.digit);
            let way = way_between(grid.layout(), colouring.coloured(), ends[0], spots);
            for pair in way.into_iter().chain([Pair(link.house()?, ends)]) {
                colouring.add(pair)?;
            }
        }
        Some(colouring)
    }

    fn add(&mut self, pair @ Pair(_, [from, to]): Pair) -> Option<()> {
        let new_cluster = || self.cells.iter().position(|cells| cells.is_empty());
        let colour = self.colour_of(from).or_else(new_cluster)?;
        if self.colour_of(to).is_none() {
            self.pairs.push(pair);
            self.cells[colour].insert(from);
            self.cells[colour ^ 1].insert(to);
        }
        Some(())
    }

    fn coloured(&self) -> CellSet {
        self.cells
            .iter()
            .fold(CellSet::EMPTY, |all, &cells| all | cells)
    }

    fn colour_of(&self, cell: Cell) -> Option<usize> {
        self.cells.iter().position(|cells| cells.contains(cell))
    }

    /// Such as "A in r1c1".
    fn named(&self, cell: Cell) -> Sentence {
        let (role, sign) = COLOURS[self.colour_of(cell).unwrap_or_default()];
        role.text(format_args!("{sign} in {cell}"))
    }

    fn sign(&self, cell: Cell) -> Sentence {
        let (role, sign) = COLOURS[self.colour_of(cell).unwrap_or_default()];
        role.text(sign)
    }
}

/// The fewest units with two of `spots` that lead from one of `start` to `goal`, if any do.
fn way_between(layout: &Layout, start: CellSet, goal: Cell, spots: CellSet) -> Vec<Pair> {
    let mut ways: VecDeque<_> = start.iter().map(|cell| (cell, Vec::new())).collect();
    let mut reached = start;
    while let Some((cell, way)) = ways.pop_front() {
        if cell == goal {
            return way;
        }
        for house in layout.houses_of(cell) {
            if let Some(next) = (spots & layout.cells_of(house)).without(cell).only()
                && !reached.contains(next)
            {
                reached.insert(next);
                ways.push_back((next, [&way[..], &[Pair(house, [cell, next])]].concat()));
            }
        }
    }
    Vec::new()
}

impl StepWriter<'_> {
    /// Tells nothing and returns None unless the chain is one of the four rules of colouring.
    pub(super) fn colouring(&mut self, chain: &Chain, effects: &Effects) -> Option<()> {
        let layout = self.grid.layout();
        let (language, digit) = (self.language, chain.links[0].on.digit);
        let colouring = Colouring::of(chain, self.grid)?;
        let colour = |cell| colouring.colour_of(cell).unwrap_or_default();
        // Where the chain steps between colours that are no opposites, those see each other.
        let joints = chain.links.windows(2).filter_map(|pair| {
            let [from, to] = [pair[0].on.cells.only()?, pair[1].off.cells.only()?];
            (colour(from) != colour(to) ^ 1).then_some([from, to])
        });
        let joints: Vec<[Cell; 2]> = joints.collect();
        let [first, last] = chain.ends();
        let [first, last] = [first.cells.only()?, last.cells.only()?];
        let node = |cell| Node {
            digit,
            cells: CellSet::of(cell),
        };
        let meeting = |[from, to]: [Cell; 2]| {
            let why = self.relation(&node(from).candidates(), &node(to).candidates());
            sees(language, colouring.named(from), colouring.named(to), why)
        };
        let [one, other] = [first, last].map(|cell| colouring.sign(cell));
        let is_settled = colour(first) == colour(last);
        let argument = match joints[..] {
            [] => Sentence::default(),
            _ if chain.closed => return None,
            [joint] if is_settled => sees_itself(
                language,
                meeting(joint),
                colouring.sign(joint[0]),
                one,
                digit,
            ),
            [joint] => one_opposite(language, meeting(joint), one, other),
            [there, back] if is_settled && colour(there[1]) == colour(back[0]) ^ 1 => {
                let (there_text, back_text) = (meeting(there), meeting([back[1], back[0]]));
                sees_both(
                    language,
                    there_text,
                    back_text,
                    colouring.sign(there[0]),
                    one,
                    digit,
                )
            }
            _ => return None,
        };
        self.colour(&colouring, digit);
        joints
            .iter()
            .for_each(|&[from, to]| self.draw_exclusion(node(from), node(to)));
        let phrase = if colouring.cells[2].any() {
            two_clusters
        } else {
            one_cluster
        };
        self.conclude(phrase(language));
        if !argument.is_empty() {
            self.add(argument);
        }
        if is_settled {
            self.conclude(self.leaves(node(first), effects));
            return Some(());
        }
        // The ends of an open chain see every victim. In a loop, other cells of their colours may.
        let seen_by = |victim: Cell, end: Cell| {
            let alike = colouring.cells[colour(end)] & layout.peers(victim);
            alike
                .contains(end)
                .then_some(end)
                .or(alike.first())
                .unwrap_or(end)
        };
        let victims = effects.remove.cells().iter();
        let victims = victims.map(|victim| ([first, last].map(|end| seen_by(victim, end)), victim));
        self.end_paragraph();
        for (ends, victims) in grouped(victims) {
            let [holders, victims] = [&ends[..], &victims]
                .map(|cells| CandidateSet::of_digit(digit, cells.iter().copied().collect()));
            let seen = both_colours(language, colouring.named(ends[0]), colouring.named(ends[1]));
            self.say(self.seeing(holders, seen, victims));
        }
        Some(())
    }

    fn colour(&mut self, colouring: &Colouring, digit: Digit) {
        let layout = self.grid.layout();
        let language = self.language;
        self.say(opposite_colours(language, digit));
        for &Pair(house, [from, to]) in &colouring.pairs {
            let text = pair_in(language, house, colouring.named(from), colouring.named(to));
            self.line(Line::new(1, text));
            let [off, on] = [from, to].map(|cell| Node {
                digit,
                cells: CellSet::of(cell),
            });
            let constraint = Constraint::House(house, digit);
            self.draw_link(Link {
                off,
                on,
                reason: Reason::Constraint(constraint),
            });
            self.also_relies_on |= layout.members(constraint);
        }
        for (&cells, (role, sign)) in colouring
            .cells
            .iter()
            .zip(COLOURS)
            .filter(|(cells, _)| cells.any())
        {
            self.picture
                .mark(CandidateSet::of_digit(digit, cells).iter(), role, sign);
            self.picture
                .key_range(Role::Plain, ["A", sign], the_colours(language));
        }
    }
}

phrases! {
    fn opposite_colours(digit: Digit) {
        en: "Each of these units has two places for {digit}. Give the two opposite colours:",
        de: "Jedes dieser Gebiete hat zwei Plätze für die {digit}. Färbe sie verschieden:",
    }
    fn pair_in(house: House, first: Sentence, second: Sentence) {
        en: "{house}: {first} or {second}",
        de: "{house}: {first} oder {second}",
    }
    fn the_colours() {
        en: "the colours",
        de: "die Farben",
    }
    fn one_cluster() {
        en: "Either every A is true or every B.",
        de: "Entweder stimmt jedes A oder jedes B.",
    }
    fn two_clusters() {
        en: "Either every A is true or every B, and likewise C or D.",
        de: "Entweder stimmt jedes A oder jedes B, und ebenso C oder D.",
    }
    fn sees(first: Sentence, second: Sentence, relation: Sentence) {
        en: "the {first} sees the {second} ({relation})",
        de: "das {first} sieht das {second} ({relation})",
    }
    fn sees_itself(meeting: Sentence, wrong: Sentence, right: Sentence, digit: Digit) {
        en: "But {meeting}, so {wrong} is false, and every {right} is {digit}.",
        de: "Doch {meeting}, also ist {wrong} falsch, und auf jedem {right} steht die {digit}.",
    }
    fn one_opposite(meeting: Sentence, one: Sentence, other: Sentence) {
        en: "{meeting}, so not both are true. Then one of their opposites is, {one} or {other}.",
        de: "{meeting}, also stimmen nicht beide. Dann stimmt eine ihrer Gegenfarben, {one} oder {other}.",
    }
    fn sees_both(there: Sentence, back: Sentence, wrong: Sentence, right: Sentence, digit: Digit) {
        en: "But {there}, and {back}. So {wrong} is false, and every {right} is {digit}.",
        de: "Doch {there}, und {back}. Also ist {wrong} falsch, und auf jedem {right} steht die {digit}.",
    }
    fn both_colours(first: Sentence, second: Sentence) {
        en: "both the {first} and the {second}",
        de: "sowohl das {first} als auch das {second}",
    }
}
