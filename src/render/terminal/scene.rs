//! One step in full: heading, picture, argument and what it unlocks.

use super::{Block, WIDTH, illustrated};
use crate::words::steps::Telling;
use crate::words::story::Scene;
use crate::words::{Language, Role, Sentence};

pub fn scene(language: Language, scene: &Scene) -> Block {
    let helps = scene.helps.iter().map(|helps| Block::wrapped(helps, WIDTH));
    Block::stacked([
        headed(language, &scene.heading, &scene.telling),
        helps.collect(),
    ])
}

/// A step by itself, under its title.
pub fn step(language: Language, telling: &Telling) -> Block {
    headed(
        language,
        &telling.title.clone().in_role(Role::Strong),
        telling,
    )
}

fn headed(language: Language, heading: &Sentence, telling: &Telling) -> Block {
    let mut idea = telling.idea.clone();
    idea.push(".", Role::Plain);
    let notation = telling
        .notation
        .iter()
        .map(|notation| Block::wrapped(&notation.clone().in_role(Role::Faint), WIDTH - 2));
    Block::stacked([
        Block::wrapped(heading, WIDTH).above(Block::wrapped(&idea, WIDTH)),
        illustrated(language, &telling.picture, &telling.argument),
        notation.collect::<Block>().indented(2),
    ])
}
