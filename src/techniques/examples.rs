//! A position for each rung of the ladder, from puzzles of our own generator.
//!
//! On each, the rung's smallest step is a textbook case of it. For nearly all, no earlier rung
//! applies there and the step opens a single.

use crate::board::{Candidate, Cell, CellSet, Digit, Digits, Grid, Puzzle};
use crate::step::Technique;

/// The position on which the lesson on `technique` is worked.
pub fn example(technique: Technique) -> Grid {
    let (cells, struck) = stored(technique).split_at(81);
    let (mut digits, mut givens) = (Digits::EMPTY, CellSet::EMPTY);
    for (cell, sign) in Cell::all().zip(cells.bytes()) {
        if sign.is_ascii_digit() {
            givens.insert(cell);
        }
        digits[cell] = Digit::from_ascii(sign).or(Digit::new(sign.wrapping_sub(b'a' - 1)));
    }
    let puzzle = Puzzle {
        digits,
        givens: Some(givens),
        marks: None,
    };
    let mut grid = Grid::new(&puzzle).expect("the examples have no clash");
    grid.strike(&struck.split_whitespace().filter_map(candidate).collect());
    grid
}

/// Reads `r4c7=9`.
fn candidate(text: &str) -> Option<Candidate> {
    let (cell, digit) = text.split_once('=')?;
    Some(Candidate::new(
        Cell::from_name(cell)?,
        Digit::new(digit.parse().ok()?)?,
    ))
}

/// The 81 cells, with `1` to `9` for givens and `a` to `i` for digits filled in since, then the
/// candidates that earlier steps have struck.
#[rustfmt::skip]
fn stored(technique: Technique) -> &'static str {
    use Technique::*;
    match technique {
        FullHouse =>          ".8..d71.b2.153f..hg4.abh..3.7...4b....26.19.....2...8.5a.....2.....128.9.b74...1.",
        HiddenSingleBox =>    "4.....7.8..2......gf9a84b53..895a.g.17....e92....728c.34.69.1b.......3..6.5.....7",
        HiddenSingleLine =>   "275...48ia3i.....f8..5.9..1.1.3..6..5.......3c.2..8.1.9..4f7..2.b....i6.f53...147",
        NakedSingle =>        "...1..5.3.e..461.....3e..68.4...58..715...394..24...5.57...3.....657d.h.4.8..1gce",
        Pointing =>           "..a..7h947d3ib8e..8.9...2cg1.4eg9cb...e.4.ig..ig2..4.5ia2...7.3dcf7.b1.957h1icfdb",
        DoublePair =>         ".3.i.4.a8.8a...9dei4.5h1..3.f.1...8i1i8...5.4.7.h.9..a3ed6a7h9bhb6diea3g7ai2chd5f",
        Claiming =>           ".....456...16...d74..5.2...3d7af..e.928dec176faeb.g4.3..b3d6ia81....57bdh947bafce",
        NakedPair =>          "8.i...c.e6.35..1.h.52..89.6568...ba..bgh1efi.i.a...5877i54fa83b..6gh24e9bhd.e.gf1",
        HiddenPair =>         "a3f95bd87bghacde96..4...2a3hag24..3.6.b.g.hd1.4c.18g..3f9...1..78a......42e.91.7h",
        NakedTriple =>        "5..9.4b3..3.15.dh....3..1e93.eh..g64..8g.c5.b72.ed.c.86.2dc9hg...cb78f4.h7d6a5ib3",
        HiddenTriple =>       "ae239dg68.h.ge1.3.3..2fh5.1.3..7b....b81d53......3i.2.8.5i.3..4.9.5.f...21.d879e.",
        XWing =>              "..2...i514a5..28f.8.i1..2d.39ghb65ad..d.7.chb.b83..g96i.1..3db8.d62..1c928c...6ge",
        NakedQuad =>          "...fa.b.3...7b..1....5394.71..ihe6b459b3d6h714f8agb..53.4867....8..i1...9...ec...",
        HiddenQuad =>         ".h4.9....15.8.....9321.....2...89g4..4.....2..7.26d..5.....8492db.i.3.87.i.d2.3.. r1c6=6 r1c7=1 r1c7=6 r1c8=6 r1c9=6 r2c5=7 r2c7=6 r2c9=3 r2c9=6 r3c7=6 r3c9=6 r4c3=6 r5c3=1 r5c3=6 r5c7=1 r5c9=1 r5c9=3 r5c9=6 r7c1=6 r7c3=6 r9c1=6 r9c3=1 r9c3=5 r9c3=6 r9c8=6",
        Swordfish =>          "6..2dah9c48bf3ia5gi137hef...2d.9.7f1.fi.....h8.1.6.i3..c.i.648..4f.5..19.9h..4.g6",
        Skyscraper =>         ".5.d..7...7...9d.24.2.g8..fad6b57..8c27iha64e9he63d1bgg..8..5.45.h7dcb6.b.4a.eh7.",
        TwoStringKite =>      "h..a.i4..1..c74..84..e.813.gead9ch26.df2h5...28.g1f..de276daih36ah93..d5..4he....",
        TurbotFish =>         "4.g8e.9ca.1.973.bdi3...1.8g3.9...h.e.e6c..4.i..de.i3.2e4a7chb9f...194g5cgi3..5ad8",
        EmptyRectangle =>     "fg1..e92dcd86biea7e..g14f3h.h5..2.f..36..g24e...5.f8...5.26c...2acig84ef.67dea3.b",
        XyWing =>             "chg4..ei624f57ic1hi1e..8bd7..9...6.ag3.1.6d5...1...7..5.d8..i2c.9..53a741.c..4hfe",
        XyzWing =>            "7bchd9fea4..12e3g85a8gcf.2.3..b54.f...2c6.5.....98..c2.3.di.7.58g4e13bi6...6g...3",
        WWing =>              "b...76.c8h3.5.b......8c4.12.h2..c.e96a92d58g33....h1b.16h3e9bdg...fb1c8e5bc48g..a",
        UniqueRectangle =>    "d5.6bg89.gb8ci1e4f.6.5dh...3g2.e4f1..d..3bge..9.7.f4c2.a.b.5c8d.8.4.c9...34..9.6.",
        HiddenRectangle =>    ".i.672.157fe4.1.b9....ieg.f.16...9eh5.8.ai6g4dg9..f23a....f..ib6..9.3..794g128efc",
        AvoidableRectangle => ".e7.8..1292...1....a4.....7bc.94h5g..4.6.5.3..i5.13...5hiafd7bcdgc8..a6516be3g8..",
        BugPlusOne =>         "..c7e4bh6gd8.2f.c.52f.ch4.g..5d13.7b...8f9.d..3d27e1.h..1fib.54.fie4g8..4e.3h1..i",
        FinnedXWing =>        "..4b1.97h..2f874..g.8i..b.6.473.ah..1.e8.2g.3hbc.g916.3gf.bh5...e179f3h..89.3.6.g r2c8=1",
        RemotePair =>         ".9e3a.7h681gf.ec.2f.c.hg5.ae.f8c9.1g.7.4e6.3..3h7b1fe...2..c.g.3h..g..657.4..8.2c r7c7=9",
        Jellyfish =>          "d1.3.7..5c.g6e9.1...e.adg.3f387ie.4.1g4.c.9e6.5.ad637h5..i...c.h4.5.3...7.c4.1e8. r1c3=2 r7c5=6 r7c7=2 r7c9=2 r8c3=2 r8c8=9",
        FinnedSwordfish =>    "c9e.g2..hf.g.c..b58.25..7.c4g32...199e.c4.bg626...73.4gb9..34.15c..b...gah.7...3b r4c5=5 r9c5=5",
        FinnedJellyfish =>    "..h3.bg16..3.17.h.a27.8.c.47..h....3.h92c41..4c..g...88g..2.53aba.75c8.i39ea.8... r2c1=5 r2c2=5 r2c4=6 r3c6=9 r4c3=6 r4c8=6 r4c8=9 r6c3=6",
        SimpleColouring =>    "48b.f.ic5.c1.b.hg..gi3.82.a.65.9.7.8.2g...f9.9d8.7.15.ga65c2dhihed.a.3..2ic...e17 r5c4=4 r5c5=4 r8c4=6 r8c6=6",
        MultiColouring =>     "5.2a7.c8i...9.2..47i.c....a2ei46...8d8.5.7f9b6.gh29d.5igeb...d63..6i5..g.2fg4.9e3 r3c6=8 r7c5=8",
        XChain =>             ".9...73e.1.......63.f.58i4.ec7hb169d41i....28f824..1c..4c58f.a99f......3..19...6. r1c4=1 r2c3=8 r9c2=7 r9c7=2",
        XyChain =>            "f48..15.23e7....1da9b..4..fib41..683gf3bdh1..581..94bghce4...6.d1f..c2.82g98..34.",
        SueDeCoq =>           "3f1g59b48....d2.....2.3f.7..2.i.h..3ic.4.7.b.1..ebc.9..8.b7a9..ba.6ie.h.75i38d6a2 r2c3=8",
        Aic =>                "dg1.6..bi...4g.16.....91.741.h.c.742.d.a8g...753.d...138.75.baf.27.a3d...a..2.9cg r8c1=5 r8c4=8",
        GroupedAic =>         ".8.g.3..4....a.2h7.17.8..3.h..67...1...8.1g..7.a.35..ha5dc2i87f9g3.fh..b6bh1.g.9. r1c7=9 r2c4=4 r3c1=2 r3c4=5 r3c4=9",
        AlsXz =>              "82f..5....796..4h.4.1....f...3..9..6...5.1...9..7..8........6.3..5..827....1...48 r5c2=4 r5c5=4 r5c9=2 r6c2=4 r6c5=4 r6c9=2 r7c2=4 r7c4=4 r7c5=4 r8c1=3 r8c2=3 r8c2=6 r8c4=4 r9c5=3 r9c6=3",
        AlsXyWing =>          ".397..b..85..2.g..2g...3.....7....5958.1.9.2769....1....e8....2....3.e68c.h..597. r1c5=1 r1c5=4 r1c9=4 r3c7=6 r3c8=8 r4c4=4 r6c4=2 r6c4=4 r6c5=4 r6c5=8 r6c8=3 r7c1=1 r7c1=4 r7c2=1 r7c5=4 r7c5=6 r8c1=1 r8c1=4 r8c6=1 r9c2=1",
        AlsChain =>           ".532.14..9..fe4.3..46..g5....2.7....e7.1.6.8.....2.6....5.a.72..8.5.b..1..17.385. r2c9=2 r3c1=8 r3c4=8 r4c1=1 r4c1=4 r5c9=3 r6c1=4 r6c8=9 r7c9=9 r8c3=4 r8c5=9",
        DeathBlossom =>       "h4.5...6bf1b....e79.52.f.d.7eih4...f2h.6.9..5....5..i8eb...86.43...b.e8i.9h.f5.2. r5c7=7 r5c8=1 r6c3=1 r6c6=3 r6c7=3 r7c5=1",
        ComplexFish =>        "..5..6....2..3.6511..5...9..8...59..25..9..46..93...8e.1h..3.f7642.8.e3i...6..8a. r1c4=9 r2c1=9 r3c3=7 r4c3=7 r4c5=2 r4c5=7 r9c5=7 r9c6=7",
        PatternOverlay =>     ".23.91ef.5a62c..h9...f.531b.7....15.6.......8.85....9..591dhf..4fh..39.1.c.96.84e r4c6=2 r4c6=4 r4c9=4 r5c5=7 r5c8=2 r6c1=2 r6c6=2 r6c6=4",
        ForcingChain =>       "e23.8.ai.4ih2.a6..71f....bh.g9.2..1..5.a...8.a8..6.7....a..b.73b.5..9hf1..g.1.24. r4c6=3 r4c6=4 r5c5=3 r5c9=4 r6c9=4 r7c1=6 r9c1=3 r9c1=6",
        ForcingNet =>         "..7.c....93.5f1...2...78c.63....f2..12.c9..68..6.....38..12.f.5e.b6h3.47......8.. r1c7=4 r1c8=2 r1c8=9 r1c9=2 r6c4=4 r6c6=7 r6c7=7 r6c8=7 r9c2=4 r9c3=4 r9c3=9 r9c8=9",
        Trial =>              "fhc9a5bd7i45b6gc1h..g3d8e9f..4..f..1.6.....2.7.....6...3.7e4af.d7af9b85c5.f1h3.g.",
    }
}
