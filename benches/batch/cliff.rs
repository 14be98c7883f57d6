//! The slowest single puzzle among those that are known to trap searches.

use std::hint::black_box;
use std::time::Instant;

use sudoku::internal::board::{Digits, Grid};
use sudoku::internal::brute::{Engine, solutions};

use crate::grids::{Grids, TRAPS, line, parse};
use crate::{available_paths, print_header, print_row};

pub fn print() {
    let mut grids = Grids::new(1);
    let sparse: Vec<_> = (0..100_000).map(|_| grids.sparse()).collect();
    let [three_in_two, four_in_three] = TRAPS.map(|trap| {
        (0..1000)
            .map(|_| grids.morph(parse(trap)))
            .collect::<Vec<_>>()
    });
    // `solve` counts to 2, and `check` to 1000.
    let columns = [
        ("Sparse", &sparse, 2),
        ("Sparse, to 1000", &sparse, 1000),
        ("3 digits in 2 cells", &three_in_two, 2),
        ("4 in 3", &four_in_three, 2),
    ];
    let mut names = vec!["Search"];
    names.extend(columns.map(|(name, ..)| name));
    print_header("The slowest grid in ms, each solved on its own", &names);
    let measure = |name: &str, solve: &mut dyn FnMut(Digits, u64)| {
        let mut row = vec![name.to_owned()];
        for (_, grids, limit) in columns {
            let seconds = slowest(grids, |digits| solve(digits, limit));
            row.push(format!("{:.1}", seconds * 1e3));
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
