//! What a creature's thought asks of its body.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::ids::ActorId;

/// What a creature's body does until its next thought.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Intent {
    pub toward: Option<Vec2>,
    pub speed: f32,
    /// A place to face, if not the way that it is going.
    pub watch: Option<Vec2>,
    /// The height that a flier makes for.
    pub altitude: Option<f32>,
    pub hops: bool,
    pub action: Option<Action>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    Attack {
        index: usize,
        target: ActorId,
    },
    Call,
    /// Keep a report fresh. This takes no wind-up.
    Renew,
    Gesture(Cue),
    /// Leave the level with its loot.
    Escape,
}

/// A decision made visible and audible. Its name is that of its pose and its cry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[cfg_attr(test, derive(strum::EnumIter))]
pub enum Cue {
    Spot,
    /// The wind-up of a call.
    Inhale,
    Answer,
    Lurk,
    Wait,
    Rally,
    GiveUp,
    Fidget,
    Display,
}
