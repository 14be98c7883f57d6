//! Singles: the only digit for a cell, or the only place for a digit.

use super::cited;
use super::writer::{StepWriter, so_placed};
use crate::board::{
    Candidate, CandidateSet, Cell, CellSet, Constraint, Digit, DigitSet, Grid, House,
};
use crate::step::{Node, Proof, Removals, Step, Turn};
use crate::words::parts::TheDigits;
use crate::words::picture::Key;
use crate::words::{And, Eliminated, Language, Role, Sentence, Tagged, phrases};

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

/// Why `only` is all that `within` has left: by the digits in `grid` wherever they suffice, and
/// else by the step that removed a rival.
pub fn single_reason(
    language: Language,
    (only, within): (Candidate, Constraint),
    grid: &Grid,
    removals: &Removals,
) -> Sentence {
    let layout = grid.layout();
    let mut clauses = match within {
        Constraint::Cell(_) => naked_reason(language, only, grid),
        Constraint::House(house, digit) => vec![match blockers(only, house, grid) {
            _ if !grid.gaps(house).several() => last_gap(language, house),
            CellSet::EMPTY => only_place_left(language, digit, house),
            cells => blocked(language, digit, house, And(cells)),
        }],
    };
    let placed = grid.digits().placed();
    let rivals = layout.members(within) - CandidateSet::of(only);
    let unseen = placed.fold(rivals, |rivals, placed| rivals - layout.rivals(placed));
    let uses = removals.among(&unseen);
    let unmarked = unseen - uses.candidates();
    clauses.push(cited(language, &uses));
    clauses.extend(
        unmarked
            .any()
            .then(|| by_the_marks(language, Eliminated(unmarked))),
    );
    Sentence::join(clauses, "; ").capitalized().with_full_stop()
}

pub(super) fn summary(language: Language, only: Candidate, within: Constraint) -> Sentence {
    match within {
        Constraint::Cell(cell) => only_digit(language, cell, only.digit),
        Constraint::House(house, digit) => only_place(language, house, digit, only.cell),
    }
}

impl StepWriter<'_> {
    pub(super) fn single(&mut self, turn: &Turn, only: Candidate, within: Constraint) {
        let (language, role) = (self.language, single_role(turn.step));
        self.say(single_reason(
            language,
            (only, within),
            self.grid,
            &turn.removals,
        ));
        self.conclude(so_placed(language, Tagged(role, Node::from(only))));
        if let Constraint::House(house, digit) = within {
            let cells = blockers(only, house, self.grid);
            self.picture
                .mark(Node { digit, cells }.candidates().iter(), Role::Pattern, "");
        }
        self.picture.cells.insert(only.cell);
        self.picture.mark([only], role, role.twin());
        self.picture
            .legend
            .push(Key::of_single(language, role, self.grid.layout().rules()));
    }
}

/// Few placed digits that keep `only`'s digit from all the other gaps of `house` that any does.
fn blockers(only: Candidate, house: House, grid: &Grid) -> CellSet {
    let layout = grid.layout();
    let placed = grid.digits().placed().collect::<CandidateSet>();
    let placed = placed.spots(only.digit).iter();
    let mut gaps = grid.gaps(house).without(only.cell);
    let mut blockers = CellSet::EMPTY;
    while let Some(best) = placed
        .clone()
        .max_by_key(|&cell| (layout.peers(cell) & gaps).len())
        && layout.peers(best).meets(gaps)
    {
        blockers.insert(best);
        gaps -= layout.peers(best);
    }
    blockers
}

/// Starts from the fullest unit of the cell, as a player does.
fn naked_reason(language: Language, only: Candidate, grid: &Grid) -> Vec<Sentence> {
    let layout = grid.layout();
    let held = |house| grid.held_by(house);
    let mut others: Vec<House> = layout.houses_of(only.cell).iter().collect();
    others.sort_by_key(|&house| std::cmp::Reverse(held(house).len()));
    let fullest = others.remove(0);
    let missing = layout.digits() - held(fullest);
    let mut rivals = missing.without(only.digit);
    if rivals.is_empty() {
        return vec![last_gap(language, fullest)];
    }
    others.sort_by_key(|&house| std::cmp::Reverse((held(house) & rivals).len()));
    let mut clauses = vec![lacks(language, fullest, And(missing))];
    for house in others {
        let taken = held(house) & rivals;
        if taken.any() {
            let phrase = if clauses.len() == 1 { already_has } else { has };
            clauses.push(phrase(language, house, TheDigits(taken)));
            rivals -= taken;
        }
    }
    clauses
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
        en: "the last gap in {house}",
        de: "die letzte Lücke in {house}",
    }
    fn only_place_left(digit: Digit, house: House) {
        en: "The only place left for {digit} in {house}",
        de: "Der einzige verbliebene Platz der {digit} in {house}",
    }
    fn blocked(digit: Digit, house: House, cells: And<CellSet>) {
        en: "The only place for {digit} in {house} (see {cells})",
        de: "Einziger Platz der {digit} in {house} (wegen {cells})",
    }
    fn lacks(house: House, digits: And<DigitSet>) {
        en: "{house} lacks {digits}",
        de: "in {house} fehlen {digits}",
    }
    fn already_has(house: House, digits: TheDigits) {
        en: "{house} already has {digits}",
        de: "{house} hat schon {digits}",
    }
    fn has(house: House, digits: TheDigits) {
        en: "{house} has {digits}",
        de: "{house} hat {digits}",
    }
    fn by_the_marks(eliminated: Eliminated) {
        en: "by the pencil marks, {eliminated}",
        de: "laut den Notizen {eliminated}",
    }
}
