//! The flags that several commands share. Most come from the tables of settings.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::catalogue;
use super::failure::Failure;
use super::region::local_paper;
use super::setting_flags::SettingFlags;
use super::world;
use crate::draw::Print;
use crate::model::ChosenWorld;
use crate::model::{Code, Diagnostic, Group, Keyword, Looks, Rule, Rules, Seat, Square, message};
use crate::spec::values;
use crate::words::Speaker;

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
    #[command(flatten)]
    settings: SettingFlags<Group>,
    #[command(flatten)]
    seats: SeatFlags,
}

#[derive(Args)]
#[command(next_help_heading = "Who plays")]
pub struct SeatFlags {
    /// A player, in order of play; give it once for each
    #[arg(long, value_name = "NAME[:AGE]", value_parser = values::seat)]
    player: Vec<Seat>,
    /// The square on which the first player begins
    #[arg(long, value_name = "N", value_parser = values::head_start)]
    head_start: Option<Square>,
}

impl SeatFlags {
    pub fn group(&self) -> Group {
        Group { seats: self.player.clone(), head_start: self.head_start, ..Group::default() }
    }

    pub fn too_many(&self) -> Option<Diagnostic> {
        let refusal = values::players(&self.player.len().max(1).to_string()).err()?;
        Some(refusal.about("The number of players"))
    }
}

impl GroupFlags {
    pub fn group(&self) -> Group {
        self.settings.on(self.seats.group())
    }

    /// What is wrong or doubtful in these flags taken together.
    pub fn diagnostics(&self) -> impl Iterator<Item = Diagnostic> {
        let two_ages = self.settings.typed("age").and_then(|typed| {
            let (age, other) = typed.split_once(',')?;
            let (age, other) = (values::age(age).ok()?, values::age(other).ok()?);
            Some(Diagnostic::new(Code::TwoReadings, message!("fault-age-comma", typed, age, other)))
        });
        [self.seats.too_many(), self.group().miscounted(), two_ages].into_iter().flatten()
    }
}

#[derive(Args)]
#[command(next_help_heading = "House rules")]
pub struct RuleFlags {
    #[command(flatten)]
    settings: SettingFlags<Rules>,
}

impl RuleFlags {
    pub fn changes(&self) -> Vec<Rule> {
        let rules = self.settings.on(Rules::default()).each().into_iter();
        rules.filter(|rule| self.settings.typed(rule.key()).is_some()).collect()
    }
}

#[derive(Args)]
#[command(next_help_heading = "Printing")]
pub struct PrintFlags {
    #[command(flatten)]
    looks: SettingFlags<Looks>,
    #[command(flatten)]
    print: SettingFlags<Print>,
    /// A font for the title, labels and instructions; it may be given more than once
    #[arg(long, value_name = "FILE")]
    pub font: Vec<PathBuf>,
}

impl PrintFlags {
    pub fn looks(&self) -> Result<Looks, Failure> {
        let looks = self.looks.on(Looks::default());
        let language = looks.language.as_ref().map(|language| catalogue::read(language, Path::new(""))).transpose()?;
        let theme = looks.theme.as_ref().map(|theme| world::read(theme, Path::new(""))).transpose()?;
        if let Some(fault) = theme.as_ref().and_then(ChosenWorld::fault) {
            return Err(Failure::usage(
                fault.message.to_string(),
                Speaker::english().help(&fault.message).unwrap_or_default(),
            ));
        }
        Ok(Looks { language, theme, ..looks })
    }

    pub fn print(&self) -> Print {
        self.print.on(Print::on(local_paper()))
    }
}
