//! The public library, as a program would use it.

use rungs::{Board, Format, Group, Paper};

#[test]
fn a_designed_board_suits_and_survives_being_saved() {
    let group = Group::default().age(3).players(3).minutes(10.0);
    let board = Board::design(&group, 1).unwrap();
    let analysis = Board::from_yaml(board.to_yaml()).unwrap().analyze(&Group::default()).unwrap();
    assert_eq!(analysis.to_json(), board.analyze(&group).unwrap().to_json());
    assert!(
        analysis.suits() == Some(true)
            && analysis.typical_minutes() <= analysis.long_minutes()
            && analysis.long_minutes() <= 10.0
    );
    assert!(board.render(Format::Svg, Paper::Letter).unwrap().starts_with(b"<svg"));
}

#[test]
fn mistakes_are_errors_with_codes() {
    let classic = Board::built_in("classic").unwrap();
    assert!((classic.analyze(&Group::default()).unwrap().mean_turns() - 59.416733).abs() < 1e-6);
    assert_eq!(classic.analyze(&Group::default().players(0).minutes(f64::NAN)).unwrap_err().codes(), ["bad-value"; 2]);
    assert_eq!(Board::design(&Group::default(), 1).unwrap_err().codes(), ["bad-value"]);
    let error = Board::from_yaml("squares: 20\nsnakes: {4: 18}").unwrap_err();
    assert!(error.codes() == ["wrong-way"] && error.to_string().starts_with("line 2: A snake goes down"));
}
