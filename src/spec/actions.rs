//! Actions as people write them: `+4`, `go back 2 spaces`, `lose two turns`.

use super::keys;
use super::values::{self, Refusal};
use crate::model::{Action, Value, limits, message};

/// Words that change nothing.
const PADDING: [&str; 18] = [
    "go", "goes", "move", "jump", "hop", "run", "walk", "space", "spaces", "square", "squares", "step", "steps",
    "places", "the", "your", "you", "by",
];
const NUMBERS: [&str; 12] =
    ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];

/// The value of an entry under `actions`.
pub fn action(typed: &str) -> Result<Action, Refusal> {
    let refuse = |complaint| Err(Refusal::bad(complaint, message!("advice-write-an-action")));
    match (parse(typed), values::whole(typed)) {
        (Some(Action::Forward(0) | Action::Back(0)), _) => refuse(message!("fault-moves-nowhere")),
        (Some(Action::Miss(turns)), _) if !(1..=limits::MISSED_TURNS).contains(&turns) => {
            refuse(message!("fault-missed-turns", most = limits::MISSED_TURNS))
        }
        (Some(action), _) => Ok(action),
        (None, _) if matches!(keys::plain(typed).as_str(), "start" | "restart") => Ok(Action::BackToStart),
        (None, Ok(number)) => Err(Refusal::bad(message!("fault-bare-number"), message!("advice-bare-number", number))),
        (None, Err(_)) => refuse(message!("fault-not-an-action", typed = Value::typed(typed))),
    }
}

/// The action that a label tells of, in any of its sentences.
pub fn action_in(label: &str) -> Option<Action> {
    let is_phrase = |text: &&str| text.split_whitespace().count() > 1;
    let sentences = label.split(['.', '!', ',', ':', ';', '\n', '–', '—']).filter(is_phrase);
    // Alone, "again" is a word to read, but "+4" is an order.
    let whole = Some(label).filter(|label| !label.contains(char::is_alphabetic));
    sentences.chain(whole).find_map(parse).filter(|action| self::action(&action.to_string()).is_ok())
}

fn parse(typed: &str) -> Option<Action> {
    let text = keys::narrow(typed).to_lowercase().replace('−', "-");
    let text = match text.trim().split_at_checked(1) {
        Some(("+", rest)) => format!("forward {rest}"),
        Some(("-", rest)) => format!("back {rest}"),
        _ => text,
    };
    let words = text.split(|letter: char| letter.is_whitespace() || "_-.!".contains(letter));
    let words: Vec<&str> = words.filter(|word| !word.is_empty() && !PADDING.contains(word)).map(usual_word).collect();
    let number = |word: &str| NUMBERS.iter().position(|name| *name == word).map(|at| at + 1).or(word.parse().ok());
    match words.as_slice() {
        ["again"] | ["roll", "again"] | ["another", "roll" | "turn"] | ["extra", "roll" | "turn"] => {
            Some(Action::RollAgain)
        }
        ["to", "start"] | ["back", "to", "start"] | ["start", "again" | "over"] => Some(Action::BackToStart),
        ["to", square] | ["back" | "forward", "to", square] => number(square).map(Action::GoTo),
        ["miss", "turn"] | ["miss", "next", "turn"] => Some(Action::Miss(1)),
        ["miss", turns] | ["miss", turns, "turn"] => number(turns).map(Action::Miss),
        ["forward", squares] | [squares, "forward"] => number(squares).map(Action::Forward),
        ["back", squares] | [squares, "back"] => number(squares).map(Action::Back),
        _ => None,
    }
}

fn usual_word(word: &str) -> &str {
    match word {
        "forwards" | "ahead" | "advance" | "on" | "up" => "forward",
        "backward" | "backwards" | "return" | "down" => "back",
        "lose" | "skip" | "wait" => "miss",
        "throw" | "spin" | "play" => "roll",
        "goto" => "to",
        "beginning" => "start",
        "turns" => "turn",
        "a" | "an" => "one",
        _ => word,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn actions_are_read_as_people_write_them() {
        let spellings = [
            (
                Action::Forward(4),
                "forward 4|+4|+ 4|＋４|Move ahead 4|go forward four spaces!|ADVANCE 4|4 steps forward",
            ),
            (Action::Back(2), "back 2|-2|−2|go back 2 spaces|Move back two squares.|2 back"),
            (Action::GoTo(15), "go to 15|Go back to square 15|goto 15|advance to 15"),
            (Action::BackToStart, "back to start|Go back to the start|start|return to the beginning|back_to_start"),
            (Action::Miss(1), "miss 1|miss a turn|Miss a go|skip your next turn|lose one turn|miss-a-turn"),
            (Action::Miss(2), "miss 2|lose 2 turns|wait two turns"),
            (Action::RollAgain, "roll again|go again|Spin again!|roll_again|extra turn"),
        ];
        for (meant, typed) in spellings {
            typed.split('|').for_each(|typed| assert_eq!(action(typed).ok(), Some(meant), "{typed}"));
            assert_eq!(action(&meant.to_string()).ok(), Some(meant));
        }
        for typed in ["4", "forward", "back 0", "miss 10", "miss 0", "sing a song", "forward 2 back 1", "back -2x"] {
            assert!(action(typed).is_err(), "{typed}");
        }
    }

    #[test]
    fn a_label_is_an_action_only_where_it_reads_as_one() {
        assert_eq!(action_in("Oh no! Go back 10 spaces"), Some(Action::Back(10)));
        assert_eq!(action_in("+3"), Some(Action::Forward(3)));
        for label in ["again", "Start", "back", "3 + 4", "7 - 2", "12", "go on", "a cat", "up", "one two", "miss"] {
            assert_eq!(action_in(label), None, "{label}");
        }
    }
}
