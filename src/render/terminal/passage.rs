//! Paragraphs with hanging labels, and reasons in a column of their own.

use super::Block;
use super::block::columns;
use crate::words::{Line, Paragraph};

const GAP: usize = 2;
/// The least room for which a reason stays beside its line.
const ASIDE: usize = 26;

/// `paragraphs` within `width`, an empty line between them.
pub fn passage(paragraphs: &[Paragraph], width: usize) -> Block {
    Block::stacked(paragraphs.iter().map(|lines| paragraph(lines, width)))
}

pub(super) fn paragraph(lines: &[Line], width: usize) -> Block {
    let label_width = |depth| {
        let labels = lines
            .iter()
            .filter(|line| line.depth == depth)
            .map(|line| columns(&line.label));
        labels.max().unwrap_or(0)
    };
    let depths = lines.iter().map(|line| line.depth + 1).max().unwrap_or(0);
    // Where each depth's labels start, and with that, the text of the depth before.
    let mut margins = vec![0];
    for depth in 0..depths {
        margins.push((margins[depth] + label_width(depth) + GAP).min(width / 2));
    }
    let text_start = |line: &Line| match line.label.is_empty() {
        true => margins[line.depth],
        false => margins[line.depth + 1].max(margins[line.depth] + columns(&line.label) + 1),
    };
    let aside_start = |line: &Line| {
        Some(text_start(line) + columns(&line.text) + GAP).filter(|start| start + ASIDE <= width)
    };
    // Reasons line up, unless that would break one that fits right after its own text.
    let shared = lines
        .iter()
        .filter(|line| !line.aside.is_empty())
        .filter_map(aside_start)
        .max()
        .unwrap_or(0);
    let blocks = lines.iter().map(|line| {
        let start = text_start(line);
        let label = Block::from(line.label.clone()).indented(margins[line.depth]);
        let text = label.beside(start, &Block::wrapped(&line.text, width - start));
        let aside = |start: usize| Block::wrapped(&line.aside, width - start);
        match aside_start(line) {
            Some(own)
                if aside(own).height() < aside(shared.max(own)).height()
                    && aside(own).height() == 1 =>
            {
                text.beside(own, &aside(own))
            }
            Some(own) => text.beside(shared.max(own), &aside(shared.max(own))),
            None => text.above(aside(start + GAP).indented(start + GAP)),
        }
    });
    blocks.collect()
}
