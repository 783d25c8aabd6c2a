//! Picking things up, and an arena's putting them back.

use crate::content::{Gift, Id, Name, ThingKind, Ticks};
use crate::sim::{signals, weapons};
use crate::world::{Event, MOST_ARMOUR, PlayerId, Thing, Viewer, World};

const PICKS_UP_WITHIN: f32 = 0.62;
const RESTOCKS_EVERY: Ticks = Ticks::of(0.5);

pub fn collect(world: &mut World, id: PlayerId, events: &mut Vec<Event>) {
    let rules = world.stage.rules.clone();
    let here = world.viewer(id).body.cell();
    for index in Thing::among(&world.things, here.moved((-1, -1)), here.moved((1, 1))) {
        let thing = &world.things[index];
        let viewer = world.viewer(id);
        if is_in_reach(viewer, thing)
            && let Some(gift) = &rules.things[thing.kind].gives
            && (viewer.wants(gift) || sends_a_signal(world, thing))
        {
            events.push(Event::Pickup { actor: viewer.actor, thing: thing.kind });
            let kind = thing.kind;
            take_away(world, id, index);
            give(world, id, gift, events);
            share(world, id, kind, events);
            signals::send_for_thing(world, index, events);
        }
    }
}

pub fn restock(world: &mut World) {
    if !world.now.0.is_multiple_of(RESTOCKS_EVERY.0) {
        return;
    }
    for thing in &mut world.things {
        if thing.returns.is_some_and(|when| when <= world.now) {
            thing.returns = None;
            thing.gone = false;
        }
    }
}

/// Such a thing is taken even if it is not needed, or a player in good health could not go on.
fn sends_a_signal(world: &World, thing: &Thing) -> bool {
    world.signal_of(thing).is_some_and(|signal| !world.plot.has_sent(signal))
}

fn is_in_reach(Viewer { world, body, .. }: Viewer, thing: &Thing) -> bool {
    !thing.gone
        && body.distance_to(world.grid.middle(thing.cell)) <= PICKS_UP_WITHIN
        && (world.grid[thing.cell].floor - body.feet.z).abs() <= body.height * 0.6
}

/// A thief's bag gives back what is in it, and is never restocked.
fn take_away(world: &mut World, id: PlayerId, index: usize) {
    let thing = &mut world.things[index];
    thing.gone = true;
    match thing.loot.clone() {
        Some(loot) => add_ammo(world, id, |kind| loot.get(kind).copied().unwrap_or(0)),
        None => thing.returns = world.stage.level.kind.resupply().map(|wait| world.now + wait),
    }
}

fn give(world: &mut World, id: PlayerId, gift: &Gift, events: &mut Vec<Event>) {
    let player = &mut world[id];
    player.tally.pickups += 1;
    player.armour = (player.armour + gift.armour).min(MOST_ARMOUR);
    let actor = player.actor;
    let body = &mut world[actor];
    body.health = (body.health + gift.health).min(body.full_health);
    if let Some(key) = gift.key {
        world.keys = world.keys.with(key);
    }
    add_ammo_in(world, id, gift);
    if let Some(weapon) = world.viewer(id).new_weapon_in(gift) {
        weapons::offer(world, id, weapon, events);
    }
}

/// Weapons and ammunition go to every other player too, even one who is absent, and change what nobody has in hand.
fn share(world: &mut World, finder: PlayerId, thing: Id<ThingKind>, events: &mut Vec<Event>) {
    let rules = world.stage.rules.clone();
    let Some(gift) = &rules.things[thing].gives else { return };
    for id in world.player_ids().filter(|&id| id != finder) {
        let weapon = world.viewer(id).new_weapon_in(gift);
        world[id].weapons.extend(weapon);
        add_ammo_in(world, id, gift);
        if weapon.is_some() || gift.key.is_some() {
            events.push(Event::Shared { actor: world[id].actor, by: world[finder].actor, thing });
        }
    }
}

fn add_ammo_in(world: &mut World, id: PlayerId, gift: &Gift) {
    let dial = world.dials().ammo;
    add_ammo(world, id, |kind| {
        gift.ammo.get(kind).map_or(0, |&rounds| (f32::from(rounds) * dial).round() as u32)
    });
}

fn add_ammo(world: &mut World, id: PlayerId, found: impl Fn(&Name) -> u32) {
    for (kind, rounds) in &mut world.players[id.index()].ammo {
        *rounds = rounds.saturating_add(found(kind)).min(world.stage.rules.game.ammo[kind].most);
    }
}
