//! Measures that a few odd values do not sway.

/// The value that has `rank` smaller ones.
pub fn ranked(values: &mut [f32], rank: usize) -> f32 {
    *values.select_nth_unstable_by(rank, f32::total_cmp).1
}

/// The value that has this `share` of the others below it, or 0 if there is none.
pub fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<_> = values.into_iter().collect();
    match values.len() {
        0 => 0.0,
        count => ranked(
            &mut values,
            ((count as f32 * share) as usize).min(count - 1),
        ),
    }
}

pub fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    quantile(values, 0.5)
}

/// The share of the `answers` that are true.
pub fn share(answers: impl IntoIterator<Item = bool>) -> f32 {
    let count = |(yes, all), answer| (yes + usize::from(answer), all + 1);
    let (yes, all) = answers.into_iter().fold((0, 0_usize), count);
    yes as f32 / all.max(1) as f32
}
