//! `--mine`: the player's grid or moves, on top of a puzzle.

use std::ffi::OsString;

use anyhow::{anyhow, bail};

use super::place::{Entry, Place};
use super::settings::Settings;
use super::stream;
use crate::analysis::diagnose;
use crate::analysis::hint::Past;
use crate::board::{Candidate, CandidateSet, CellSet, Puzzle, Rules};
use crate::cli::phrases::mine;
use crate::explain::hints::MOST_MISCOPIED;
use crate::input::{self, Doubts, PlayerMove, Problem};

#[derive(clap::Args)]
#[group(id = "player")]
pub struct Args {
    /// Your grid so far, in any form that INPUT can have, or moves such as 'r2c2=2 r8c8=6'. Moves
    /// also mend how a picture was read, and may follow a grid in a second --mine
    #[arg(long, value_name = "GRID", allow_hyphen_values = true)]
    mine: Vec<OsString>,
}

fn as_moves(value: &OsString) -> Option<&str> {
    value.to_str().filter(|text| input::is_moves(text))
}

impl Args {
    pub fn is_given(&self) -> bool {
        !self.mine.is_empty()
    }

    pub fn has_grid(&self) -> bool {
        self.grids().next().is_some()
    }

    fn grids(&self) -> impl Iterator<Item = &OsString> {
        self.mine.iter().filter(|value| as_moves(value).is_none())
    }

    fn moves_text(&self) -> String {
        let texts: Vec<_> = self.mine.iter().filter_map(as_moves).collect();
        texts.join(" ")
    }

    /// Empty if any is malformed, which [`Self::read`] reports.
    fn moves(&self) -> Vec<PlayerMove> {
        input::all_moves(&self.moves_text()).unwrap_or_default()
    }

    fn written_cells(&self) -> CellSet {
        let written = self.moves().into_iter().filter_map(|made| match made {
            PlayerMove::Write(cell, _) => Some(cell),
            PlayerMove::Strike(_) => None,
        });
        written.collect()
    }

    pub fn past(&self) -> Past {
        let parts = self.moves().into_iter().map(PlayerMove::parts);
        let named = parts.filter_map(|(cell, digit)| Some(Candidate::new(cell, digit?)));
        Past::Listed(named.collect())
    }

    /// Refuses two grids, and to read standard input twice.
    pub fn check(&self, input: Option<&OsString>, settings: &Settings) -> anyhow::Result<()> {
        let is_stdin = |input: &OsString| input == "-";
        if self.grids().count() > 1 {
            bail!(mine::two_grids(settings.language));
        }
        if input.is_none_or(is_stdin) && self.mine.iter().any(is_stdin) {
            bail!(mine::both_from_stdin(settings.language));
        }
        Ok(())
    }

    /// If `entry` is a picture, the moves say what its cells hold, even its printed ones.
    pub fn corrected(&self, mut entry: Entry) -> Entry {
        let stated = self.written_cells();
        let is_settled = |mut doubts: Doubts| {
            doubts.confirm(stated);
            doubts.undecided.is_empty()
        };
        if entry.extras.doubts.is_some_and(is_settled) {
            entry = entry.with_likelier_reading();
        }
        if stated.any()
            && let (Ok(read), Some(doubts)) = (&mut entry.puzzle, &mut entry.extras.doubts)
            && let Ok(after) = input::after_moves(read, &self.moves_text())
        {
            *read = diagnose::reread(read, &after.digits, stated);
            doubts.confirm(stated);
        }
        entry
    }

    /// The player's grid after the moves, on the layout of `puzzle`. It may miscopy givens.
    pub fn read(&self, puzzle: &Puzzle, settings: &Settings) -> anyhow::Result<Option<Entry>> {
        if !self.is_given() {
            return Ok(None);
        }
        let mut entry = match self.grids().next() {
            Some(grid) => self.corrected(read_grid(grid, puzzle, settings)?),
            None => Entry {
                index: 0,
                place: Place::default(),
                puzzle: Ok(puzzle.clone()),
                extras: Default::default(),
            },
        };
        let moves = self.moves_text();
        if !moves.is_empty()
            && let Ok(position) = &mut entry.puzzle
        {
            *position = input::after_moves(position, &moves).map_err(|word| {
                anyhow!(mine::no_move(
                    settings.language,
                    &word,
                    puzzle.layout.size()
                ))
            })?;
        }
        // An error must say which of the two grids it is about.
        entry.place.file.get_or_insert_with(|| "--mine".into());
        Ok(Some(entry))
    }

    /// The player's grid as a stage of `puzzle`, whose givens it must keep or leave out.
    pub fn position(&self, puzzle: &Puzzle, settings: &Settings) -> anyhow::Result<Option<Entry>> {
        let staged = |mine| puzzle.continued_by(mine).ok_or(Problem::Conflict.into());
        Ok(self.read(puzzle, settings)?.map(|entry| Entry {
            puzzle: entry.puzzle.and_then(staged),
            ..entry
        }))
    }

    /// `entry` at the stage that the player has reached, to be reasoned from.
    pub fn applied(&self, entry: Entry, settings: &Settings) -> anyhow::Result<Entry> {
        let mut entry = self.corrected(entry);
        let Ok(puzzle) = &entry.puzzle else {
            return Ok(entry);
        };
        let Some(mine) = self.position(puzzle, settings)? else {
            return Ok(entry);
        };
        let Ok(mut puzzle) = mine.puzzle else {
            return Ok(mine);
        };
        let empty = puzzle.layout.cells() - puzzle.digits.filled();
        let possible = CandidateSet::in_cells(empty, puzzle.layout.digits());
        puzzle.marks = puzzle.marks.map(|marks| marks.or_unmarked(possible));
        entry.puzzle = Ok(puzzle);
        entry.add_doubts_of(&mine.extras);
        Ok(entry)
    }

    /// The one puzzle of `input`, at the stage that the player has reached.
    pub fn read_with(
        &self,
        input: Option<&OsString>,
        settings: &Settings,
    ) -> anyhow::Result<Entry> {
        self.check(input, settings)?;
        self.applied(stream::read_one(input, settings), settings)
    }
}

fn read_grid(grid: &OsString, puzzle: &Puzzle, settings: &Settings) -> anyhow::Result<Entry> {
    let (layout, mut settings) = (&puzzle.layout, settings.clone());
    settings.rules = Some(layout.rules()).filter(|&rules| rules != Rules::NONE);
    settings.regions = layout.regions();
    if layout.is_killer() && layout.size() < 9 {
        // Without its cages, only a map tells that its line is no cut 9 by 9 one.
        settings.regions = Some(layout.box_map());
    }
    // The puzzle is known, so a picture cannot pass for another.
    let mut entry = stream::read_one(Some(grid), &settings).with_likelier_reading();
    let Ok(position) = &mut entry.puzzle else {
        return Ok(entry);
    };
    let size = position.layout.size();
    if size != layout.size() {
        bail!(mine::other_size(settings.language, size, layout.size()));
    }
    let mut cages = position.layout.cages().iter();
    if let Some(&other) = cages.find(|cage| !layout.cages().contains(cage)) {
        bail!(mine::other_cage(settings.language, other));
    }
    if let Some(doubts) = &mut entry.extras.doubts {
        // Nobody miscopies a printed digit, so these are misread.
        let givens = puzzle.givens_alone().digits;
        let misread: Vec<_> = givens.differences(&position.digits).collect();
        if misread.len() <= MOST_MISCOPIED {
            for Candidate { cell, digit } in misread {
                position.digits[cell] = Some(digit);
                doubts.unsure.insert(cell);
                doubts.corrected.insert(cell);
            }
        }
    }
    Ok(entry)
}
