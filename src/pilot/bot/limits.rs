//! What keeps the bot fair. Balance is measured by it, so these must not change.

use crate::content::Ticks;

pub const REACTION: Ticks = Ticks::of(0.25);
/// The most that its aim is out by, to either side.
pub const AIM_ERROR: f32 = 3_f32.to_radians();
const TURN_PER_TICK: f32 = 300_f32.to_radians() * Ticks::DT;

/// As much of a turn as it can make in one tick.
pub fn limited(turn: f32) -> f32 {
    turn.clamp(-TURN_PER_TICK, TURN_PER_TICK)
}
