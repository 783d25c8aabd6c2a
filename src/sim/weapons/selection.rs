//! Which weapon a player has in hand.

use crate::content::{Id, Weapon, WeaponSlot};
use crate::world::{Event, Player, PlayerId, Viewer, World};

pub fn select(world: &mut World, id: PlayerId, slot: WeaponSlot, events: &mut Vec<Event>) {
    if let Some(weapon) = next_in_slot(world.viewer(id), slot) {
        raise(world, id, weapon, events);
    }
}

/// Gives a player a weapon that they did not have.
pub fn offer(world: &mut World, id: PlayerId, weapon: Id<Weapon>, events: &mut Vec<Event>) {
    world[id].weapons.push(weapon);
    if world.stage.rules.weapons[weapon].kind().is_drawn_unasked() {
        raise(world, id, weapon, events);
    }
}

pub fn raise(world: &mut World, id: PlayerId, weapon: Id<Weapon>, events: &mut Vec<Event>) {
    let player = &mut world.players[id.index()];
    if weapon != player.in_hand {
        player.in_hand = weapon;
        player.raised = Some(world.now);
        player.fired = None;
        player.ready = player.ready.max(world.now + Player::RAISES_IN);
        events.push(Event::WeaponRaised { actor: player.actor });
    }
}

/// Where several weapons share a slot, its key goes round them.
fn next_in_slot(viewer: Viewer, slot: WeaponSlot) -> Option<Id<Weapon>> {
    let mut held: Vec<(Id<Weapon>, &Weapon)> = viewer.weapons().collect();
    let in_hand = held.iter().position(|&(id, _)| id == viewer.player.in_hand)?;
    held.rotate_left(in_hand + 1);
    held.into_iter().find(|(_, weapon)| weapon.slot == slot).map(|(id, _)| id)
}
