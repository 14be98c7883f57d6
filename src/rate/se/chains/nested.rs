//! Dynamic chains that, where they stall, go on with a pattern or with a chain of their own.

use super::forcing::{DYNAMIC, all_cases, refute};
use super::trail::{Node, Pattern, Trail};
use super::web::{Id, Web};
use crate::board::{CandidateSet, Constraint, Grid};
use crate::rate::se::{Hints, Position};
use crate::step::Technique;
use crate::techniques::{Survey, Wanted};

const PATTERNS: [Technique; 5] = [
    Technique::Pointing,
    Technique::Claiming,
    Technique::HiddenPair,
    Technique::NakedPair,
    Technique::XWing,
];

/// The work of nested chains grows with the cube of the candidates. The hardest puzzles have fewer
/// than this many; pencil marks without givens can have 500.
const CROWDED: usize = 300;

pub fn with_patterns(at: &Position, out: &mut Hints) {
    all_cases(at.web(), DYNAMIC, 90, out, |trail| {
        while trail.clash.is_none() && add_patterns(at, trail) {
            trail.follow(usize::MAX);
        }
    });
}

/// The scale has three kinds of nested chain, from 9.5, 10.0 and 10.5. This stands for all.
pub fn with_chains(at: &Position, out: &mut Hints) {
    let web = at.web();
    let mut trail = Trail::new(web, DYNAMIC);
    for source in worth_supposing(web).map(Node::on) {
        trail.suppose(source, usize::MAX);
        while trail.clash.is_none() && add_chains(at, &mut trail) {
            trail.follow(usize::MAX);
        }
        refute(web, source, &trail, 100, out);
    }
}

/// Every candidate, but in a crowded position only those of the tightest constraints. Refuting
/// them leads straight to a digit, though perhaps by a longer chain than the scale would take.
fn worth_supposing(web: &Web) -> impl Iterator<Item = Id> {
    let tightness = |id| {
        let constraints = web.knot(id).constraints.iter();
        constraints
            .map(|&within| web.members[usize::from(within)].len())
            .min()
    };
    let tightest = web.ids().map(tightness).min();
    let is_crowded = web.knots.len() > CROWDED;
    web.ids()
        .filter(move |&id| !is_crowded || Some(tightness(id)) == tightest)
}

/// Strikes what the first kind of pattern that applies removes, and says whether one did.
fn add_patterns(at: &Position, trail: &mut Trail) -> bool {
    let web = at.web();
    let grid = supposed_position(at, trail);
    let survey = Survey::new(&grid);
    let mut findings = PATTERNS
        .iter()
        .map(|&technique| survey.find(technique, Wanted::ALL));
    let steps = findings.find(|steps| !steps.is_empty()).unwrap_or_default();
    for step in &steps {
        let parents = struck_from(web, &grid, &step.proof.premises());
        trail.strike(
            step.effects.remove.iter().map(|victim| web.id(victim)),
            Pattern {
                parents,
                own_nodes: 0,
            },
        );
    }
    !steps.is_empty()
}

/// Strikes the candidates that the shorter dynamic chains refute, and says whether there are any.
fn add_chains(at: &Position, trail: &mut Trail) -> bool {
    let grid = supposed_position(at, trail);
    let inner_web = Web::new(&grid);
    let mut inner = Trail::new(&inner_web, DYNAMIC);
    let mut refuted = Vec::new();
    // What follows from a harmless supposition is harmless too.
    let mut harmless = vec![false; inner_web.knots.len()];
    for id in inner_web.ids() {
        if harmless[usize::from(id)] {
            continue;
        }
        inner.suppose(Node::on(id), usize::MAX);
        if let Some(own_nodes) = inner.clash_count() {
            let parents = struck_from(at.web(), &grid, &inner.premises());
            refuted.push((inner_web.knot(id).candidate, Pattern { parents, own_nodes }));
        } else {
            inner
                .ons()
                .iter()
                .for_each(|on| harmless[usize::from(on.id())] = true);
        }
    }
    let Some(shortest) = refuted.iter().map(|(_, chain)| chain.own_nodes).min() else {
        return false;
    };
    for (victim, chain) in refuted
        .into_iter()
        .filter(|(_, chain)| chain.own_nodes <= 2 * shortest)
    {
        trail.strike([at.web().id(victim)].into_iter(), chain);
    }
    true
}

fn supposed_position(at: &Position, trail: &Trail) -> Grid {
    let candidate = |node: &Node| at.web().knot(node.id()).candidate;
    let mut grid = at.grid.clone();
    grid.strike(&trail.offs().iter().map(candidate).collect::<CandidateSet>());
    trail
        .ons()
        .iter()
        .for_each(|node| grid.place(candidate(node)));
    grid
}

/// The candidates of `premises` that the `supposed` position has lost.
fn struck_from(web: &Web, supposed: &Grid, premises: &[Constraint]) -> Vec<Node> {
    let members = premises
        .iter()
        .flat_map(|premise| web.members[premise.index()].iter());
    let struck = members.filter(|&&id| !supposed.is_open(web.knot(id).candidate));
    struck.map(|&id| Node::off(id)).collect()
}
