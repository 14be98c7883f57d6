//! Forced moves, one to a line, as chains, cases and trials all have them.

use super::teller::{Teller, relation, so};
use crate::board::{Candidate, CandidateSet, Cell, CellSet, Constraint, Digit, DigitSet, House};
use crate::step::{Branch, DeadEnd, Forced, Move, Node, Reason, Sequel, Struck};
use crate::words::parts::grouped;
use crate::words::picture::Arrow;
use crate::words::{And, Count, Denial, Line, Or, Part, Role, Sentence, Tagged, phrases};

/// Where an argument stands within one case.
#[derive(Clone)]
pub(super) struct Scope {
    pub depth: usize,
    pub role: Role,
    /// Whether moves cite their causes by label. A plain chain spells its one cause out.
    by_label: bool,
    /// A case within a case stays out of the picture, where the two would contradict each other.
    drawn: bool,
    /// What has been supposed or derived, with its label.
    known: Vec<(Node, Sentence)>,
}

impl Teller<'_> {
    pub(super) fn scope(&self, role: Role, sequel: &Sequel) -> Scope {
        let branches = |next: &Move| match next {
            Move::Forced(Forced { struck, .. }) => {
                struck.iter().any(|other| other.by != struck[0].by)
            }
            Move::Refuted(_) => true,
        };
        Scope {
            depth: 0,
            role,
            by_label: self.pictured && sequel.moves.iter().any(branches),
            drawn: true,
            known: Vec::new(),
        }
    }

    /// Adds `line`, which claims `node`, under a new label.
    pub(super) fn claim(&mut self, scope: &mut Scope, node: Node, line: Line) {
        let label = self.next_label();
        if scope.drawn {
            if self
                .picture
                .marks
                .iter()
                .all(|mark| mark.sign.is_empty() || mark.sign == "*")
            {
                self.picture
                    .key(scope.role, &label, as_in_line(self.language, &label));
            }
            self.picture
                .mark(node.candidates().iter(), scope.role, &label);
            self.picture.cells |= node.cells;
        }
        let label = scope.role.text(label);
        scope.known.push((node, label.clone()));
        self.line(line.labelled(label));
    }

    pub(super) fn follow_from_position(&mut self, sequel: &Sequel) {
        let mut scope = self.scope(Role::FirstCase, sequel);
        self.follow(&mut scope, sequel);
    }

    /// Supposes what `branch` supposes and follows it up, one level deeper.
    pub(super) fn suppose(&mut self, scope: &mut Scope, branch: &Branch) {
        let Candidate { cell, digit } = branch.suppose;
        let phrase = if scope.known.is_empty() {
            suppose
        } else {
            suppose_too
        };
        let text = phrase(
            self.language,
            Tagged(scope.role, cell),
            Tagged(scope.role, digit),
        );
        self.claim(scope, branch.suppose.into(), Line::new(scope.depth, text));
        scope.depth += 1;
        self.follow(scope, &branch.sequel);
    }

    pub(super) fn follow(&mut self, scope: &mut Scope, sequel: &Sequel) {
        for next in &sequel.moves {
            match next {
                Move::Forced(forced) => self.forced(scope, forced),
                Move::Refuted(branch) => self.refuted(scope, branch),
            }
        }
        if let Some(end) = &sequel.dead_end {
            self.dead_end(scope, end);
        }
    }

    fn refuted(&mut self, scope: &mut Scope, branch: &Branch) {
        let role = if scope.role == Role::FirstCase {
            Role::SecondCase
        } else {
            Role::FirstCase
        };
        let mut inner = Scope {
            role,
            drawn: false,
            ..scope.clone()
        };
        self.suppose(&mut inner, branch);
        let supposition = inner.known.swap_remove(scope.known.len());
        scope.known.push(supposition);
        let verdict = so(self.language, Denial(CandidateSet::of(branch.suppose)));
        self.line(Line::new(inner.depth, verdict));
    }

    pub(super) fn forced(&mut self, scope: &mut Scope, forced: &Forced) {
        let aside = self.losses(scope, forced.reason, &forced.struck);
        self.forced_because(scope, forced, aside);
    }

    /// `aside` says why the struck candidates are gone.
    pub(super) fn forced_because(
        &mut self,
        scope: &mut Scope,
        forced: &Forced,
        mut aside: Sentence,
    ) {
        let (language, Node { digit, cells }) = (self.language, forced.holds);
        let places = Or(cells.iter().map(|cell| Tagged(scope.role, cell)));
        let value = Tagged(scope.role, digit);
        let text = match forced.reason {
            Reason::Constraint(Constraint::House(house, _)) => {
                must_have(language, house, value, places)
            }
            Reason::Constraint(Constraint::Cell(cell)) => {
                let digits = self.grid.candidates(cell);
                match digits.several() && !scope.by_label {
                    true => must_be_of(language, places, Or(digits), value),
                    false => must_be(language, places, value),
                }
            }
            Reason::AlmostLocked(set) => {
                let lost: DigitSet = forced
                    .struck
                    .iter()
                    .map(|struck| struck.candidate.digit)
                    .collect();
                let left = self.grid.candidates_in(set) - lost;
                aside = set_loses(language, aside, Count(set.len()), And(left), places, value);
                self.picture.cells |= set;
                must_hold(language, And(set), Tagged(scope.role, digit))
            }
        };
        if forced.struck.is_empty() {
            aside = no_other(language);
        }
        self.claim(
            scope,
            forced.holds,
            Line::new(scope.depth, text).because(aside),
        );
        if scope.drawn {
            self.draw_losses(&forced.struck, Some(forced.holds));
        }
    }

    fn dead_end(&mut self, scope: &Scope, end: &DeadEnd) {
        let (text, cells) = match end.constraint {
            Constraint::Cell(cell) => (no_digit(self.language, cell), CellSet::of(cell)),
            Constraint::House(house, digit) => (
                no_place(self.language, house, digit),
                self.grid.options(end.constraint).cells(),
            ),
        };
        let aside = self.losses(scope, Reason::Constraint(end.constraint), &end.struck);
        let line = Line::new(scope.depth, text.in_role(Role::Wrong)).because(aside);
        self.line(line.labelled(Role::Wrong.text('#')));
        if scope.drawn {
            self.draw_losses(&end.struck, None);
            self.picture.cells |= cells;
            if !end.struck.is_empty() {
                self.picture.mark(
                    end.struck.iter().map(|struck| struck.candidate),
                    Role::Wrong,
                    "#",
                );
                self.picture
                    .key(Role::Wrong, "#", the_dead_end(self.language));
            }
        }
    }

    fn draw_losses(&mut self, struck: &[Struck], holds: Option<Node>) {
        let by_cause = struck
            .iter()
            .map(|Struck { candidate, by }| ((*by, candidate.digit), candidate.cell));
        for ((by, digit), cells) in grouped(by_cause) {
            let lost = Node {
                digit,
                cells: cells.into_iter().collect(),
            };
            let weak = by.map(|from| Arrow {
                from,
                to: lost,
                strong: false,
            });
            let strong = holds.map(|to| Arrow {
                from: lost,
                to,
                strong: true,
            });
            self.picture.arrows.extend(weak.into_iter().chain(strong));
        }
    }

    /// Such as "not 6 (b), not 7 (c)" or "not in r3c1 (same column as r7c1)".
    fn losses(&self, scope: &Scope, reason: Reason, struck: &[Struck]) -> Sentence {
        // A refuted candidate is its own cause. A filled cell is worded apart from the cells it sees.
        let by_cause = struck.iter().map(|&Struck { candidate, by }| {
            let cause = by.unwrap_or(candidate.into());
            (
                (cause, by.is_none(), cause.digit == candidate.digit),
                candidate,
            )
        });
        let clauses = grouped(by_cause)
            .into_iter()
            .map(|((cause, refuted, _), lost)| {
                let lost: CandidateSet = lost.into_iter().collect();
                let why = self.cite(scope, cause, refuted, &lost);
                match reason {
                    Reason::Constraint(Constraint::House(..)) => {
                        not_in(self.language, Or(lost.cells()), why)
                    }
                    _ => not(self.language, Or(lost.digits()), why),
                }
            });
        Sentence::join(clauses, ", ")
    }

    fn cite(&self, scope: &Scope, cause: Node, refuted: bool, lost: &CandidateSet) -> Sentence {
        let language = self.language;
        let known = scope.known.iter().rfind(|known| known.0 == cause);
        match known.filter(|_| scope.by_label) {
            Some((_, label)) if refuted => failed(language, label),
            Some((_, label)) => label.clone(),
            None if refuted => refuted_above(language),
            None if !lost.digits().contains(cause.digit) => taken_by(language, cause.digit),
            None => same_as(
                language,
                relation(language, &cause.candidates(), lost),
                And(cause.cells),
            ),
        }
    }
}

phrases! {
    fn suppose(cell: impl Part, digit: impl Part) {
        en: "Suppose {cell} is {digit}. Then:",
        de: "Angenommen, {cell} ist {digit}. Dann gilt:",
    }
    fn suppose_too(cell: impl Part, digit: impl Part) {
        en: "Suppose also that {cell} is {digit}. Then:",
        de: "Weiter angenommen, {cell} ist {digit}. Dann gilt:",
    }
    fn must_be(cell: impl Part, digit: impl Part) {
        en: "{cell} must be {digit}",
        de: "{cell} muss {digit} sein",
    }
    fn must_be_of(cell: impl Part, digits: Or<DigitSet>, digit: impl Part) {
        en: "{cell} ({digits}) must be {digit}",
        de: "{cell} ({digits}) muss {digit} sein",
    }
    fn must_have(house: House, digit: impl Part, cells: impl Part) {
        en: "{house} needs its {digit} in {cells}",
        de: "{house} braucht die {digit} in {cells}",
    }
    fn must_hold(cells: And<CellSet>, digit: impl Part) {
        en: "{cells} need the {digit}",
        de: "{cells} brauchen die {digit}",
    }
    fn set_loses(loss: Sentence, count: Count, left: And<DigitSet>, cells: impl Part, digit: impl Part) {
        en: "{loss}, which leaves just {left} for {count} cells, so {cells} is {digit}",
        de: "{loss}; für {count} Felder bleiben nur {left}, also steht die {digit} in {cells}",
    }
    fn no_other() {
        en: "there is no other choice",
        de: "es gibt keine andere Wahl",
    }
    fn no_digit(cell: Cell) {
        en: "{cell} has no digit left",
        de: "für {cell} bleibt keine Ziffer",
    }
    fn no_place(house: House, digit: Digit) {
        en: "{house} has no place for {digit}",
        de: "{house} hat keinen Platz für die {digit}",
    }
    pub(super) fn not(digits: Or<DigitSet>, why: Sentence) {
        en: "not {digits} ({why})",
        de: "nicht {digits} ({why})",
    }
    pub(super) fn not_in(cells: Or<CellSet>, why: Sentence) {
        en: "not in {cells} ({why})",
        de: "nicht in {cells} ({why})",
    }
    fn same_as(relation: Sentence, cells: And<CellSet>) {
        en: "{relation} as {cells}",
        de: "{relation} wie {cells}",
    }
    fn taken_by(digit: Digit) {
        en: "taken by {digit}",
        de: "dort steht die {digit}",
    }
    fn failed(label: &Sentence) {
        en: "{label} failed",
        de: "{label} ist widerlegt",
    }
    fn refuted_above() {
        en: "refuted above",
        de: "oben widerlegt",
    }
    fn as_in_line(label: &str) {
        en: "see {label} in the text",
        de: "siehe {label} im Text",
    }
    fn the_dead_end() {
        en: "lost in the dead end",
        de: "fehlt in der Sackgasse",
    }
}
