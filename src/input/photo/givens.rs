//! Ways to tell the givens from the player's digits: by handwriting, or in an app by colour.

use std::array::from_fn;

use super::ranks::median;
use super::survey::Survey;
use crate::board::{Cell, CellSet};

/// The log odds of a role that is not in question.
const CERTAIN: f32 = 20.0;

/// Colours that are closer, directly or through others, count as one.
const SAME_INK: f32 = 24.0;
const SAME_GROUND: f32 = 5.0;

/// An ink that is so far from grey is no dark blue or brown.
const BRIGHT_COLOUR: f32 = 60.0;

/// With fewer digits that look handwritten, colour is asked first.
const SOME_HANDWRITING: usize = 4;

/// For each cell, the log odds that a digit in it is the player's.
pub type Split = [f32; 81];

/// All digits are the player's, as in most killers.
pub const NO_GIVENS: Split = [CERTAIN; 81];

/// Whether all digits are in a bright colour, which an app keeps for the player's.
pub fn are_all_coloured(survey: &Survey) -> bool {
    let is_coloured = |cell: Cell| {
        let [red, blue, _] = opponents(survey.inks[cell.index()]);
        length([red, blue, 0.0]) > BRIGHT_COLOUR
    };
    survey.filled().iter().all(is_coloured)
}

/// The likeliest comes first.
pub fn splits(survey: &Survey) -> Vec<Split> {
    let filled = survey.filled();
    let written = filled & survey.those(|guess| guess.written > 0.0);
    let of_givens = |givens: CellSet| -> Split {
        from_fn(|cell| {
            if (filled - givens).contains(Cell::from_index(cell)) {
                CERTAIN
            } else {
                -CERTAIN
            }
        })
    };
    let by_hand = handwriting(survey, written);
    let by_ink = unions(survey, inks(survey));
    let by_ink = by_ink.into_iter().map(of_givens);
    // An odd font can pass for handwriting, but paper is never as even as a screen.
    let grounds = clusters(filled, &survey.grounds, 0.2);
    let is_screen = grounds
        .first()
        .is_some_and(|commonest| 3 * commonest.len() > filled.len());
    if written.len() >= SOME_HANDWRITING && !is_screen {
        let leanings = [0.0, -2.5, 2.5].map(|lean| by_hand.map(|odds| odds + lean));
        return leanings
            .into_iter()
            .chain(by_ink)
            .chain([of_givens(filled)])
            .collect();
    }
    // Highlights change the ground too, so it is asked only if the digits cannot all be given.
    let by_ground = unions(survey, clusters(filled, &survey.grounds, SAME_GROUND));
    let mut plain = [by_hand, of_givens(filled)];
    if is_screen && written.len() < SOME_HANDWRITING {
        plain.reverse();
    }
    let rest = plain
        .into_iter()
        .chain(by_ground.into_iter().map(of_givens));
    by_ink.chain(rest).collect()
}

/// The network's odds, moved by whether a digit's ink is nearer the pen's or the print's.
fn handwriting(survey: &Survey, written: CellSet) -> Split {
    let mut odds = survey.guesses.map(|guess| guess.written);
    let printed = survey.filled() - written;
    if written.len().min(printed.len()) < SOME_HANDWRITING {
        // A lone digit is seldom handwritten, so the network has to be sure.
        return odds.map(|odds| {
            odds - if written.len() < printed.len() {
                2.0
            } else {
                0.0
            }
        });
    }
    // The share of the light that the ink lets through is the same in a shadow.
    let tints: [[f32; 3]; 81] = from_fn(|cell| {
        let [red, green, blue] =
            from_fn(|at| survey.inks[cell][at] / survey.grounds[cell][at].max(1.0));
        [red - green, blue - green, green / 2.0]
    });
    let [pen, print] = [written, printed].map(|cells| {
        from_fn::<_, 3, _>(|at| median(cells.iter().map(|cell| tints[cell.index()][at])))
    });
    let distance = |a: [f32; 3], b: [f32; 3]| length(from_fn(|at| a[at] - b[at]));
    let scatter = |cells: CellSet, usual| {
        median(
            cells
                .iter()
                .map(|cell| distance(tints[cell.index()], usual)),
        )
    };
    let unit = scatter(written, pen) + scatter(printed, print) + 0.01;
    for cell in survey.filled().iter().map(Cell::index) {
        let lean = (distance(tints[cell], print) - distance(tints[cell], pen)) / unit;
        odds[cell] += (2.0 * lean).clamp(-7.0, 7.0);
    }
    odds
}

fn length(parts: [f32; 3]) -> f32 {
    parts.iter().map(|part| part * part).sum::<f32>().sqrt()
}

/// A colour as two differences of hue, and a brightness that counts for less: thin strokes are pale.
fn opponents([red, green, blue]: [f32; 3]) -> [f32; 3] {
    [
        red - green,
        blue - (red + green) / 2.0,
        (red + green + blue) / 4.5,
    ]
}

fn colour_distance(colours: &[[f32; 3]; 81], a: Cell, b: Cell) -> f32 {
    let [a, b] = [a, b].map(|cell| opponents(colours[cell.index()]));
    length(from_fn(|at| a[at] - b[at]))
}

/// The digits by their ink. Compression smears colours, which can link two that are far apart.
fn inks(survey: &Survey) -> Vec<CellSet> {
    let is_mixed = |cluster: &CellSet| {
        let is_far = |a, b| colour_distance(&survey.inks, a, b) > 3.0 * SAME_INK;
        cluster.iter().any(|a| cluster.iter().any(|b| is_far(a, b)))
    };
    let loose = clusters(survey.filled(), &survey.inks, SAME_INK);
    if loose.first().is_some_and(is_mixed) {
        clusters(survey.filled(), &survey.inks, 0.6 * SAME_INK)
    } else {
        loose
    }
}

/// The cells by colour, the largest group first.
fn clusters(mut cells: CellSet, colours: &[[f32; 3]; 81], tolerance: f32) -> Vec<CellSet> {
    let is_near = |a, b| colour_distance(colours, a, b) < tolerance;
    let mut clusters = Vec::new();
    while let Some(first) = cells.pop() {
        let (mut cluster, mut fresh) = (CellSet::of(first), CellSet::of(first));
        while let Some(cell) = fresh.pop() {
            let near: CellSet = cells.iter().filter(|&other| is_near(cell, other)).collect();
            (cluster, fresh, cells) = (cluster | near, fresh | near, cells - near);
        }
        clusters.push(cluster);
    }
    clusters.sort_by_key(|cluster| std::cmp::Reverse(cluster.len()));
    clusters
}

/// The sets that may be the givens: the plainest large cluster, alone and then with small ones,
/// as an app also colours the givens that are selected or clash.
fn unions(survey: &Survey, mut clusters: Vec<CellSet>) -> Vec<CellSet> {
    let showiness = |cluster: &CellSet| {
        median(cluster.iter().map(|cell| {
            let [red, blue, shade] = opponents(survey.inks[cell.index()]);
            length([red, blue, 0.0]) - (shade - opponents(survey.grounds[cell.index()])[2]).abs()
        }))
    };
    let large = (14 * survey.cells.len() / 81).max(3);
    clusters.truncate(4);
    let mut bases: Vec<_> = clusters
        .iter()
        .copied()
        .filter(|cluster| cluster.len() >= large)
        .collect();
    bases.sort_by(|a, b| showiness(a).total_cmp(&showiness(b)));
    let mut unions = Vec::new();
    for &base in &bases {
        let mut with_base = vec![base];
        for &small in clusters.iter().filter(|cluster| cluster.len() < large) {
            with_base.extend(with_base.clone().into_iter().map(|union| union | small));
        }
        with_base.sort_by_key(|union| union.len());
        unions.extend(
            with_base
                .into_iter()
                .filter(|&union| union != survey.filled()),
        );
    }
    unions
}
