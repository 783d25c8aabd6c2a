//! Keeping the world's record of calls and pack attacks.

use crate::content::Ticks;
use crate::world::{ActorId, PackBlow, PlayerId, RunUp, World};

const NOTES_EVERY: Ticks = Ticks::of(0.2);
/// Nearer than this, where it is says little of where it came from.
const STILL_COMING: f32 = 3.0;
/// A blow this soon after hiding is from ambush.
const AMBUSH_LASTS: Ticks = Ticks::of(15.0);

pub fn note_run_ups(world: &mut World) {
    if !world.now.0.is_multiple_of(NOTES_EVERY.0) {
        return;
    }
    world.record.run_ups.resize(world.actors.len(), RunUp::default());
    for id in world.ids() {
        let actor = &world[id];
        if !actor.is_alive() || actor.is_player() || !world.stage.resolved(actor.species).is_brood {
            continue;
        }
        let Some(player) = world.nearest_player(actor.spot()) else { return };
        let offset = actor.spot() - player.body.spot();
        let is_hiding = actor.mind.is_hiding();
        let run_up = &mut world.record.run_ups[id.index()];
        if offset.length() >= STILL_COMING || run_up.from.is_none() {
            run_up.from = Some(offset);
        }
        if is_hiding {
            run_up.lurked = Some(world.now);
        }
    }
}

pub fn note_blow(world: &mut World, victim: PlayerId, by: ActorId) {
    let when = world.now;
    let Some(&RunUp { from: Some(from), lurked }) = world.record.run_ups.get(by.index()) else { return };
    let is_from_hiding = lurked.is_some_and(|lurked| when - lurked <= AMBUSH_LASTS);
    world[victim].pack_attacks.add(PackBlow { when, by, from, is_from_hiding });
}
