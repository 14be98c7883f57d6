use super::block::Block;
use super::compare::compare;
use super::story::{brief, cell_story, ending, story};
use crate::narrate::Answer;
use crate::words::Language;
use crate::words::story::Detail;

/// An answer of `solve`, cut where a reader may pause.
pub fn pages(language: Language, answer: &Answer, detail: Detail, is_brief: bool) -> Vec<Block> {
    match answer {
        Answer::Whole(whole) if is_brief => {
            let end = ending(language, &whole.story.end, Block::default());
            vec![brief(&whole.story), end]
        }
        Answer::Why(why) if is_brief => vec![brief(&why.story)],
        Answer::Whole(whole) => story(language, &whole.story, detail),
        Answer::Why(why) => cell_story(language, &why.story, detail),
        Answer::Compare { human, computer } => {
            compare(language, &human.story, &computer.story, detail)
        }
    }
}
