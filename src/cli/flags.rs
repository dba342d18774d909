//! The flags that several commands share. Their values are read just as a board file's are.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::catalogue;
use super::failure::Failure;
use super::region::local_paper;
use crate::draw::{Margin, Orientation, Paper, Poster, Print};
use crate::model::{
    Bump, Chains, Die, Digits, Finish, Group, Keyword, Language, Looks, Numbers, PathKind, RollAgain, Rule, Theme,
    ThirdInARow,
};
use crate::spec::values;

pub fn choice<K: Keyword + Send + Sync>() -> impl TypedValueParser<Value = K> {
    PossibleValuesParser::new(K::ALL.iter().map(|choice| choice.word())).try_map(|word| values::keyword(&word))
}

pub fn number(allowed: RangeInclusive<usize>) -> impl Fn(&str) -> Result<usize, values::Refusal> + Clone {
    move |typed| values::whole_in(typed, allowed.clone())
}

/// `3..10`, both ends included, or a single number.
pub fn range(typed: &str) -> Result<RangeInclusive<usize>, String> {
    let (least, most) = typed.split_once("..").or(typed.split_once('-')).unwrap_or((typed, typed));
    match [least, most.trim_start_matches('=')].map(values::whole) {
        [Ok(least), Ok(most)] if least <= most => Ok(least..=most),
        [Ok(least), Ok(most)] => Err(format!("that range is empty. Put the smaller number first: {most}..{least}")),
        _ => Err("give the least and the most squares, as in 5..20".into()),
    }
}

#[derive(Args)]
#[command(next_help_heading = "Who plays")]
pub struct GroupFlags {
    /// The youngest player's age; it sets a time and a pace by rule of thumb
    #[arg(long, value_name = "N", value_parser = values::age)]
    age: Option<usize>,
    /// How many play [default: 2]
    #[arg(long, value_name = "N", value_parser = values::players)]
    players: Option<usize>,
    /// Nine games in ten should end within this time
    #[arg(long, value_name = "N", value_parser = values::time)]
    minutes: Option<f64>,
    /// How long a roll and its move take [default: by age, else 10]
    #[arg(long, value_name = "N", value_parser = values::time)]
    seconds_per_roll: Option<f64>,
    /// How long a label takes to read or answer [default: 0, but 5 or 15 for a new list]
    #[arg(long, value_name = "N", value_parser = values::time_or_zero)]
    seconds_per_task: Option<f64>,
    /// Play until everyone is home, not only the winner
    #[arg(long)]
    play_on: bool,
}

impl GroupFlags {
    pub fn group(&self) -> Group {
        let Self { age, players, minutes, seconds_per_roll, seconds_per_task, play_on } = *self;
        Group { age, players, minutes, seconds_per_roll, seconds_per_task, play_on: play_on.then_some(true) }
    }
}

#[derive(Args)]
#[command(next_help_heading = "House rules")]
pub struct RuleFlags {
    /// The highest face, such as 3, or every face, such as 1,1,2
    #[arg(long, value_name = "FACES", value_parser = values::die)]
    die: Option<Die>,
    /// How many dice are thrown and added
    #[arg(long, value_name = "N", value_parser = values::dice_count)]
    dice_count: Option<usize>,
    /// Start off the board (0) or on square 1
    #[arg(long, value_name = "0|1", value_parser = values::start)]
    start: Option<usize>,
    /// A roll past the last square stays put, counts back, or wins
    #[arg(long, value_name = "RULE", value_parser = choice::<Finish>(), ignore_case = true)]
    finish: Option<Finish>,
    /// Which throws earn another roll
    #[arg(long, value_name = "RULE", value_parser = choice::<RollAgain>(), ignore_case = true)]
    roll_again: Option<RollAgain>,
    /// What the third such throw of a turn does
    #[arg(long, value_name = "RULE", value_parser = choice::<ThirdInARow>(), ignore_case = true)]
    third_in_a_row: Option<ThirdInARow>,
    /// The rolls that bring a token on, such as 1,6, or any
    #[arg(long, value_name = "ROLLS", value_parser = values::enter_on)]
    enter_on: Option<std::vec::Vec<usize>>,
    /// Where one jump ends on another's start: go on, or rest
    #[arg(long, value_name = "RULE", value_parser = choice::<Chains>(), ignore_case = true)]
    chains: Option<Chains>,
    /// Landing on another token does nothing, or sends it back to the start
    #[arg(long, value_name = "RULE", value_parser = choice::<Bump>(), ignore_case = true)]
    bump: Option<Bump>,
}

impl RuleFlags {
    pub fn changes(&self) -> Vec<Rule> {
        let changes = [
            self.die.clone().map(Rule::Die),
            self.dice_count.map(Rule::DiceCount),
            self.start.map(Rule::Start),
            self.finish.map(Rule::Finish),
            self.roll_again.map(Rule::RollAgain),
            self.third_in_a_row.map(Rule::ThirdInARow),
            self.enter_on.clone().map(Rule::EnterOn),
            self.chains.map(Rule::Chains),
            self.bump.map(Rule::Bump),
        ];
        changes.into_iter().flatten().collect()
    }
}

#[derive(Args)]
#[command(next_help_heading = "Printing")]
pub struct PrintFlags {
    /// The size of paper [default: from the locale]
    #[arg(long, value_name = "SIZE", value_parser = choice::<Paper>(), ignore_case = true)]
    paper: Option<Paper>,
    /// Which way the paper lies; auto gives the biggest squares
    #[arg(long, value_name = "WAY", default_value = "auto", value_parser = choice::<Orientation>(), ignore_case = true)]
    orientation: Orientation,
    /// Spread the board over this many sheets, across and down
    #[arg(long, value_name = "2x2")]
    poster: Option<Poster>,
    /// Add the full rules, a spinner, a fold-up die, stand-up tokens, and a tally sheet for any labels
    #[arg(long)]
    kit: bool,
    /// Add the kit, with a spinner and tokens for each board of a set
    #[arg(long)]
    kit_each: bool,
    /// Add a page with every square's answer, for each board
    #[arg(long)]
    answers: bool,
    /// The world that the board is set in
    #[arg(long, value_parser = choice::<Theme>(), ignore_case = true)]
    theme: Option<Theme>,
    /// The way that the squares run: a grid that turns at each row, rows from left to right, or stepping stones
    #[arg(long, value_parser = choice::<PathKind>(), ignore_case = true)]
    path: Option<PathKind>,
    /// Fill the drawing in colour; --colour=no prints a coloured board in black and white
    #[arg(long, alias = "color", value_name = "no", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "yes", value_parser = values::yes_or_no)]
    colour: Option<bool>,
    /// Which numbers are printed; dots adds pips up to 10
    #[arg(long, value_name = "WHICH", value_parser = choice::<Numbers>(), ignore_case = true)]
    numbers: Option<Numbers>,
    /// Number the squares in steps of this, such as 5, 10, 15
    #[arg(long, value_name = "N", value_parser = values::count_by)]
    count_by: Option<usize>,
    /// The language to print in: a code from `rungs languages`, or a catalogue of your own
    #[arg(long, value_name = "CODE|X.ftl", value_parser = values::language)]
    language: Option<Language>,
    /// The numerals: 0 to 9, or the language's own
    #[arg(long, value_name = "WHICH", value_parser = choice::<Digits>(), ignore_case = true)]
    digits: Option<Digits>,
    /// The clear edge on all four sides [default: 15 on the paper's short edges, 8 on its long ones]
    #[arg(long, value_name = "MM")]
    margin: Option<Margin>,
    /// A font for the title, labels and instructions; it may be given more than once
    #[arg(long, value_name = "FILE")]
    pub font: Vec<PathBuf>,
}

impl PrintFlags {
    pub fn looks(&self) -> Result<Looks, Failure> {
        let Self { theme, path, colour, numbers, count_by, digits, .. } = *self;
        let language = self.language.as_ref().map(|language| catalogue::read(language, Path::new(""))).transpose()?;
        Ok(Looks { theme, path, colour, numbers, count_by, language, digits })
    }

    pub fn print(&self) -> Print {
        let paper = self.paper.unwrap_or_else(local_paper);
        Print {
            large_print: false,
            square_mm: None,
            paper,
            orientation: self.orientation,
            poster: self.poster.unwrap_or(Poster::ONE_SHEET),
            margin: self.margin.unwrap_or_default(),
            blank: false,
            kit: self.kit,
            kit_each: self.kit_each,
            answers: self.answers,
        }
    }
}
