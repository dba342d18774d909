//! The tables of settings, as the page needs them to build its plain fields.

use serde::Serialize;
use serde_json::Value;

use crate::draw::Print;
use crate::model::{Group, Looks, Rules, keywords};
use crate::spec::settings::{Kind, Panel, Setting, Settings};

keywords! {
    /// Where a field's value is kept: at the top of the board, under one of its keys, or with the print settings.
    FieldSection { Top = "top", Rules = "rules", Group = "group", Print = "print" }
}
keywords! {
    FieldKind { Choice = "choice", Number = "number", Text = "text", Switch = "switch" }
}

/// Its name is the message `setting-KEY`, and its choices are `setting-KEY-choice`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Field {
    key: &'static str,
    section: FieldSection,
    panel: Panel,
    kind: FieldKind,
    choices: Vec<&'static str>,
    #[cfg_attr(test, ts(type = "string | number | boolean | null"))]
    default: Value,
    least: Option<f64>,
    /// For a person's own words, the most characters.
    most: Option<f64>,
}

pub fn all() -> Vec<Field> {
    let top = of::<Looks>(FieldSection::Top);
    let rest = of::<Group>(FieldSection::Group).chain(of::<Rules>(FieldSection::Rules));
    top.chain(rest).chain(of::<Print>(FieldSection::Print)).collect()
}

fn of<T: Settings>(section: FieldSection) -> impl Iterator<Item = Field> {
    T::table().iter().map(move |setting @ &Setting { key, panel, .. }| {
        let (kind, choices, least, most) = match &setting.kind {
            Kind::Choice(words) => (FieldKind::Choice, words.clone(), None, None),
            Kind::Switch => (FieldKind::Switch, Vec::new(), None, None),
            &Kind::Number { least, most, .. } => (FieldKind::Number, Vec::new(), Some(least), Some(most)),
            &Kind::Words(most) => (FieldKind::Text, Vec::new(), None, Some(most as f64)),
            Kind::Other { .. } => (FieldKind::Text, Vec::new(), None, None),
        };
        Field { key, section, panel, kind, choices, default: setting.default(), least, most }
    })
}
