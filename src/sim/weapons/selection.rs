//! Which weapon a player has in hand.

use crate::content::{Id, Weapon};
use crate::world::{Event, Player, PlayerId, Viewer, WeaponChoice, World};

pub fn select(world: &mut World, id: PlayerId, choice: WeaponChoice, events: &mut Vec<Event>) {
    let viewer = world.viewer(id);
    let mut onward = weapons_after_the_one_in_hand(viewer).into_iter();
    let chosen = match choice {
        WeaponChoice::Slot(slot) => onward.find(|&weapon| world.stage.rules.weapons[weapon].slot == slot),
        WeaponChoice::Next => onward.next(),
        WeaponChoice::Previous => onward.next_back(),
    };
    if let Some(weapon) = chosen {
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

/// The others that are held, once round the slots.
fn weapons_after_the_one_in_hand(viewer: Viewer) -> Vec<Id<Weapon>> {
    let mut held = viewer.arsenal();
    let in_hand = held.iter().position(|&weapon| weapon == viewer.player.in_hand).unwrap_or(0);
    held.rotate_left(in_hand);
    held.split_off(1)
}
