//! Carrying out the player's command: moving, using and firing.

use glam::Vec2;

use super::jostling::Jostler;
use super::{ground, motion, movers, noise, shots};
use crate::content::{Cell, Feature, Id, Ticks, Weapon, WeaponKind, WeaponSlot};
use crate::space::{Door, Walk};
use crate::world::{ActorId, Command, Event, STEEPEST_LOOK, World};

const PLAYER: ActorId = ActorId::PLAYER;
/// The share of the gap to the wished velocity that is closed in a tick: the feel of weight.
const GRIP: f32 = 0.19;
const DIP_RECOVERY: f32 = 0.84;
const ARMS_LENGTH: f32 = 1.4;
const SPEAKS_WITHIN: f32 = 30_f32.to_radians();
const RAISES_IN: Ticks = Ticks::of(0.3);

pub fn obey(world: &mut World, command: Command, events: &mut Vec<Event>) {
    let command = if world.outcome.is_some() { Command::default() } else { command };
    world[PLAYER].facing = world[PLAYER].facing.turned(command.turn);
    world.player.look = (world.player.look + command.look).clamp(-STEEPEST_LOOK, STEEPEST_LOOK);
    walk(world, command, events);
    if let Some(weapon) = command.weapon.and_then(|slot| next_in_slot(world, slot)) {
        raise(world, weapon, events);
    }
    if command.operate {
        operate(world, events);
    }
    if command.fire && world.player.ready <= world.now {
        fire(world, events);
    }
    let is_loaded = |weapon: &Weapon| weapon.kind() == WeaponKind::Gun && world.player.can_fire(weapon);
    if !world.player.weapons.iter().any(|&id| is_loaded(&world.stage.rules.weapons[id])) {
        world.player.tally.dry.0 += 1;
    }
}

fn walk(world: &mut World, command: Command, events: &mut Vec<Event>) {
    let (gait, facing) = (&world.species(PLAYER).gait, world[PLAYER].facing);
    let wish: Vec2 =
        (facing.ahead() * command.forward + facing.right() * command.strafe).clamp_length_max(1.0);
    let (wish, mut jostler) = (wish * if command.run { gait.run } else { gait.walk }, Jostler::default());
    jostler.find(world, PLAYER);
    motion::take(world, PLAYER, motion::stride(world, PLAYER, wish, GRIP, &mut jostler), events);
    let body = &world[PLAYER];
    let climbed = (body.feet.z - body.previous.z).max(0.0);
    world[PLAYER].previous.z += climbed;
    world.player.dip = (world.player.dip + climbed).min(0.45) * DIP_RECOVERY;
}

/// Where several weapons share a slot, its key goes round them.
fn next_in_slot(world: &World, slot: WeaponSlot) -> Option<Id<Weapon>> {
    let held = &world.player.weapons;
    let after = held.iter().position(|&weapon| weapon == world.player.in_hand)? + 1;
    (held[after..].iter().chain(&held[..after]).copied())
        .find(|&weapon| world.stage.rules.weapons[weapon].slot == slot)
}

pub fn raise(world: &mut World, weapon: Id<Weapon>, events: &mut Vec<Event>) {
    let player = &mut world.player;
    if weapon != player.in_hand {
        (player.in_hand, player.raised, player.fired) = (weapon, Some(world.now), None);
        player.ready = player.ready.max(world.now + RAISES_IN);
        events.push(Event::WeaponRaised);
    }
}

fn fire(world: &mut World, events: &mut Vec<Event>) {
    let rules = world.stage.rules.clone();
    let weapon = &rules.weapons[world.player.in_hand];
    world.player.ready = world.now + weapon.cooldown;
    if !world.player.can_fire(weapon) {
        events.push(Event::OutOfAmmo);
        let is_fallback = |id: &Id<Weapon>| {
            world.player.can_fire(&rules.weapons[*id]) && rules.weapons[*id].kind().is_drawn_unasked()
        };
        let fallback =
            world.player.weapons.iter().copied().filter(is_fallback).max_by_key(|&id| rules.weapons[id].slot);
        if let Some(fallback) = fallback {
            world.player.ready = world.now;
            raise(world, fallback, events);
        }
        return;
    }
    if let Some(rounds) = weapon.ammo.as_ref().and_then(|kind| world.player.ammo.get_mut(kind)) {
        *rounds -= 1;
    }
    world.player.fired = Some(world.now);
    events.push(Event::Fired { weapon: world.player.in_hand });
    noise::racket(world, world[PLAYER].spot(), weapon.loudness, Some(PLAYER));
    let aim = shots::players_aim(world, weapon.range);
    shots::fire(world, PLAYER, &weapon.strike(), aim, weapon.impact.as_ref(), events);
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Usable {
    Door(Cell, Door),
    Switch(Cell),
    Speaker(ActorId),
}

/// What the use key would work just now.
pub fn usable(world: &World) -> Option<Usable> {
    let player = &world[PLAYER];
    let can_talk = |&id: &ActorId| {
        let other = &world[id];
        id != PLAYER
            && other.is_alive()
            && !world.lines(id).is_empty()
            && player.distance_to(other.spot()) <= ARMS_LENGTH + other.radius
            && player.turn_to(other.spot()).abs() <= SPEAKS_WITHIN
            && player.has_sight_of(other, &world.grid)
    };
    if let Some(speaker) = world.crowd.around(player.spot(), ARMS_LENGTH + 0.5).find(can_talk) {
        return Some(Usable::Speaker(speaker));
    }
    let mut walk = Walk::new(player.spot(), player.facing.ahead());
    loop {
        let stretch = walk.advance();
        let (cell, tile) = (stretch.next, &world.grid[stretch.next]);
        match (&world.stage.level.terrain[cell].feature, tile.door()) {
            _ if stretch.leaves > ARMS_LENGTH => return None,
            (_, Some(door)) => return Some(Usable::Door(cell, *door)),
            (Feature::Switch(_), _) if !world.thrown_switches.contains(&cell) => {
                return Some(Usable::Switch(cell));
            }
            _ if tile.is_wall() || tile.floor > player.eye().z => return None,
            _ => {}
        }
    }
}

fn operate(world: &mut World, events: &mut Vec<Event>) {
    match usable(world) {
        Some(Usable::Door(_, door)) if door.sealed && door.hidden => {}
        Some(Usable::Door(_, door)) if !world.player_walker().can_open(&door) => {
            events.push(Event::Refused { lock: door.lock.filter(|_| !door.sealed) });
        }
        Some(Usable::Door(_, door)) => {
            if door.hidden {
                world.player.tally.secrets += 1;
                events.push(Event::Secret);
            }
            movers::shut(world, door.mover);
            movers::open(world, door.mover, events);
        }
        Some(Usable::Speaker(actor)) => {
            let lines = world.lines(actor);
            events.push(Event::Said { actor, line: lines[world[actor].lines_said % lines.len()].clone() });
            world[actor].lines_said += 1;
        }
        Some(Usable::Switch(cell)) => {
            let level = world.stage.level.clone();
            if let Feature::Switch(tag) = &level.terrain[cell].feature {
                movers::throw_switch(world, cell, tag, events);
                ground::read_message(world, cell, events);
            }
        }
        None => {}
    }
}
