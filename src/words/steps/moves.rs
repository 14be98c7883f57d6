//! Forced moves, one to a line, as chains, cases and trials all have them.

use super::losses::{Loss, aside};
use super::teller::{Teller, so};
use crate::board::{Candidate, CandidateSet, Cell, CellSet, Constraint, Digit, DigitSet, House};
use crate::step::{Branch, DeadEnd, Forced, Move, Node, Reason, Sequel, Struck};
use crate::words::parts::{Set, grouped};
use crate::words::picture::Arrow;
use crate::words::{And, Count, Denial, Line, Or, Part, Role, Sentence, Tagged, phrases};

/// Where an argument stands within one case.
#[derive(Clone)]
pub(super) struct Scope {
    pub depth: usize,
    pub role: Role,
    /// Whether moves cite their causes by label. A plain chain spells its one cause out.
    by_label: bool,
    /// The picture stops at the first case within a case: the two would contradict each other.
    pub drawn: bool,
    /// What has been supposed or derived, with its label.
    known: Vec<(Node, Sentence)>,
}

impl Scope {
    /// The label to cite `node` by, if labels are cited here.
    pub fn label_of(&self, node: Node) -> Option<&Sentence> {
        let known = self
            .known
            .iter()
            .rfind(|known| self.by_label && known.0 == node);
        known.map(|(_, label)| label)
    }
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
            self.key_letters(&label);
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
                Move::Forced(forced) => {
                    self.forced(scope, forced, &self.losses(scope, &forced.struck))
                }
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
        scope.drawn = false;
        let mut inner = Scope {
            role,
            ..scope.clone()
        };
        self.suppose(&mut inner, branch);
        let supposition = inner.known.swap_remove(scope.known.len());
        scope.known.push(supposition);
        let verdict = so(self.language, Denial(CandidateSet::of(branch.suppose)));
        self.line(Line::new(inner.depth, verdict));
    }

    pub(super) fn forced(&mut self, scope: &mut Scope, forced: &Forced, losses: &[Loss]) {
        let (language, Node { digit, cells }) = (self.language, forced.holds);
        let places = Or(cells.iter().map(|cell| Tagged(scope.role, cell)));
        let digit = Tagged(scope.role, digit);
        let line = match forced.reason {
            Reason::Constraint(constraint) => {
                let digits = self.grid.options(constraint).digits();
                let text = match constraint {
                    Constraint::House(house, _) => must_have(language, house, digit, places),
                    _ if digits.several() && !scope.by_label => {
                        must_be_of(language, places, Or(digits), digit)
                    }
                    _ => must_be(language, places, digit),
                };
                Line::new(scope.depth, text).because(match losses {
                    [] if matches!(constraint, Constraint::Cell(_)) => only_candidate(language),
                    [] => only_place(language),
                    _ => aside(language, constraint, losses),
                })
            }
            Reason::AlmostLocked(set) => {
                let lost: CandidateSet = forced
                    .struck
                    .iter()
                    .map(|struck| struck.candidate)
                    .collect();
                let why = Sentence::join(losses.iter().map(|loss| loss.why.clone()), ", ");
                let left = And(self.grid.candidates_in(set) - lost.digits());
                self.picture.cells |= set;
                let loss = set_loses(language, Or(lost.cells()), Or(lost.digits()), why);
                let need = set_needs(language, Count(set.len()), Set(set), left, places, digit);
                Line::new(scope.depth, Sentence::join([loss, need], " "))
            }
        };
        self.claim(scope, forced.holds, line);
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
        let aside = aside(
            self.language,
            end.constraint,
            &self.losses(scope, &end.struck),
        );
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

    /// Makes the legend's range of letters reach `last`.
    fn key_letters(&mut self, last: &str) {
        match self
            .picture
            .legend
            .iter_mut()
            .find(|key| key.sign.starts_with('a'))
        {
            Some(key) => key.sign = format!("a-{last}"),
            None => self
                .picture
                .key(Role::FirstCase, last, as_in_the_text(self.language)),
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
    fn set_loses(cells: Or<CellSet>, digit: Or<DigitSet>, why: Sentence) {
        en: "The {digit} cannot go in {cells} ({why}).",
        de: "Die {digit} passt nicht nach {cells} ({why}).",
    }
    fn set_needs(count: Count, set: Set, left: And<DigitSet>, cells: impl Part, digit: impl Part) {
        en: "That leaves just {count} digits ({left}) for {set}, so each is used: {cells} is {digit}.",
        de: "Für {set} bleiben nur {count} Ziffern ({left}), also wird jede gebraucht: Die {digit} steht in {cells}.",
    }
    fn only_candidate() {
        en: "its only candidate",
        de: "der einzige Kandidat dort",
    }
    fn only_place() {
        en: "its only place there",
        de: "ihr einziger Platz dort",
    }
    fn no_digit(cell: Cell) {
        en: "{cell} has no digit left",
        de: "für {cell} bleibt keine Ziffer",
    }
    fn no_place(house: House, digit: Digit) {
        en: "{house} has no place for {digit}",
        de: "{house} hat keinen Platz für die {digit}",
    }
    fn as_in_the_text() {
        en: "as in the text",
        de: "wie im Text",
    }
    fn the_dead_end() {
        en: "the dead end",
        de: "die Sackgasse",
    }
}
