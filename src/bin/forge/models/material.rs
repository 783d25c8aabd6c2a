//! What a part is made of.

use serde::Deserialize;

use crate::ramp::Ramp;

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Material {
    pub ramp: Ramp,
    pub tone: f32,
    #[serde(default)]
    pub shine: f32,
    /// How far its parts melt into each other.
    #[serde(default)]
    pub soft: f32,
    #[serde(default)]
    pub grain: f32,
    /// The spacing of ridges along each part.
    pub ribs: Option<f32>,
    /// How stained and scuffed it is.
    #[serde(default = "usual_dirt")]
    pub dirt: f32,
    /// How lumpy it is, which breaks up its glints.
    #[serde(default)]
    pub bumps: f32,
    /// How much of it glistens, in pale glints that are not of its own colour.
    #[serde(default)]
    pub wet: f32,
    /// How far its `ribs` are carved into a limb, and not only drawn on it.
    #[serde(default)]
    pub relief: f32,
    /// The width of the domed scales that it is cracked into.
    pub scales: Option<f32>,
    /// Blotches of about this `size`.
    pub mottle: Option<Tint>,
    /// Wandering lines, about this `size` apart.
    pub veins: Option<Tint>,
    /// The colour of points and rims: wherever its radius is less than this `size`.
    pub edge: Option<Tint>,
    /// How far its glow colours what is near.
    #[serde(default)]
    pub spill: f32,
    /// How much of its edges has worn to bare metal.
    #[serde(default)]
    pub worn: f32,
    /// How bright a streak of light runs along it.
    #[serde(default)]
    pub polish: f32,
    /// Above 0 it is smoke, or flame if it glows, and hides this share of what is behind it.
    #[serde(default)]
    pub haze: f32,
}

/// A second colour.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tint {
    pub ramp: Ramp,
    pub tone: f32,
    pub size: f32,
    /// Roughly how much of the surface a mottle or veins take.
    #[serde(default = "usual_cover")]
    pub cover: f32,
}

fn usual_cover() -> f32 {
    0.3
}

fn usual_dirt() -> f32 {
    0.4
}
