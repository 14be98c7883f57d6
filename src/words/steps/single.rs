//! Singles: the only digit for a cell, or the only place for a digit.

use super::teller::Teller;
use crate::board::{Candidate, Cell, CellSet, Constraint, Digit, DigitSet, Grid, House};
use crate::step::{Node, Proof, Step};
use crate::words::picture::Key;
use crate::words::{And, Language, Role, Sentence, Tagged, phrases};

/// The colour of a step's digit: red, green or blue for a single.
pub fn single_role(step: &Step) -> Role {
    match step.proof {
        Proof::Single { within, .. } => role_within(within),
        _ => Role::Strong,
    }
}

pub(super) fn role_within(constraint: Constraint) -> Role {
    match constraint {
        Constraint::Cell(_) => Role::OnlyDigit,
        Constraint::House(house, _) if house.is_box() => Role::OnlyInBox,
        Constraint::House(..) => Role::OnlyInLine,
    }
}

/// Such as "r9c3 = 3!", in `role` and with its twin.
pub fn single_move(Candidate { cell, digit }: Candidate, role: Role) -> Sentence {
    role.text(format_args!("{cell} = {digit}{}", role.twin()))
}

/// Why `only` is all that `within` has left, by the digits in `grid` wherever they suffice.
pub fn single_reason(
    language: Language,
    only: Candidate,
    within: Constraint,
    grid: &Grid,
) -> Sentence {
    match within {
        Constraint::Cell(_) => naked_reason(language, only, grid),
        Constraint::House(house, digit) => match blockers(only, house, grid) {
            None => only_place_left(language, digit, house),
            Some(cells) if cells.is_empty() => last_gap(language, house),
            Some(cells) => blocked(language, digit, house, And(cells)),
        },
    }
}

pub(super) fn summary(language: Language, only: Candidate, within: Constraint) -> Sentence {
    match within {
        Constraint::Cell(cell) => only_digit(language, cell, only.digit),
        Constraint::House(house, digit) => only_place(language, house, digit, only.cell),
    }
}

impl Teller<'_> {
    pub(super) fn single(&mut self, step: &Step, only: Candidate, within: Constraint) {
        let (language, role) = (self.language, single_role(step));
        self.say(single_reason(language, only, within, self.grid));
        self.conclude(so_placed(language, Tagged(role, Node::from(only))));
        if let Constraint::House(house, digit) = within {
            let cells = blockers(only, house, self.grid).unwrap_or_default();
            self.picture
                .mark(Node { digit, cells }.candidates().iter(), Role::Pattern, "");
        }
        self.picture.cells.insert(only.cell);
        self.picture.mark([only], role, role.twin());
        self.picture.legend.push(Key::of_single(language, role));
    }
}

/// Few placed digits that keep `only`'s digit from the other gaps of `house`, if there are such.
fn blockers(only: Candidate, house: House, grid: &Grid) -> Option<CellSet> {
    let placed = grid
        .digits()
        .placed()
        .filter(|placed| placed.digit == only.digit);
    let placed: CellSet = placed.map(|placed| placed.cell).collect();
    let mut gaps = (house.cells() & grid.empty_cells()).without(only.cell);
    let mut blockers = CellSet::EMPTY;
    while gaps.any() {
        let useful = placed.iter().filter(|cell| cell.peers().meets(gaps));
        let best = useful.max_by_key(|cell| (cell.peers() & gaps).len())?;
        blockers.insert(best);
        gaps -= best.peers();
    }
    Some(blockers)
}

/// Starts from the fullest unit of the cell, as a player does.
fn naked_reason(language: Language, only: Candidate, grid: &Grid) -> Sentence {
    let held = |house: House| -> DigitSet {
        house
            .cells()
            .iter()
            .filter_map(|cell| grid.digits()[cell])
            .collect()
    };
    let mut houses = only.cell.houses();
    houses.sort_by_key(|&house| std::cmp::Reverse(held(house).len()));
    let [fullest, mut others @ ..] = houses;
    let missing = DigitSet::ALL - held(fullest);
    let mut rivals = missing.without(only.digit);
    if rivals.is_empty() {
        return last_gap(language, fullest);
    }
    others.sort_by_key(|&house| std::cmp::Reverse((held(house) & rivals).len()));
    let mut clauses = vec![lacks(language, fullest, And(missing))];
    for house in others {
        let taken = held(house) & rivals;
        if taken.any() {
            let phrase = if clauses.len() == 1 { already_has } else { has };
            clauses.push(phrase(language, house, And(taken)));
            rivals -= taken;
        }
    }
    if rivals.any() {
        let phrase = if rivals.several() {
            were_struck
        } else {
            was_struck
        };
        clauses.push(phrase(language, And(rivals)));
    }
    let mut reason = Sentence::join(clauses, "; ").capitalized();
    reason.push(".", Role::Plain);
    reason
}

phrases! {
    fn only_digit(cell: Cell, digit: Digit) {
        en: "Only {digit} fits {cell}.",
        de: "In {cell} passt nur noch die {digit}.",
    }
    fn only_place(house: House, digit: Digit, cell: Cell) {
        en: "In {house}, the {digit} fits only {cell}.",
        de: "In {house} passt die {digit} nur nach {cell}.",
    }
    fn last_gap(house: House) {
        en: "The last gap in {house}.",
        de: "Die letzte Lücke in {house}.",
    }
    fn only_place_left(digit: Digit, house: House) {
        en: "The only place left for {digit} in {house}.",
        de: "Der einzige verbliebene Platz der {digit} in {house}.",
    }
    fn blocked(digit: Digit, house: House, cells: And<CellSet>) {
        en: "The only place for {digit} in {house} (see {cells}).",
        de: "Einziger Platz der {digit} in {house} (wegen {cells}).",
    }
    fn lacks(house: House, digits: And<DigitSet>) {
        en: "{house} lacks {digits}",
        de: "in {house} fehlen {digits}",
    }
    fn already_has(house: House, digits: And<DigitSet>) {
        en: "{house} already has {digits}",
        de: "{house} hat schon die {digits}",
    }
    fn has(house: House, digits: And<DigitSet>) {
        en: "{house} has {digits}",
        de: "{house} hat die {digits}",
    }
    fn was_struck(digit: And<DigitSet>) {
        en: "{digit} was ruled out earlier",
        de: "die {digit} ist schon gestrichen",
    }
    fn were_struck(digits: And<DigitSet>) {
        en: "{digits} were ruled out earlier",
        de: "{digits} sind schon gestrichen",
    }
    fn so_placed(placed: Tagged<Node>) {
        en: "So {placed}.",
        de: "Also ist {placed}.",
    }
}
