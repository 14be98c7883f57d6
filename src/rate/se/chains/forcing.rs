//! Suppositions that fail, and case splits whose cases agree.

use super::length;
use super::simple::MIXED;
use super::trail::{Node, Rules, Trail};
use super::web::Web;
use crate::board::CandidateSet;
use crate::rate::se::{Hints, Position, Tenths};

pub const DYNAMIC: Rules = Rules {
    dynamic: true,
    ..MIXED
};

/// One digit alone leads to a clash.
pub fn nishio(at: &Position, out: &mut Hints) {
    let web = at.web();
    let mut trail = Trail::new(
        web,
        Rules {
            cells: false,
            ..DYNAMIC
        },
    );
    for source in sources(web) {
        trail.suppose(source, usize::MAX);
        refute(web, source, &trail, 75, out);
    }
}

/// A plain chain from each option of a cell or house.
pub fn multiple(at: &Position, out: &mut Hints) {
    all_cases(at.web(), MIXED, 80, out, |_| {});
}

pub fn dynamic(at: &Position, out: &mut Hints) {
    all_cases(at.web(), DYNAMIC, 85, out, |_| {});
}

/// Supposes every node, lets `deepen` carry its trail further, and draws all conclusions.
pub fn all_cases(
    web: &Web,
    rules: Rules,
    base: Tenths,
    out: &mut Hints,
    mut deepen: impl FnMut(&mut Trail),
) {
    let mut trails = Vec::with_capacity(2 * web.knots.len());
    for source in sources(web) {
        let mut trail = Trail::new(web, rules);
        if rules.dynamic || source.is_on() {
            trail.suppose(source, usize::MAX);
            deepen(&mut trail);
            refute(web, source, &trail, base, out);
        }
        trails.push(trail);
    }
    let mut cases = Vec::new();
    for members in web.members.iter().filter(|members| members.len() > 1) {
        cases.clear();
        cases.extend(members.iter().map(|&id| &trails[Node::on(id).index()]));
        agree(web, &cases, base, out);
    }
    for both_ways in trails.chunks(2) {
        agree(web, &[&both_ways[0], &both_ways[1]], base, out);
    }
}

/// Every node, in the order of their indices.
fn sources(web: &Web) -> impl Iterator<Item = Node> + use<> {
    web.ids().flat_map(|id| [Node::off(id), Node::on(id)])
}

pub fn refute(web: &Web, source: Node, trail: &Trail, base: Tenths, out: &mut Hints) {
    if let Some(nodes) = trail.clash_count() {
        conclude(web, source.opposite(), length::value(base, nodes), out);
    }
}

/// Concludes what all `cases` reach.
fn agree(web: &Web, cases: &[&Trail], base: Tenths, out: &mut Hints) {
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
                conclude(web, target, length::value(base, nodes), out);
            }
        }
    }
}

fn conclude(web: &Web, node: Node, value: Tenths, out: &mut Hints) {
    let candidate = web.knot(node.id()).candidate;
    if node.is_on() {
        out.place(value, candidate);
    } else {
        out.remove(value, CandidateSet::of(candidate));
    }
}
