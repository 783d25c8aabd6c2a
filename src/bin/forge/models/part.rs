//! A model's parts, and the lines of text that they are written as.

use anyhow::{Context, Result, bail, ensure};
use glam::Vec3;
use serde::Deserialize;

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
