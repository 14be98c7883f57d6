//! Chains in Eureka notation, as Sudoku forums write them.

use crate::board::{CellSet, Constraint, Grid};
use crate::step::{Chain, Effects, Link, Reason};
use crate::words::parts::grouped;
use crate::words::{Language, Sentence, phrases};

pub(super) fn eureka(
    language: Language,
    chain: &Chain,
    effects: &Effects,
    grid: &Grid,
) -> Sentence {
    let mut links: Vec<_> = chain.links.iter().map(|&each| link(each, grid)).collect();
    if chain.closed {
        links.push(language.pick("loop", "Ring").to_owned());
    }
    let removed = effects.remove.digits().iter();
    let removed = removed.map(|digit| format!("{}<>{digit}", cells(effects.remove.spots(digit))));
    let results: Vec<_> = effects
        .place
        .iter()
        .map(ToString::to_string)
        .chain(removed)
        .collect();
    notation(language, &links.join(" - "), &results.join(", "))
}

fn link(Link { off, on, reason }: Link, grid: &Grid) -> String {
    match reason {
        Reason::Constraint(Constraint::Cell(cell)) => format!("({}={}){cell}", off.digit, on.digit),
        Reason::Constraint(Constraint::House(..)) => {
            format!("({}){}={}", off.digit, cells(off.cells), cells(on.cells))
        }
        Reason::AlmostLocked(set) => {
            let between = grid.candidates_in(set).without(off.digit).without(on.digit);
            let between: String = between.iter().map(|digit| digit.to_string()).collect();
            format!("({}={between}{}){}", off.digit, on.digit, cells(set))
        }
    }
}

/// Such as `r1c25`, `r46c6` or `r1c12,r2c3`.
fn cells(cells: CellSet) -> String {
    let rows = grouped(
        cells
            .iter()
            .map(|cell| (cell.row().position() + 1, cell.column().position() + 1)),
    );
    let run = |numbers: &[usize]| numbers.iter().map(usize::to_string).collect::<String>();
    let alike = grouped(rows.into_iter().map(|(row, columns)| (columns, row)));
    let names: Vec<_> = alike
        .iter()
        .map(|(columns, rows)| format!("r{}c{}", run(rows), run(columns)))
        .collect();
    names.join(",")
}

phrases! {
    fn notation(links: &str, results: &str) {
        en: "Eureka notation: {links} => {results}",
        de: "Eureka-Notation: {links} => {results}",
    }
}
