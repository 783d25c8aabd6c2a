//! Easing teammates to where they turn out to be, when their commands were guessed wrongly.

use glam::Vec3;

use crate::world::{PlayerId, World};

/// The share of the error that is left after each tick.
const ERROR_LEFT: f32 = 0.7;
/// Any more is a teleport, and is shown as one.
const GREATEST_ERROR: f32 = 0.8;

/// `world` is a copy that is only drawn and heard, and `shown` is the last such.
pub fn ease_teammates(world: &mut World, shown: &World, me: PlayerId) {
    for id in world.player_ids().filter(|&id| id != me) {
        let actor = world[id].actor;
        let was = shown[actor].feet;
        let body = &world[actor];
        let should_have_been = if world.now == shown.now { body.feet } else { body.previous };
        let error = (was - should_have_been).with_z(0.0);
        let eased = body.feet + error * ERROR_LEFT;
        let up = Vec3::Z * body.height / 2.0;
        if error.length() <= GREATEST_ERROR && world.grid.is_clear(body.feet + up, eased + up) {
            world[actor].previous += error;
            world[actor].feet = eased;
        }
    }
}
