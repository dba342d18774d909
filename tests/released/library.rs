//! The library's types. If this compiles, their functions and traits are all there.

use std::fmt::{Debug, Display};
use std::panic::{RefUnwindSafe, UnwindSafe};

use rungs::{Analysis, Board, BoardBuilder, Error, Format, Group, Looks, Numbers, Paper, PathKind, Shortening, Theme};
use serde::Serialize;
use serde::de::DeserializeOwned;

type Made<T> = Result<T, Error>;

fn is_shared<T: Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
fn is_shown<T: Clone + Display>() {}
fn is_choice<T: Copy + Ord + Display + Serialize + DeserializeOwned>() {}
fn is_default<T: Copy + Default>() {}
fn is_cloned<T: Clone>() {}
fn is_error<T: std::error::Error>() {}

#[test]
fn the_six_types_keep_their_functions_and_traits() {
    let _: fn(Vec<u8>) -> Made<Board> = Board::from_yaml;
    let _: fn(&str) -> Option<Board> = Board::built_in;
    let _: fn(&Group, u64) -> Made<Board> = Board::design;
    let _: fn(&Board) -> String = Board::to_yaml;
    let _: fn(&Board, &Group) -> Made<Analysis> = Board::analyze;
    let _: fn(&Board, Format, Paper) -> Made<Vec<u8>> = Board::render;
    let _: [fn(Group, usize) -> Group; 2] = [Group::age, Group::players];
    let _: fn(Group, f64) -> Group = Group::minutes;
    let _: [fn(&Analysis) -> f64; 3] = [Analysis::mean_turns, Analysis::typical_minutes, Analysis::long_minutes];
    let _: fn(&Analysis) -> Option<bool> = Analysis::suits;
    let _: fn(&Analysis) -> String = Analysis::to_json;
    let _: fn(&Error) -> Vec<&'static str> = Error::codes;
    let _ = [is_shared::<Board>, is_shared::<Group>, is_shared::<Analysis>, is_shared::<Error>];
    let _ = [is_shared::<Format>, is_shared::<Paper>, is_choice::<Format>, is_choice::<Paper>];
    let _ = [is_shown::<Analysis>, is_shown::<Error>, is_error::<Error>, is_default::<Group>];

    let papers = [Paper::Letter, Paper::A4, Paper::A3, Paper::Legal, Paper::Tabloid].map(|paper| paper.to_string());
    assert_eq!(papers, ["letter", "a4", "a3", "legal", "tabloid"]);
    assert_eq!([Format::Pdf, Format::Svg, Format::Png].map(|format| format.to_string()), ["pdf", "svg", "png"]);
    let chutes = Board::built_in("chutes").unwrap().analyze(&Group::default().age(3).players(4)).unwrap();
    assert_eq!((chutes.typical_minutes(), chutes.long_minutes(), chutes.suits()), (17.5, 29.0, Some(false)));
    assert_eq!(Board::from_yaml("squares: 20\nsnakes: {4: 18}").unwrap_err().codes(), ["wrong-way"]);
}

#[test]
fn what_754823e_added_keeps_its_functions_and_traits() {
    let _: fn(&Group, &Looks, u64) -> Made<Board> = Board::design_with_looks;
    let _: fn(&Board, &Looks) -> Made<Board> = Board::with_looks;
    let _: fn(&Board, &Group) -> Made<Vec<String>> = Board::check;
    let _: fn(&Board, &Group) -> Made<Vec<Shortening>> = Board::shorten;
    let _: fn(usize) -> BoardBuilder = Board::builder;
    let _: fn(BoardBuilder, &str) -> BoardBuilder = BoardBuilder::name;
    let _: fn(BoardBuilder, usize) -> BoardBuilder = BoardBuilder::columns;
    let _: [fn(BoardBuilder, usize, usize) -> BoardBuilder; 2] = [BoardBuilder::ladder, BoardBuilder::snake];
    let _: [fn(BoardBuilder, usize, &str) -> BoardBuilder; 2] = [BoardBuilder::action, BoardBuilder::label];
    let _: fn(BoardBuilder, &str, &str) -> BoardBuilder = BoardBuilder::rule;
    let _: fn(BoardBuilder) -> Made<Board> = BoardBuilder::build;
    let _: fn(Group, f64) -> Group = Group::seconds_per_roll;
    let _: fn(Group) -> Group = Group::play_on;
    let _: fn(&Analysis) -> bool = Analysis::is_simulated;
    let _: fn(Looks, Theme) -> Looks = Looks::theme;
    let _: fn(Looks, PathKind) -> Looks = Looks::path;
    let _: fn(Looks, Numbers) -> Looks = Looks::numbers;
    let _: fn(Looks, usize) -> Looks = Looks::count_by;
    let _: fn(Looks, &str) -> Looks = Looks::language;
    let _: [fn(Looks, bool) -> Looks; 2] = [Looks::colour, Looks::native_digits];
    let _: fn(&Shortening) -> Vec<usize> = Shortening::covered;
    let _: fn(&Shortening) -> Board = Shortening::board;
    let _ = [is_shared::<BoardBuilder>, is_shared::<Looks>, is_shared::<Shortening>, is_shown::<Shortening>];
    let _ = [is_cloned::<BoardBuilder>, is_cloned::<Looks>];
    let _ = [is_shared::<Theme>, is_shared::<PathKind>, is_shared::<Numbers>];
    let _ = [is_choice::<Theme>, is_choice::<PathKind>, is_choice::<Numbers>];

    let themes = [Theme::Snakes, Theme::Slides, Theme::Jungle, Theme::Sea, Theme::Space];
    assert_eq!(themes.map(|theme| theme.to_string()), ["snakes", "slides", "jungle", "sea", "space"]);
    assert_eq!(serde_json::to_string(&themes).unwrap(), r#"["snakes","slides","jungle","sea","space"]"#);
    let paths = [PathKind::Zigzag, PathKind::Rows, PathKind::Trail];
    assert_eq!(paths.map(|path| path.to_string()), ["zigzag", "rows", "trail"]);
    let numbers = [Numbers::All, Numbers::Fives, Numbers::None, Numbers::Dots];
    assert_eq!(numbers.map(|numbers| numbers.to_string()), ["all", "fives", "none", "dots"]);
}

#[test]
fn a_board_built_in_code_keeps_its_meaning() {
    let base = Board::builder(20).ladder(3, 11).snake(17, 6).rule("die", "3").rule("finish", "any");
    let group = Group::default().age(4).seconds_per_roll(9.0).play_on();
    let analysis = base.clone().build().unwrap().analyze(&group).unwrap();
    assert!((analysis.mean_turns() - 13.627346).abs() < 1e-6 && !analysis.is_simulated());

    let looks = Looks::default().theme(Theme::Sea).path(PathKind::Trail).colour(true).language("hi");
    let board = base.name("Ours").action(8, "forward 4").label(2, "cat").build().unwrap().with_looks(&looks).unwrap();
    let file = board.to_yaml();
    for line in ["format: 2", "name: Ours", "8: forward 4", "2: cat", "theme: sea", "path: trail", "language: hi"] {
        assert!(file.lines().any(|written| written.trim() == line), "{line} is not in\n{file}");
    }
    assert_eq!(Board::builder(20).rule("finish", "never").build().unwrap_err().codes(), ["bad-value"]);
    assert_eq!(Board::built_in("chutes").unwrap().check(&group).unwrap_err().codes(), ["too-long"]);
}
