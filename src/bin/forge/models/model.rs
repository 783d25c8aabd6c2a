//! A model file. Lengths are hundredths of a cell: x to the model's right, y ahead of it, z up.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use glam::Vec3;
use serde::Deserialize;
use toml::{Table, Value};

use super::material::Material;
use super::part::Parts;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Model {
    #[serde(default)]
    pub view: View,
    #[serde(default)]
    pub joints: BTreeMap<String, Joint>,
    #[serde(default)]
    pub materials: BTreeMap<String, Material>,
    /// Named groups of parts, one part a line. A model replaces a group of its base by naming it.
    pub parts: BTreeMap<String, Parts>,
    /// Lists of moves, which a frame can use by name.
    #[serde(default)]
    pub moves: BTreeMap<String, String>,
    pub poses: BTreeMap<String, Pose>,
    pub voice: Option<Voice>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct View {
    pub pixels_per_cell: Option<f32>,
    pub directions: Option<usize>,
    pub scale: Option<f32>,
    /// Degrees that it is turned from facing the viewer, and that the viewer looks down on it.
    pub turn: f32,
    pub tilt: f32,
    /// Seen in perspective from the origin, as a weapon in hand is.
    pub first_person: bool,
    /// Whether each frame is lowered until it touches the floor.
    pub grounded: bool,
    /// Whether its frames are trimmed and packed close, in place of a grid.
    pub packed: bool,
    /// The poses that are seen from behind at arm's length, if not all of them.
    sharp: Option<String>,
    /// Applied before every frame's own moves.
    pub stance: String,
    /// The poses that are drawn, if not all of them.
    poses: Option<String>,
}

impl View {
    /// Whether half the detail will do for a pose that is seen from `turns` round it.
    pub fn is_coarse(&self, pose: &str, turns: f32) -> bool {
        let faces_away = (0.2..0.8).contains(&turns);
        faces_away
            && self.sharp.as_ref().is_some_and(|sharp| !sharp.split_whitespace().any(|name| name == pose))
    }
}

/// A joint's parent and its place at rest. One that is off the middle has a twin on the left.
#[derive(Deserialize)]
pub struct Joint(pub String, pub Vec3);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pose {
    pub frames: Vec<String>,
    pub seconds: Option<f32>,
    pub directions: Option<usize>,
}

/// A throat, from which the forge makes every cry.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Voice {
    /// In hertz.
    pub pitch: f32,
    /// 1 is a person's. A larger one resonates lower.
    pub size: f32,
    pub rasp: f32,
    pub breath: f32,
    /// Flutters a second.
    pub trill: f32,
}

impl Model {
    pub fn load(folder: &Path, name: &str) -> Result<Self> {
        let mut model: Self = read_with_bases(folder, name)?.try_into()?;
        if let Some(wanted) = &model.view.poses {
            let missing = wanted.split_whitespace().find(|&pose| !model.poses.contains_key(pose));
            ensure!(missing.is_none(), "there is no pose {missing:?}");
            model.poses.retain(|name, _| wanted.split_whitespace().any(|pose| pose == name));
        }
        Ok(model)
    }
}

/// A file laid over the one that it names as its `base`, table by table.
fn read_with_bases(folder: &Path, name: &str) -> Result<Table> {
    let mut own: Table = fs::read_to_string(folder.join(format!("{name}.toml")))?.parse()?;
    let Some(Value::String(base)) = own.remove("base") else { return Ok(own) };
    let mut merged = read_with_bases(folder, &base)?;
    for (key, value) in own {
        match (merged.get_mut(&key), value) {
            (Some(Value::Table(under)), Value::Table(over)) => under.extend(over),
            (_, value) => {
                merged.insert(key, value);
            }
        }
    }
    Ok(merged)
}
