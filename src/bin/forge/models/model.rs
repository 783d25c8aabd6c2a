//! A model file. Lengths are hundredths of a cell: x to the model's right, y ahead of it, z up.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use glam::Vec3;
use serde::Deserialize;
use toml::{Table, Value};

use super::material::Material;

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

#[derive(Deserialize)]
#[serde(try_from = "String")]
pub struct Parts(pub Vec<Part>);

/// `[one|other] [cut|paint|inlay] SHAPE MATERIAL PLACE SIZE [=TURN] [PLACE SIZE [=TURN]]...`
pub struct Part {
    /// A part that is off the middle is mirrored, unless it is `one`, on the right (1), or `other`, on the left (-1).
    pub only_side: Option<f32>,
    pub operation: Operation,
    pub shape: Shape,
    pub material: String,
    pub points: Vec<Point>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Operation {
    Add,
    Cut,
    Paint,
    /// Added after the cuts and the paint, as an eye is set in its socket.
    Inlay,
}

#[derive(Clone, Copy, PartialEq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Shape {
    /// A tapering run through its points, with round ends.
    Limb,
    /// The same with flat ends.
    Tube,
    /// A limb that bends smoothly through its points.
    Curve,
    /// A fan of triangles from its first point, as thick at each point as its size.
    Plate,
    Ball,
    Box,
}

/// `JOINT`, `JOINT+X,Y,Z` or `X,Y,Z`, and a radius or three.
pub struct Point {
    pub joint: String,
    pub offset: Vec3,
    pub size: Vec3,
    /// The pitch, roll and yaw of a ball or a box, in degrees.
    pub turn: Vec3,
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

impl TryFrom<String> for Parts {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let mut parts = Vec::new();
        for line in text.lines() {
            let line = line.split('#').next().unwrap_or_default().trim();
            if !line.is_empty() {
                parts.push(parse_part(line).map_err(|error| format!("`{line}`: {error}"))?);
            }
        }
        Ok(Self(parts))
    }
}

fn parse_part(line: &str) -> Result<Part> {
    let mut words = line.split_whitespace().peekable();
    let only_side = match words.next_if(|word| ["one", "other"].contains(word)) {
        Some("one") => Some(1.0),
        Some(_) => Some(-1.0),
        None => None,
    };
    let operation = match words.next_if(|word| ["cut", "paint", "inlay"].contains(word)) {
        Some("cut") => Operation::Cut,
        Some("paint") => Operation::Paint,
        Some(_) => Operation::Inlay,
        None => Operation::Add,
    };
    let shape = words.next().context("no shape")?.parse()?;
    let material = words.next().context("no material")?.to_owned();
    let mut points = Vec::new();
    while let Some(place) = words.next() {
        let (joint, offset) = match place.split_once('+') {
            Some((joint, offset)) => (joint, parse_vector(offset)?),
            None if place.contains(',') => ("root", parse_vector(place)?),
            None => (place, Vec3::ZERO),
        };
        let size = words.next().context("a place with no size")?;
        let size = match size.parse() {
            Ok(radius) => Vec3::splat(radius),
            Err(_) => parse_vector(size)?,
        };
        let turn = match words.next_if(|word| word.starts_with('=')) {
            Some(turn) => parse_vector(&turn[1..])?,
            None => Vec3::ZERO,
        };
        points.push(Point { joint: joint.to_owned(), offset, size, turn });
    }
    ensure!(shape != Shape::Plate || points.len() >= 3, "a plate needs three places or more");
    Ok(Part { only_side, operation, shape, material, points })
}

/// Up to three numbers with commas between. Those left out are 0.
pub fn parse_vector(text: &str) -> Result<Vec3> {
    let numbers: Vec<f32> = text.split(',').map(str::parse).collect::<Result<_, _>>()?;
    match numbers[..] {
        [x] => Ok(Vec3::X * x),
        [x, y] => Ok(Vec3::new(x, y, 0.0)),
        [x, y, z] => Ok(Vec3::new(x, y, z)),
        _ => bail!("`{text}` has more than three numbers"),
    }
}
