//! What lies in the way of a shot.

use glam::Vec3;

use crate::content::Cell;
use crate::space::{Bulb, Ray, RayHit, RayWalk};
use crate::world::{ActorId, World};

/// Shots count a body as this much wider than it is, to match the spread of its sprite.
pub const GRAZE: f32 = 0.05;

#[derive(Clone, Copy, PartialEq)]
pub enum Struck {
    Actor(ActorId),
    Prop(Cell),
    Glass { pane: Cell, normal: Vec3 },
    Surface { normal: Vec3 },
}

/// The first thing along `ray`, and how far along it is. Only bodies that `can_hit` stop it.
pub fn first_struck(world: &World, ray: Ray, can_hit: impl Fn(ActorId) -> bool) -> Option<(f32, Struck)> {
    let meets_prop = |cell: Cell| {
        let tile = &world.grid[cell];
        let prop = tile.prop?;
        let along = ray.meets_cylinder(cell.middle().extend(tile.floor), prop.radius, prop.height)?;
        Some((along, Struck::Prop(cell)))
    };
    let meets_body = |id: ActorId| {
        let body = &world[id];
        let along = ray.meets_cylinder(body.feet, body.radius + GRAZE, body.height)?;
        Some((along, Struck::Actor(id)))
    };
    let mut first = world.grid.trace(ray).map(|RayHit { along, normal, glass }| match glass {
        Some(pane) => (along, Struck::Glass { pane, normal }),
        None => (along, Struck::Surface { normal }),
    });
    let mut walk = RayWalk::new(&world.grid, ray.from.truncate(), (ray.to - ray.from).truncate());
    loop {
        let stretch = walk.advance();
        if stretch.enters > first.map_or(1.0, |(along, _)| along) {
            return first;
        }
        let nearby = world.crowd.around(stretch.cell.middle(), 1.0);
        let bodies = nearby.filter(|&id| world[id].is_alive() && can_hit(id)).filter_map(meets_body);
        let candidates = first.into_iter().chain(meets_prop(stretch.cell)).chain(bodies);
        first = candidates.min_by(|a, b| a.0.total_cmp(&b.0));
    }
}

/// The whole lamp that a shot which `struck` something at `at` has hit, if any.
pub fn lamp_struck(world: &World, at: Vec3, struck: Struck) -> Option<Bulb> {
    let cell = world.grid.cell_at(at.truncate());
    let bulb = match struck {
        Struck::Surface { normal } if normal.z < 0.0 && !world.grid[cell].sky => Bulb::Ceiling(cell),
        Struck::Prop(cell) => Bulb::Standing(cell),
        _ => return None,
    };
    world.has_whole_lamp(bulb).then_some(bulb)
}

/// Creatures shoot past their own faction, and players only past each other, unless there is friendly fire.
pub fn can_hit(world: &World, shooter: ActorId, other: ActorId) -> bool {
    if world[shooter].is_player() {
        !world[other].is_player() || (world.options.friendly_fire && other != shooter)
    } else {
        world.faction(other) != world.faction(shooter)
    }
}
