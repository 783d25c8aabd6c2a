//! What a pull of a player's trigger does.

use super::{aim, selection, shots};
use crate::content::{Ticks, WeaponKind};
use crate::sim::noise;
use crate::world::{Event, PlayerId, World};

pub fn pull_trigger(world: &mut World, id: PlayerId, events: &mut Vec<Event>) {
    let shooter = world.viewer(id);
    if shooter.player.ready > world.now {
        return;
    }
    if shooter.player.can_fire(shooter.weapon()) {
        fire(world, id, events);
    } else {
        click_empty(world, id, events);
    }
}

fn fire(world: &mut World, id: PlayerId, events: &mut Vec<Event>) {
    let rules = world.stage.rules.clone();
    let player = &mut world.players[id.index()];
    let weapon = &rules.weapons[player.in_hand];
    let actor = player.actor;
    player.fired = Some(world.now);
    player.ready = world.now + weapon.cooldown;
    if let Some(rounds) = weapon.ammo.as_ref().and_then(|kind| player.ammo.get_mut(kind)) {
        *rounds -= 1;
    }
    events.push(Event::Fired { actor, weapon: player.in_hand });
    noise::racket(world, world[actor].spot(), weapon.loudness, Some(actor));
    let aim = aim::players_aim(world.viewer(id));
    shots::shoot(world, actor, &weapon.strike(), aim, weapon.impact.as_ref(), events);
}

/// An empty weapon gives way to the highest one that works.
fn click_empty(world: &mut World, id: PlayerId, events: &mut Vec<Event>) {
    let shooter = world.viewer(id);
    events.push(Event::OutOfAmmo { actor: shooter.actor });
    let usable = shooter
        .weapons()
        .filter(|(_, weapon)| shooter.player.can_fire(weapon) && weapon.kind().is_drawn_unasked());
    match usable.max_by_key(|(_, weapon)| weapon.slot) {
        Some((fallback, _)) => selection::raise(world, id, fallback, events),
        None => world[id].ready = world.now + shooter.weapon().cooldown,
    }
}

/// Adds a tick to a player's time with nothing to fire from any gun.
pub fn count_dry_time(world: &mut World, id: PlayerId) {
    let viewer = world.viewer(id);
    let has_a_loaded_gun = viewer
        .weapons()
        .any(|(_, weapon)| weapon.kind() == WeaponKind::Gun && viewer.player.can_fire(weapon));
    if !has_a_loaded_gun {
        let tally = &mut world[id].tally;
        tally.dry = tally.dry + Ticks(1);
    }
}
