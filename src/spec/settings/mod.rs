//! Every setting is declared once, in a table. The reader, the writer, the flags, the schema and the studio's plain
//! fields all come from there.

mod kinds;
mod tables;

use serde_json::{Map, Value as Json};

use super::values::Refusal;
use crate::model::{Diagnostic, Faults, Place, Value};
pub use kinds::{Kind, Reading};

/// A struct whose fields are settings.
pub trait Settings: Sized + 'static {
    fn table() -> &'static [Setting<Self>];

    /// What holds where nothing is said.
    fn usual() -> Self;

    fn find(key: &str) -> Option<&'static Setting<Self>> {
        Self::table().iter().find(|setting| setting.key == key)
    }

    /// The settings that are not as usual, with their values.
    fn unusual(&self) -> impl Iterator<Item = (&'static Setting<Self>, Json)> {
        let usual = Self::usual();
        let values = Self::table().iter().map(|setting| (setting, setting.get(self)));
        values.filter(move |(setting, value)| *value != setting.get(&usual))
    }

    /// Takes the values that a form sent. One that is empty or unknown changes nothing.
    fn filled_from(mut self, form: &Map<String, Json>) -> Result<Self, Diagnostic> {
        for setting in Self::table() {
            if let Some(typed) = form.get(setting.key).map(as_typed).filter(|typed| !typed.trim().is_empty()) {
                setting.set(&mut self, &typed).map_err(|refusal| setting.fault(refusal))?;
            }
        }
        Ok(self)
    }

    /// Holds values that a program has set to the same limits as a file's.
    fn faults(&self) -> Faults {
        let refused = |setting: &Setting<Self>| {
            let typed = (setting.typed)(self)?;
            setting.set(&mut Self::usual(), &typed).err().map(|refusal| setting.fault(refusal))
        };
        Self::table().iter().filter_map(refused).collect()
    }
}

/// A value as a person would type it.
pub fn as_typed(value: &Json) -> String {
    match value {
        Json::Null => String::new(),
        Json::String(text) => text.clone(),
        // 10.0 minutes are written as 10.
        Json::Number(number) if number.is_f64() => number.as_f64().unwrap_or_default().to_string(),
        other => other.to_string(),
    }
}

/// The part of the studio's page that shows a setting.
#[derive(Debug, Clone, Copy, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Panel {
    Who,
    Look,
    Class,
    Rules,
    Printing,
    Time,
}

type Get<T, V> = Box<dyn Fn(&T) -> V + Send + Sync>;
type Set<T> = Box<dyn Fn(&mut T, &str) -> Result<(), Refusal> + Send + Sync>;

pub struct Setting<T> {
    /// As in a board file. With dashes, it is also the flag, and `setting-KEY` is its name in the catalogues.
    pub key: &'static str,
    pub kind: Kind,
    #[cfg_attr(not(feature = "studio"), expect(dead_code))]
    pub panel: Panel,
    /// For `--help` and the schema.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub help: &'static str,
    /// The format of board file that introduced it. 0 if no file holds it.
    pub format: usize,
    /// Values that an earlier format could hold.
    earlier: &'static [(&'static str, usize)],
    /// The commands that have its flag, where those are not all that have its neighbours'.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub commands: Option<&'static [&'static str]>,
    /// What takes effect when it is not set, where the field itself is then empty.
    #[cfg_attr(not(feature = "studio"), expect(dead_code))]
    unset: Json,
    get: Get<T, Json>,
    typed: Get<T, Option<String>>,
    set: Set<T>,
}

/// Declares a field of a struct as a setting: `setting!(age, Who, Reading::whole(2..=120), "Its help")`.
macro_rules! setting {
    ($field:ident as $key:expr, $panel:ident, $reading:expr, $help:expr) => {
        $crate::spec::settings::Setting::new(
            ($key, $crate::spec::settings::Panel::$panel, $help),
            $reading,
            |settings: &Self| &settings.$field,
            |settings: &mut Self| &mut settings.$field,
        )
    };
    ($field:ident, $($rest:tt)+) => { $crate::spec::settings::setting!($field as stringify!($field), $($rest)+) };
}
pub(crate) use setting;

impl<T: Settings> Setting<T> {
    pub fn new<V: 'static>(
        (key, panel, help): (&'static str, Panel, &'static str),
        Reading { kind, read, write }: Reading<V>,
        field: fn(&T) -> &V,
        field_to_set: fn(&mut T) -> &mut V,
    ) -> Self {
        let also_write = write.clone();
        Self {
            key,
            kind,
            panel,
            help,
            format: 0,
            earlier: &[],
            commands: None,
            unset: Json::Null,
            get: Box::new(move |settings| write(field(settings)).unwrap_or_default()),
            // JSON has no word for a number that is not finite.
            typed: Box::new(move |settings| {
                also_write(field(settings)).map(|value| if value.is_null() { "NaN".into() } else { as_typed(&value) })
            }),
            set: Box::new(move |settings, typed| read(typed).map(|value| *field_to_set(settings) = value)),
        }
    }

    pub fn since(self, format: usize) -> Self {
        Self { format, ..self }
    }

    pub fn but_earlier(self, earlier: &'static [(&'static str, usize)]) -> Self {
        Self { earlier, ..self }
    }

    pub fn only_on(self, commands: &'static [&'static str]) -> Self {
        Self { commands: Some(commands), ..self }
    }

    pub fn if_unset(self, value: impl Into<Json>) -> Self {
        Self { unset: value.into(), ..self }
    }

    /// Its value as a board file has it. Null if it has none.
    pub fn get(&self, settings: &T) -> Json {
        (self.get)(settings)
    }

    pub fn set(&self, settings: &mut T, typed: &str) -> Result<(), Refusal> {
        (self.set)(settings, typed)
    }

    #[cfg(feature = "studio")]
    pub fn default(&self) -> Json {
        Some(self.get(&T::usual())).filter(|value| !value.is_null()).unwrap_or_else(|| self.unset.clone())
    }

    #[cfg(feature = "cli")]
    pub fn flag(&self) -> String {
        self.key.replace('_', "-")
    }

    /// The earliest format that can hold this value.
    pub fn format_of(&self, value: &Json) -> usize {
        self.earlier.iter().find(|(word, _)| value == word).map_or(self.format, |&(_, format)| format)
    }

    pub fn fault(&self, refusal: Refusal) -> Diagnostic {
        refusal.about(Value::Key(self.key)).at(Place::Key(self.key))
    }
}
