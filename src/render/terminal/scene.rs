//! One step in full: heading, picture, argument and what it unlocks.

use super::block::Block;
use super::picture::illustrated;
use crate::words::Language;
use crate::words::story::{Detail, Scene};

pub fn scene(language: Language, scene: &Scene, detail: Detail) -> Block {
    let description = &scene.description;
    let (argument, picture) = match (&description.outline, detail) {
        (Some((argument, picture)), Detail::Stages) => (argument, picture),
        _ => (&description.argument, &description.picture),
    };
    let idea = scene
        .is_first_use
        .then(|| description.idea.clone().with_full_stop());
    let top = [Some(&scene.heading), idea.as_ref(), scene.spot.as_ref()];
    Block::stacked([
        Block::prose(top.into_iter().flatten()),
        illustrated(language, picture, argument),
        Block::prose(&scene.helps),
    ])
}
