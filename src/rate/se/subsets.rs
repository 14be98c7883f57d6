use crate::board::{CellSet, DigitSet, Grid};

/// Calls `found` with each choice of `size` cells from `pool` that hold, together with
/// `digits`, just one digit more than they are cells.
pub fn each_subset(
    grid: &Grid,
    pool: CellSet,
    digits: DigitSet,
    size: usize,
    found: &mut impl FnMut(CellSet, DigitSet),
) {
    extend(grid, pool, (CellSet::EMPTY, digits), size, size + 1, found);
}

fn extend(
    grid: &Grid,
    mut pool: CellSet,
    (cells, digits): (CellSet, DigitSet),
    missing: usize,
    width: usize,
    found: &mut impl FnMut(CellSet, DigitSet),
) {
    if missing == 0 && digits.len() == width {
        found(cells, digits);
    }
    while missing > 0
        && let Some(cell) = pool.pop()
    {
        let digits = digits | grid.candidates(cell);
        if digits.len() <= width {
            extend(
                grid,
                pool,
                (cells.with(cell), digits),
                missing - 1,
                width,
                found,
            );
        }
    }
}
