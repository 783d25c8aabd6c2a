//! Keeping a party together. A level is made for one, so a door that it closes behind one player would shut out the rest.

use super::puffs;
use crate::content::Ticks;
use crate::space::TileKind;
use crate::world::{Event, Instigator, Phase, PlayerId, Viewer, World};

/// What closes any later than this after a player's signal is a race, which each must run.
const FOLLOWS_FROM_A_SIGNAL_WITHIN: Ticks = Ticks::of(5.0);

/// Does `deed`, and notes the player if that sends a signal.
pub fn on_behalf_of(world: &mut World, player: PlayerId, deed: impl FnOnce(&mut World)) {
    let sent_before = world.plot.sent.len();
    deed(world);
    if world.plot.sent.len() == sent_before {
        return;
    }
    // A straggler's signal must not have everyone brought to the wrong side of a door that is still closing.
    let is_waiting = world.plot.instigator.is_some_and(|last| last.awaits_the_rest);
    if !is_waiting {
        world.plot.instigator = Some(Instigator { player, when: world.now, awaits_the_rest: false });
    }
}

pub fn note_a_closing(world: &mut World) {
    if let Some(instigator) = &mut world.plot.instigator
        && world.now - instigator.when <= FOLLOWS_FROM_A_SIGNAL_WITHIN
    {
        instigator.awaits_the_rest = true;
    }
}

/// Once the doors are shut, it brings in whoever has no way left to the instigator.
pub fn gather(world: &mut World, events: &mut Vec<Event>) {
    let Some(instigator) = world.plot.instigator.filter(|instigator| instigator.awaits_the_rest) else {
        return;
    };
    if is_a_sealed_door_still_open(world) {
        return;
    }
    world.plot.instigator = Some(Instigator { awaits_the_rest: false, ..instigator });
    let leader = world.viewer(instigator.player);
    let to = leader.actor;
    let shut_out: Vec<PlayerId> =
        leader.teammates().filter(|&other| !can_get_to(other, leader)).map(|other| other.id).collect();
    for id in shut_out {
        let actor = world[id].actor;
        puffs::teleport(world, world[actor].feet, events);
        world.put_beside(id, to);
        world[actor].facing = world[to].facing;
        events.push(Event::Gathered { actor, to });
    }
}

fn is_a_sealed_door_still_open(world: &World) -> bool {
    world.movers.iter().zip(&world.stage.movers).any(|(mover, cells)| {
        let is_a_door = matches!(world.grid[cells[0]].kind, TileKind::Door(_));
        is_a_door && mover.sealed && !matches!(mover.phase, Phase::Low { .. })
    })
}

fn can_get_to(from: Viewer, to: Viewer) -> bool {
    from.world.grid.route(from.cell(), to.cell(), &from.walker()).is_some()
}
