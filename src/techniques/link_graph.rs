//! A set of strong links, indexed for searching.

use crate::board::{Candidate, CellSet, Grid};
use crate::step::{Link, Node, Reason};

pub type NodeId = u16;

/// A link seen from its `off` node.
#[derive(Clone, Copy)]
pub struct Arc {
    pub off: NodeId,
    pub on: NodeId,
    pub size: u16,
    reason: u16,
}

pub struct LinkGraph {
    nodes: Vec<Node>,
    reasons: Vec<Reason>,
    arcs: Lists<Arc>,
    /// For each node, the nodes that are false if it is true.
    excluded: Lists<NodeId>,
    /// The same for each candidate.
    excluded_by_candidate: Lists<NodeId>,
}

impl LinkGraph {
    pub fn new(grid: &Grid, links: impl Iterator<Item = Link>) -> Self {
        let (mut nodes, mut reasons, mut arcs) = (Interner::new(), Vec::new(), Vec::new());
        links.for_each(|link| {
            let (off, on) = (nodes.id_of(link.off), nodes.id_of(link.on));
            if reasons.last() != Some(&link.reason) {
                reasons.push(link.reason);
            }
            let (size, reason) = (link.reason.size() as u16, (reasons.len() - 1) as u16);
            arcs.push((
                off,
                Arc {
                    off,
                    on,
                    size,
                    reason,
                },
            ));
            arcs.push((
                on,
                Arc {
                    off: on,
                    on: off,
                    size,
                    reason,
                },
            ));
        });
        let nodes = nodes.nodes;
        let (excluded, excluded_by_candidate) = weak_links(grid, &nodes);
        Self {
            arcs: Lists::new(nodes.len(), &arcs),
            nodes,
            reasons,
            excluded,
            excluded_by_candidate,
        }
    }

    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    pub fn node(&self, id: NodeId) -> Node {
        self.nodes[usize::from(id)]
    }

    pub fn link(&self, arc: Arc) -> Link {
        Link {
            off: self.node(arc.off),
            on: self.node(arc.on),
            reason: self.reasons[usize::from(arc.reason)],
        }
    }

    pub fn arcs_from(&self, off: NodeId) -> &[Arc] {
        self.arcs.get(off.into())
    }

    pub fn excluded_by(&self, on: NodeId) -> &[NodeId] {
        self.excluded.get(on.into())
    }

    pub fn excluded_by_candidate(&self, candidate: Candidate) -> &[NodeId] {
        self.excluded_by_candidate.get(candidate.index())
    }
}

/// Numbers distinct nodes. Those with the same first candidate form a linked list.
struct Interner {
    nodes: Vec<Node>,
    latest: [NodeId; 729],
    earlier: Vec<NodeId>,
}

impl Interner {
    const NONE: NodeId = NodeId::MAX;

    fn new() -> Self {
        Self {
            nodes: Vec::new(),
            latest: [Self::NONE; 729],
            earlier: Vec::new(),
        }
    }

    fn id_of(&mut self, node: Node) -> NodeId {
        let key = node
            .cells
            .first()
            .map_or(0, |cell| Candidate::new(cell, node.digit).index());
        let mut id = self.latest[key];
        while id != Self::NONE && self.nodes[usize::from(id)] != node {
            id = self.earlier[usize::from(id)];
        }
        if id == Self::NONE {
            id = self.nodes.len() as NodeId;
            self.nodes.push(node);
            self.earlier
                .push(std::mem::replace(&mut self.latest[key], id));
        }
        id
    }
}

/// What each node excludes, and what each open candidate does.
fn weak_links(grid: &Grid, nodes: &[Node]) -> (Lists<NodeId>, Lists<NodeId>) {
    let layout = grid.layout();
    let mut by_digit: [Vec<(CellSet, NodeId)>; 9] = Default::default();
    let mut by_candidate = Vec::new();
    for (id, node) in (0..).zip(nodes) {
        by_digit[node.digit.index()].push((node.cells, id));
        let mut add =
            |cell, digit| by_candidate.push((Candidate::new(cell, digit).index() as u16, id));
        (layout.common_peers(node.cells) & grid.spots(node.digit))
            .iter()
            .for_each(|cell| add(cell, node.digit));
        if let Some(cell) = node.cells.only() {
            grid.candidates(cell)
                .without(node.digit)
                .iter()
                .for_each(|digit| add(cell, digit));
        }
    }
    let by_candidate = Lists::new(729, &by_candidate);
    let mut by_node = Lists {
        starts: vec![0],
        items: Vec::new(),
    };
    for node in nodes {
        match node.single() {
            Some(candidate) => by_node.items.extend(by_candidate.get(candidate.index())),
            None => {
                let seen = layout.common_peers(node.cells);
                let alike = by_digit[node.digit.index()].iter();
                by_node.items.extend(
                    alike
                        .filter(|other| other.0.is_subset(seen))
                        .map(|other| other.1),
                );
            }
        }
        by_node.starts.push(by_node.items.len() as u32);
    }
    (by_node, by_candidate)
}

/// A list for each of some keys, all in one allocation.
struct Lists<T> {
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T: Copy> Lists<T> {
    fn new(keys: usize, entries: &[(u16, T)]) -> Self {
        let mut starts = vec![0; keys + 1];
        entries
            .iter()
            .for_each(|&(key, _)| starts[usize::from(key)] += 1);
        (0..keys).for_each(|key| starts[key + 1] += starts[key]);
        let mut items: Vec<T> = entries.iter().map(|entry| entry.1).collect();
        for &(key, item) in entries.iter().rev() {
            let start = &mut starts[usize::from(key)];
            *start -= 1;
            items[*start as usize] = item;
        }
        Self { starts, items }
    }

    #[inline]
    fn get(&self, key: usize) -> &[T] {
        &self.items[self.starts[key] as usize..self.starts[key + 1] as usize]
    }
}
