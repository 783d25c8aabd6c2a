//! What the floor does to a body that moves on it: water, ice and currents.

use glam::Vec2;

use crate::content::Cell;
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
        let under = world.cell_under(id);
        let pace = if world.grid.glance(under).is_water { WADING_SPEED } else { 1.0 };
        let Some(cell) = support(world, id, under).filter(|&cell| world.grid.glance(cell).is_unsteady) else {
            return Self { pace, grip: 1.0, drift: Vec2::ZERO };
        };
        let ground = &world.stage.level.terrain[cell];
        Self {
            pace,
            grip: if ground.is_slippery { GRIP_ON_ICE } else { 1.0 },
            drift: ground.current.map_or(Vec2::ZERO, |current| drift(current.ahead(), wish * pace)),
        }
    }
}

/// The cell that bears its weight. At the lip of a drop, that is not the one `under` its middle.
fn support(world: &World, id: ActorId, under: Cell) -> Option<Cell> {
    let body = &world[id];
    let bears_it = |cell: &Cell| (body.feet.z - world.grid.glance(*cell).floor).abs() <= TOUCHES_WITHIN;
    Some(under).filter(bears_it).or_else(|| Cell::around(body.spot(), body.radius).find(bears_it))
}

fn drift(downstream: Vec2, wish: Vec2) -> Vec2 {
    let opposition = (-wish.normalize_or_zero().dot(downstream)).max(0.0);
    let head_on = CURRENT.min(wish.length() * MOST_HELD_BACK);
    downstream * (CURRENT + (head_on - CURRENT) * opposition)
}
