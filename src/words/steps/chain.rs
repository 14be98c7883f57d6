//! Chains, link by link: open ones as two cases, loops as two ways round.

use super::cases::if_so;
use super::losses::Loss;
use super::teller::{Teller, relation, so};
use crate::board::{CandidateSet, CellSet, Digit, DigitSet};
use crate::step::{Chain, Effects, Forced, Link, Move, Node, Reason, Sequel, Struck};
use crate::words::parts::Set;
use crate::words::picture::Arrow;
use crate::words::{And, Count, Denial, Line, Or, Part, Role, Tagged, phrases};

impl Teller<'_> {
    pub(super) fn chain(&mut self, chain: &Chain, effects: &Effects) {
        let first = chain.links[0];
        let rest = onwards(&chain.links);
        for link in &chain.links {
            self.picture.cells |= link.off.cells;
        }
        if effects.place.is_some() {
            return self.self_proving(first, &rest);
        }
        self.either_or(first);
        if chain.is_remote_pair() {
            return self.alternating(chain, effects.remove);
        }
        self.picture.arrows.push(Arrow {
            from: first.off,
            to: first.on,
            strong: true,
        });
        if chain.closed {
            self.closed(chain, &rest, effects.remove);
        } else {
            self.agreeing(
                vec![(first.off, &Sequel::default()), (first.on, &rest)],
                effects.remove,
            );
        }
    }

    /// Says why one end of `link` is true.
    fn either_or(&mut self, link: Link) {
        match link.reason {
            Reason::Constraint(constraint) => self.say(self.choice(constraint)),
            Reason::AlmostLocked(cells) => {
                let digits = self.grid.candidates_in(cells);
                let (count, off, on) = (Count(cells.len()), link.off.digit, link.on.digit);
                self.say(one_to_spare(
                    self.language,
                    Set(cells),
                    count,
                    And(digits),
                    off,
                    on,
                ));
                self.picture.cells |= cells;
            }
        }
    }

    /// Cells with the same two digits, each seeing the next.
    fn alternating(&mut self, chain: &Chain, victims: CandidateSet) {
        let language = self.language;
        let [first, last] = chain.ends();
        let digits = self.grid.candidates_in(first.cells);
        for pair in chain.links.windows(2) {
            let (from, to) = (pair[0].on, pair[1].off);
            let text = differs(language, And(to.cells), Or(digits), And(from.cells));
            self.line(Line::new(1, text).because(relation(
                language,
                &from.candidates(),
                &to.candidates(),
            )));
            self.picture.arrows.push(Arrow {
                from,
                to,
                strong: false,
            });
        }
        for link in &chain.links {
            self.picture
                .mark(link.off.candidates().iter(), Role::FirstCase, "A");
            self.picture
                .mark(link.on.candidates().iter(), Role::SecondCase, "B");
        }
        self.picture.key(Role::FirstCase, "A", one_way(language));
        self.picture
            .key(Role::SecondCase, "B", the_other_way(language));
        self.conclude(ends_differ(
            language,
            And(first.cells | last.cells),
            And(digits),
        ));
        self.conclude(so(language, Denial(victims)));
    }

    /// A chain from a candidate's being false to its being true.
    fn self_proving(&mut self, first: Link, rest: &Sequel) {
        let (language, Node { digit, cells }) = (self.language, first.off);
        self.say(suppose_not(language, Or(cells), digit));
        let mut scope = self.scope(Role::FirstCase, rest);
        scope.depth = 1;
        let loss = Loss {
            candidates: first.off.candidates(),
            why: as_supposed(language),
        };
        self.forced(&mut scope, &forced(first, None), &[loss]);
        self.follow(&mut scope, rest);
        self.conclude(contradicts_itself(
            language,
            Tagged(Role::Strong, first.off),
        ));
    }

    fn closed(&mut self, chain: &Chain, rest: &Sequel, victims: CandidateSet) {
        let language = self.language;
        let (first, last) = (chain.links[0], chain.links[chain.links.len() - 1]);
        let turned = chain.links[1..].iter().rev().map(|link| link.reversed());
        let backwards: Vec<_> = std::iter::once(first.reversed()).chain(turned).collect();
        for (role, start, sequel) in [
            (Role::FirstCase, first.on, rest),
            (Role::SecondCase, first.off, &onwards(&backwards)),
        ] {
            let mut scope = self.scope(role, sequel);
            let cells = Or(start.cells.iter().map(|cell| Tagged(role, cell)));
            let text = if_so(language, cells, Tagged(role, start.digit));
            self.claim(&mut scope, start, Line::new(0, text));
            scope.depth = 1;
            self.follow(&mut scope, sequel);
        }
        // The way back retraces the way there, so its arrows would only double them.
        self.picture.arrows.truncate(2 * chain.links.len() - 1);
        self.picture.arrows.push(Arrow {
            from: last.on,
            to: first.off,
            strong: false,
        });
        self.conclude(one_way_round(language));
        self.loop_victims(chain, victims);
    }

    /// Gives each of `victims` the two nodes that exclude it, one from either way round.
    fn loop_victims(&mut self, chain: &Chain, mut victims: CandidateSet) {
        let (language, links) = (self.language, &chain.links);
        // Neighbours come first: they are the easiest to see.
        for distance in 1..=links.len() {
            for (position, link) in links.iter().enumerate() {
                let (on, off) = (link.on, links[(position + distance) % links.len()].off);
                let struck = victims & on.rivals() & off.rivals();
                if struck.any() {
                    let (on, off) = (Tagged(Role::FirstCase, on), Tagged(Role::SecondCase, off));
                    self.line(Line::new(1, one_of_two(language, on, off, Denial(struck))));
                    victims -= struck;
                }
            }
        }
        for node in links.iter().flat_map(|link| link.bystanders(self.grid)) {
            let struck = victims & node.rivals();
            if struck.any() {
                self.line(Line::new(
                    1,
                    in_both_cases(language, Or(node.cells), node.digit, Denial(struck)),
                ));
                self.picture
                    .mark(node.candidates().iter(), Role::Pattern, "");
                victims -= struck;
            }
        }
    }
}

/// What follows once the first link's `on` is true.
fn onwards(links: &[Link]) -> Sequel {
    let moves = links
        .windows(2)
        .map(|pair| Move::Forced(forced(pair[1], Some(pair[0].on))));
    Sequel {
        moves: moves.collect(),
        dead_end: None,
    }
}

fn forced(link: Link, by: Option<Node>) -> Forced {
    let struck = link
        .off
        .candidates()
        .iter()
        .map(|candidate| Struck { candidate, by });
    Forced {
        holds: link.on,
        reason: link.reason,
        struck: struck.collect(),
    }
}

phrases! {
    fn one_to_spare(cells: Set, count: Count, digits: And<DigitSet>, off: Digit, on: Digit) {
        en: "{cells} need {count} of the digits {digits}. They can do without just one, so they hold the {off} or the {on}.",
        de: "{cells} brauchen {count} der Ziffern {digits}. Nur eine darf fehlen, also enthalten sie die {off} oder die {on}.",
    }
    fn differs(cell: And<CellSet>, digits: Or<DigitSet>, other: And<CellSet>) {
        en: "{cell} ({digits}) differs from {other}",
        de: "{cell} ({digits}) ist anders als {other}",
    }
    fn one_way() {
        en: "one way to fill them",
        de: "die eine Belegung",
    }
    fn the_other_way() {
        en: "the other",
        de: "die andere",
    }
    fn ends_differ(ends: And<CellSet>, digits: And<DigitSet>) {
        en: "The digits alternate, so {ends} hold {digits}, one each. A cell that shares a unit with each of them can be neither.",
        de: "Die Ziffern wechseln sich ab, also teilen sich {ends} die {digits}. Ein Feld, das mit jedem der beiden ein Gebiet teilt, kann keine davon sein.",
    }
    fn suppose_not(cell: Or<CellSet>, digit: Digit) {
        en: "Suppose {cell} is not {digit}. Then:",
        de: "Angenommen, {cell} ist nicht {digit}. Dann gilt:",
    }
    fn as_supposed() {
        en: "as supposed",
        de: "laut Annahme",
    }
    fn contradicts_itself(placed: impl Part) {
        en: "The supposition leads to its own opposite, so {placed}.",
        de: "Die Annahme führt auf ihr eigenes Gegenteil, also ist {placed}.",
    }
    fn one_way_round() {
        en: "One of the two cases holds:",
        de: "Einer der beiden Fälle trifft zu:",
    }
    fn one_of_two(first: impl Part, second: impl Part, denial: Denial) {
        en: "{first} or {second}, so {denial}.",
        de: "{first} oder {second}, also {denial}.",
    }
    fn in_both_cases(cells: Or<CellSet>, digit: Digit, denial: Denial) {
        en: "{cells} is {digit} in both cases, so {denial}.",
        de: "Die {digit} steht beide Male in {cells}, also {denial}.",
    }
}
