//! Diagonals and windows, drawn or shaded.

use std::array::from_fn;

use super::marking::Marking;
use crate::board::{Cell, CellSet, Rules};
use crate::input::photo::cells::Cutter;
use crate::input::photo::geometry::{Point, point};
use crate::input::photo::ranks::{median, quantile, share};

/// The share of a unit that must show for it to be plain, and for it to be worth a try.
const PLAIN: f32 = 0.72;
const FAINT: f32 = 0.35;

/// What it costs to take a plain unit for an ornament, and a faint one for a unit.
const IGNORING: f32 = 6.0;
const SUPPOSING: f32 = 1.0;

/// The least step of tint that shades a unit.
const LEAST_SHADE: f32 = 0.012;

/// The rules that the grid may have, with their costs. Those that are `told` it has.
pub fn proposals(cutter: &Cutter, markings: &[Marking], told: Rules) -> Vec<(Rules, f32)> {
    let ways = |is_told: bool, shown: f32| match shown {
        _ if is_told => vec![(true, 0.0)],
        PLAIN.. => vec![(true, 0.0), (false, IGNORING)],
        FAINT.. => vec![(false, 0.0), (true, SUPPOSING)],
        _ => vec![(false, 0.0)],
    };
    let diagonals = ways(told.diagonal, diagonals(cutter, markings));
    let windows = ways(told.windoku, windows(cutter, markings));
    let with = |&(diagonal, cost): &(bool, f32)| {
        (windows.iter()).map(move |&(windoku, more)| (Rules { diagonal, windoku }, cost + more))
    };
    diagonals.iter().flat_map(with).collect()
}

/// How much of the less plain diagonal shows.
fn diagonals(cutter: &Cutter, markings: &[Marking]) -> f32 {
    let size = cutter.lattice.size;
    let falling: CellSet = (0..size).map(|row| Cell::at(row, row)).collect();
    let rising: CellSet = (0..size).map(|row| Cell::at(row, size - 1 - row)).collect();
    let shaded = [falling, rising].map(|own| {
        let is_its_own = |marking: &&Marking| {
            marking.edge.both().meets(own) || !marking.edge.both().meets(falling | rising)
        };
        shading(markings.iter().filter(is_its_own), falling | rising)
    });
    let drawn = [(falling, 1.0), (rising, -1.0)].map(|(cells, slope)| stroke(cutter, cells, slope));
    shaded[0].max(drawn[0]).min(shaded[1].max(drawn[1]))
}

fn windows(cutter: &Cutter, markings: &[Marking]) -> f32 {
    if cutter.lattice.size != 9 {
        return 0.0;
    }
    let cells = CellSet::ALL.filter(|cell| cell.index() / 9 % 4 != 0 && cell.index() % 9 % 4 != 0);
    // No frame of a window lies on the line of a box.
    let thin = || {
        markings
            .iter()
            .filter(|marking| marking.edge.line() % 3 != 0)
    };
    let framed = |measure: &dyn Fn(&Marking) -> f32, least: &dyn Fn(f32) -> f32| {
        let of = |is_frame| {
            thin()
                .filter(move |marking| marking.edge.bounds(cells) == is_frame)
                .map(measure)
        };
        let usual = median(of(false));
        let threshold = least(usual).max((usual + median(of(true))) / 2.0);
        let [frames, others] =
            [true, false].map(|is_frame| share(of(is_frame).map(|value| value > threshold)));
        frames - others
    };
    let heavier = |usual: f32| 1.2 * usual + 0.0005;
    let ways = [
        shading(markings.iter(), cells),
        framed(&|marking| marking.weights[0], &heavier),
        framed(&|marking| marking.weights[1], &heavier),
        framed(&Marking::outline, &|usual| usual + 2.0),
    ];
    ways.into_iter().fold(0.0, f32::max)
}

/// The share of the edges round `cells` that have the same step of tint, less half that of the others.
fn shading<'a>(markings: impl Iterator<Item = &'a Marking>, cells: CellSet) -> f32 {
    let (around, others): (Vec<_>, Vec<_>) =
        markings.partition(|marking| marking.edge.bounds(cells));
    let inwards = |marking: &Marking| match cells.contains(marking.edge.cells[1]) {
        true => marking.step,
        false => marking.step.map(|part| -part),
    };
    let usual: [f32; 3] = from_fn(|at| median(around.iter().map(|marking| inwards(marking)[at])));
    let along = |step: [f32; 3]| (0..3).map(|at| step[at] * usual[at]).sum::<f32>();
    if along(usual) < LEAST_SHADE * LEAST_SHADE {
        return 0.0;
    }
    let shown = share(
        around
            .iter()
            .map(|marking| along(inwards(marking)) > 0.4 * along(usual)),
    );
    shown
        - share(
            others
                .iter()
                .map(|marking| along(marking.step).abs() > 0.6 * along(usual)),
        ) / 2.0
}

/// The share of the corners of `cells` that a line of this `slope` runs into, and none across it.
fn stroke(cutter: &Cutter, cells: CellSet, slope: f32) -> f32 {
    let ridges = |slope: f32| -> Vec<_> {
        let halves = cells
            .iter()
            .flat_map(|cell| [1.0, -1.0].map(|half| (cell, point(half, half * slope))));
        halves.map(|(cell, way)| ridge(cutter, cell, way)).collect()
    };
    let (along, across) = (ridges(slope), ridges(-slope));
    let shown = |polarity: usize| {
        let noise = quantile(across.iter().map(|ridge| ridge[polarity]), 0.5);
        share(
            along
                .iter()
                .map(|ridge| ridge[polarity] > 2.0 * noise.max(0.0) + 2.0),
        )
    };
    shown(0).max(shown(1))
}

/// The contrast of a dark line, and of a light one, from the middle of `cell` towards a corner.
/// It is looked for beyond the digit.
fn ridge(cutter: &Cutter, cell: Cell, way: Point) -> [f32; 2] {
    const STEP: f32 = 0.0125;
    let level = cutter.picture.showing(cutter.lattice.pitch(), 40.0);
    let middle = crate::input::photo::cells::corner(cell) + point(0.5, 0.5);
    let profile: [f32; 19] = from_fn(|step| {
        let aside = point(way.y, -way.x) * (STEP * (step as f32 - 9.0));
        let shade = |sample: usize| {
            level.shade(
                cutter
                    .lattice
                    .at(middle + aside + way * (0.24 + 0.012 * sample as f32)),
            )
        };
        (0..10).map(shade).sum::<f32>() / 10.0
    });
    [1.0, -1.0].map(|sign| {
        let rise = |at: usize, flank: usize| {
            (sign * (profile[at - flank] - profile[at]))
                .min(sign * (profile[at + flank] - profile[at]))
        };
        (6..=12)
            .map(|at| rise(at, 3).max(rise(at, 6)))
            .fold(0.0, f32::max)
    })
}
