//! JSON Schemas of the file formats, so that editors can complete and check them.

use std::collections::BTreeMap;

use schemars::generate::SchemaSettings;
use schemars::transform::{RecursiveTransform, Transform};
use schemars::{JsonSchema, Schema};
use serde_json::{Value, json};

use super::campaign::CampaignFile;
use super::files::{FORMAT, Kind, Pack, RuleKind};
use super::level::LevelFile;
use super::rules::{Defaults, Difficulty, GAME, MissileKind, Species, Style, ThingKind, Weapon};

/// Put on a field with `schemars(extend)`, it gives the [`Kind`] of the names in it, in the plural.
const NAMES: &str = "names";

/// Each format's name and schema. They offer the names that `pack` has.
pub fn schemas(pack: &Pack) -> Vec<(&'static str, Schema)> {
    let base = |kind: RuleKind| json!({ "type": "string", NAMES: Kind::from(kind).plural() });
    let schemas = [
        ("level", schema_of::<LevelFile>()),
        ("campaign", schema_of::<CampaignFile>()),
        ("game", extending(schema_of::<Defaults>(), json!({ "const": GAME }))),
        ("species", extending(schema_of::<Species>(), base(RuleKind::Species))),
        ("difficulty", extending(schema_of::<Difficulty>(), base(RuleKind::Difficulty))),
        ("weapon", extending(schema_of::<Weapon>(), base(RuleKind::Weapon))),
        ("missile", extending(schema_of::<MissileKind>(), base(RuleKind::Missile))),
        ("thing", extending(schema_of::<ThingKind>(), base(RuleKind::Thing))),
        ("style", extending(schema_of::<Style>(), base(RuleKind::Style))),
    ];
    schemas.into_iter().map(|(format, schema)| (format, with_names(schema, pack))).collect()
}

pub fn schema_of<T: JsonSchema>() -> Schema {
    // A default would be given in ticks, where files have seconds.
    let without_defaults = RecursiveTransform(|schema: &mut Schema| {
        schema.remove("default");
    });
    let generator = SchemaSettings::draft07().with_transform(without_defaults).into_generator();
    let mut schema = generator.into_root_schema_for::<T>();
    let root = schema.ensure_object();
    root["properties"]["format"] =
        json!({ "description": "The version of the file's format.", "const": FORMAT });
    if let Some(required) = root.entry("required").or_insert(json!([])).as_array_mut() {
        required.push("format".into());
    }
    schema
}

/// A file with `extends` may leave out any key, and change one table of a list.
fn extending(mut schema: Schema, mut base: Value) -> Schema {
    let required = schema.remove("required");
    let mut loosen = RecursiveTransform(|schema: &mut Schema| {
        schema.remove("required");
        if let Some(item) = schema.get("items").filter(|item| item.get("$ref").is_some()).cloned() {
            schema.insert("type".into(), json!(["array", "object"]));
            schema.insert("additionalProperties".into(), item);
        }
    });
    loosen.transform(&mut schema);
    base["description"] = "The rule that has every key which this file leaves out.".into();
    let root = schema.ensure_object();
    root["properties"]["extends"] = base;
    root["properties"]["without"] = json!({
        "description": "Keys of that rule which this one does not have, such as \"body.flies\".",
        "type": "array",
        "items": { "type": "string" },
    });
    root.insert("required".into(), json!(["format"]));
    root.insert("anyOf".into(), json!([{ "required": required }, { "required": ["extends"] }]));
    schema
}

/// Any other name is allowed too, since an author may add a file at any time.
fn with_names(mut schema: Schema, pack: &Pack) -> Schema {
    let mut lists: BTreeMap<&str, Value> = BTreeMap::new();
    let mut refer = RecursiveTransform(|schema: &mut Schema| {
        let plural = schema.remove(NAMES);
        let Some(kind) = Kind::all().find(|kind| plural.as_ref().is_some_and(|word| word == kind.plural()))
        else {
            return;
        };
        let names = || json!({ "anyOf": [{ "enum": pack.names(kind) }, { "type": "string" }] });
        lists.entry(kind.plural()).or_insert_with(names);
        let list = json!({ "$ref": format!("#/definitions/{}", kind.plural()) });
        if schema.get("items").is_some() {
            schema.insert("items".into(), list);
        } else if schema.get("additionalProperties").is_some() {
            schema.insert("propertyNames".into(), list);
        } else {
            schema.insert("allOf".into(), json!([list]));
        }
    });
    refer.transform(&mut schema);
    for (plural, names) in lists {
        schema.ensure_object().entry("definitions").or_insert(json!({}))[plural] = names;
    }
    schema
}
