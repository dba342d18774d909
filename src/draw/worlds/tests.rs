use std::collections::BTreeSet;

use super::*;
use crate::draw::art::{Art, Clipart};
use crate::model::{Keyword, Theme};
use crate::words::Catalogue;

fn board_in(theme: Theme) -> Board {
    Board { theme: theme.into(), ..crate::samples::written("squares: 12") }
}

#[test]
fn every_picture_of_a_built_in_world_is_read_whole() {
    for &theme in Theme::ALL {
        for (name, art) in built_in::pictures(theme) {
            let Art::BuiltIn(file) = art else { panic!("{name} is not built in") };
            let shapes: usize = ["<path", "<circle", "<ellipse"].iter().map(|tag| file.matches(tag).count()).sum();
            let with_every_choice = file.replace("id=\"either", "id=\"all").replace(" display=\"none\"", "");
            let read = Art::of_shapes(with_every_choice.as_bytes()).map(|art| Clipart::new(&art, 0).outlines().count());
            assert_eq!(read, Some(shapes), "{theme}/{name}");
        }
    }
}

#[test]
fn a_built_in_world_has_a_whole_cast_and_words_in_every_language() {
    for &theme in Theme::ALL {
        let world = theme.world();
        for code in Catalogue::built_in().iter().map(Catalogue::code) {
            assert!(world.name.in_language(code).is_some(), "{theme} has no name in {code}");
            assert!(world.title.in_language(code).is_some() || !world.has_pictures(), "{theme} has no title in {code}");
        }
        let Some(cast) = cast(&board_in(theme), &Default::default()) else { continue };
        assert!(cast.goal.is_some() && cast.big.len() >= 7 && cast.small.len() >= 7, "{theme}");
        assert_eq!(cast.tokens.len(), 8, "{theme}");
        let hero = cast.hero.unwrap();
        let drawn = |seed| format!("{:?}", Vec::from_iter(Clipart::new(&hero, seed).outlines()));
        assert!(BTreeSet::from_iter((0..8).map(drawn)).len() > 1, "{theme}'s hero has one face");
    }
}

#[test]
fn a_drawing_stays_shapes_only_if_nothing_of_it_would_be_lost() {
    let is_plain = |inside: &str| {
        let file = format!(
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><circle cx='4' cy='4' r='3'/>{inside}</svg>"
        );
        plain_svg(file.as_bytes()).is_some()
    };
    assert!(is_plain("<g transform='rotate(10)'><rect x='3' width='4' height='4' style='fill: navy'/></g>"));
    for lost in [
        "<text y='5'>Hi</text>",
        "<image href='a.png' width='4' height='4'/>",
        "<rect width='4' height='4' fill-opacity='0.5'/>",
        "<rect width='40' height='4'/>",
        "<path d='M1 1H8V8H1ZM3 3H6V6H3Z' fill-rule='evenodd'/>",
        "<path d='M1 1H8' stroke='red' stroke-dasharray='1'/>",
        "<clipPath id='c'><circle r='2'/></clipPath><rect width='4' height='4' clip-path='url(#c)'/>",
        "<linearGradient id='g'><stop/><stop offset='1' stop-color='red'/></linearGradient><rect width='4' height='4' fill='url(#g)'/>",
    ] {
        assert!(!is_plain(lost), "{lost}");
    }
}
