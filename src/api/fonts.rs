//! What someone should know about the fonts that a board was drawn in.

use std::collections::BTreeSet;

use crate::model::{Code, Diagnostic, Step, message};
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
    let warning = |id: &'static str, name: String| Diagnostic::new(Code::UnusableFont, message!(id, name));
    let restricted = restricted.into_iter().map(|name| warning("fault-font-restricted", name).steps([Step::Font]));
    let in_colour = fonts.chosen.iter().filter(|font| font.is_colour());
    let in_colour = in_colour.map(|font| warning("fault-font-in-colour", font.name()));
    restricted.chain(in_colour).collect()
}
