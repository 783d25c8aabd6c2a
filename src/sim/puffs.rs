//! Sparks, splashes and flashes, which only show.

use glam::Vec3;

use crate::content::Name;
use crate::world::{Event, Puff, World};

/// `glare` is how far its flash lights the walls, in cells.
pub fn add(world: &mut World, effect: &Name, at: Vec3, glare: f32, events: &mut Vec<Event>) {
    world.puffs.push(Puff { effect: effect.clone(), at, when: world.now, glare });
    events.push(Event::Impact { at, effect: effect.clone(), heading: None });
}

/// Where something that was going along `heading` struck.
pub fn add_for_a_shot(world: &mut World, effect: &Name, at: Vec3, heading: Vec3, events: &mut Vec<Event>) {
    world.puffs.push(Puff { effect: effect.clone(), at, when: world.now, glare: 0.0 });
    events.push(Event::Impact { at, effect: effect.clone(), heading: Some(heading) });
}

/// The flash of a body that comes or goes by teleport.
pub fn teleport(world: &mut World, feet: Vec3, events: &mut Vec<Event>) {
    add(world, &Name::known("teleport"), feet + Vec3::Z * 0.45, 3.0, events);
}

pub fn fade(world: &mut World) {
    world.puffs.retain(|puff| world.now - puff.when < Puff::LASTS);
}
