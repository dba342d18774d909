//! The rules in a child's and a parent's words, written from the very rules that were analysed.

use super::dice::{self, Face, has_rival};
use super::passage::{Headed, blank, filled, followed_by, passage, until, yes_or_no};
use super::seats::order_of_play;
pub use super::seats::seat_names;
use super::tasks::asks;
pub use super::tasks::goal;
pub use super::tips::game_length;
use crate::model::{
    Action, Board, Bump, Chains, Course, Keyword, Kind, Label, Movement, Numbers, RollAgain, Special, ThirdInARow,
};
use crate::words::Words;

#[derive(Clone, Copy)]
pub enum Icon {
    Die(usize),
    Spinner,
    Face(Face),
    Jump(Kind),
    /// As on this square.
    Sign(usize, Action),
    /// Something to say this many times.
    Speech(usize),
    Star,
}

/// A picture, with a bold line and a plain one under it.
pub struct Card {
    pub icon: Icon,
    pub lines: [String; 2],
}

fn is_matching(board: &Board) -> bool {
    board.rules.movement == Movement::Match
}

/// `blank` boards get the cards for jumps that a child has yet to draw.
pub fn cards(board: &Board, blank: bool) -> Vec<Card> {
    let words = Words::of(board);
    let times = board.group.repeats.unwrap_or(1);
    let card = |icon, id: &str| {
        let bold = words.say_with(id, [("dice", board.rules.dice_count.into()), ("times", times.into())]);
        Card { icon, lines: [bold, words.say(&format!("{id}.then"))] }
    };
    let has = |kind| blank || board.jumps_of(kind).next().is_some();
    let jump = |kind, id| has(kind).then(|| card(Icon::Jump(kind), id));
    let face = if board.rules.die.faces.contains(&5) { 5 } else { board.rules.die.highest() };
    let has_tasks = board.labels.len() > usize::from(goal(board).is_some());
    let first = [
        Some(match is_matching(board) {
            true => card(Icon::Spinner, "match-card"),
            false => card(Icon::Die(face), if is_number_race(board) && !blank { "card-race" } else { "card-roll" }),
        }),
        (times > 1 && has_tasks).then(|| card(Icon::Speech(times), "repeats-card")),
        jump(Kind::Ladder, "card-up"),
        jump(Kind::Snake, "card-down"),
    ];
    let signs = signs_in_use(board).into_iter();
    let signs = signs.map(|(square, action)| card(Icon::Sign(square, action), card_for(board, action)));
    let sun = has_rival(&board.rules).then(|| card(Icon::Face(Face::Sun), "team-card-sun"));
    first.into_iter().flatten().chain(signs).chain(sun).chain([last_card(&words, board)]).collect()
}

/// Where to get to, and what comes of it.
fn last_card(words: &Words, board: &Board) -> Card {
    /// A longer name would be too small to read there.
    const LONGEST_NAME: usize = 28;
    let name = goal(board).map(|label| label.text.replace('\n', " ").replace('\u{ad}', "")).unwrap_or_default();
    let kind = match goal(board) {
        Some(_) if name.contains(char::is_alphanumeric) && name.chars().count() <= LONGEST_NAME => "named",
        Some(label) if label.picture.is_some() || Label::is_all_emoji(&name) => "picture",
        _ => "star",
    };
    let id = if board.rules.together { "team-card-home" } else { "card-win" };
    let say = |id: &str| {
        let rival = ("rival", yes_or_no(has_rival(&board.rules)));
        words.say_with(id, [("goal", kind.into()), ("name", blank(0)), rival, until(board)])
    };
    Card { icon: Icon::Star, lines: [filled(&say(id), &[name]), say(&format!("{id}.then"))] }
}

/// One straight line of plain squares, on which the point is to say the numbers.
pub fn is_number_race(board: &Board) -> bool {
    board.grid.columns >= board.last() && board.specials().next().is_none() && !is_matching(board)
}

/// One of each kind of sign on the board.
fn signs_in_use(board: &Board) -> Vec<(usize, Action)> {
    let mut signs: Vec<(usize, Action)> = board.all_actions().collect();
    signs.sort_by_key(|&(_, action)| action);
    signs.dedup_by_key(|(_, action)| std::mem::discriminant(action));
    signs
}

fn card_for(board: &Board, action: Action) -> &'static str {
    match action {
        Action::Forward(_) => "card-forward",
        Action::Back(_) => "card-back",
        Action::GoTo(_) => "card-go-to",
        Action::BackToStart => "card-back-to-start",
        Action::Miss(_) if has_long_sleep(board) => "card-miss-more",
        Action::Miss(_) => "card-miss",
        Action::RollAgain if is_matching(board) => "match-card-again",
        Action::RollAgain => "card-roll-again",
    }
}

fn has_long_sleep(board: &Board) -> bool {
    board.all_actions().any(|(_, action)| matches!(action, Action::Miss(2..)))
}

/// What is printed under the board: its own instructions or else the rules, and then its note.
pub fn small_print(board: &Board) -> String {
    let rules = board.instructions.as_ref().map(|text| text.trim_end().to_owned()).unwrap_or_else(|| {
        let rules = Vec::from_iter(rules(board).into_iter().map(|(_, rule)| rule));
        // A rule on each line is easier to follow, as long as there are few.
        rules.join(if rules.len() <= 3 { "\n" } else { " " })
    });
    board.note.iter().fold(rules, |rules, note| format!("{rules}\n{note}"))
}

/// Whatever the cards do not say, a rule at a time.
pub fn rules(board: &Board) -> Vec<Headed> {
    let words = &Words::of(board);
    let rules = &board.rules;
    let plain = |applies: bool, id| applies.then(|| passage(words, id, []));
    let is_counted = !is_matching(board);
    let questions = board.labels.values().filter(|label| asks(label)).count();
    let finish = [("finish", rules.finish.word().into()), until(board)];
    let all = [
        Some(set_up(words, board)),
        plain(is_matching(board), "match-turn"),
        plain(is_number_race(board), "rule-race"),
        plain(rules.bump == Bump::Start, "rule-bump"),
        plain(board.is_wordy(), if 2 * questions > board.labels.len() { "rule-questions" } else { "rule-labels" }),
        plain(matches!(board.numbers, Numbers::Fives | Numbers::None), "rule-write-numbers"),
        (board.count_by > 1 && is_counted).then(|| passage(words, "rule-count-by", [("step", board.count_by.into())])),
        dice::stand_in(words, rules).filter(|_| is_counted),
        (!rules.enter_on.is_empty())
            .then(|| passage(words, "rule-enter", [("rolls", words.one_of(&rules.enter_on).into())])),
        another_go(words, board),
        plain(has_long_sleep(board), "rule-sleep"),
        plain(board.jumps.iter().any(|jump| jump.to == 0), "rule-to-start"),
        one_after_another(words, board),
        is_counted.then(|| passage(words, "rule-finish", finish)),
        plain(has_rival(rules), "team-sunset"),
        plain(board.group.play_on == Some(true) && !rules.together, "rule-play-on"),
    ];
    all.into_iter().flatten().collect()
}

/// The rules, with what goes without saying on the board's own page.
pub fn in_full(board: &Board) -> Vec<Headed> {
    let words = &Words::of(board);
    let mut rules = rules(board);
    if is_matching(board) {
        // A die of more than six faces is no help to someone who would rather count.
        let is_of_use = dice::faces(&board.rules).len() <= 6;
        let how = dice::stand_in(words, &board.rules).map(|(_, how)| how);
        rules.extend(is_of_use.then(|| followed_by(passage(words, "match-counting", []), how)));
    } else if !is_number_race(board) {
        rules.insert(1, passage(words, if board.rules.together { "team-turn" } else { "rule-turn" }, []));
    }
    rules
}

fn set_up(words: &Words, board: &Board) -> Headed {
    let rules = &board.rules;
    let order = order_of_play(words, board).filter(|order| !order.is_empty());
    let id = match order {
        _ if rules.together => "team-set-up",
        Some(_) => "seats-set-up",
        None if is_matching(board) => "match-set-up",
        None => "rule-set-up",
    };
    let placing = words.say_with(id, [("rival", yes_or_no(has_rival(rules)))]);
    let sharing = (!rules.together && rules.bump == Bump::Never).then(|| words.say("rule-share"));
    followed_by((words.say("rule-set-up.heading"), placing), order.into_iter().chain(sharing))
}

fn another_go(words: &Words, board: &Board) -> Option<Headed> {
    let rules = Some(&board.rules).filter(|rules| rules.roll_again != RollAgain::Never)?;
    let sleepyheads = board.all_actions().filter(|(_, action)| matches!(action, Action::Miss(_))).count();
    let values = [
        ("earned-by", rules.roll_again.word().into()),
        ("roll", rules.highest_roll().into()),
        ("sleepyheads", sleepyheads.into()),
    ];
    let third = match rules.third_in_a_row {
        ThirdInARow::Play => None,
        ThirdInARow::Stop => Some("rule-third-stop"),
        ThirdInARow::Cancel => Some("rule-third-cancel"),
        ThirdInARow::Restart => Some("rule-third-restart"),
    };
    Some(followed_by(passage(words, "rule-again", values), third.map(|id| words.say(id))))
}

fn one_after_another(words: &Words, board: &Board) -> Option<Headed> {
    let course = Course::new(board);
    let mut ends = board.specials().filter_map(Special::end).filter(|&end| end <= board.last());
    let chains = board.rules.chains.unwrap_or(Chains::Stop);
    ends.any(|end| course.effect(end).moves_the_token()).then(|| {
        passage(words, "rule-chain", [("signs", board.actions.len().into()), ("chains", chains.word().into())])
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_in_the_squares_and_playing_on_are_rules_too() {
        let headings = |board: &Board| rules(board).into_iter().map(|(heading, _)| heading).collect::<Vec<_>>();
        let mut board = crate::samples::built_in("phonics");
        board.group.play_on = Some(true);
        assert_eq!(headings(&board), ["Set up", "The squares", "The die", "The finish", "Playing on"]);
        assert_eq!(headings(&crate::samples::built_in("classic")), ["Set up", "The finish"]);
    }
}
