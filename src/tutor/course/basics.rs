//! The worked examples of the lessons that teach an idea and no technique.

use super::syllabus::{Basic, Topic};
use crate::board::{
    Cage, Candidate, CandidateSet, Cell, CellSet, Digit, Digits, Grid, House, Puzzle, combinations,
};
use crate::explain::diagram::{Diagram, Jotting, Sign, View};
use crate::explain::lessons::frame;
use crate::explain::{And, Count, Language, Or, Role, Sentence, page};
use crate::logic::step::Technique;
use crate::logic::techniques::example;
use crate::search;
use crate::tutor::action::Action;
use crate::tutor::game::holders;
use crate::tutor::pager::{Page, Pager};
use crate::tutor::phrases::tutor::paragraphs;
use crate::tutor::phrases::{basics as words, course, game};
use crate::tutor::view::Voice;

pub fn pager(voice: Voice, basic: Basic) -> Pager {
    let (language, grid) = (voice.language, &position(basic));
    let pages = match basic {
        Basic::Rules => rules(language, grid),
        Basic::PencilMarks => pencil_marks(voice, grid),
        Basic::EitherOr => either_or(language, grid),
        Basic::Sees => sees(language),
        Basic::Cages => cages(language, grid),
    };
    Pager::new(course::title(language, Topic::Basic(basic)), pages)
}

/// What the lesson and its exercises are set in. Nothing is struck there.
pub fn position(basic: Basic) -> Grid {
    let puzzle = match basic {
        Basic::Rules | Basic::Sees => example(Technique::HiddenSingleBox).digits_alone(),
        Basic::PencilMarks | Basic::EitherOr => example(Technique::Pointing).digits_alone(),
        Basic::Cages => example(Technique::CageCombinations).givens_alone(),
    };
    Grid::new(&puzzle).expect("the examples have no clash")
}

fn idea(language: Language, diagram: Diagram, text: impl IntoIterator<Item = Sentence>) -> Page {
    Page {
        heading: frame::idea(language),
        text: paragraphs(text),
        diagram,
    }
}

fn worked(language: Language, diagram: Diagram, text: impl IntoIterator<Item = Sentence>) -> Page {
    Page {
        heading: frame::example(language),
        ..idea(language, diagram, text)
    }
}

pub fn outlined(diagram: Diagram, outlined: CellSet) -> Diagram {
    Diagram {
        outlined,
        ..diagram
    }
}

fn rules(language: Language, grid: &Grid) -> Vec<Page> {
    let (layout, start) = (grid.layout(), grid.to_puzzle());
    let solution = search::solutions(grid, 1).first;
    let solved = Diagram::of_position(Puzzle {
        digits: solution.expect("the examples have a solution"),
        marks: None,
        ..start.clone()
    });
    let rule = page::rules(language, std::slice::from_ref(&start.layout));
    let named = Cell::at(3, 7);
    let block = layout.block(named);
    let mut naming = outlined(solved.clone(), layout.cells_of(block));
    naming.cursor = Some(named);
    let names = words::names(language, block, named, named.row(), named.column());

    let (tried, holder) = repeats(grid)[0];
    let mut clashing = grid.digits_alone();
    clashing.digits[tried.cell] = Some(tried.digit);
    let refusal = [
        words::could_it_be(language, tried.cell, tried.digit),
        game::repeats(language, layout, tried, holder),
    ];
    vec![
        idea(
            language,
            Diagram::of_digits(grid),
            [rule, words::no_guessing(language)],
        ),
        idea(
            language,
            naming,
            [words::solved(language), names, frame::units(language)],
        ),
        worked(
            language,
            Diagram::with_clashes(clashing),
            [Sentence::join(refusal, " "), words::clashes_show(language)],
        ),
    ]
}

/// The digits that would clash with just one other, each with the cell of that one.
pub fn repeats(grid: &Grid) -> Vec<(Candidate, Cell)> {
    let all = CandidateSet::in_cells(grid.empty_cells(), grid.layout().digits());
    let with_holder = |tried| Some((tried, holders(grid, tried).only()?));
    all.iter().filter_map(with_holder).collect()
}

fn pencil_marks(voice: Voice, grid: &Grid) -> Vec<Page> {
    let (language, layout) = (voice.language, grid.layout());
    let cell = cells_with(grid, 3)[0];
    let left = grid.candidates(cell);
    let mut one_cell = Diagram::of_position(Puzzle {
        marks: Some(CandidateSet::in_cell(cell, left)),
        ..grid.to_puzzle()
    });
    one_cell.cursor = Some(cell);
    let counted = words::counted_out(language, cell, And(layout.digits() - left), And(left));

    let (block, digit, places) = places_in(grid, 2)[0];
    let noted = with_notes(grid, CandidateSet::of_digit(digit, places));
    let [fill, mark] = [Action::FillMarks, Action::ToggleCandidates].map(|key| voice.control(key));
    vec![
        worked(
            language,
            outlined(one_cell, layout.peers(cell).with(cell)),
            [words::why_marks(language), counted],
        ),
        idea(
            language,
            Diagram::of_position(grid.to_puzzle()),
            [
                words::candidates_claim(language),
                words::candidate_keys(language, fill, mark),
            ],
        ),
        worked(
            language,
            outlined(noted, layout.cells_of(block)),
            [
                words::note_places(language, block, digit, And(places)),
                words::notes_claim_nothing(language),
                voice.naming(Action::ToggleNotes, words::note_key),
            ],
        ),
    ]
}

pub fn with_notes(grid: &Grid, notes: CandidateSet) -> Diagram {
    let mut diagram = Diagram::of_digits(grid);
    for cell in notes.cells() {
        let mut jotting = Jotting::default();
        jotting.notes = notes.digits_in(cell);
        diagram.jottings.push((cell, jotting));
    }
    diagram
}

/// The cells that have `count` candidates.
pub fn cells_with(grid: &Grid, count: usize) -> Vec<Cell> {
    let has_count = |&cell: &Cell| grid.candidates(cell).len() == count;
    grid.empty_cells().iter().filter(has_count).collect()
}

/// Each unit in which a digit has `count` places, with the digit and the places. Boxes come first.
pub fn places_in(grid: &Grid, count: usize) -> Vec<(House, Digit, CellSet)> {
    let (layout, mut found) = (grid.layout(), Vec::new());
    for house in layout.boxes().iter().chain(layout.lines()) {
        for digit in layout.digits() {
            let places = grid.spots(digit) & layout.cells_of(house);
            if places.len() == count {
                found.push((house, digit, places));
            }
        }
    }
    found
}

fn either_or(language: Language, grid: &Grid) -> Vec<Page> {
    let cell = cells_with(grid, 2)[0];
    let in_cell = outlined(Diagram::of_position(grid.to_puzzle()), CellSet::of(cell));
    let two_digits = words::two_digits(language, cell, Or(grid.candidates(cell)));
    let [two, three] = [2, 3].map(|count| {
        let found = places_in(grid, count);
        let (house, digit, places) = found[found.len() - 1];
        let map = Diagram::of_grid(grid, View::Digit(digit));
        let phrase = if count == 2 {
            words::two_places
        } else {
            words::three_places
        };
        (
            outlined(map, grid.layout().cells_of(house)),
            phrase(language, house, digit, Or(places)),
        )
    });
    vec![
        idea(language, in_cell, [words::either_or(language), two_digits]),
        worked(language, two.0, [two.1, words::strong_link(language)]),
        worked(language, three.0, [three.1, words::count_first(language)]),
    ]
}

/// An empty grid with `digit` in each of `cells`, lettered from A.
pub fn lettered(cells: &[Cell], digit: Digit) -> Diagram {
    let mut diagram = Diagram::of_position(Digits::EMPTY.into());
    let roles = [Role::FirstCase, Role::SecondCase];
    for ((&cell, role), letter) in cells.iter().zip(roles).zip('A'..) {
        diagram.mark([Candidate::new(cell, digit)], role, Sign::Letter(letter));
    }
    diagram
}

fn sees(language: Language) -> Vec<Page> {
    let (one, digit) = (Cell::at(1, 1), Digit::from_index(4));
    let alone = lettered(&[one], digit);
    let peers = alone.layout().peers(one).with(one);
    let seeing_both = |other: Cell| {
        let diagram = lettered(&[one, other], digit);
        let both = diagram.layout().peers(one) & diagram.layout().peers(other);
        (outlined(diagram, both), both)
    };
    let (apart, corners) = seeing_both(Cell::at(6, 7));
    let (near, strips) = seeing_both(Cell::at(2, 7));
    vec![
        idea(
            language,
            outlined(alone, peers),
            [words::seeing(language), words::sees_twenty(language, digit)],
        ),
        worked(
            language,
            apart,
            [
                words::one_of_two(language, digit),
                words::see_both(language, And(corners), digit),
            ],
        ),
        worked(
            language,
            near,
            [
                words::boxes_count_too(language),
                words::see_both(language, And(strips), digit),
            ],
        ),
    ]
}

/// The cages with a sum, those of `size` cells first, and among them those with few combinations.
pub fn telling_cages(grid: &Grid, size: usize) -> Vec<(Cage, usize)> {
    let with_sum = |&cage: &Cage| Some((cage, usize::from(cage.sum?)));
    let mut cages: Vec<_> = grid.layout().cages().iter().filter_map(with_sum).collect();
    cages.sort_by_key(|&(Cage { cells, .. }, sum)| {
        (
            cells.len().abs_diff(size),
            combinations(cells.len(), sum).len(),
        )
    });
    cages
}

/// Such as "Two different digits make 5 only as 1 + 4 or 2 + 3."
pub fn ways_to_make(language: Language, count: usize, sum: usize) -> Sentence {
    let added = combinations(count, sum).iter().map(|digits| {
        let digits = digits.iter().map(|digit| Role::Plain.text(digit));
        Sentence::join(digits, " + ")
    });
    words::only_ways(language, Count(count), sum, Or(added.collect())).capitalized()
}

fn cages(language: Language, grid: &Grid) -> Vec<Page> {
    let around = |cells| outlined(Diagram::of_digits(grid), cells);
    let [(pair, sum), (triple, triple_sum)] = [2, 3].map(|size| telling_cages(grid, size)[0]);
    let row = grid.layout().cells_of(House::row(0));
    let combined = [
        ways_to_make(language, triple.cells.len(), triple_sum),
        words::combinations_shown(language),
    ];
    let first = [
        words::cage_rule(language),
        words::cage_called(language, pair),
        ways_to_make(language, pair.cells.len(), sum),
    ];
    vec![
        idea(language, around(pair.cells), first),
        worked(
            language,
            around(triple.cells),
            [words::cage_called(language, triple)]
                .into_iter()
                .chain(combined),
        ),
        idea(language, around(row), [words::forty_five(language)]),
    ]
}
