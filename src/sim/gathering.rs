//! Keeping a party together. A level is made for one, so a door that it closes behind one player would shut out the rest.

use super::puffs;
use crate::content::{Cell, Deed, EventId, Name, Ticks};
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

/// For when `event` has closed something.
pub fn note_a_closing(world: &mut World, event: EventId) {
    let Some(instigator) = world.plot.instigator else { return };
    let is_prompt = world.now - instigator.when <= FOLLOWS_FROM_A_SIGNAL_WITHIN;
    if is_prompt && causes_of(world, event).any(|when| when == instigator.when) {
        world.plot.instigator = Some(Instigator { awaits_the_rest: true, ..instigator });
    }
}

/// When the signal was sent that set it off, then the one that set off the sending of that, and so on back.
fn causes_of(world: &World, event: EventId) -> impl Iterator<Item = Ticks> {
    let level = &world.stage.level;
    let plot = &world.plot;
    let cause = |event: EventId| {
        let signals = level.event(event).on.iter().filter_map(|signal| plot.sent.get_key_value(signal));
        signals.max_by_key(|&(_, when)| when)
    };
    let sender = |signal: &Name| {
        let sends_it = |deed: &Deed| matches!(deed, Deed::Signal(sent) if sent == signal);
        plot.fired.iter().copied().find(|&event| level.event(event).deeds.iter().any(sends_it))
    };
    let causes = std::iter::successors(cause(event), move |&(signal, _)| cause(sender(signal)?));
    causes.take(plot.fired.len()).map(|(_, &when)| when)
}

/// Once the doors are shut, it brings in whoever has no way left to the instigator.
pub fn gather(world: &mut World, events: &mut Vec<Event>) {
    let Some(instigator) = world.plot.instigator.filter(|instigator| instigator.awaits_the_rest) else {
        return;
    };
    let awaits_the_rest = is_a_sealed_door_still_open(world);
    world.plot.instigator = Some(Instigator { awaits_the_rest, ..instigator });
    let leader = world.viewer(instigator.player);
    let must_come = |&other: &Viewer| {
        if awaits_the_rest {
            // By holding it open they could let the instigator out again, and a trap would shut on nobody.
            is_in_a_sealed_doorway(other) && !is_in_a_sealed_doorway(leader)
        } else {
            !can_get_to(other, leader)
        }
    };
    let to = leader.actor;
    let brought: Vec<PlayerId> = leader.teammates().filter(must_come).map(|other| other.id).collect();
    for id in brought {
        let actor = world[id].actor;
        puffs::teleport(world, world[actor].feet, events);
        world.put_beside(id, to);
        world[actor].facing = world[to].facing;
        events.push(Event::Gathered { actor, to });
    }
}

fn is_in_a_sealed_doorway(Viewer { world, actor, body, .. }: Viewer) -> bool {
    let shape = world.shape(actor);
    let is_sealed = |cell: Cell| world.grid[cell].door().is_some_and(|door| door.sealed);
    Cell::around(body.spot(), shape.radius).any(|cell| is_sealed(cell) && shape.overlaps(body.spot(), cell))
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
