use super::*;

#[test]
fn the_schema_has_the_keys_that_the_reader_has() {
    let schema = crate::spec::schema();
    let (top, rules) = (&schema["properties"], &schema["properties"]["rules"]["properties"]);
    for (section, properties) in
        [(Section::Top, top), (Section::Rules, rules), (Section::Group, &top["group"]["properties"])]
    {
        let others = ALIASES.iter().map(|(alias, _)| *alias).chain(["$schema"]).filter(|_| section == Section::Top);
        let read: std::collections::BTreeSet<&str> = section.keys().into_iter().chain(others).collect();
        assert_eq!(read, properties.as_object().unwrap().keys().map(String::as_str).collect());
    }
    assert_eq!(rules["finish"]["enum"], json!(["exact", "bounce", "any", null]));
}

#[test]
fn the_schema_and_the_reader_agree_on_what_is_valid() {
    let (mut schemas, mut compiler) = (boon::Schemas::new(), boon::Compiler::new());
    compiler.add_resource("urn:board", crate::spec::schema()).unwrap();
    let schema = compiler.compile("urn:board", &mut schemas).unwrap();
    let mut files: Vec<Value> = BOARDS
        .iter()
        .chain(TEMPLATES)
        .flat_map(|item| {
            [
                serde_yaml::from_str::<serde_yaml::Value>(item.text).map(|yaml| json!(yaml)).unwrap(),
                to_json(&board(item.text)),
            ]
        })
        .collect();
    for number in [0, 1, 2, 3, 4, 5, 40, 41, 100, 101, 120, 121, 1000, 1001, 10_000, 10_001] {
        files.extend([
            json!({"squares": number}),
            json!({"squares": 9, "columns": number}),
            json!({"squares": 9, "format": number}),
        ]);
        files.extend(
            ["die", "dice_count", "start", "rival_steps", "rival_faces"]
                .map(|key| json!({"squares": 9, "rules": {key: number}})),
        );
        files.extend(
            ["age", "players", "minutes", "seconds_per_roll", "repeats"]
                .map(|key| json!({"squares": 9, "group": {key: number}})),
        );
    }
    for section in Section::ALL {
        files.extend(section.keys().into_iter().map(|key| match section {
            Section::Top if key == "squares" => json!({key: null}),
            Section::Top => json!({"squares": 9, key: null}),
            Section::Rules => json!({"squares": 9, "rules": {key: null}}),
            Section::Group => json!({"squares": 9, "group": {key: null}}),
        }));
    }
    for file in [
        json!({"squares": 9, "name": 2024, "labels": {"2": null, "3": true}, "rules": {"enter_on": "any", "die": "d4"}}),
        json!({"squares": 9, "<<": {"name": "a"}, "ladders": {"<<": {"2": 5}}, "rules": {"<<": {"die": 3}}}),
    ] {
        assert!(codes(file.to_string()).is_empty(), "{file}");
        files.push(file);
    }
    files.push(json!({"squares": 9, "rules": {"enter_on": "some"}}));
    for file in files {
        assert_eq!(schemas.validate(&file, schema).is_ok(), codes(file.to_string()).is_empty(), "{file}");
    }
}
