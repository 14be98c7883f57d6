//! A program written against the first release, which compiles and passes there too. Never change it.

use std::collections::{BTreeSet, HashSet};
use std::fmt::Debug;

use sudoku::{Candidate, Error, Puzzle, Rating, Solution, Step};

use super::{FOUR_SOLUTIONS, SINGLES};

#[test]
fn solving_explaining_and_rating() -> Result<(), Box<dyn std::error::Error>> {
    let puzzle: Puzzle = SINGLES.parse()?;
    assert_eq!(puzzle.to_string(), SINGLES);
    let solution: Solution = puzzle.solve()?;
    assert!(solution.to_string().starts_with("985376421"));
    let digits: [u8; 81] = solution.digits();

    let steps: Vec<Step> = puzzle.explain()?;
    assert_eq!(steps.len(), 53);
    for Step {
        technique,
        placed,
        removed,
        text,
        ..
    } in steps
    {
        let (technique, text): (&'static str, String) = (technique, text);
        assert!(technique.contains("single") || technique == "full-house");
        let [Candidate { row, column, digit }] = placed[..] else {
            panic!("{text}")
        };
        assert_eq!(digits[usize::from(9 * (row - 1) + column - 1)], digit);
        assert_eq!(removed, Vec::<Candidate>::new());
    }

    let Rating {
        grade,
        hardest,
        se,
        minutes,
        ..
    } = puzzle.rate()?;
    let _: (&'static str, &'static str, f64, f64) = (grade, hardest, se, minutes);
    assert_eq!(grade, "easy");
    assert!(hardest.contains("single") && se < 2.5 && minutes > 1.0);
    Ok(())
}

#[test]
fn a_seed_means_one_puzzle() {
    assert_eq!(
        Puzzle::generate(7).to_string(),
        "4.28.......1.27.5...5....4..43....87....1....58....12..9....8...5.18.7.......26.4"
    );
}

#[test]
fn errors() {
    let parse = |text: &str| text.parse::<Puzzle>();
    let solve = |text: &str| parse(text).unwrap().solve().unwrap_err();
    let twice = format!("{SINGLES}\n{SINGLES}");
    for text in ["", "puzzle", "1..4.4.22..3.3..", &SINGLES[1..], &twice] {
        assert!(matches!(parse(text), Err(Error::Unreadable(_))), "{text}");
    }
    assert_eq!(
        parse(&twice).unwrap_err().to_string(),
        "more than one puzzle"
    );
    let clash = solve(&SINGLES.replacen('.', "8", 1));
    assert_eq!(
        clash,
        Error::Invalid("r1c1 and r1c2 both hold 8".to_owned())
    );
    assert_eq!(solve(&SINGLES.replacen('.', "4", 1)), Error::Unsolvable);
    assert_eq!(solve(FOUR_SOLUTIONS), Error::Multiple);
    assert_eq!(parse(FOUR_SOLUTIONS).unwrap().count_solutions(1000), 4);
}

#[test]
fn traits() {
    fn plain<
        T: Clone + Debug + PartialEq + Send + Sync + Unpin + std::panic::UnwindSafe + 'static,
    >() {
    }
    fn exact<T: Eq>() {}
    fn copied<T: Copy>() {}
    plain::<(Puzzle, Solution, Step, Candidate, Rating, Error)>();
    exact::<(Puzzle, Solution, Step, Candidate, Error)>();
    copied::<(Solution, Candidate, Rating)>();
    let candidate = Candidate {
        row: 1,
        column: 2,
        digit: 3,
    };
    assert_eq!(
        HashSet::from([candidate]).len(),
        BTreeSet::from([candidate]).len()
    );
}
