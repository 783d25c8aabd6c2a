//! What a task comes to for one thought.

use glam::Vec2;

use crate::ai::subject::Subject;
use crate::world::Cue;

const LOOKS_ROUND_AT: f32 = 150_f32.to_radians();

/// The next point on its way, and where it looks meanwhile.
#[derive(Default)]
pub struct Course {
    pub toward: Option<Vec2>,
    pub watch: Option<Vec2>,
    pub cue: Option<Cue>,
    /// Whether it has reached a way out of the level.
    pub escapes: bool,
    /// Whether it is going straight at its target.
    pub is_direct: bool,
}

impl Course {
    pub fn toward(point: Vec2) -> Self {
        Self { toward: Some(point), ..Self::default() }
    }

    pub fn watching(spot: Vec2) -> Self {
        Self { watch: Some(spot), ..Self::default() }
    }

    /// Turning on the spot.
    pub fn looking_round(me: &Subject) -> Self {
        let turned = me.body.facing.turned(LOOKS_ROUND_AT * (me.now - me.before.thought).seconds());
        Self::watching(me.body.spot() + turned.ahead() * 8.0)
    }
}
