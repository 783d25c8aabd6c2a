//! JSON Schemas of the file formats, so that editors can complete and check them.

use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use schemars::{JsonSchema, Schema};
use serde_json::json;

use super::campaign::CampaignFile;
use super::files::FORMAT;
use super::level::LevelFile;
use super::rules::{Defaults, Difficulty, MissileKind, Species, Style, ThingKind, Weapon};

/// Each format's name and schema.
pub fn schemas() -> [(&'static str, Schema); 9] {
    [
        ("level", schema::<LevelFile>()),
        ("campaign", schema::<CampaignFile>()),
        ("game", schema::<Defaults>()),
        ("species", schema::<Species>()),
        ("difficulty", schema::<Difficulty>()),
        ("weapon", schema::<Weapon>()),
        ("missile", schema::<MissileKind>()),
        ("thing", schema::<ThingKind>()),
        ("style", schema::<Style>()),
    ]
}

fn schema<T: JsonSchema>() -> Schema {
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
