//! What comes of standing somewhere: pickups, messages, harm and the exit.

use super::combat::{self, Wound};
use super::player;
use crate::content::{Cell, Gift, Ticks};
use crate::space::TileKind;
use crate::world::{ActorId, Event, MOST_ARMOUR, Outcome, World};

const PLAYER: ActorId = ActorId::PLAYER;
const PICKS_UP_WITHIN: f32 = 0.62;
const HARMS_EVERY: Ticks = Ticks::of(0.5);

pub fn affect(world: &mut World, events: &mut Vec<Event>) {
    let cell = world[PLAYER].cell();
    let was_playing = world[PLAYER].died.is_none_or(|died| died == world.now);
    // Reaching the exit counts even on the tick of a killing blow.
    if world.grid[cell].kind == TileKind::Exit && was_playing {
        world.outcome = Some(Outcome::Exit);
    }
    if world.outcome.is_none() {
        read_message(world, cell, events);
        pick_up(world, events);
    }
    if world.now.0.is_multiple_of(HARMS_EVERY.0) {
        for id in world.ids() {
            harm(world, id, events);
        }
    }
}

fn harm(world: &mut World, id: ActorId, events: &mut Vec<Event>) {
    let (actor, tile) = (&world[id], &world.grid[world[id].cell()]);
    if tile.hurts && actor.feet.z <= tile.floor {
        let per_second = world.stage.level.terrain[actor.cell()].damage;
        let damage = (per_second as f32 * HARMS_EVERY.seconds()).ceil() as i32;
        combat::hurt(world, id, Wound { by: None, from: actor.spot(), at: actor.feet, damage }, events);
    }
}

pub fn read_message(world: &mut World, cell: Cell, events: &mut Vec<Event>) {
    if let Some(message) = &world.stage.level.terrain[cell].message
        && !world.player.messages_read.contains(message)
    {
        world.player.messages_read.insert(message.clone());
        events.push(Event::Message(message.clone()));
    }
}

fn pick_up(world: &mut World, events: &mut Vec<Event>) {
    let rules = world.stage.rules.clone();
    for index in 0..world.things.len() {
        let (thing, player) = (&world.things[index], &world[PLAYER]);
        if !thing.gone
            && player.distance_to(thing.cell.middle()) <= PICKS_UP_WITHIN
            && (world.grid[thing.cell].floor - player.feet.z).abs() <= player.height * 0.6
            && let Some(gift) =
                rules.things[thing.kind].gives.as_ref().filter(|gift| world.player_wants(gift))
        {
            events.push(Event::Pickup { thing: thing.kind });
            let thing = &mut world.things[index];
            thing.gone = true;
            let resupply = world.stage.level.kind.resupply().filter(|_| thing.loot.is_none());
            thing.returns = resupply.map(|wait| world.now + wait);
            for (kind, rounds) in &mut world.player.ammo {
                let recovered = thing.loot.as_ref().and_then(|loot| loot.get(kind)).unwrap_or(&0);
                *rounds = (*rounds + recovered).min(rules.game.ammo[kind].most);
            }
            give(world, gift, events);
        }
    }
}

fn give(world: &mut World, gift: &Gift, events: &mut Vec<Event>) {
    let stage = world.stage.clone();
    let body = &mut world[PLAYER];
    body.health = (body.health + gift.health).min(body.full_health);
    let player = &mut world.player;
    player.tally.pickups += 1;
    player.armour = (player.armour + gift.armour).min(MOST_ARMOUR);
    player.keys = gift.key.map_or(player.keys, |key| player.keys.with(key));
    for (kind, rounds) in &mut player.ammo {
        let found =
            f32::from(gift.ammo.get(kind).copied().unwrap_or(0)) * stage.profile.difficulty.dials.ammo;
        *rounds = (*rounds + found.round() as u32).min(stage.rules.game.ammo[kind].most);
    }
    let weapon = gift.weapon.as_ref().and_then(|name| stage.rules.weapons.find(name));
    if let Some(weapon) = weapon.filter(|weapon| !player.weapons.contains(weapon)) {
        player.weapons.push(weapon);
        if stage.rules.weapons[weapon].kind().is_drawn_unasked() {
            player::raise(world, weapon, events);
        }
    }
}
