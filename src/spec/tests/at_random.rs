//! Any board is written and read back, and any text is read or refused.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

fn text() -> impl Strategy<Value = String> {
    let awkward = [
        "No",
        "007",
        "Fun #1",
        "a: b",
        "null",
        "~",
        "1e3",
        "- x",
        " x ",
        "“x”",
        "\u{a0}",
        "a\nb",
        "\u{85}\u{2028}\u{feff}\u{1b}",
        "\\ud83d\\udc38",
        "inf",
        "*a",
    ];
    prop_oneof![
        prop::sample::select(awkward.to_vec()).prop_map(String::from),
        "[ -~]{1,12}",
        prop::collection::vec(any::<char>(), 1..12).prop_map(String::from_iter)
    ]
}

fn choice<K: Keyword + std::fmt::Debug>() -> impl Strategy<Value = K> {
    prop::sample::select(K::ALL)
}

prop_compose! {
    fn any_rules()(
        faces in prop::collection::vec(0..9usize, 1..7),
        dice_count in 1..=4usize,
        start in 0..=1usize,
        finish in choice(),
        roll_again in choice(),
        third_in_a_row in choice(),
        enter_on in prop::collection::btree_set(1..9usize, 0..3).prop_map(Vec::from_iter),
        chains in prop::option::of(choice()),
        bump in choice(),
        (movement, together, rival_steps, rival_faces) in (choice(), any::<bool>(), 0..=20usize, 1..=3usize),
    ) -> Rules {
        Rules {
            die: Die { faces }, dice_count, start, finish, roll_again, third_in_a_row, enter_on, chains, bump, movement,
            together, rival_steps, rival_faces,
        }
    }
}

fn any_action() -> impl Strategy<Value = Action> {
    let numbered = [Action::Forward, Action::Back, Action::GoTo, Action::Miss];
    let all = (1..9).flat_map(|number| numbered.map(|action| action(number)));
    prop::sample::select(Vec::from_iter(all.chain([Action::BackToStart, Action::RollAgain])))
}

fn any_label() -> impl Strategy<Value = Label> {
    let picture = prop_oneof![text().prop_map(Illustration::Image), text().prop_map(Illustration::Emoji)];
    let full = (text(), prop::option::of(picture), prop::option::of(text()));
    prop_oneof![
        text().prop_map(Label::of_image),
        full.prop_map(|(text, picture, answer)| Label { text, picture, answer })
    ]
}

prop_compose! {
    fn any_seat()(
        name in prop::option::of(text()),
        age in prop::option::of(2..9usize),
        picture in prop::option::of(text()),
        crop in prop::option::of((0.0..1.0, 0.0..1.0, 1.0..9.0).prop_map(|(x, y, zoom)| crate::model::Crop { x, y, zoom })),
        head_start in 0..3usize,
    ) -> crate::model::Seat {
        crate::model::Seat { name, age, picture, crop, head_start }
    }
}

prop_compose! {
    fn any_board()(
        squares in 4..=1000usize,
        columns in 1..40usize,
        name in prop::option::of(text()),
        (instructions, note) in (prop::option::of(text()), prop::option::of(text())),
        jumps in prop::collection::vec((1..30usize, 0..30usize), 0..8),
        actions in prop::collection::btree_map(9..30usize, any_action(), 0..3),
        pictures in prop::collection::btree_map(text(), prop::collection::vec(any::<u8>(), 1..9).prop_map(Into::into), 0..2),
        lists_misses: bool,
        seats in prop::collection::vec(any_seat(), 0..3),
        labels in prop::collection::btree_map(1..30usize, any_label(), 0..5),
        theme in choice::<Theme>().prop_map(Into::into),
        age in prop::option::of(2..9usize),
        minutes in prop::option::of(0.01..99.0),
        play_on: Option<bool>,
        rules in any_rules(),
    ) -> Board {
        let group = Group { age, minutes, play_on, seats, ..Group::default() };
        let lists_misses = lists_misses && actions.values().any(|action| *action == Action::Miss(1));
        let bare = Board::bare(Grid { squares, columns });
        let board = Board { name, instructions, note, actions, pictures, lists_misses, labels, theme, group, rules, ..bare };
        board.with_jumps(jumps.into_iter().map(|(from, to)| Jump::between(from, to)))
    }
}

fn scraps() -> impl Strategy<Value = String> {
    let scraps = "squares|ladders|snakes|labels|name|rules|die|image|from|to|: |:|\n|\n  |- |, |[|]|{|}|\
                  \"|'|“|”|\\|#| #1|&a |*a|!x |? |4|14|-3|->|---|>|\t|é|🐸| ";
    prop::collection::vec(prop::sample::select(scraps.split('|').collect::<Vec<_>>()), 0..30)
        .prop_map(|scraps| scraps.concat())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn what_we_write_reads_back_the_same(written in any_board()) {
        prop_assert_eq!(&board(to_yaml(&written)), &written);
        if written.jumps.windows(2).all(|two| two[0].from != two[1].from) {
            prop_assert_eq!(&board(crate::report::json_line(&to_json(&written))), &written);
        }
    }

    #[test]
    fn any_text_gives_a_board_or_a_reason(file in prop_oneof![
        scraps().prop_map(String::into_bytes),
        scraps().prop_map(|text| format!("squares: 20\n{text}").into_bytes()),
        any::<Vec<u8>>(),
    ]) {
        let Reading { board, diagnostics, .. } = read(&file);
        prop_assert!(board.is_some() || diagnostics.iter().any(Diagnostic::is_error));
        prop_assert!(diagnostics.iter().all(|diagnostic| !crate::report::Voice::help(&crate::report::advice::InFile, diagnostic).is_empty()));

    }
}
