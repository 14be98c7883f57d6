//! What `check` shows, and the short form of it.

use crate::analysis::diagnose::{Ambiguity, BadSum, Contradiction, Diagnosis, Flaw};
use crate::board::{CellSet, Layout, Puzzle};
use crate::explain::problems::{flaws as words, missing_rules, photos, spare, sums};
use crate::explain::report::{Checked, Judgement};
use crate::explain::{Language, Role, Sentence, steps};
use crate::input::Doubts;
use crate::output::terminal;
use crate::output::terminal::{Block, WIDTH, highlighted, illustrated};
use crate::search::Engine;

fn paragraph(sentence: &Sentence) -> Block {
    Block::wrapped(sentence, WIDTH)
}

/// A few sentences, for a command that needed a proper puzzle.
pub fn short(language: Language, diagnosis: &Diagnosis) -> Block {
    let tip = words::see_check(language).in_role(Role::Faint);
    paragraph(&words::summary(language, diagnosis)).above(paragraph(&tip))
}

/// A verdict, after the puzzle's `place` if it is one of several.
fn headline(verdict: Sentence, place: Option<&str>) -> Block {
    let place = place
        .map(|place| Role::Plain.text(format_args!("{place}:")))
        .unwrap_or_default();
    paragraph(&Sentence::join([place, verdict.in_role(Role::Strong)], " "))
}

/// All that `check` has found. Among several puzzles, the verdict has a `place`.
pub fn check(
    language: Language,
    report: &Checked,
    place: Option<&str>,
    engine: &mut Engine,
) -> Block {
    match &report.judgement {
        Judgement::Proper => {
            let givens = report.puzzle.given_cells();
            let spare = report.spare(engine);
            let summary = spare.map(|spare| spare::summary(language, givens, spare));
            headline(
                words::proper(language, &report.puzzle.layout, givens.len()),
                place,
            )
            .above(Block::prose(summary))
        }
        Judgement::Wrong(mismatch) => headline(mismatch.verdict(language), place),
        Judgement::Improper(diagnosis) => improper(language, report, diagnosis, place),
    }
}

fn improper(
    language: Language,
    report: &Checked,
    diagnosis: &Diagnosis,
    place: Option<&str>,
) -> Block {
    let puzzle = &report.puzzle;
    let evidence = match (&diagnosis.flaw, &diagnosis.ambiguity) {
        (Flaw::Invalid(clashes), _) => {
            let cells: CellSet = clashes.iter().flat_map(|clash| clash.cells).collect();
            highlighted(&puzzle.layout, &puzzle.digits, cells, Role::Wrong)
        }
        (Flaw::BadSums(sums), _) => match sums.iter().map(BadSum::cells).collect() {
            CellSet::EMPTY => Block::default(),
            cells => highlighted(&puzzle.layout, &puzzle.digits, cells, Role::Wrong),
        },
        _ if diagnosis.lacks_rules() => Block::default(),
        (_, Some(ambiguity)) => two_solutions(language, &puzzle.layout, ambiguity),
        _ => dead_end(language, puzzle, report.contradiction().as_ref()),
    };
    let remedy = match words::mistakes(language, diagnosis) {
        Some(mistakes) => paragraph(&mistakes),
        None if !diagnosis.speaks_of_fixes() => Block::default(),
        None => remedies(language, puzzle, diagnosis),
    };
    let rules = diagnosis
        .missing_rules
        .as_ref()
        .map(|missing| paragraph(&missing_rules::advice(language, missing)));
    let text = Block::stacked([
        headline(words::verdict(language, diagnosis), place).above(rules.unwrap_or_default()),
        evidence,
        remedy,
    ]);
    text.above(Block::default().lowered(usize::from(place.is_some())))
}

fn two_solutions(language: Language, layout: &Layout, ambiguity: &Ambiguity) -> Block {
    let shown = |title: Sentence, index: usize, role| {
        Block::from(title).indented(2).above(highlighted(
            layout,
            &ambiguity.solutions[index],
            ambiguity.cells(),
            role,
        ))
    };
    let first = shown(words::first_solution(language), 0, Role::FirstCase);
    let second = shown(words::second_solution(language), 1, Role::SecondCase);
    let sentences = [
        words::difference(language, ambiguity, 81),
        words::addition(language, ambiguity, 81),
    ];
    Block::stacked([
        first.beside(WIDTH / 2, &second),
        sentences.iter().map(paragraph).collect(),
    ])
}

fn dead_end(language: Language, puzzle: &Puzzle, contradiction: Option<&Contradiction>) -> Block {
    match contradiction {
        Some(Contradiction::Direct(empty)) => {
            let cells = empty.by.iter().map(|placed| placed.cell).collect();
            let picture = highlighted(
                &puzzle.layout,
                &puzzle.digits,
                empty.blocked() | cells,
                Role::Wrong,
            );
            Block::stacked([
                picture,
                paragraph(&words::empty_constraint(language, empty)),
            ])
        }
        Some(Contradiction::Refutation(grid, implications)) => {
            let (argument, picture) = steps::dead_end(language, implications, grid);
            illustrated(language, &picture, &argument)
        }
        None => paragraph(&words::no_short_proof(language)),
    }
}

/// A list for each kind of fix, or that there is none.
fn remedies(language: Language, puzzle: &Puzzle, diagnosis: &Diagnosis) -> Block {
    let fixes = diagnosis
        .fixes
        .chunk_by(|a, b| a.cell == b.cell)
        .filter_map(|same| {
            Some(words::fixes_of(
                language,
                puzzle.digits[same[0].cell]?,
                same,
            ))
        });
    let shifts = diagnosis
        .shifts
        .iter()
        .map(|&shift| words::shift(language, shift));
    match [
        list(
            &sums::fixes_heading(language),
            sums::changes(language, diagnosis.cage_fixes()),
        ),
        list(&words::fixes_heading(language), fixes.collect()),
        list(&words::shifts_heading(language), shifts.collect()),
    ] {
        [None, None, None] => paragraph(&words::no_fix(language, diagnosis)),
        lists => Block::stacked(lists.into_iter().flatten()),
    }
}

fn list(heading: &Sentence, items: Vec<Sentence>) -> Option<Block> {
    let lines = items
        .iter()
        .map(|item| Block::wrapped(item, WIDTH - 2).indented(2));
    (!items.is_empty()).then(|| paragraph(heading).above(lines.collect()))
}

/// The grid with the cells in doubt marked and named, and a blank line.
pub fn as_read(language: Language, puzzle: &Puzzle, doubts: &Doubts) -> Block {
    let heading = Block::wrapped(&photos::as_read(language), WIDTH);
    let mut block = heading.above(terminal::with_doubts(puzzle, doubts.cells()));
    if doubts.any() {
        let notes = [
            photos::doubts(language, doubts),
            photos::how_to_mend(language),
        ];
        block = block.above(Block::wrapped(&Sentence::join(notes, " "), WIDTH));
    }
    block.push(Sentence::default());
    block
}
