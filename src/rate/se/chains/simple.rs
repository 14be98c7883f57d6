//! Chains and cycles without branches.

use super::implications::{Implications, Node, Rules};
use super::length;
use crate::board::{CLASSIC, CandidateSet};
use crate::rate::se::graph::CandidateGraph;
use crate::rate::se::hints::{Hints, Tenths};
use crate::rate::se::position::Position;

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
    let graph = at.graph();
    chains_and_cycles(graph, ONE_DIGIT, [66, 65], out);
    cycles(graph, BIVALUE_CELLS, 65, &at.grid.open(), out);
    chains_and_cycles(graph, MIXED, [70, 70], out);
}

/// A chain shows that a candidate is false if it is true.
fn chains_and_cycles(
    graph: &CandidateGraph,
    rules: Rules,
    [chain_base, cycle_base]: [Tenths; 2],
    out: &mut Hints,
) {
    let mut implied = Implications::new(graph, rules);
    let mut refuted = CandidateSet::EMPTY;
    for id in graph.ids() {
        // What a cycle removes, a chain with two more nodes does too. Its halves meet in a clash.
        let most_nodes = length::allowed(cycle_base, out.limit()) + 2;
        implied.suppose(Node::on(id), most_nodes / 2 + 1);
        if let Some(nodes) = implied.clash_count() {
            let victim = CandidateSet::of(graph.vertex(id).candidate);
            out.remove(length::value(chain_base, nodes - 1), victim);
            refuted |= victim;
        }
    }
    cycles(graph, rules, cycle_base, &refuted, out);
}

/// A cycle is a chain whose ends hold the same digit and see each other.
fn cycles(
    graph: &CandidateGraph,
    rules: Rules,
    base: Tenths,
    suspects: &CandidateSet,
    out: &mut Hints,
) {
    let mut implied = Implications::new(graph, rules);
    for id in graph.ids() {
        let first = graph.vertex(id).candidate;
        let near = suspects.spots(first.digit) & CLASSIC.peers(first.cell);
        if near.is_empty() {
            continue;
        }
        implied.suppose(Node::off(id), length::allowed(base, out.limit()));
        for &node in implied.ons() {
            let last = graph.vertex(node.id()).candidate;
            if last.digit == first.digit
                && CLASSIC.sees(last.cell, first.cell)
                && implied.depth(node) > 2
            {
                let victims = CandidateSet::of_digit(first.digit, near & CLASSIC.peers(last.cell));
                out.remove(length::value(base, implied.depth(node)), victims);
            }
        }
    }
}
