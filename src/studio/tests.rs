//! The page's types are made from the replies' structs.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

use super::{
    boards, emoji, figures, fonts, lessons, message, page, pictures, preview, printing, searches, shorten, start,
    worlds,
};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/studio/page/replies.d.ts");
const HEADING: &str =
    "// Made from the structs in src/studio. To renew it: RUNGS_BLESS=1 cargo test --lib studio::tests\n";

/// The declaration of each type that is visited, and of those that it holds, by name.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = &Config::new().with_large_int("number");
        if T::output_path().is_some() {
            let declaration = format!("\n{}export {}\n", T::docs().unwrap_or_default(), T::decl(config));
            if let Some(known) = self.0.insert(T::ident(config), declaration.clone()) {
                return assert_eq!(known, declaration, "two types have one name");
            }
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_pages_types_are_those_of_the_replies() {
    let mut all = Declarations::default();
    all.visit::<boards::OpenReply>();
    all.visit::<emoji::EmojiSearchReply>();
    all.visit::<figures::FiguresReply>();
    all.visit::<fonts::FontReply>();
    all.visit::<fonts::FontsWanted>();
    all.visit::<lessons::DealReply>();
    all.visit::<lessons::ListReply>();
    all.visit::<lessons::TableReply>();
    all.visit::<message::FaultsReply>();
    all.visit::<page::PageLanguage>();
    all.visit::<pictures::PhotoReply>();
    all.visit::<pictures::PictureReply>();
    all.visit::<preview::DrawFaults>();
    all.visit::<printing::FilesReply>();
    all.visit::<searches::DesignReply>();
    all.visit::<searches::Found>();
    all.visit::<shorten::ShortenReply>();
    all.visit::<shorten::StickersReply>();
    all.visit::<start::StartReply>();
    all.visit::<worlds::WorldCardReply>();
    all.visit::<worlds::WorldReply>();
    let text: String = [HEADING.to_owned()].into_iter().chain(all.0.into_values()).collect();
    let text: String = text.lines().map(|line| format!("{}\n", line.trim_end())).collect();
    let is_fresh = std::fs::read_to_string(FILE).is_ok_and(|stored| stored == text);
    if !is_fresh && std::env::var_os("RUNGS_BLESS").is_some() {
        std::fs::write(FILE, text).unwrap();
    }
    assert!(is_fresh, "{FILE} was out of date.\n{HEADING}");
}
