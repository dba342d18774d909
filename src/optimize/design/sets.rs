//! Sets of boards: their titles, and new lessons for a set that exists.

use super::dealing::{deal, room};
use crate::model::{Board, Code, Diagnostic, Lesson, limits, message};
use crate::words::{self, Words};

/// The boards that one group is to play on.
pub struct Share<'a> {
    pub group: Option<String>,
    /// `None` if no lesson is for this group, whose boards then stay as they are.
    pub lesson: Option<&'a Lesson>,
    /// Each with the place in the old set of the board that it was made from.
    pub boards: Vec<(usize, Board)>,
}

/// Replaces a set's labels. Each group keeps its boards, and gets more copies of them if its list needs more room.
pub fn deal_over<'a>(lessons: &'a [Lesson], set: &[Board], seed: u64) -> Result<Vec<Share<'a>>, Diagnostic> {
    let mut shares = shares(lessons, set);
    for (turn, share) in (0..).zip(&mut shares) {
        let Some(Lesson { pack, .. }) = share.lesson else { continue };
        let (places, mut boards): (Vec<usize>, Vec<Board>) = share.boards.drain(..).unzip();
        let rooms: Vec<usize> = boards.iter().map(room).collect();
        if rooms.contains(&0) {
            return Err(Diagnostic::new(Code::NoRoom, message!("fault-list-no-free-square")));
        }
        let is_enough = |count: &usize| rooms.iter().cycle().take(*count).sum::<usize>() >= pack.items().len();
        let count = (boards.len()..limits::BOARDS).find(is_enough).unwrap_or(limits::BOARDS.max(boards.len()));
        let is_misnamed = |board: &Board| board.list.name != share.group || (set.len() > 1 && board.name.is_none());
        if count > boards.len() || boards.iter().any(is_misnamed) {
            boards = boards.iter().cycle().take(count).cloned().collect();
            entitle(boards.iter_mut(), share.group.as_deref(), set.len() > 1);
        }
        deal(pack, &mut boards, seed.wrapping_add(turn));
        share.boards = places.into_iter().cycle().zip(boards).collect();
    }
    Ok(shares)
}

/// Gives each lesson the boards that bear its group's name, or else the next that no lesson names.
fn shares<'a>(lessons: &'a [Lesson], set: &[Board]) -> Vec<Share<'a>> {
    let mut shares: Vec<Share> = Vec::new();
    for (place, board) in set.iter().cloned().enumerate() {
        match shares.iter_mut().find(|share| share.group == board.list.name) {
            Some(share) => share.boards.push((place, board)),
            None => shares.push(Share { group: board.list.name.clone(), lesson: None, boards: vec![(place, board)] }),
        }
    }
    if let [everybody @ Lesson { group: None, .. }] = lessons {
        return shares.into_iter().map(|share| Share { lesson: Some(everybody), ..share }).collect();
    }
    // A class that was not divided has a board for each table, and the groups share those out.
    if let [Share { group: None, boards, .. }] = &shares[..] {
        let end = |groups: usize| (groups * boards.len()).div_ceil(lessons.len());
        let part = |group| Share { group: None, lesson: None, boards: boards[end(group)..end(group + 1)].into() };
        shares = (0..lessons.len()).map(part).filter(|share| !share.boards.is_empty()).collect();
    }
    let folded = |name: &Option<String>| name.as_deref().map(str::to_lowercase);
    let is_known = |lesson: &&Lesson| shares.iter().any(|share| folded(&share.group) == folded(&lesson.group));
    let (known, new): (Vec<&Lesson>, Vec<&Lesson>) = lessons.iter().partition(is_known);
    for lesson in known.into_iter().chain(new) {
        let free = || (0..shares.len()).filter(|&place| shares[place].lesson.is_none());
        let place = free().find(|&place| folded(&shares[place].group) == folded(&lesson.group)).or(free().next());
        let boards = shares.get(place.unwrap_or(0)).map(|share| share.boards.clone()).unwrap_or_default();
        let share = Share { group: lesson.group.clone(), lesson: Some(lesson), boards };
        match place {
            Some(place) => shares[place] = share,
            None => shares.push(share),
        }
    }
    shares
}

/// Gives one group's boards titles such as "Sums (Red) 2". The number ties each sheet to its file and its answers.
pub fn entitle<'a>(boards: impl ExactSizeIterator<Item = &'a mut Board>, group: Option<&str>, were_numbered: bool) {
    let is_a_set = boards.len() > 1;
    let in_brackets = |group: Option<&str>| group.map_or(String::new(), |group| format!(" ({group})"));
    for (number, board) in (1..).zip(boards) {
        let old = words::title(board);
        let numbered = old.rsplit_once(' ').filter(|(_, last)| were_numbered && last.chars().all(char::is_numeric));
        let bare = numbered.map_or(old.as_str(), |(before, _)| before);
        let bare = bare.strip_suffix(&in_brackets(board.list.name.as_deref())).unwrap_or(bare);
        let number = if is_a_set { format!(" {}", Words::of(board).number(number)) } else { String::new() };
        let title = format!("{bare}{}{number}", in_brackets(group));
        if title != old && title.chars().count() <= limits::TITLE_CHARACTERS {
            board.name = Some(title);
        }
        board.list.name = group.map(String::from);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Grid, Label, Pack};

    /// Each lesson is a group's name, or nothing, and a number of words. A board holds nine.
    fn dealt(set: &[Board], lessons: &[(&str, usize)]) -> Vec<Board> {
        let lesson = |&(name, count): &(&str, usize)| Lesson {
            group: Some(name.to_owned()).filter(|name| !name.is_empty()),
            pack: Pack::List((0..count).map(|number| Label::text(format!("{name}{number}"))).collect()),
        };
        let lessons = Vec::from_iter(lessons.iter().map(lesson));
        deal_over(&lessons, set, 1)
            .unwrap()
            .into_iter()
            .flat_map(|share| share.boards)
            .map(|(_, board)| board)
            .collect()
    }

    /// Each title, with the group whose words the board has.
    fn shown(set: &[Board]) -> String {
        let owner = |board: &Board| board.labels[&1].text.trim_end_matches(char::is_numeric).to_owned();
        Vec::from_iter(set.iter().map(|board| format!("{}={}", words::title(board), owner(board)))).join("|")
    }

    #[test]
    fn a_set_keeps_its_groups_and_titles_from_week_to_week() {
        let board = Board { name: Some("Go".into()), ..Board::bare(Grid::with_default_columns(10)) };
        let class = dealt(&[board], &[("", 12)]);
        assert_eq!(shown(&class), "Go 1=|Go 2=");
        assert_eq!(shown(&dealt(&class, &[("", 20)])), "Go 1=|Go 2=|Go 3=");
        let divided = dealt(&class, &[("Red", 12), ("Blue", 3)]);
        assert_eq!(shown(&divided), "Go (Red) 1=Red|Go (Red) 2=Red|Go (Blue)=Blue");
        let weeks = [
            (&[("Blue", 3), ("red", 3)][..], "Go (red) 1=red|Go (red) 2=red|Go (Blue)=Blue"),
            (&[("", 3)], "Go (Red) 1=|Go (Red) 2=|Go (Blue)="),
            (&[("Blue", 12)], "Go (Red) 1=Red|Go (Red) 2=Red|Go (Blue) 1=Blue|Go (Blue) 2=Blue"),
            (&[("A", 3), ("B", 3), ("Red", 3)], "Go (Red) 1=Red|Go (Red) 2=Red|Go (A)=A|Go (B) 1=B|Go (B) 2=B"),
        ];
        for (lessons, set) in weeks {
            assert_eq!(shown(&dealt(&divided, lessons)), set);
        }
    }
}
