//! The settings that a board file holds. Those for printing are in `draw/print/options.rs`.

use std::sync::LazyLock;

use serde_json::json;

use super::{Reading, Setting, Settings, setting};
use crate::model::{Board, Grid, Group, Looks, Rules, Theme, limits};
use crate::spec::values;

/// The commands that make a new page. `shorten` prints only stickers.
const MAKERS: &[&str] = &["design", "render"];

impl Looks {
    #[rustfmt::skip]
    fn settings() -> Vec<Setting<Self>> {
        let languages = json!({"type": ["string", "null"], "examples": ["ar", "de", "es", "fr", "hi", "pt", "my.ftl"]});
        let language = Reading::other(("CODE|X.ftl", languages), values::language, |its| Some(its.name().into()));
        let theme = Reading::other(Default::default(), values::theme, |its| Some(its.name().into()));
        let theme = Reading { kind: Reading::<Theme>::choice().kind, ..theme };
        vec![
            setting!(instructions, Look, Reading::words(limits::INSTRUCTION_CHARACTERS).optional(),
                "Words to print in place of the rules").since(1).only_on(&[]),
            setting!(note, Look, Reading::words(limits::NOTE_CHARACTERS).optional(),
                "A sentence to print with the rules").since(3).only_on(MAKERS),
            setting!(highlight, Class, Reading::words(limits::NAME_CHARACTERS).optional(),
                "Letters to set in bold in every label, such as sh").since(3).only_on(MAKERS),
            setting!(theme, Look, theme.optional(),
                "The world that the board is set in, or a folder of pictures to make your own")
                .since(3).but_earlier(&[("slides", 1), ("jungle", 2), ("sea", 2), ("space", 2)]),
            setting!(path, Look, Reading::choice().optional(),
                "The way that the squares run: a road that turns at each row, rows from left to right, or stepping \
                 stones").since(2),
            setting!(colour, Look, Reading::switch().optional(),
                "Fill the drawing in colour").since(2),
            setting!(numbers, Look, Reading::choice().optional(),
                "Which numbers are printed; dots adds pips up to 10").since(2),
            setting!(count_by, Look, Reading::whole(1..=100).optional(),
                "Number the squares in steps of this, such as 5, 10, 15").since(2),
            setting!(language, Look, language.optional(),
                "The language to print in: a code such as es, or a catalogue of your own").since(2),
            setting!(digits, Look, Reading::choice().optional(),
                "The numerals: 0 to 9, or the language's own").since(2),
        ]
    }
}

impl Group {
    #[rustfmt::skip]
    fn settings() -> Vec<Setting<Self>> {
        let time_from = |least| Reading::number(least..=limits::TIME).optional();
        vec![
            setting!(age, Who, Reading::years(limits::YOUNGEST..=limits::OLDEST).optional(),
                "The youngest player's age; it sets a time and a pace by rule of thumb").since(1),
            setting!(players, Who, Reading::whole(1..=limits::PLAYERS).optional(),
                "How many play; unless it is given, 2").since(1).if_unset(2),
            setting!(minutes, Who, time_from(limits::LEAST_TIME),
                "Nine games in ten should end within this time").since(1),
            setting!(seconds_per_roll, Time, time_from(limits::LEAST_TIME),
                "How long a roll and its move take; unless it is given, that goes by age").since(1),
            setting!(seconds_per_task, Class, time_from(0.0),
                "How long a label takes to read or answer; a new list gets 5, and sums get 15").since(2).if_unset(0),
            setting!(repeats, Class, Reading::whole(1..=limits::REPEATS).optional(),
                "How many times a label is said at each landing").since(3).if_unset(1),
            setting!(play_on, Time, Reading::switch().optional(),
                "Play until everyone is home, not only the winner").since(1).if_unset(false),
        ]
    }
}

impl Rules {
    #[rustfmt::skip]
    fn settings() -> Vec<Setting<Self>> {
        let list_from = |least| {
            json!({"type": "array", "minItems": 1, "maxItems": limits::FACES,
                "items": {"type": "integer", "minimum": least, "maximum": limits::HIGHEST_ROLL}})
        };
        let one = json!({"type": ["integer", "null"], "minimum": 1, "maximum": limits::HIGHEST_ROLL});
        let faces = json!({"anyOf": [{"type": "string", "pattern": "^[dD]?[0-9]"}, one, list_from(0)]});
        let rolls = json!({"anyOf": [{"type": "string", "pattern": "^any$|^[0-9]"}, one, list_from(1)]});
        let die = Reading::other(("FACES", faces), values::die, |die| Some(json!(die)));
        let rolls = Reading::other(("ROLLS", rolls), values::enter_on, |all| all.first().map(|_| json!(all)));
        vec![
            setting!(die, Rules, die,
                "The highest face, such as 3, or every face, such as 1,1,2").since(1),
            setting!(dice_count, Rules, Reading::whole(1..=limits::DICE),
                "How many dice are thrown and added").since(1),
            setting!(start, Rules, Reading::whole(0..=1).by(values::start),
                "Start off the board (0) or on square 1").since(1),
            setting!(finish, Rules, Reading::choice(),
                "A roll past the last square stays put, counts back, or wins").since(1),
            setting!(roll_again, Rules, Reading::choice().by(values::roll_again),
                "Which throws earn another roll").since(1),
            setting!(third_in_a_row, Rules, Reading::choice(),
                "What the third such throw of a turn does").since(1),
            setting!(enter_on, Rules, rolls,
                "The rolls that bring a token on, such as 1,6, or any").since(1),
            setting!(chains, Rules, Reading::choice().optional(),
                "Where one jump ends on another's start: go on, or rest").since(1),
            setting!(bump, Rules, Reading::choice(),
                "Landing on another token does nothing, or sends it back to the start").since(2),
            setting!(movement as "move", Who, Reading::choice(),
                "Count out each move, or spin a shape and hop to the next square that has it").since(3),
            setting!(together, Who, Reading::switch(),
                "Everyone moves one token, and gets it home before the sun sets").since(3),
            setting!(rival_steps, Rules, Reading::whole(0..=limits::RIVAL_STEPS),
                "The steps in which the sun sets on a team; 0 is no sun").since(3),
            setting!(rival_faces, Rules, Reading::whole(1..=limits::RIVAL_FACES),
                "How many more faces the die has for the sun").since(3),
        ]
    }
}

/// Makes a struct's `settings` its table, which is built once.
macro_rules! tables {
    ($($type:ty = $usual:expr;)+) => {$(
        impl Settings for $type {
            fn table() -> &'static [Setting<Self>] {
                static TABLE: LazyLock<Vec<Setting<$type>>> = LazyLock::new(<$type>::settings);
                &TABLE
            }

            fn usual() -> Self {
                $usual
            }
        }
    )+};
}

tables! {
    Looks = Looks::of(&Board::bare(Grid::with_default_columns(limits::LEAST_SQUARES)));
    Group = Group::default();
    Rules = Rules::default();
}
