//! What must hold for any bytes at all, for each reader. `tests/fuzz` looks for bytes that make one of these panic.

use crate::api::{self, WorldFolder};
use crate::model::{Board, Diagnostic, Jump};
use crate::report::Voice;
use crate::report::advice::InFile;
use crate::{check, spec};

type Reader = fn(&[u8]);

/// Each reader, by the name of its folder of seeds.
pub const READERS: [(&str, Reader); 4] = [("boards", board), ("lists", list), ("worlds", world), ("pdfs", pdf)];

fn assert_explained(faults: &[Diagnostic]) {
    for fault in faults {
        assert!(!fault.message.to_string().is_empty() && !InFile.help(fault).is_empty(), "{fault:?}");
    }
}

fn assert_refused(faults: &[Diagnostic]) {
    assert!(faults.iter().any(Diagnostic::is_error), "{faults:?}");
    assert_explained(faults);
}

fn assert_survives_saving(board: &Board) {
    assert_eq!(spec::read(spec::to_yaml(board).as_bytes()).board.as_ref(), Some(board));
}

fn board(file: &[u8]) {
    let spec::Reading { board, diagnostics, source } = spec::read(file);
    let Some(board) = board else { return assert_refused(&diagnostics) };
    assert_explained(&diagnostics);
    let is_quick = board.last() <= 100 && board.rules.highest_roll() <= 12;
    let faults = if is_quick { check::check(&board).err().unwrap_or_default() } else { check::faults_on_sight(&board) };
    assert_explained(&Vec::from_iter(faults.into_iter().take(5).map(|fault| source.locate(fault))));
    if !diagnostics.iter().any(Diagnostic::is_error) {
        let changed = board.with_jumps(board.jumps.iter().copied().skip(1).chain([Jump::between(2, 3)]));
        assert_eq!(spec::read(spec::rewrite(file, &changed).as_bytes()).board, Some(changed));
        assert_survives_saving(&board);
    }
}

fn list(file: &[u8]) {
    match spec::read_list(file, &Default::default()) {
        Ok(list) => assert_explained(&list.warnings),
        Err(faults) => assert_refused(&faults),
    }
}

/// The bytes are a picture if they begin as an SVG does, and otherwise the world's own file.
fn world(file: &[u8]) {
    let mut folder = WorldFolder::new("ours");
    let name = if file.starts_with(b"<") { "hero.svg" } else { "world.yaml" };
    match folder.add(name, file).and_then(|()| folder.world()) {
        Ok(theme) => {
            let blank = spec::read(b"squares: 9").board.expect("this is a board");
            assert_survives_saving(&crate::model::Looks { theme: Some(theme), ..Default::default() }.on(blank));
        }
        Err(fault) => assert_refused(&[fault]),
    }
}

fn pdf(file: &[u8]) {
    match api::open_set(file, &[]) {
        Ok(boards) => boards.iter().for_each(|file| assert_explained(&file.warnings)),
        Err(faults) => assert_refused(&faults),
    }
}
