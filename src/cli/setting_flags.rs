//! A flag for each setting in a table. Its value is read just as a board file's is.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, ArgMatches, Args, Command, Error, FromArgMatches};

use crate::spec::ALIASES;
use crate::spec::settings::{Kind, Setting, Settings};

/// The flags that were given, with their values as they were typed.
pub struct SettingFlags<T: Settings>(Vec<(&'static Setting<T>, String)>);

impl<T: Settings> SettingFlags<T> {
    pub fn on(&self, mut settings: T) -> T {
        // A value that cannot be read has been refused already.
        self.0.iter().for_each(|(setting, typed)| drop(setting.set(&mut settings, typed)));
        settings
    }

    pub fn typed(&self, key: &str) -> Option<&str> {
        self.0.iter().find(|(setting, _)| setting.key == key).map(|(_, typed)| typed.as_str())
    }
}

/// Tells these flags from a command's own of the same name.
fn id<T: Settings>(setting: &Setting<T>) -> String {
    format!("setting {}", setting.key)
}

fn flag<T: Settings>(setting: &'static Setting<T>) -> Arg {
    // clap keeps its names for as long as the program runs.
    let lasting = |name: String| &*name.leak();
    let aliases = ALIASES.iter().filter(|(_, key)| *key == setting.key).map(|(alias, _)| *alias);
    let flag = Arg::new(lasting(id(setting))).long(lasting(setting.flag())).aliases(aliases);
    let flag = flag.value_parser(Parser(setting)).help(setting.help);
    match setting.kind {
        // Only what a file can switch on needs a way to be switched off.
        Kind::Switch if setting.format == 0 => {
            flag.num_args(0).action(clap::ArgAction::Set).default_missing_value("yes")
        }
        Kind::Switch => flag.value_name("no").num_args(0..=1).require_equals(true).default_missing_value("yes"),
        Kind::Choice(_) => flag.value_name("WHICH"),
        Kind::Number { .. } => flag.value_name("N"),
        Kind::Words(_) => flag.value_name("TEXT"),
        Kind::Other { shown_as, .. } => flag.value_name(shown_as),
    }
}

struct Parser<T: Settings>(&'static Setting<T>);

impl<T: Settings> Clone for Parser<T> {
    fn clone(&self) -> Self {
        Self(self.0)
    }
}

impl<T: Settings> TypedValueParser for Parser<T> {
    type Value = String;

    fn parse_ref(&self, command: &Command, flag: Option<&Arg>, typed: &OsStr) -> Result<String, Error> {
        let setting = self.0;
        let check = move |typed: &str| setting.set(&mut T::usual(), typed).map(|()| typed.to_owned());
        check.parse_ref(command, flag, typed)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let Kind::Choice(words) = &self.0.kind else { return None };
        Some(Box::new(words.iter().map(PossibleValue::new)))
    }
}

impl<T: Settings> Args for SettingFlags<T> {
    fn augment_args(command: Command) -> Command {
        let name = command.get_name().to_owned();
        let is_offered = |setting: &&Setting<T>| setting.commands.is_none_or(|only| only.contains(&name.as_str()));
        command.args(T::table().iter().filter(is_offered).map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<T: Settings> FromArgMatches for SettingFlags<T> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, Error> {
        let given = |setting| Some((setting, matches.try_get_one::<String>(&id(setting)).ok()??.clone()));
        Ok(Self(T::table().iter().filter_map(given).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}
