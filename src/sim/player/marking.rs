//! Marking a spot for the rest of the party. Creatures neither see nor hear it.

use crate::content::Ticks;
use crate::sim::weapons;
use crate::world::{Event, Marker, PlayerId, World};

const REACH: f32 = 40.0;
/// So that nobody can fill the others' ears with it.
const AGAIN_AFTER: Ticks = Ticks::of(0.5);

pub fn mark(world: &mut World, id: PlayerId, events: &mut Vec<Event>) {
    let when = world.now;
    if world[id].marker.is_some_and(|last| when - last.when < AGAIN_AFTER) {
        return;
    }
    let at = weapons::spot_in_the_sights(world.viewer(id), REACH);
    world[id].marker = Some(Marker { at, when });
    events.push(Event::Marked { actor: world[id].actor });
}

pub fn fade_markers(world: &mut World) {
    for player in &mut world.players {
        player.marker = player.marker.filter(|mark| world.now - mark.when < Marker::LASTS);
    }
}
