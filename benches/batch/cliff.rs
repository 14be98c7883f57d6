//! The slowest single puzzle among those that are known to trap searches.

use std::hint::black_box;
use std::time::Instant;

use sudoku::board::{Digits, Grid};
use sudoku::brute::{Engine, solutions};

use crate::grids::{Grids, NOTORIOUS, line, parse};
use crate::{available_paths, print_header, print_row};

/// What `solve` counts up to, and what `check` does by default.
const LIMITS: [u64; 2] = [2, 1000];

pub fn print() {
    let mut grids = Grids::new(1);
    let sparse: Vec<_> = (0..100_000).map(|_| grids.sparse()).collect();
    let morphs: Vec<_> = (0..1000).map(|_| grids.morph(parse(NOTORIOUS))).collect();
    let names = [
        "Search",
        "Sparse, limit 2",
        "Sparse, limit 1000",
        "Unsolvable",
    ];
    print_header("The slowest puzzle in ms, each solved on its own", &names);
    let measure = |name: &str, solve: &mut dyn FnMut(Digits, u64)| {
        let mut row = vec![name.to_owned()];
        for (grids, limit) in [
            (&sparse, LIMITS[0]),
            (&sparse, LIMITS[1]),
            (&morphs, LIMITS[0]),
        ] {
            row.push(format!(
                "{:.1}",
                slowest(grids, |digits| solve(digits, limit)) * 1e3
            ));
        }
        print_row(&row);
    };
    for path in available_paths() {
        let mut engine = Engine::new(path).expect("the path is available");
        let mut counts = Vec::new();
        measure(path.name(), &mut |digits, limit| {
            engine.solve(&mut [line(digits)], limit, &mut counts);
        });
    }
    measure("scalar", &mut |digits, limit| {
        let grid = Grid::new(&digits.into()).expect("the givens do not clash");
        black_box(solutions(&grid, limit));
    });
}

/// In seconds. A record has to stand three times, as the process may just have been interrupted.
fn slowest(grids: &[Digits], mut solve: impl FnMut(Digits)) -> f64 {
    let mut record = 0.0;
    for &digits in grids {
        let mut least = f64::INFINITY;
        for _ in 0..3 {
            if least > record {
                let start = Instant::now();
                solve(digits);
                least = least.min(start.elapsed().as_secs_f64());
            }
        }
        record = least.max(record);
    }
    record
}
