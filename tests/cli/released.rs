//! What scripts and authors' files may depend on. The lists in `tests/fixtures/released` only ever grow.

use std::collections::BTreeSet;
use std::path::Path;

use serde_json::Value;

use crate::Home;

#[track_caller]
fn assert_all_still_there(list: &str, now: &BTreeSet<String>) {
    let released = std::fs::read_to_string(format!("tests/fixtures/released/{list}.txt")).unwrap();
    let lost: Vec<&str> = released.lines().filter(|line| !now.contains(*line)).collect();
    assert!(released.lines().count() > 20 && lost.is_empty(), "{lost:#?}");
}

/// The command itself and each flag and subcommand that its help lists.
fn list_flags(home: &Home, command: &str, found: &mut BTreeSet<String>) {
    let help = home.run(&format!("{command} -h")).out;
    for section in help.split("\n\n") {
        for line in section.lines().skip(1) {
            let mut words = line.split([' ', ',']).filter(|word| !word.is_empty()).peekable();
            if section.starts_with("Commands:") && words.peek() != Some(&"help") {
                list_flags(home, &format!("{command} {}", words.next().unwrap()), found);
            } else if section.starts_with("Options:") {
                let flags = words.take_while(|word| word.starts_with('-'));
                let takes_a_value = if line.contains(" <") { " VALUE" } else { "" };
                found.extend(flags.map(|flag| format!("broodcall{command} {flag}{takes_a_value}")));
            }
        }
    }
}

#[test]
fn every_released_command_and_flag_is_still_there() {
    let mut found = BTreeSet::new();
    list_flags(&Home::new(), "", &mut found);
    assert_all_still_there("flags", &found);
}

/// Each field of `value` at any depth, with its type.
fn list_fields(path: &str, value: &Value, found: &mut BTreeSet<String>) {
    let kind = match value {
        Value::Object(fields) => {
            return fields
                .iter()
                .for_each(|(key, field)| list_fields(&format!("{path} {key}"), field, found));
        }
        Value::Array(items) => return items.iter().for_each(|item| list_fields(path, item, found)),
        Value::Number(number) if number.is_f64() => "number",
        Value::Number(_) => "integer",
        Value::String(_) => "text",
        Value::Bool(_) | Value::Null => return,
    };
    found.insert(format!("{path}: {kind}"));
}

#[test]
fn every_released_json_field_is_still_printed() {
    let home = Home::new();
    home.write("broken.toml", "format = 1");
    home.write("mark.script", "mark");
    let events = "REPO/tests/fixtures/released/events";
    let boss = "REPO/tests/fixtures/released/boss";
    let dark = "REPO/tests/fixtures/released/dark";
    let mut found = BTreeSet::new();
    for (label, command) in [
        (
            "sim",
            format!(
                "sim {events}.toml --player {events}.script --god --difficulty aggressive --seconds 100 --trace 999"
            ),
        ),
        ("sim", format!("sim {boss}.toml --player bot --god")),
        ("sim", format!("sim {dark}.toml --player {dark}.script --seconds 5 --trace 250")),
        ("sim", "sim night-shift --players 2 --player mark.script --player bot --seconds 20".to_owned()),
        ("sim", "sim --load REPO/tests/fixtures/format-7/saves/reviving.save --seconds 3".to_owned()),
        ("bench rollback", "bench rollback level.toml --seconds 1".to_owned()),
        ("bench traffic", "bench traffic level.toml --seconds 0.1".to_owned()),
        ("sim --runs", "sim level.toml --seconds 1 --runs 1".to_owned()),
        ("sim --campaign", "sim --campaign --seconds 1".to_owned()),
        ("check", "check broken.toml --json".to_owned()),
        ("bench render", "bench render level.toml --size 8x8".to_owned()),
        ("bench check", "bench check --aliens 1 --side 17".to_owned()),
        ("bench sim", "bench sim --aliens 1 --side 17 --seconds 1".to_owned()),
    ] {
        for line in home.run(&command).lines() {
            let event = line["event"].as_str().map_or(String::new(), |event| format!(" [{event}]"));
            list_fields(&format!("{label}{event}"), &line, &mut found);
        }
    }
    assert_all_still_there("json-fields", &found);
}

/// Each key that a file may have at any depth, and each word that a key may be set to.
fn list_keys(path: &str, schema: &Value, root: &Value, found: &mut BTreeSet<String>) {
    for (key, inner) in schema["properties"].as_object().into_iter().flatten() {
        found.insert(format!("{path} {key}"));
        list_keys(&format!("{path} {key}"), inner, root, found);
    }
    for word in schema["enum"].as_array().into_iter().flatten() {
        found.insert(format!("{path} = {word}"));
    }
    let definition = schema["$ref"].as_str().and_then(|pointer| root.pointer(&pointer[1..]));
    let choices = ["allOf", "anyOf"].into_iter().filter_map(|key| schema[key].as_array()).flatten();
    let contents = ["items", "additionalProperties"].into_iter().filter_map(|key| schema.get(key));
    for inner in choices.chain(contents).chain(definition) {
        list_keys(path, inner, root, found);
    }
}

#[test]
fn every_released_key_of_a_file_is_still_read() {
    let mut found = BTreeSet::new();
    for format in [
        "level",
        "campaign",
        "game",
        "species",
        "difficulty",
        "weapon",
        "missile",
        "thing",
        "style",
        "layout",
    ] {
        let schema = serde_json::from_str(&Home::new().run(&format!("schema {format}")).out).unwrap();
        list_keys(format, &schema, &schema, &mut found);
    }
    assert_all_still_there("file-keys", &found);
}

/// Each file without its extension. Further takes and frames, and the forge's models, have no name of their own.
fn list_names(prefix: &str, folder: &Path, found: &mut BTreeSet<String>) {
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let name = format!("{prefix}{}", path.file_stem().unwrap().display());
        if path.is_dir() && name != "sprites/models" {
            list_names(&format!("{name}/"), &path, found);
        } else if path.is_file() && !name.contains('.') {
            found.insert(name);
        }
    }
}

#[test]
fn every_released_built_in_name_is_still_there() {
    let home = Home::new();
    assert_eq!(home.run("export game").status, 0);
    let mut found = BTreeSet::new();
    list_names("", &home.path("game"), &mut found);
    let read = |file: &str| std::fs::read_to_string(home.path(file)).unwrap().parse::<toml::Table>().unwrap();
    let game = read("game/levels/rules/game.toml");
    for table in ["ammo", "legend"] {
        found.extend(game[table].as_table().unwrap().keys().map(|key| format!("{table} {key}")));
    }
    for species in home.path("game/levels/rules/species").read_dir().unwrap() {
        found.insert(format!("faction {}", read(species.unwrap().path().to_str().unwrap())["faction"]));
    }
    assert_all_still_there("names", &found);
}
