//! From a teacher's list to labels on boards.

#[cfg(feature = "cli")]
use std::sync::Arc;

use super::file::of_part;
use super::searches::sized_for_print;
use crate::draw::Print;
#[cfg(feature = "cli")]
use crate::export::picture_file;
#[cfg(feature = "cli")]
use crate::model::Pack;
#[cfg(feature = "studio")]
use crate::model::english;
use crate::model::{Board, Code, Diagnostic, Faults, Lesson, Progress, Value, message};
use crate::optimize::{self, DesignOptions};
use crate::report::Analysed;
use crate::scene::Fonts;
#[cfg(feature = "cli")]
use crate::scene::Picture;

/// A set with new labels, and as many boards as it takes to use them all.
pub struct Dealt {
    /// Each with the place in the old set of the board that it was made from.
    pub boards: Vec<(usize, Board)>,
    pub warnings: Vec<Diagnostic>,
}

/// Replaces the labels of a set, or of one board.
pub fn deal(set: &[Board], lessons: &[Lesson], seed: u64) -> Result<Dealt, Faults> {
    let mut dealt = Dealt { boards: Vec::new(), warnings: Vec::new() };
    let shares = optimize::deal_over(lessons, set, seed)?;
    let groups = Vec::from_iter(shares.iter().filter_map(|share| Some(share.group.as_ref()?.to_lowercase())));
    for optimize::Share { group, lesson, boards } in shares {
        let group = group.as_deref();
        let old = boards.first().and_then(|&(place, _)| set[place].list.name.as_deref());
        if let Some((old, new)) = old.filter(|old| !groups.contains(&old.to_lowercase())).zip(group) {
            let message = message!("fault-list-group-replaced", old = Value::typed(old), new = Value::typed(new));
            dealt.warnings.push(Diagnostic::new(Code::TwoReadings, message));
        }
        dealt.warnings.extend(match lesson {
            Some(Lesson { pack, .. }) => {
                let boards = Vec::from_iter(boards.iter().map(|(_, board)| board));
                optimize::remark_on_dealing(pack, &boards).map(|remark| of_group(group, &remark))
            }
            None => group.map(|group| {
                Diagnostic::new(Code::UnusedWords, message!("fault-list-group-unchanged", group = Value::typed(group)))
            }),
        });
        dealt.boards.extend(boards);
    }
    Ok(dealt)
}

/// Boards for each lesson in turn, or plain ones if there is none. The first board has every group's warnings.
pub fn design_for(
    lessons: &[Lesson],
    options: &DesignOptions,
    print: &Print,
    fonts: &Fonts,
    progress: &Progress,
) -> Result<Vec<Analysed>, Faults> {
    if lessons.is_empty() {
        return super::design(&sized_for_print(options.clone(), print, fonts), progress);
    }
    let for_lesson = |(lesson, place): (&Lesson, u64), rules: &Vec<_>| {
        let (pack, seed) = (Some(lesson.pack.clone()), options.seed.wrapping_add(place << 48));
        let sized =
            sized_for_print(DesignOptions { pack, seed, rules: rules.clone(), ..options.clone() }, print, fonts);
        if lessons.len() > 1 { sized.filling_the_time(progress) } else { sized }
    };
    let mut asked = Vec::from_iter(lessons.iter().zip(0..).map(|lesson| for_lesson(lesson, &options.rules)));
    // One kit serves the class, so if one group needs a smaller die, all have it.
    if let Some(rules) = asked.iter().map(|asked| asked.rules.clone()).find(|rules| *rules != options.rules) {
        asked = lessons.iter().zip(0..).map(|lesson| for_lesson(lesson, &rules)).collect();
    }
    let mut designed: Vec<Analysed> = Vec::new();
    let mut warnings = Vec::new();
    for (Lesson { group, .. }, options) in lessons.iter().zip(&asked) {
        let named =
            |faults: &[Diagnostic]| Vec::from_iter(faults.iter().map(|fault| of_group(group.as_deref(), fault)));
        let mut boards = super::design(options, progress).map_err(|faults| named(&faults))?;
        let is_numbered = boards.len() > 1;
        optimize::entitle(boards.iter_mut().map(|analysed| &mut analysed.board), group.as_deref(), is_numbered);
        warnings.extend(named(&boards[0].warnings));
        designed.append(&mut boards);
    }
    designed[0].warnings = warnings;
    Ok(designed)
}

fn of_group(group: Option<&str>, diagnostic: &Diagnostic) -> Diagnostic {
    group.map_or_else(|| diagnostic.clone(), |group| of_part(message!("fault-list-in-group", group), diagnostic))
}

/// A warning for a board whose page of answers would have none on it.
pub fn no_answers(board: &Board) -> Option<Diagnostic> {
    let id = if board.labels.is_empty() { "fault-list-no-labels" } else { "fault-list-no-answers" };
    let has_one = board.labels.values().any(|label| label.answer.is_some() || label.result().is_some());
    (!has_one).then(|| Diagnostic::new(Code::NoAnswers, message!(id)))
}

/// All of some lessons' words, for which fonts are needed.
#[cfg(feature = "studio")]
pub fn text_of_lessons(lessons: &[Lesson]) -> String {
    let words = lessons.iter().flat_map(|lesson| lesson.pack.items()).flat_map(|label| label.writing());
    english::joined(words.chain(lessons.iter().filter_map(|lesson| lesson.group.as_deref())), " ")
}

/// One of a pack's pictures, small enough for a board file to carry along with the others.
#[cfg(feature = "cli")]
pub fn picture_to_carry(pack: &Pack, name: &str, file: &[u8]) -> Result<Arc<[u8]>, Diagnostic> {
    /// Even in colour and uncompressed, these stay within what a board file may hold.
    const PIXELS: usize = 9_000_000;
    const MOST_ON_A_BOARD: usize = 100;
    let count = pack.items().iter().filter(|label| label.image().is_some()).count().clamp(1, MOST_ON_A_BOARD);
    let longest_side = ((PIXELS / count).isqrt() as u32).min(Picture::LONGEST_SIDE);
    let shrunk = picture_file(&super::picture_within(name, None, file, longest_side)?);
    Ok(if shrunk.len() < file.len() || Picture::is_svg(file) { shrunk.into() } else { file.into() })
}

/// Gives a set, or one board, another title. Each board keeps its group's name and its number.
#[cfg(feature = "cli")]
pub fn rename<'a>(set: impl Iterator<Item = &'a mut Board>, title: &str) {
    for boards in Vec::from_iter(set).chunk_by_mut(|one, next| one.list.name == next.list.name) {
        let group = boards[0].list.name.clone();
        boards.iter_mut().for_each(|board| board.name = Some(title.into()));
        optimize::entitle(boards.iter_mut().map(|board| &mut **board), group.as_deref(), false);
    }
}
