//! What the floor does to a body that moves on it: water, ice and currents.

use glam::Vec2;

use crate::space::WADING_SPEED;
use crate::world::{ActorId, World};

/// The share of its grip that a body keeps on a slippery floor.
const GRIP_ON_ICE: f32 = 0.2;
/// In cells a second. The built-in textures flow at this speed.
const CURRENT: f32 = 1.8;
/// A current takes no more than this share of the speed of one who goes against it, so it never bars a way.
const MOST_HELD_BACK: f32 = 0.5;
/// Feet this near the floor are on it.
const TOUCHES_WITHIN: f32 = 0.05;

pub struct Underfoot {
    /// The share of its speed that the body can make.
    pub pace: f32,
    /// The share of its grip that it has.
    pub grip: f32,
    /// The velocity at which it is carried.
    pub drift: Vec2,
}

impl Underfoot {
    /// `wish` is the velocity that it would have on dry floor.
    pub fn of(world: &World, id: ActorId, wish: Vec2) -> Self {
        let cell = world.cell_under(id);
        let tile = &world.grid[cell];
        let pace = if tile.is_water { WADING_SPEED } else { 1.0 };
        if !tile.is_unsteady || world[id].feet.z > tile.floor + TOUCHES_WITHIN {
            return Self { pace, grip: 1.0, drift: Vec2::ZERO };
        }
        let ground = &world.stage.level.terrain[cell];
        Self {
            pace,
            grip: if ground.is_slippery { GRIP_ON_ICE } else { 1.0 },
            drift: ground.current.map_or(Vec2::ZERO, |current| drift(current.ahead(), wish * pace)),
        }
    }
}

fn drift(downstream: Vec2, wish: Vec2) -> Vec2 {
    let opposition = (-wish.normalize_or_zero().dot(downstream)).max(0.0);
    let head_on = CURRENT.min(wish.length() * MOST_HELD_BACK);
    downstream * (CURRENT + (head_on - CURRENT) * opposition)
}
