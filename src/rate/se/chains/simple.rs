//! Chains and cycles without branches.

use super::length;
use super::trail::{Node, Rules, Trail};
use super::web::Web;
use crate::board::CandidateSet;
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
    cycles(web, ONE_DIGIT, 65, out);
    cycles(web, BIVALUE_CELLS, 65, out);
    chains(web, ONE_DIGIT, 66, out);
    chains(web, MIXED, 70, out);
    cycles(web, MIXED, 70, out);
}

/// A candidate that is false if it is true.
fn chains(web: &Web, rules: Rules, base: Tenths, out: &mut Hints) {
    let mut trail = Trail::new(web, rules);
    for id in web.ids() {
        // The chain's two halves meet in a clash, and share that node.
        trail.suppose(Node::on(id), length::allowed(base, out.limit()) / 2 + 1);
        if let Some(nodes) = trail.clash_count() {
            out.remove(
                length::value(base, nodes - 1),
                CandidateSet::of(web.knot(id).candidate),
            );
        }
    }
}

/// A chain whose ends hold the same digit and see each other.
fn cycles(web: &Web, rules: Rules, base: Tenths, out: &mut Hints) {
    let mut trail = Trail::new(web, rules);
    for id in web.ids() {
        let first = web.knot(id).candidate;
        trail.suppose(Node::off(id), length::allowed(base, out.limit()));
        for &node in trail.ons() {
            let last = web.knot(node.id()).candidate;
            if last.digit == first.digit && last.cell.sees(first.cell) && trail.depth(node) > 2 {
                let victims =
                    CandidateSet::of_digit(first.digit, first.cell.peers() & last.cell.peers());
                out.remove(length::value(base, trail.depth(node)), victims);
            }
        }
    }
}
