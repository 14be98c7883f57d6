//! The boxes of a grid: by its bold lines, or else by its tints or outlines.

use std::ops::Range;

use super::marking::Marking;
use super::partition::{self, Partition};
use super::walls::Walls;
use super::{Proposal, Sight};
use crate::board::{CellSet, Layout, Rules};
use crate::input::Doubts;
use crate::input::photo::ranks::share;

/// The share of the edges that may lie within boxes.
const OPEN: Range<f32> = 0.35..0.8;

/// The most that boxes may go against the walls: about three edges. And how much more than the
/// likeliest boxes others may cost.
const DEAREST: f32 = 12.0;
const SLACK: f32 = 7.0;

/// The cost of regular boxes where others are seen.
const UNSEEN: f32 = 6.0;

/// The likeliest come first. The sight is that of the first.
pub fn proposals(markings: &[Marking], cells: CellSet, has_cages: bool) -> (Vec<Proposal>, Sight) {
    let size = cells.len().isqrt();
    // Else a small grid may be a part of a larger one.
    let is_whole = size == 9 || has_cages;
    let ways: Vec<_> = (Walls::by_weight(markings, OPEN))
        .chain(Walls::by_tint(markings, OPEN))
        .chain([Walls::by_outline(markings)])
        .collect();
    let readings = ways
        .iter()
        .map(|walls| (walls, partitions(walls, cells, size)));
    let best = (readings.filter(|(_, found)| !found.is_empty()))
        .min_by(|(_, a), (_, b)| a[0].cost.total_cmp(&b[0].cost));
    let regular = regular_boxes(size, cells);
    let unseen = |cost| {
        regular.iter().map(move |boxes| Proposal {
            cost,
            ..Proposal::of(layout_of(boxes, cells))
        })
    };
    let Some((walls, found)) = best else {
        let is_regular = |boxes: &&Vec<CellSet>| ways.iter().any(|walls| is_roughly(walls, boxes));
        return match regular.iter().find(is_regular) {
            Some(boxes) => (vec![Proposal::of(layout_of(boxes, cells))], Sight::Read),
            None if ways.iter().any(|walls| walls.wind()) => (
                unseen(UNSEEN).filter(|_| is_whole).collect(),
                Sight::Unreadable,
            ),
            None if size == 9 => (unseen(0.0).collect(), Sight::Read),
            None => (
                unseen(UNSEEN).filter(|_| is_whole).collect(),
                Sight::Missing,
            ),
        };
    };
    let proposal = |partition: &Partition| {
        let layout = layout_of(&partition.shapes(), cells);
        let is_irregular = layout.box_shape().is_none();
        let borders = if is_irregular {
            walls.at_odds_with(&partition.shapes())
        } else {
            CellSet::EMPTY
        };
        Proposal {
            layout,
            cost: partition.cost - found[0].cost,
            doubts: Doubts {
                borders,
                ..Doubts::default()
            },
        }
    };
    let mut proposals: Vec<_> = found.iter().take(6).map(proposal).collect();
    if size == 9
        && proposals
            .iter()
            .all(|proposal| proposal.layout.box_shape().is_none())
    {
        proposals.extend(unseen(UNSEEN));
    }
    (proposals, Sight::Read)
}

fn partitions(walls: &Walls, cells: CellSet, size: usize) -> Vec<Partition> {
    let mut shapes = partition::shapes(walls, cells, size, 0.6 * DEAREST);
    shapes.retain(|shape| shape.cells.len() == size);
    let mut found = partition::cheapest(shapes, cells, DEAREST * size as f32 / 9.0, SLACK);
    // Ruled paper and tables have their rows set apart.
    let is_line = |cells: CellSet| {
        let is_shared = |line: fn(_) -> _| {
            cells
                .iter()
                .all(|cell| Some(line(cell)) == cells.first().map(line))
        };
        is_shared(crate::board::Cell::row) || is_shared(crate::board::Cell::column)
    };
    found.retain(|partition| !partition.shapes().into_iter().all(is_line));
    found
}

/// Those that lie, and if they are no squares, those that stand.
fn regular_boxes(size: usize, cells: CellSet) -> Vec<Vec<CellSet>> {
    let shape = Layout::new(size, Rules::NONE, None)
        .ok()
        .and_then(|layout| layout.box_shape());
    let mut shapes: Vec<_> = shape
        .into_iter()
        .flat_map(|(rows, columns)| [(rows, columns), (columns, rows)])
        .collect();
    shapes.dedup();
    let boxes = |(rows, columns): (usize, usize)| {
        let number = |index: usize| index / 9 / rows * rows + index % 9 / columns;
        (0..size)
            .map(|own| cells.filter(|cell| number(cell.index()) == own))
            .collect()
    };
    shapes.into_iter().map(boxes).collect()
}

/// Whether nearly all walls of `boxes` are seen, and most other edges are open.
fn is_roughly(walls: &Walls, boxes: &[CellSet]) -> bool {
    let share_of_walls = |is_wall: bool| {
        let alike = walls
            .odds()
            .filter(|(edge, _)| boxes.iter().any(|&own| edge.bounds(own)) == is_wall);
        share(alike.map(|(_, odds)| odds > 0.0))
    };
    share_of_walls(true) >= 0.88 && share_of_walls(false) <= 0.45
}

fn layout_of(boxes: &[CellSet], cells: CellSet) -> Layout {
    let label = |cell| ('1'..='9').zip(boxes).find(|(_, own)| own.contains(cell));
    let map: String = cells
        .iter()
        .filter_map(label)
        .map(|(label, _)| label)
        .collect();
    Layout::new(boxes.len(), Rules::NONE, Some(&map)).expect("the boxes are whole")
}
