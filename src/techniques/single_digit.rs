//! Two houses each hold a digit in one of two ways, and one way of each see each other.
//! Those two cannot both be true, so one of the far ends is.

use super::links::{both_ways, grouped};
use super::{Findings, Survey};
use crate::board::{Constraint, Digit, HouseKind, HouseSet};
use crate::step::{Chain, Link, Proof, Reason, Technique};

pub fn skyscraper(at: &Survey, out: &mut Findings) {
    two_conjugates(at, Technique::Skyscraper, out);
}

pub fn two_string_kite(at: &Survey, out: &mut Findings) {
    two_conjugates(at, Technique::TwoStringKite, out);
}

pub fn turbot_fish(at: &Survey, out: &mut Findings) {
    two_conjugates(at, Technique::TurbotFish, out);
}

fn two_conjugates(at: &Survey, wanted: Technique, out: &mut Findings) {
    for digit in Digit::all() {
        let links = at.conjugates(digit);
        for position in 0..links.len() {
            for first in both_ways(&links[position..=position]) {
                for second in both_ways(&links[position + 1..]) {
                    if bites(at, first, second) && name_of(first, second) == wanted {
                        out.add(Proof::Chain(Chain::open(vec![first, second])));
                    }
                }
            }
        }
    }
}

fn name_of(first: Link, second: Link) -> Technique {
    let joint = (first.on.cells | second.off.cells).common_houses();
    match [first, second].map(line_kind) {
        [Some(a), Some(b)] if a == b && joint.meets(HouseSet::LINES) => Technique::Skyscraper,
        [Some(a), Some(b)] if a != b && joint.meets(HouseSet::BOXES) => Technique::TwoStringKite,
        _ => Technique::TurbotFish,
    }
}

fn line_kind(link: Link) -> Option<HouseKind> {
    match link.reason {
        Reason::Constraint(Constraint::House(house, _)) if !house.is_box() => Some(house.kind()),
        _ => None,
    }
}

/// The first house is a box whose spots lie in one row and one column.
pub fn empty_rectangle(at: &Survey, out: &mut Findings) {
    for digit in Digit::all() {
        let conjugates = at.conjugates(digit);
        let mut boxes = grouped(at.grid, digit, HouseSet::BOXES);
        boxes.extend(conjugates.iter().filter(|&&link| line_kind(link).is_none()));
        for in_box in both_ways(&boxes) {
            for in_line in both_ways(conjugates) {
                if line_kind(in_line).is_some() && bites(at, in_line, in_box) {
                    out.add(Proof::Chain(Chain::open(vec![in_line, in_box])));
                }
            }
        }
    }
}

/// Whether two separate links join, and their far ends see a spot outside them.
fn bites(at: &Survey, first: Link, second: Link) -> bool {
    let (near, far) = (
        first.off.cells | first.on.cells,
        second.off.cells | second.on.cells,
    );
    !near.meets(far)
        && first.on.excludes(second.off)
        && ((first.off.cells | second.on.cells).common_peers() - near - far)
            .meets(at.grid.spots(first.off.digit))
}
