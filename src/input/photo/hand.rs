//! Lets the digits that one hand wrote clearly decide those that it did not.

use super::guess::Guess;

/// A digit with a smaller margin is compared with those that have a larger one.
const CLEAR: f32 = 3.0;

/// A difference of likeness that says nothing, what one beyond it costs, and the most that it may.
const CHANCE: f32 = 0.15;
const WEIGHT: f32 = 15.0;
const MOST: f32 = 2.5;

/// Each of the handwritten `digits` comes with the network's features of it.
pub fn compare(mut digits: Vec<(&mut Guess, Vec<f32>)>) {
    digits.sort_by_key(|(guess, _)| guess.margin() < CLEAR);
    let count = digits.partition_point(|(guess, _)| guess.margin() >= CLEAR);
    let (clear, doubtful) = digits.split_at_mut(count);
    for (guess, features) in doubtful {
        let likeness_to = |digit: usize| {
            let examples = clear.iter().filter(|(example, _)| example.best() == digit);
            let total: f32 = examples
                .clone()
                .map(|(_, other)| likeness(features, other))
                .sum();
            Some(examples.count())
                .filter(|&count| count > 0)
                .map(|count| total / count as f32)
        };
        let [first, second] = [0, 1].map(|rank| guess.ranked(rank));
        if let (Some(to_first), Some(to_second)) = (likeness_to(first), likeness_to(second)) {
            // A digit that was in doubt stays so.
            guess.costs[first] += (WEIGHT * (to_second - to_first - CHANCE)).clamp(0.0, MOST);
        }
    }
}

/// The cosine of the angle between them.
fn likeness(one: &[f32], other: &[f32]) -> f32 {
    let product = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    product(one, other)
        / (product(one, one) * product(other, other))
            .sqrt()
            .max(f32::EPSILON)
}
