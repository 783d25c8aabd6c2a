//! The use key: doors, switches, talk and first aid.

use super::{messages, reviving};
use crate::content::{Cell, Feature};
use crate::sim::{movers, signals, tags};
use crate::space::{Door, RayWalk};
use crate::world::{ActorId, Event, Mechanism, PlayerId, Viewer, World};

const ARMS_LENGTH: f32 = 1.4;
const SPEAKS_WITHIN: f32 = 30_f32.to_radians();

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Usable {
    Door(Cell, Door),
    Switch(Cell),
    Speaker(ActorId),
    Fallen(PlayerId),
}

/// What the use key would work just now.
pub fn usable(viewer: Viewer) -> Option<Usable> {
    reviving::patient_at_hand(viewer)
        .map(Usable::Fallen)
        .or_else(|| speaker_ahead(viewer).map(Usable::Speaker))
        .or_else(|| fixture_ahead(viewer))
}

fn speaker_ahead(Viewer { world, body, .. }: Viewer) -> Option<ActorId> {
    world.crowd.around(body.spot(), ARMS_LENGTH + 0.5).find(|&id| {
        let other = &world[id];
        !other.is_player()
            && other.is_alive()
            && !world.lines(id).is_empty()
            && body.distance_to(other.spot()) <= ARMS_LENGTH + other.radius
            && body.turn_to(other.spot()).abs() <= SPEAKS_WITHIN
            && body.has_sight_of(other, &world.grid)
    })
}

fn fixture_ahead(Viewer { world, body, .. }: Viewer) -> Option<Usable> {
    let mut walk = RayWalk::new(&world.grid, body.spot(), body.facing.ahead());
    loop {
        let stretch = walk.advance();
        if stretch.leaves > ARMS_LENGTH {
            return None;
        }
        let cell = stretch.next_ground;
        let tile = &world.grid[cell];
        if let Some(door) = tile.door() {
            return Some(Usable::Door(cell, *door));
        }
        let is_a_switch = world.stage.level.terrain[cell].is_switch();
        if is_a_switch && !world.thrown_switches.contains(&cell) {
            return Some(Usable::Switch(cell));
        }
        if tile.is_wall() || tile.material().is_some() || tile.floor > body.eye().z {
            return None;
        }
    }
}

pub fn operate(world: &mut World, id: PlayerId, events: &mut Vec<Event>) {
    match usable(world.viewer(id)) {
        Some(Usable::Door(cell, door)) => try_door(world, id, cell, door, events),
        Some(Usable::Speaker(speaker)) => talk(world, id, speaker, events),
        Some(Usable::Switch(cell)) => throw_switch(world, id, cell, events),
        Some(Usable::Fallen(patient)) => reviving::begin(world, id, patient, events),
        None => {}
    }
}

fn try_door(world: &mut World, id: PlayerId, cell: Cell, door: Door, events: &mut Vec<Event>) {
    let actor = world[id].actor;
    // Refusing would give the secret away.
    if door.sealed && door.hidden {
        return;
    }
    if !world.viewer(id).walker().can_open(&door) {
        let lock = if door.sealed { None } else { door.lock };
        events.push(Event::Refused { actor, cell, lock });
        return;
    }
    // The grid is a tick behind, and another player may have found it in this one.
    if world.movers[door.mover.0 as usize].hidden {
        world[id].tally.secrets += 1;
        events.push(Event::Secret { actor });
    }
    movers::shut(world, door.mover);
    movers::open(world, door.mover, events);
}

fn talk(world: &mut World, id: PlayerId, speaker: ActorId, events: &mut Vec<Event>) {
    let lines = world.lines(speaker);
    let line = lines[world[speaker].lines_said % lines.len()].clone();
    events.push(Event::Said { actor: speaker, to: world[id].actor, line });
    world[speaker].lines_said += 1;
}

fn throw_switch(world: &mut World, id: PlayerId, cell: Cell, events: &mut Vec<Event>) {
    let level = world.stage.level.clone();
    if let Feature::Switch(tag) = &level.terrain[cell].feature {
        world.thrown_switches.insert(cell);
        events.push(Event::Mechanism { cell, kind: Mechanism::Switch });
        signals::send(world, tag, events);
        // Another switch may have sent the signal, and an event closed the tag since.
        tags::open(world, tag, events);
        signals::send_for_cell(world, cell, events);
        messages::read(world, id, cell, events);
    }
}
