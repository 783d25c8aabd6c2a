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
    /// Call on being hit. This takes no wind-up, and carries half as far.
    Yelp,
    Gesture(Cue),
    /// Leave the level with its loot.
    Escape,
}

/// A decision made visible and audible. Its name is that of its pose and its cry.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr, strum::EnumIter,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Cue {
    Spot,
    /// The wind-up of a call.
    Inhale,
    Answer,
    Lurk,
    /// Peeling off to take another way in.
    Flank,
    /// Placed, and waiting for the war cry.
    Hold,
    /// Leaving its cover to keep up with a target.
    Shadow,
    /// The last of a pack, turning to run.
    Rout,
    /// Finding no way to its target.
    Thwarted,
    /// Coming on a dead ally.
    Mourn,
    Wait,
    Rally,
    GiveUp,
    Fidget,
    Display,
}

impl Cue {
    /// Whether it keeps the creature neither from running nor from striking.
    pub fn is_made_in_passing(self) -> bool {
        matches!(
            self,
            Self::Rally | Self::Flank | Self::Shadow | Self::Rout | Self::Thwarted | Self::Lurk | Self::Hold
        )
    }
}
