//! Steps made of almost locked sets.

use super::almost_locked::Als;
use super::combinations::count;
use super::link_graph::LinkGraph;
use super::{findings::Findings, survey::Survey, wings};
use crate::board::{Candidate, CellSet, Digit, DigitSet};
use crate::step::{Chain, Link, Proof};

/// Two sets share a digit that only one of them can have, so the other needs all its own.
/// If they share two such digits, each gets one, and both are locked.
pub fn xz(at: &Survey, out: &mut Findings) {
    let layout = at.grid.layout();
    let sets = at.almost_locked();
    // For each set and digit, the spots that see all of the digit's cells in the set.
    let sight = |als: &Als| -> [CellSet; 9] {
        std::array::from_fn(|index| {
            let digit = Digit::from_index(index);
            let seen = als
                .digits
                .contains(digit)
                .then(|| layout.common_peers(als.node(at.grid, digit).cells));
            seen.unwrap_or_default() & at.grid.spots(digit)
        })
    };
    let sights: Vec<_> = sets.iter().map(sight).collect();
    for (position, (first, first_sees)) in sets.iter().zip(&sights).enumerate() {
        let in_sight = first_sees
            .iter()
            .fold(CellSet::EMPTY, |all, &cells| all | cells);
        for (second, second_sees) in sets[..position].iter().zip(&sights) {
            let shared = first.digits & second.digits;
            if count(first.digits.bits()) + count(second.digits.bits()) - 2 > out.limit() {
                break;
            }
            if !shared.several() || !second.cells.meets(in_sight) {
                continue;
            }
            let is_restricted = |digit: &Digit| {
                second
                    .node(at.grid, *digit)
                    .cells
                    .is_subset(first_sees[digit.index()])
            };
            let restricted: DigitSet = shared.iter().filter(is_restricted).collect();
            let links = |x, z| vec![second.link(at.grid, z, x), first.link(at.grid, x, z)];
            if let Some([x, z]) = restricted.pair() {
                out.add(Proof::Chain(Chain {
                    links: links(x, z),
                    closed: true,
                }));
            } else if let Some(x) = restricted.only() {
                for z in shared
                    .without(x)
                    .iter()
                    .filter(|z| first_sees[z.index()].meets(second_sees[z.index()]))
                {
                    out.add(Proof::Chain(Chain::open(links(x, z))));
                }
            }
        }
    }
}

/// Three sets: the victim would make each outer set take a different digit from the middle one.
pub fn xy_wing(at: &Survey, out: &mut Findings) {
    let graph = at.als_graph();
    let mut outer: Vec<Option<Link>> = vec![None; graph.node_count()];
    for victim in at.grid.open().iter() {
        let mut reached = Vec::new();
        for (link, on) in petals(graph, victim) {
            for &node in graph.excluded_by(on) {
                outer[usize::from(node)].get_or_insert_with(|| {
                    reached.push(node);
                    link
                });
            }
        }
        let wings = reached
            .iter()
            .flat_map(|&node| graph.arcs_from(node))
            .filter_map(|&middle| {
                let [first, last] = [
                    outer[usize::from(middle.off)]?,
                    outer[usize::from(middle.on)]?,
                ];
                let middle = graph.link(middle);
                let distinct = first.reason != last.reason
                    && ![first.reason, last.reason].contains(&middle.reason);
                distinct.then_some([first, middle, last.reversed()])
            });
        if let Some(links) =
            wings.min_by_key(|links| links.iter().map(|link| link.reason.size()).sum::<usize>())
        {
            out.add(Proof::Chain(Chain::closed_if_possible(
                links.to_vec(),
                at.grid.layout(),
            )));
        }
        reached
            .iter()
            .for_each(|&node| outer[usize::from(node)] = None);
    }
}

/// Any number of sets in a row.
pub fn chain(at: &Survey, out: &mut Findings) {
    at.als_graph().report(at.grid.open(), |_| true, out);
}

/// Each digit of one cell, the stem, locks a set, and all those sets exclude the victim.
pub fn death_blossom(at: &Survey, out: &mut Findings) {
    let layout = at.grid.layout();
    let graph = at.als_graph();
    for victim in at.grid.open().iter() {
        let petals: Vec<_> = petals(graph, victim)
            .map(|(link, _)| (link.reversed(), layout.common_peers(link.on.cells)))
            .collect();
        let mut survivors = at.grid.open();
        *survivors.spots_mut(victim.digit) -= layout.peers(victim.cell);
        petals
            .iter()
            .for_each(|(petal, seen)| *survivors.spots_mut(petal.off.digit) -= *seen);
        let blossoms = (at.grid.empty_cells() - survivors.cells())
            .iter()
            .map(|stem| {
                let petal_for = |digit| {
                    petals
                        .iter()
                        .find(|(petal, seen)| petal.off.digit == digit && seen.contains(stem))
                };
                (
                    stem,
                    at.grid
                        .candidates(stem)
                        .iter()
                        .filter_map(petal_for)
                        .map(|petal| petal.0)
                        .collect::<Vec<_>>(),
                )
            });
        let size = |petals: &[Link]| {
            petals
                .iter()
                .map(|petal| petal.reason.size())
                .sum::<usize>()
        };
        if let Some((stem, petals)) = blossoms
            .filter(|blossom| blossom.1.len() > 1)
            .min_by_key(|blossom| size(&blossom.1))
        {
            out.add(wings::split(at, stem, &petals));
        }
    }
}

/// The links of the sets from which `victim` would take its digit, the smallest first.
fn petals(graph: &LinkGraph, victim: Candidate) -> impl Iterator<Item = (Link, u16)> {
    let struck = graph
        .excluded_by_candidate(victim)
        .iter()
        .filter(|&&node| graph.node(node).digit == victim.digit);
    let mut arcs: Vec<_> = struck.flat_map(|&node| graph.arcs_from(node)).collect();
    arcs.sort_by_key(|arc| arc.size);
    arcs.into_iter().map(|&arc| (graph.link(arc), arc.on))
}
