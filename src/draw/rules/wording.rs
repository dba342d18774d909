//! The rules in a child's and a parent's words, written from the very rules that were analysed.

use crate::analysis::Timing;
use crate::model::english::rounded_minutes;
use crate::model::{
    Action, Board, Bump, Chains, Course, Die, Keyword, Kind, Label, Numbers, RollAgain, Special, ThirdInARow,
};
use crate::words::{Value, Words};

#[derive(Clone, Copy)]
pub enum Icon {
    Die(usize),
    Jump(Kind),
    /// As on this square.
    Sign(usize, Action),
    Star,
}

/// A picture, with a bold line and a plain one under it.
pub struct Card {
    pub icon: Icon,
    pub lines: [String; 2],
}

/// A heading, and what is said under it.
pub type Headed = (String, String);

/// `blank` boards get the cards for jumps that a child has yet to draw.
pub fn cards(board: &Board, blank: bool) -> Vec<Card> {
    let words = Words::of(board);
    let card = |icon, id: &str| {
        let bold = words.say_with(id, [("dice", board.rules.dice_count.into())]);
        Card { icon, lines: [bold, words.say(&format!("{id}.then"))] }
    };
    let has = |kind| blank || board.jumps_of(kind).next().is_some();
    let face = if board.rules.die.faces.contains(&5) { 5 } else { board.rules.die.highest() };
    let jump = |kind, id| has(kind).then(|| card(Icon::Jump(kind), id));
    let roll = if is_number_race(board) && !blank { "card-race" } else { "card-roll" };
    let jumps = [Some(card(Icon::Die(face), roll)), jump(Kind::Ladder, "card-up"), jump(Kind::Snake, "card-down")];
    let signs = signs_in_use(board).into_iter();
    let signs = signs.map(|(square, action)| card(Icon::Sign(square, action), card_for(board, action)));
    jumps.into_iter().flatten().chain(signs).chain([card(Icon::Star, "card-win")]).collect()
}

/// One straight line of plain squares, on which the point is to say the numbers.
pub fn is_number_race(board: &Board) -> bool {
    board.grid.columns >= board.last() && board.specials().next().is_none()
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
        Action::RollAgain => "card-roll-again",
    }
}

fn has_long_sleep(board: &Board) -> bool {
    board.all_actions().any(|(_, action)| matches!(action, Action::Miss(2..)))
}

/// A message that has a heading.
pub fn passage<'a>(words: &Words, id: &str, values: impl IntoIterator<Item = (&'a str, Value<'a>)>) -> Headed {
    (words.say(&format!("{id}.heading")), words.say_with(id, values))
}

/// A passage, with one more sentence if there is one.
fn followed_by((heading, text): Headed, words: &Words, id: Option<&str>) -> Headed {
    (heading, id.into_iter().fold(text, |text, id| format!("{text} {}", words.say(id))))
}

/// Whatever the cards do not say, a rule at a time.
pub fn rules(board: &Board) -> Vec<Headed> {
    let words = &Words::of(board);
    let rules = &board.rules;
    let plain = |applies: bool, id| applies.then(|| passage(words, id, []));
    let bumps = rules.bump == Bump::Start;
    let asks = |label: &&Label| label.is_sum() || label.text.contains(['?', '？', '؟']);
    let questions = board.labels.values().filter(asks).count();
    let all = [
        Some(followed_by(passage(words, "rule-set-up", []), words, (!bumps).then_some("rule-share"))),
        plain(is_number_race(board), "rule-race"),
        plain(bumps, "rule-bump"),
        plain(board.is_wordy(), if 2 * questions > board.labels.len() { "rule-questions" } else { "rule-labels" }),
        plain(matches!(board.numbers, Numbers::Fives), "rule-write-numbers"),
        (board.count_by > 1).then(|| passage(words, "rule-count-by", [("step", board.count_by.into())])),
        stand_in(words, &rules.die),
        (!rules.enter_on.is_empty())
            .then(|| passage(words, "rule-enter", [("rolls", words.one_of(&rules.enter_on).into())])),
        another_go(words, board),
        plain(has_long_sleep(board), "rule-sleep"),
        plain(board.jumps.iter().any(|jump| jump.to == 0), "rule-to-start"),
        one_after_another(words, board),
        Some(passage(words, "rule-finish", [("finish", rules.finish.word().into())])),
        plain(board.group.play_on == Some(true), "rule-play-on"),
    ];
    all.into_iter().flatten().collect()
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
    Some(followed_by(passage(words, "rule-again", values), words, third))
}

fn one_after_another(words: &Words, board: &Board) -> Option<Headed> {
    let course = Course::new(board);
    let mut ends = board.specials().filter_map(Special::end).filter(|&end| end <= board.last());
    let chains = board.rules.chains.unwrap_or(Chains::Stop);
    ends.any(|end| course.effect(end).moves_the_token()).then(|| {
        passage(words, "rule-chain", [("signs", board.actions.len().into()), ("chains", chains.word().into())])
    })
}

/// How an ordinary die can stand in for this one. `None` if this is an ordinary die.
fn stand_in(words: &Words, die: &Die) -> Option<Headed> {
    let shown = match die.faces.len() {
        highest @ 2.. if die.is_plain() => {
            words.say_with("die-range", [("lowest", 1.into()), ("highest", highest.into())])
        }
        _ => words.list(&die.faces),
    };
    let faces = die.simplest().faces;
    if faces.len() > 6 {
        return Some(passage(words, "rule-large-die", [("faces", shown.into())]));
    }
    let usable = 6 / faces.len() * faces.len();
    let counts_as = |spots: usize| faces[(spots - 1) % faces.len()];
    let changes = die.tally().into_iter().filter_map(|(face, _)| {
        let changed: Vec<usize> = (1..=usable).filter(|&spots| counts_as(spots) == face && spots != face).collect();
        (!changed.is_empty())
            .then(|| words.say_with("die-change", [("spots", words.one_of(changed).into()), ("face", face.into())]))
    });
    let changes = Some(words.all_of(changes)).filter(|changes| !changes.is_empty());
    let count = changes.map(|changes| words.say_with("die-count", [("changes", changes.into())]));
    let ignore = (usable < 6).then(|| words.say_with("die-ignore", [("spots", words.one_of(usable + 1..=6).into())]));
    let both = |count: String, ignore: String| {
        words.say_with("die-both", [("count", count.into()), ("ignore", ignore.into())])
    };
    let how = count.into_iter().chain(ignore).reduce(both)?;
    Some(passage(words, "rule-die", [("faces", shown.into()), ("how", how.into())]))
}

/// Who must be home before the game is over.
fn until(plays_on: bool) -> (&'static str, Value<'static>) {
    ("until", if plays_on { "everyone" } else { "winner" }.into())
}

/// A sentence on how long games last.
pub fn game_length(board: &Board, timing: &Timing) -> String {
    let words = Words::of(board);
    let long = timing.long_minutes().parse().unwrap_or(rounded_minutes(timing.minutes.p90));
    let values = [
        ("players", timing.group.players.into()),
        ("typical", rounded_minutes(timing.minutes.median).into()),
        ("long", long.into()),
        until(timing.group.play_on),
    ];
    let length = passage(&words, "rule-length", values);
    followed_by(length, &words, timing.simulated_games.map(|_| "length-is-simulated")).1
}

pub fn tips(board: &Board) -> Vec<Headed> {
    let words = Words::of(board);
    let tips = [
        (true, "tip-count"),
        (board.grid.columns < board.last(), "tip-path"),
        (true, "tip-finish"),
        (board.jumps_of(Kind::Snake).next().is_some(), "tip-luck"),
    ];
    let tip = |id| passage(&words, id, [until(board.group.play_on == Some(true))]);
    tips.into_iter().filter(|&(applies, _)| applies).map(|(_, id)| tip(id)).collect()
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

    #[test]
    fn an_ordinary_die_stands_in_with_the_same_chances() {
        let how = |faces: &[usize]| {
            stand_in(&crate::words::Catalogue::english().words(), &Die { faces: faces.into() })
                .map(|(_, text)| text.rsplit("die, ").next().unwrap().to_owned())
        };
        assert_eq!(how(&[1, 2, 3, 4, 5, 6]), None);
        assert_eq!(how(&[1, 1, 2, 2, 3, 3]).unwrap(), "count 4 as 1, 5 as 2 and 6 as 3.");
        assert_eq!(how(&[1, 2]).unwrap(), "count 3 or 5 as 1 and 4 or 6 as 2.");
        assert_eq!(how(&[1, 2, 3, 4]).unwrap(), "a 5 or 6 does not count, so throw it again.");
        assert_eq!(how(&[0, 1, 1]).unwrap(), "count 1 or 4 as 0 and 2, 3, 5 or 6 as 1.");
    }
}
