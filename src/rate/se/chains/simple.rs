//! Chains and cycles without branches.

use super::length;
use super::trail::{Node, Rules, Trail};
use super::web::Web;
use crate::board::{CLASSIC, CandidateSet};
use crate::rate::se::{Hints, Position, Tenths};

const ONE_DIGIT: Rules = Rules {
    cells: false,
    houses: true,
    dynamic: false,
};
const BIVALUE_CELLS: Rules = Rules {
    cells: true,
    houses: false,
    dynamic: false,
};
pub const MIXED: Rules = Rules {
    cells: true,
    houses: true,
    dynamic: false,
};

pub fn simple(at: &Position, out: &mut Hints) {
    let web = at.web();
    chains_and_cycles(web, ONE_DIGIT, [66, 65], out);
    cycles(web, BIVALUE_CELLS, 65, &at.grid.open(), out);
    chains_and_cycles(web, MIXED, [70, 70], out);
}

/// A chain shows that a candidate is false if it is true.
fn chains_and_cycles(
    web: &Web,
    rules: Rules,
    [chain_base, cycle_base]: [Tenths; 2],
    out: &mut Hints,
) {
    let mut trail = Trail::new(web, rules);
    let mut refuted = CandidateSet::EMPTY;
    for id in web.ids() {
        // What a cycle removes, a chain with two more nodes does too. Its halves meet in a clash.
        let most_nodes = length::allowed(cycle_base, out.limit()) + 2;
        trail.suppose(Node::on(id), most_nodes / 2 + 1);
        if let Some(nodes) = trail.clash_count() {
            let victim = CandidateSet::of(web.knot(id).candidate);
            out.remove(length::value(chain_base, nodes - 1), victim);
            refuted |= victim;
        }
    }
    cycles(web, rules, cycle_base, &refuted, out);
}

/// A cycle is a chain whose ends hold the same digit and see each other.
fn cycles(web: &Web, rules: Rules, base: Tenths, suspects: &CandidateSet, out: &mut Hints) {
    let mut trail = Trail::new(web, rules);
    for id in web.ids() {
        let first = web.knot(id).candidate;
        let near = suspects.spots(first.digit) & CLASSIC.peers(first.cell);
        if near.is_empty() {
            continue;
        }
        trail.suppose(Node::off(id), length::allowed(base, out.limit()));
        for &node in trail.ons() {
            let last = web.knot(node.id()).candidate;
            if last.digit == first.digit
                && CLASSIC.sees(last.cell, first.cell)
                && trail.depth(node) > 2
            {
                let victims = CandidateSet::of_digit(first.digit, near & CLASSIC.peers(last.cell));
                out.remove(length::value(base, trail.depth(node)), victims);
            }
        }
    }
}
