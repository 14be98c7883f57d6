//! Where the ink of a cell's patch is, and how high.

use super::cells::{CELL_SIDE, Patch, SIDE};
use super::geometry::{Point, point};
use super::ranks::quantile;

/// The middle of the ink from the middle of the patch, and about its height, both in cells.
pub fn extent(patch: &Patch) -> (Point, f32) {
    let (mut total, mut sum, mut squares) = (0.01, Point::default(), 0.0);
    let offset = |pixel: usize| (pixel as f32 + 0.5 - SIDE as f32 / 2.0) / CELL_SIDE;
    for (y, x) in (6..26).flat_map(|y| (6..26).map(move |x| (y, x))) {
        let ink = (patch[y * SIDE + x].abs() - 0.3).max(0.0);
        total += ink;
        sum = sum + point(offset(x), offset(y)) * ink;
        squares += offset(y) * offset(y) * ink;
    }
    let middle = sum * total.recip();
    // A digit's ink is spread about evenly over its height.
    let variance = (squares / total - middle.y * middle.y).max(0.0);
    (middle, (12.0 * variance).sqrt())
}

/// The height of the shape in the middle, in cells. Pencil marks around it do not add to it.
pub fn central_height(patch: &Patch) -> f32 {
    let (middle, within) = (SIDE / 2 - 3..SIDE / 2 + 3, 4..SIDE - 4);
    let seeds = middle
        .clone()
        .flat_map(|y| middle.clone().map(move |x| (y, x)));
    let (mut open, mut is_seen): (Vec<_>, _) = (seeds.collect(), [false; SIDE * SIDE]);
    let mut rows = [0.0_f32; SIDE];
    while let Some((y, x)) = open.pop() {
        let at = y * SIDE + x;
        if within.contains(&y) && within.contains(&x) && !is_seen[at] && patch[at].abs() > 0.3 {
            is_seen[at] = true;
            rows[y] = rows[y].max(patch[at].abs());
            open.extend((y - 1..=y + 1).flat_map(|y| (x - 1..=x + 1).map(move |x| (y, x))));
        }
    }
    // A faint row is only partly covered.
    rows.iter().map(|ink| (ink / 0.6).min(1.0)).sum::<f32>() / CELL_SIDE
}

/// How strong the ink is. Below 1, it is far fainter than the grid's digits.
pub fn strength(patch: &Patch) -> f32 {
    let inside = (8..24).flat_map(|y| &patch[y * SIDE..][8..24]);
    quantile(inside.map(|ink| ink.abs()), 0.98)
}

/// Whether there is ink between a small digit's place and the lines.
pub fn is_crowded(patch: &Patch) -> bool {
    let from_middle = |pixel: usize| (2 * pixel + 1).abs_diff(SIDE) / 2;
    let is_between =
        |at: &usize| (7..11).contains(&from_middle(at / SIDE).max(from_middle(at % SIDE)));
    (0..SIDE * SIDE)
        .filter(is_between)
        .filter(|&at| patch[at].abs() > 0.3)
        .count()
        >= 4
}
