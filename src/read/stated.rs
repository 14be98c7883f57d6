//! What the input or a flag states about a grid: `rules=LIST` and `regions=MAP`.

use std::cell::RefCell;
use std::sync::Arc;

use lazy_regex::{Regex, regex, regex_is_match};

use super::{Problem, printable};
use crate::board::{Layout, Rules, SharedLayout};

/// Both as written. They are checked once the size of their grid is known.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stated {
    pub rules: Option<Arc<str>>,
    pub regions: Option<Arc<str>>,
}

/// What is known about a puzzle before its cells are read.
#[derive(Clone, Default)]
pub struct Context {
    /// For a puzzle that states nothing itself.
    pub stated: Stated,
    /// The side of the puzzle before it.
    pub side: Option<usize>,
}

impl Context {
    /// For a further stage of a puzzle on `layout`.
    pub fn of(layout: &Layout) -> Self {
        let mut words = layout.words().collect::<Vec<_>>().join(" ");
        let (stated, side) = (Stated::take(&mut words), Some(layout.size()));
        Self { stated, side }
    }

    pub fn under(&self, stated: &Stated) -> Self {
        let (stated, side) = (stated.or(&self.stated), self.side);
        Self { stated, side }
    }
}

impl Stated {
    /// A quick test that passes all text with one of the words.
    pub fn could_be_in(text: &[u8]) -> bool {
        memchr::memchr_iter(b'=', text).any(|at| matches!(text[..at], [.., b's' | b'S']))
    }

    /// Takes the words out of a line. What stands before them keeps its place.
    pub(super) fn take(line: &mut String) -> Self {
        // HTML has an attribute `rules`.
        if !Self::could_be_in(line.as_bytes()) || line.contains('<') {
            return Self::default();
        }
        let mut take = |word: &Regex| {
            let (text, mut values) = (line.clone(), Vec::new());
            for found in word.captures_iter(&text) {
                let span = found.get(0)?.range();
                line.replace_range(span.clone(), &" ".repeat(span.len()));
                values.push(found.get(1)?.as_str());
            }
            line.truncate(line.trim_end_matches(' ').len());
            (!values.is_empty()).then(|| values.join(",").into())
        };
        let regions = take(regex!(r#"(?:^|[ \t,;|"])(?i-u:regions)="?([^ \t,;|"]*)"?"#));
        let rules = take(regex!(
            r#"(?:^|[ \t,;|"])(?i-u:rules)="?((?:[^ \t,;|"]+(?:, ?)?)*)"?"#
        ));
        Self { rules, regions }
    }

    /// The value of a field named `rules`. A sentence there only describes the game.
    pub(super) fn of_rules(text: &str) -> Self {
        let list = text.replace(['[', ']', '"'], "");
        let is_sentence = regex_is_match!(r"(?-u)\w+ \w+ \w", &list);
        let is_stated = !is_sentence || list.to_lowercase().contains("killer");
        let rules = (is_stated && !list.trim().is_empty()).then(|| list.into());
        Self {
            rules,
            regions: None,
        }
    }

    /// The value of a field named `regions`. A word or a count there is no map.
    pub(super) fn of_regions(text: &str) -> Self {
        let is_map = text.len() >= 16 || text.matches(char::is_numeric).count() > 2;
        let regions = is_map.then(|| text.into());
        Self {
            rules: None,
            regions,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.rules.is_none() && self.regions.is_none()
    }

    pub(super) fn overlaps(&self, other: &Self) -> bool {
        (self.rules.is_some() && other.rules.is_some())
            || (self.regions.is_some() && other.regions.is_some())
    }

    /// With what it lacks from `other`.
    #[must_use]
    pub fn or(&self, other: &Self) -> Self {
        Self {
            rules: self.rules.as_ref().or(other.rules.as_ref()).cloned(),
            regions: self.regions.as_ref().or(other.regions.as_ref()).cloned(),
        }
    }

    /// The map without what parts its rows or cells.
    fn map(&self) -> Option<String> {
        let regions = self.regions.as_ref()?;
        Some(regions.matches(char::is_alphanumeric).collect())
    }

    /// The side of the grid that its map fits.
    pub fn side(&self) -> Option<usize> {
        Layout::size_with(self.map()?.chars().count())
    }

    pub fn layout(&self, side: usize) -> Result<SharedLayout, Problem> {
        thread_local! {
            /// The puzzles of a list share one layout.
            static LAST: RefCell<(Stated, SharedLayout)> = RefCell::default();
        }
        if side == 9 && self.is_empty() {
            return Ok(SharedLayout::default());
        }
        LAST.with_borrow_mut(|last| {
            if last.0 != *self || last.1.size() != side {
                let layout = Layout::new(side, self.rules()?, self.map().as_deref());
                *last = (self.clone(), layout.map_err(Problem::Layout)?.into());
            }
            Ok(last.1.clone())
        })
    }

    fn rules(&self) -> Result<Rules, Problem> {
        let list = self.rules.as_deref().unwrap_or("").to_lowercase();
        match list.trim_matches([' ', ',']) {
            "" | "classic" | "standard" | "normal" | "none" => Ok(Rules::NONE),
            list if list.contains("killer") => Err(Problem::Killer),
            list => Rules::from_names(list)
                .map_err(|name| Problem::Rule(printable(name.chars().take(40)))),
        }
    }
}
