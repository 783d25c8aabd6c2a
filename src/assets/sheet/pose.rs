//! A pose: which frames of a sheet show it.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::content::measure;

/// A run of frames in reading order. Each moment has its directions together, the front first.
#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Pose {
    #[serde(deserialize_with = "measure::count")]
    pub(super) first: u32,
    #[serde(deserialize_with = "measure::few")]
    pub(super) frames: u32,
    #[serde(deserialize_with = "measure::few")]
    pub(super) directions: u32,
    #[serde(deserialize_with = "measure::seconds")]
    pub seconds: f32,
}

impl Default for Pose {
    fn default() -> Self {
        Self { first: 0, frames: 1, directions: 1, seconds: 1.0 }
    }
}

impl Pose {
    /// No pose can reach past this many.
    pub(super) const MOST_FRAMES: usize = 10_000 + 64 * 64;

    /// The frame after its last.
    pub(super) fn end(&self) -> u32 {
        self.first + self.frames * self.directions
    }

    pub(super) fn frame_index(self, progress: f32, turns: f32) -> usize {
        let moment = ((progress * self.frames as f32) as u32).min(self.frames - 1);
        let direction = (turns.rem_euclid(1.0) * self.directions as f32 + 0.5) as u32 % self.directions;
        (self.first + moment * self.directions + direction) as usize
    }
}
