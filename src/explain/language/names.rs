//! What houses, cages, techniques and grades are called.

use crate::board::{Cage, Group, House, HouseKind, HouseSet, Layout};
use crate::explain::{Language, Part, Role, Sentence};
use crate::logic::step::{Grade, Link, Proof, Step, Technique};
use crate::logic::techniques::cross_of;

/// As it stands inside a sentence, without an article; in German, in the nominative.
pub fn technique_name(language: Language, technique: Technique) -> &'static str {
    use Technique::*;
    let (english, german) = match technique {
        FullHouse => ("full house", "letzte Lücke"),
        HiddenSingleBox => ("hidden single in a box", "versteckter Einer im Block"),
        HiddenSingleLine => ("hidden single in a line", "versteckter Einer in der Linie"),
        NakedSingle => ("naked single", "nackter Einer"),
        LastInCage => ("last cell of a cage", "letztes Feld im Käfig"),
        CageCombinations => ("cage combinations", "Käfigkombinationen"),
        InnieOutie => ("innie or outie", "Innen- oder Außenfeld"),
        CageClaiming => ("cage claiming", "Pflichtziffer im Käfig"),
        HiddenCage => ("hidden cage", "versteckter Käfig"),
        KillerPair => ("killer pair", "Killer-Paar"),
        InnieOutieDifference => ("innie-outie difference", "Innen-Außen-Differenz"),
        BlockedCombination => ("blocked combination", "blockierte Kombination"),
        Pointing => ("pointing", "Optionen in einer Linie"),
        DoublePair => ("double pair", "Paar-Opposition"),
        Claiming => ("claiming", "Optionen in einem Block"),
        NakedPair => ("naked pair", "nacktes Paar"),
        HiddenPair => ("hidden pair", "verstecktes Paar"),
        NakedTriple => ("naked triple", "nacktes Tripel"),
        HiddenTriple => ("hidden triple", "verstecktes Tripel"),
        Leftovers => ("law of leftovers", "Gesetz der Reste"),
        XWing => ("X-Wing", "X-Wing"),
        NakedQuad => ("naked quad", "nacktes Quadrupel"),
        HiddenQuad => ("hidden quad", "verstecktes Quadrupel"),
        Swordfish => ("Swordfish", "Schwertfisch"),
        Skyscraper => ("Skyscraper", "Wolkenkratzer"),
        TwoStringKite => ("Two-String Kite", "Drachen"),
        TurbotFish => ("Turbot Fish", "Steinbutt"),
        EmptyRectangle => ("empty rectangle", "leeres Rechteck"),
        XyWing => ("XY-Wing", "XY-Wing"),
        XyzWing => ("XYZ-Wing", "XYZ-Wing"),
        WWing => ("W-Wing", "W-Wing"),
        UniqueRectangle => ("unique rectangle", "Eindeutigkeitsrechteck"),
        HiddenRectangle => ("hidden rectangle", "verstecktes Rechteck"),
        AvoidableRectangle => ("avoidable rectangle", "vermeidbares Rechteck"),
        BugPlusOne => ("BUG+1", "BUG+1"),
        FinnedXWing => ("finned X-Wing", "X-Wing mit Flosse"),
        RemotePair => ("remote pair", "entferntes Paar"),
        Jellyfish => ("Jellyfish", "Qualle"),
        FinnedSwordfish => ("finned Swordfish", "Schwertfisch mit Flosse"),
        FinnedJellyfish => ("finned Jellyfish", "Qualle mit Flosse"),
        SimpleColouring => ("simple colouring", "einfaches Färben"),
        MultiColouring => ("multi-colouring", "mehrfaches Färben"),
        XChain => ("X-Chain", "X-Kette"),
        XyChain => ("XY-Chain", "XY-Kette"),
        SueDeCoq => ("Sue de Coq", "Sue de Coq"),
        Aic => ("alternating chain", "Wechselkette"),
        GroupedAic => ("grouped alternating chain", "Wechselkette mit Gruppen"),
        AlsXz => ("ALS-XZ", "ALS-XZ"),
        AlsXyWing => ("ALS-XY-Wing", "ALS-XY-Wing"),
        AlsChain => ("ALS chain", "ALS-Kette"),
        DeathBlossom => ("Death Blossom", "Todesblüte"),
        ComplexFish => ("complex fish", "komplexer Fisch"),
        PatternOverlay => ("pattern overlay", "Musterüberlagerung"),
        ForcingChain => ("forcing chain", "Zwangskette"),
        ForcingNet => ("forcing net", "Zwangsnetz"),
        Trial => ("trial", "Fallunterscheidung"),
    };
    language.pick(english, german)
}

/// Its technique's name, unless that speaks of a box, line or rectangle that `step` does not have.
pub fn step_name(language: Language, step: &Step, layout: &Layout) -> &'static str {
    use Technique::*;
    let usual = technique_name(language, step.technique);
    let (english, german) = match (step.technique, &step.proof) {
        (HiddenSingleBox, Proof::Single { within, .. })
            if within.house().map(House::kind) == Some(HouseKind::Window) =>
        {
            ("hidden single in a window", "versteckter Einer im Fenster")
        }
        (Pointing | Claiming, Proof::Cover(cover)) => match cover.cover_houses().kind() {
            None => ("common peers", "gemeinsame Nachbarn"),
            Some(HouseKind::Window) => (usual, "Optionen in einem Fenster"),
            Some(HouseKind::Box) => (usual, technique_name(language, Claiming)),
            Some(_) => return usual,
        },
        (EmptyRectangle, Proof::Chain(chain)) if !leaves_a_rectangle(&chain.links, layout) => {
            ("hinge", "Scharnier")
        }
        _ => return usual,
    };
    language.pick(english, german)
}

/// Whether the cells off an empty rectangle's cross make a rectangle: not in an irregular box, nor
/// beside a diagonal.
fn leaves_a_rectangle(links: &[Link], layout: &Layout) -> bool {
    let &[line, block] = links else {
        return false;
    };
    let is_window = block.house().map(House::kind) == Some(HouseKind::Window);
    let is_upright = |arms: [House; 2]| arms.iter().all(|arm| arm.kind() != HouseKind::Diagonal);
    (is_window || layout.box_shape().is_some())
        && cross_of(layout, line, block).is_some_and(is_upright)
}

/// As it stands inside a sentence.
pub fn grade_name(language: Language, grade: Grade) -> &'static str {
    let (english, german) = match grade {
        Grade::Easy => ("easy", "leicht"),
        Grade::Medium => ("medium", "mittel"),
        Grade::Hard => ("hard", "schwer"),
        Grade::Expert => ("expert", "sehr schwer"),
        Grade::Extreme => ("extreme", "extrem"),
    };
    language.pick(english, german)
}

impl Part for House {
    fn write(&self, language: Language, out: &mut Sentence) {
        let kind = match self.kind() {
            HouseKind::Box => language.pick("box", "Block"),
            HouseKind::Row => language.pick("row", "Zeile"),
            HouseKind::Column => language.pick("column", "Spalte"),
            HouseKind::Diagonal => language.pick("diagonal", "Diagonale"),
            HouseKind::Window => language.pick("window", "Fenster"),
        };
        out.push(&format!("{kind} {}", self.position() + 1), Role::Plain);
        out.note_houses(HouseSet::of(*self));
    }
}

/// Reads "17-cage at r1c1". The sentence brings the article, which German declines.
impl Part for Cage {
    fn write(&self, language: Language, out: &mut Sentence) {
        let cell = self.first_cell();
        let name = match self.sum {
            Some(sum) => language.pick(
                format!("{sum}-cage at {cell}"),
                format!("{sum}er-Käfig bei {cell}"),
            ),
            None => language.pick(format!("cage at {cell}"), format!("Käfig bei {cell}")),
        };
        out.push_naming(self.cells, &name, Role::Plain);
    }
}

/// As the subject of a sentence: "row 4", or "the 17-cage at r1c1".
impl Part for Group {
    fn write(&self, language: Language, out: &mut Sentence) {
        match self {
            Self::House(house) => house.write(language, out),
            Self::Cage(cage) => {
                language.pick("the ", "der ").write(language, out);
                cage.write(language, out);
            }
        }
    }
}

/// Reads "in row 4", or "in the 17-cage at r1c1".
pub struct Within(pub Group);

impl Part for Within {
    fn write(&self, language: Language, out: &mut Sentence) {
        match self.0 {
            Group::House(house) => {
                "in ".write(language, out);
                house.write(language, out);
            }
            Group::Cage(cage) => {
                language.pick("in the ", "im ").write(language, out);
                cage.write(language, out);
            }
        }
    }
}

impl Part for Technique {
    fn write(&self, language: Language, out: &mut Sentence) {
        out.push(technique_name(language, *self), Role::Plain);
    }
}

impl Part for Grade {
    fn write(&self, language: Language, out: &mut Sentence) {
        out.push(grade_name(language, *self), Role::Plain);
    }
}
