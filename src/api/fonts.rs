//! What someone should know about the fonts that a board was drawn in.

use std::collections::BTreeSet;

use crate::model::{Code, Diagnostic, Step};
use crate::scene::{Fonts, Item, Page};

pub fn warnings(fonts: &Fonts, pages: &[Page]) -> Vec<Diagnostic> {
    let mut restricted = BTreeSet::new();
    let mut gather = |item: &Item| {
        if let Item::Text(text) = item {
            let used = text.line.clusters.iter().map(|cluster| &cluster.font);
            restricted.extend(used.filter(|font| !font.may_be_embedded()).map(|font| font.name()));
        }
    };
    pages.iter().flat_map(|page| &page.items).for_each(|item| item.visit(&mut gather));
    let restricted = restricted.into_iter().map(|name| {
        let message = format!(
            "The licence of the font {name} forbids embedding it, so a PDF has its letters as outlines, which cannot \
             be copied or searched."
        );
        Diagnostic::worded(Code::UnusableFont, message, Step::Font)
    });
    let in_colour = fonts.chosen.iter().filter(|font| font.is_colour()).map(|font| {
        let message = format!("The font {} has pictures in colour, which cannot be printed.", font.name());
        Diagnostic::worded(Code::UnusableFont, message, "Where it has no plain outline, the next font is used.")
    });
    restricted.chain(in_colour).collect()
}
