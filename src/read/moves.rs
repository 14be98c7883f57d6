//! A player's moves, such as `r2c2=2 r8c8=6`.

use lazy_regex::{regex_captures, regex_is_match};

use super::printable;
use crate::board::{CandidateSet, Cell, Digit, Puzzle};

/// Whether `text` starts as moves do.
pub fn is_moves(text: &str) -> bool {
    regex_is_match!(r"^\s*[rR][0-9]+[cC][0-9]+\s*(=|<>|$)", text)
}

/// `position` after the moves in `text`: `r2c2=2` writes, `r2c2=0` erases and `r2c2<>5` strikes.
/// The error is the first word that is no move on this grid, safe to print.
pub fn after_moves(position: &Puzzle, text: &str) -> Result<Puzzle, String> {
    let layout = &position.layout;
    let mut after = Puzzle {
        givens: Some(position.given_cells()),
        ..position.clone()
    };
    let text = lazy_regex::regex!(r"\s*(=|<>)\s*").replace_all(text, "$1");
    let words = text.split(|c: char| c.is_whitespace() || c == ',' || c == ';');
    for word in words.filter(|word| !word.is_empty()) {
        let mut make = || {
            // Explanations write a single's kind after it.
            let (_, cell, verb, value) = regex_captures!(r"^(\w{4})(=|<>)([0-9.])[+~!]?$", word)?;
            let cell = Cell::from_name(cell).filter(|&cell| layout.cells().contains(cell))?;
            match (verb, Digit::from_ascii(value.as_bytes()[0])) {
                (_, Some(digit)) if !layout.digits().contains(digit) => return None,
                ("=", digit) => after.digits[cell] = digit,
                (_, digit) => {
                    let marks = after.marks.get_or_insert_default();
                    if marks.digits_in(cell).is_empty() {
                        *marks |= CandidateSet::in_cell(cell, layout.digits());
                    }
                    marks.spots_mut(digit?).remove(cell);
                }
            }
            Some(())
        };
        make().ok_or_else(|| printable(word.chars().take(20)))?;
    }
    Ok(after)
}
