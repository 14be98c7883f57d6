//! Suppositions that fail, and case splits whose cases agree.

use super::implications::{Implications, Node, Rules};
use super::length;
use super::simple::MIXED;
use crate::board::CandidateSet;
use crate::rate::se::graph::CandidateGraph;
use crate::rate::se::hints::{Hints, Tenths};
use crate::rate::se::position::Position;

pub const DYNAMIC: Rules = Rules {
    dynamic: true,
    ..MIXED
};

/// One digit alone leads to a clash.
pub fn nishio(at: &Position, out: &mut Hints) {
    let graph = at.graph();
    let mut implied = Implications::new(
        graph,
        Rules {
            cells: false,
            ..DYNAMIC
        },
    );
    for source in sources(graph) {
        implied.suppose(source, usize::MAX);
        refute(graph, source, &implied, 75, out);
    }
}

/// A plain chain from each option of a cell or house.
pub fn multiple(at: &Position, out: &mut Hints) {
    all_cases(at.graph(), MIXED, 80, out, |_| {});
}

pub fn dynamic(at: &Position, out: &mut Hints) {
    all_cases(at.graph(), DYNAMIC, 85, out, |_| {});
}

/// Supposes every node, lets `deepen` carry its implications further, and draws all conclusions.
pub fn all_cases(
    graph: &CandidateGraph,
    rules: Rules,
    base: Tenths,
    out: &mut Hints,
    mut deepen: impl FnMut(&mut Implications),
) {
    let mut by_source = Vec::with_capacity(2 * graph.vertices.len());
    for source in sources(graph) {
        let mut implied = Implications::new(graph, rules);
        if rules.dynamic || source.is_on() {
            implied.suppose(source, usize::MAX);
            deepen(&mut implied);
            refute(graph, source, &implied, base, out);
        }
        by_source.push(implied);
    }
    let mut cases = Vec::new();
    for members in graph.members.iter().filter(|members| members.len() > 1) {
        cases.clear();
        cases.extend(members.iter().map(|&id| &by_source[Node::on(id).index()]));
        agree(graph, &cases, base, out);
    }
    for both_ways in by_source.chunks(2) {
        agree(graph, &[&both_ways[0], &both_ways[1]], base, out);
    }
}

/// Every node, in the order of their indices.
fn sources(graph: &CandidateGraph) -> impl Iterator<Item = Node> + use<> {
    graph.ids().flat_map(|id| [Node::off(id), Node::on(id)])
}

pub fn refute(
    graph: &CandidateGraph,
    source: Node,
    implied: &Implications,
    base: Tenths,
    out: &mut Hints,
) {
    if let Some(nodes) = implied.clash_count() {
        conclude(graph, source.opposite(), length::value(base, nodes), out);
    }
}

/// Concludes what all `cases` reach.
fn agree(graph: &CandidateGraph, cases: &[&Implications], base: Tenths, out: &mut Hints) {
    let Some(shortest) = cases.iter().min_by_key(|case| case.offs().len()) else {
        return;
    };
    for &target in shortest.offs().iter().chain(shortest.ons()) {
        if !cases.iter().all(|case| case.has(target)) {
            continue;
        }
        let allowed = length::allowed(base, out.limit());
        if cases.iter().map(|case| case.depth(target)).sum::<usize>() <= allowed {
            let nodes = cases.iter().map(|case| case.count(target)).sum();
            if nodes <= allowed {
                conclude(graph, target, length::value(base, nodes), out);
            }
        }
    }
}

fn conclude(graph: &CandidateGraph, node: Node, value: Tenths, out: &mut Hints) {
    let candidate = graph.vertex(node.id()).candidate;
    if node.is_on() {
        out.place(value, candidate);
    } else {
        out.remove(value, CandidateSet::of(candidate));
    }
}
