//! One language's messages: a Fluent file, built in or a user's own.

use std::sync::{Arc, LazyLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Pattern;

use crate::model::{Language, english};

/// English is first.
const SOURCES: &[&str] = include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

static BUILT_IN: LazyLock<Vec<Catalogue>> = LazyLock::new(|| SOURCES.iter().map(|text| Catalogue::new(text)).collect());

#[derive(Clone)]
pub struct Catalogue(Arc<Parsed>);

struct Parsed {
    resource: Arc<FluentResource>,
    bundle: FluentBundle<Arc<FluentResource>>,
    code: String,
}

impl Catalogue {
    pub fn built_in() -> &'static [Self] {
        &BUILT_IN
    }

    pub fn english() -> &'static Self {
        &BUILT_IN[0]
    }

    /// The built-in catalogue for a code or a locale, such as `pt` or `pt_BR.UTF-8`, or for a language's name.
    pub fn find(typed: &str) -> Option<&'static Self> {
        let typed = typed.trim().to_lowercase();
        let code = typed.split(['-', '_', '.', '@']).next().unwrap_or_default();
        let is_named = |catalogue: &Self| {
            ["language-name", "language-name.english"]
                .iter()
                .any(|id| catalogue.fact(id).is_some_and(|name| name.to_lowercase() == typed))
        };
        BUILT_IN.iter().find(|catalogue| catalogue.code() == code || is_named(catalogue))
    }

    /// English, for a locale that has no catalogue.
    pub fn in_locale(locale: &str) -> &'static Self {
        Self::find(locale).unwrap_or(Self::english())
    }

    /// English, for a catalogue that is unread or unsound. `super::faults` says so.
    pub fn of(language: &Language) -> Self {
        match language {
            Language::BuiltIn(code) => Self::in_locale(code).clone(),
            _ => match language.own_text() {
                Some(text) if super::own::syntax(text).is_ok() => Self::new(text),
                _ => Self::english().clone(),
            },
        }
    }

    pub(super) fn new(text: &str) -> Self {
        let unread = Self::unread(text);
        let code = unread.fact("language-code").unwrap_or_else(|| "en".into());
        let has_decimal_comma = unread.fact("language-decimal-mark").is_some_and(|mark| mark == ",");
        Self::in_language(unread.0.resource.clone(), &code, has_decimal_comma)
    }

    /// Parsed, but with no message formatted yet: not even the one that names its language.
    pub(super) fn unread(text: &str) -> Self {
        let resource = FluentResource::try_new(text.into()).unwrap_or_else(|(most_of_it, _)| most_of_it);
        Self::in_language(Arc::new(resource), "en", false)
    }

    fn in_language(resource: Arc<FluentResource>, code: &str, has_decimal_comma: bool) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![code.parse().unwrap_or_default()]);
        // Isolation is for names in another script. Our values are numbers and the catalogue's own words.
        bundle.set_use_isolating(false);
        bundle.add_function("NUMBER", move |given, _| written(given.first(), has_decimal_comma)).ok();
        bundle.add_resource_overriding(resource.clone());
        Self(Arc::new(Parsed { resource, bundle, code: code.into() }))
    }

    /// A built-in catalogue, as a board names it.
    pub fn language(&'static self) -> Language {
        if self.code() == "en" { Language::English } else { Language::BuiltIn(self.code()) }
    }

    pub fn code(&self) -> &str {
        &self.0.code
    }

    /// In the language itself.
    #[cfg(feature = "studio")]
    pub fn name(&self) -> String {
        self.fact("language-name").unwrap_or_else(|| self.code().into())
    }

    pub fn is_right_to_left(&self) -> bool {
        self.fact("language-direction").is_some_and(|direction| direction.eq_ignore_ascii_case("rtl"))
    }

    /// Whether it has numerals other than 0 to 9.
    #[cfg(feature = "studio")]
    pub fn has_native_digits(&self) -> bool {
        self.fact("language-digits").is_some_and(|digits| !digits.is_ascii())
    }

    /// Its text, without the messages of the studio's page.
    #[cfg(feature = "cli")]
    pub fn printed_source(&self) -> &str {
        self.source().split("\n## The studio").next().unwrap_or_default()
    }

    #[cfg(feature = "studio")]
    pub fn source(&self) -> &str {
        self.0.resource.source()
    }

    pub(super) fn resource(&self) -> &FluentResource {
        &self.0.resource
    }

    /// A message that takes no values.
    pub(super) fn fact(&self, id: &str) -> Option<String> {
        self.format(id, &FluentArgs::new())
    }

    pub fn has(&self, id: &str) -> bool {
        self.pattern(id).is_some()
    }

    /// An id may be `name.attribute`.
    fn pattern(&self, id: &str) -> Option<&Pattern<&str>> {
        match id.split_once('.') {
            Some((name, attribute)) => Some(self.0.bundle.get_message(name)?.get_attribute(attribute)?.value()),
            None => self.0.bundle.get_message(id)?.value(),
        }
    }

    /// `None` if it lacks the message, or the message needs something that is not there.
    pub(super) fn format(&self, id: &str, values: &FluentArgs) -> Option<String> {
        let pattern = self.pattern(id)?;
        let mut errors = Vec::new();
        let text = self.0.bundle.format_pattern(pattern, Some(values), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }
}

/// "12,345.5", or "12 345,5".
fn written<'a>(value: Option<&FluentValue<'a>>, has_decimal_comma: bool) -> FluentValue<'a> {
    let Some(FluentValue::Number(number)) = value else { return value.cloned().unwrap_or(FluentValue::Error) };
    let digits = number.as_string();
    let (whole, decimals) = digits.split_at(digits.find('.').unwrap_or(digits.len()));
    let text = whole.parse().map_or(whole.into(), english::thousands) + decimals;
    if has_decimal_comma { text.replace(',', "\u{202f}").replace('.', ",") } else { text }.into()
}
