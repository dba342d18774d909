//! The JSON Schema of a board file. `schema.json` has the parts that are not in the tables of settings.

use serde_json::{Value as Json, json};

use super::FORMAT;
use super::settings::{Kind, Setting, Settings};
use crate::model::{Group, Looks, Rules};

pub fn schema() -> Json {
    let mut schema: Json = serde_json::from_str(include_str!("schema.json")).unwrap_or_default();
    let top = &mut schema["properties"];
    top["format"]["enum"] = (1..=FORMAT).map(Json::from).chain([Json::Null]).collect();
    describe::<Looks>(top);
    // Any other words are the path of a folder.
    if let Some(theme) = top["theme"].as_object_mut() {
        let built_in = theme.shift_remove("enum");
        theme.insert("anyOf".into(), json!([{"enum": built_in}, {"type": "string"}]));
    }
    describe::<Group>(&mut top["group"]["properties"]);
    describe::<Rules>(&mut top["rules"]["properties"]);
    schema
}

fn describe<T: Settings>(properties: &mut Json) {
    T::table().iter().for_each(|setting| properties[setting.key] = property(setting));
}

fn property<T: Settings>(setting: &Setting<T>) -> Json {
    let mut property = match &setting.kind {
        Kind::Choice(words) => json!({"enum": words.iter().map(Some).chain([None]).collect::<Vec<_>>()}),
        Kind::Switch => json!({"type": ["boolean", "null"]}),
        &Kind::Number { least, most, is_whole: true } => {
            json!({"type": ["integer", "null"], "minimum": least as u64, "maximum": most as u64})
        }
        Kind::Number { least, most, .. } => json!({"type": ["number", "null"], "minimum": least, "maximum": most}),
        Kind::Words(most) => json!({"type": ["string", "number", "boolean", "null"], "maxLength": most}),
        Kind::Other { schema, .. } => schema.clone(),
    };
    property["description"] = format!("{}.", setting.help).into();
    if !setting.default().is_null() {
        property["default"] = setting.default();
    }
    property
}
