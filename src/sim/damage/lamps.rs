//! Shooting out lamps.

use glam::Vec3;

use crate::content::Name;
use crate::sim::{noise, puffs};
use crate::space::Bulb;
use crate::world::{ActorId, Event, World};

/// Louder than a pistol, so that those who hear go to the lamp.
const LOUDNESS: f32 = 10.0;
/// How far its last flash lights the walls.
const GLARE: f32 = 2.5;

/// Says whether there was a whole one there.
pub fn break_lamp(world: &mut World, bulb: Bulb, by: Option<ActorId>, events: &mut Vec<Event>) -> bool {
    if !world.has_whole_lamp(bulb) {
        return false;
    }
    let at = place_of(world, bulb);
    world.put_out(bulb);
    events.push(Event::LampBroken { cell: bulb.cell(), by });
    puffs::add(world, &Name::known("lamp"), at, GLARE, events);
    noise::racket(world, at.truncate(), LOUDNESS, by);
    true
}

pub fn place_of(world: &World, bulb: Bulb) -> Vec3 {
    let tile = &world.grid[bulb.cell()];
    let height = match bulb {
        Bulb::Ceiling(_) => tile.ceiling - 0.05,
        Bulb::Standing(_) => tile.floor + tile.prop.map_or(0.0, |prop| prop.height * 0.9),
    };
    world.grid.middle(bulb.cell()).extend(height)
}
