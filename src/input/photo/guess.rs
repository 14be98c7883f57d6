//! What the networks' outputs mean. A cost is the negative logarithm of a probability.

use std::array::from_fn;

use super::cells::Patch;
use super::network::Network;

const NEVER: f32 = 99.0;

/// What the network makes of a cell.
#[derive(Clone, Copy, Debug)]
pub struct Guess {
    /// Of each digit, and at 0 of none: the cell is empty or has only pencil marks.
    pub costs: [f32; 10],
    /// The log odds that the digit is handwritten.
    pub written: f32,
    /// Of the digit's being turned anticlockwise by so many quarters.
    pub turn_costs: [f32; 4],
}

impl Guess {
    /// From one or more cuts of the cell.
    pub fn of(network: &Network, patches: &[Patch]) -> Self {
        let outputs = network.opinion(patches);
        Self {
            costs: costs(from_fn(|content| outputs[content])),
            written: outputs[10],
            turn_costs: costs(from_fn(|turns| outputs[11 + turns])),
        }
    }

    /// An empty cell, beyond doubt.
    pub fn blank() -> Self {
        Self {
            costs: from_fn(|content| if content == 0 { 0.0 } else { NEVER }),
            written: -NEVER,
            turn_costs: [0.0; 4],
        }
    }

    /// Rules out the digits that a grid of this `size` lacks. If it looked like one, little is known.
    #[must_use]
    pub fn up_to(mut self, size: usize) -> Self {
        if self.best() > size {
            self.costs = self.costs.map(|cost| 0.25 * cost);
        }
        self.costs[size + 1..].fill(NEVER);
        self
    }

    /// The likeliest content, or the one after it at `rank` 1.
    pub fn ranked(&self, rank: usize) -> usize {
        let mut contents: [usize; 10] = from_fn(|content| content);
        contents.sort_by(|&a, &b| self.costs[a].total_cmp(&self.costs[b]));
        contents[rank]
    }

    pub fn best(&self) -> usize {
        self.ranked(0)
    }

    /// Lets a close-up say most about which digit it is, but nothing about whether there is one:
    /// enlarged, a pencil mark looks like a digit.
    #[must_use]
    pub fn with_digit_from(mut self, close_up: &Self) -> Self {
        let logits = from_fn(|at| -0.3 * self.costs[at + 1] - 0.7 * close_up.costs[at + 1]);
        let cost_of_any = -self.costs[1..]
            .iter()
            .map(|cost| (-cost).exp())
            .sum::<f32>()
            .ln();
        self.costs[1..].copy_from_slice(&costs::<9>(logits).map(|cost| cost + cost_of_any));
        self
    }

    /// How much more the second likeliest content costs.
    pub fn margin(&self) -> f32 {
        self.costs[self.ranked(1)] - self.costs[self.best()]
    }
}

/// What the network makes of a cell's corner.
#[derive(Clone, Copy)]
pub struct SumGuess {
    /// Of each sum, and at 0 of none, each less that of the likeliest.
    pub costs: [f32; 46],
    /// The probability that there is a sum, legible or not.
    pub presence: f32,
}

impl SumGuess {
    /// From one or more cuts of the corner.
    pub fn of(network: &Network, patches: &[Patch]) -> Self {
        let outputs = network.opinion(patches);
        let [none, tens @ ..] = costs::<6>(from_fn(|at| outputs[at]));
        let units = costs::<10>(from_fn(|at| outputs[6 + at]));
        let costs: [f32; 46] = from_fn(|sum| match sum {
            0 => none,
            _ => tens[sum / 10] + units[sum % 10],
        });
        let least = costs.into_iter().fold(f32::MAX, f32::min);
        Self {
            costs: costs.map(|cost| cost - least),
            presence: 1.0 - (-none).exp(),
        }
    }

    pub fn blank() -> Self {
        Self {
            costs: from_fn(|sum| if sum == 0 { 0.0 } else { NEVER }),
            presence: 0.0,
        }
    }

    /// The likeliest sum, or 0 for none.
    pub fn best(&self) -> usize {
        let best = self.costs.iter().position(|&cost| cost == 0.0);
        best.unwrap_or_default()
    }

    /// How much more than `sum` the likeliest other sum costs.
    pub fn margin_of(&self, sum: usize) -> f32 {
        let others = (1..46).filter(|&other| other != sum);
        others.map(|other| self.costs[other]).fold(NEVER, f32::min) - self.costs[sum]
    }
}

fn costs<const COUNT: usize>(logits: [f32; COUNT]) -> [f32; COUNT] {
    let highest = logits.into_iter().fold(f32::MIN, f32::max);
    let total: f32 = logits.iter().map(|logit| (logit - highest).exp()).sum();
    logits.map(|logit| highest + total.ln() - logit)
}
