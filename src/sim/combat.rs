//! Damage, and what comes of it.

use glam::{Vec2, Vec3};

use super::{movers, noise, theft};
use crate::content::{Blast, Cell, Name, Ticks};
use crate::space::Prop;
use crate::world::{Act, ActKind, ActorId, Blow, Event, Outcome, Puff, World};

const FLINCH: Ticks = Ticks::of(0.25);
/// The share of each hit that armour takes, while it lasts.
const ARMOUR_TAKES: f32 = 0.6;
/// Cells a second, for each point of damage.
const KNOCKBACK: f32 = 0.05;
const HARDEST_KNOCKBACK: f32 = 4.0;
/// So that a row of barrels goes up one after another.
const CHAIN_DELAY: Ticks = Ticks::of(0.15);

#[derive(Clone, Copy)]
pub struct Wound {
    pub by: Option<ActorId>,
    pub from: Vec2,
    /// Where it lands.
    pub at: Vec3,
    pub damage: i32,
}

pub fn hurt(world: &mut World, actor: ActorId, hit: Wound, events: &mut Vec<Event>) {
    let Wound { by, from, mut damage, .. } = hit;
    let is_player = actor == ActorId::PLAYER;
    if !world[actor].is_alive() || (is_player && world.outcome.is_some()) {
        return;
    }
    if is_player {
        let absorbed = ((damage as f32 * ARMOUR_TAKES) as i32).min(world.player.armour);
        world.player.armour -= absorbed;
        damage -= absorbed;
        world.player.tally.damage_taken = world.player.tally.damage_taken.saturating_add(damage as u32);
    } else if let Some(blood) = world.species(actor).body.blood.clone() {
        puff(world, &blood, hit.at, 0.0, events);
    }
    events.push(Event::Hurt { actor, by, damage, from });
    let staggers = !is_player && damage >= world.species(actor).body.stagger;
    let (now, is_spared) = (world.now, is_player && world.options.god);
    let victim = &mut world[actor];
    victim.blow = Some(Blow { by, from, when: now });
    if !is_spared {
        victim.health = (victim.health - damage).max(0);
    }
    if staggers {
        let knock = (damage as f32 * KNOCKBACK).min(HARDEST_KNOCKBACK);
        victim.velocity = ((victim.spot() - from).normalize_or_zero() * knock).extend(victim.velocity.z);
    }
    if staggers || victim.health == 0 {
        let flinch = Act { kind: ActKind::Flinch, began: now, lands: now, ends: now + FLINCH };
        let interrupted = victim.act.replace(flinch);
        if interrupted.is_some_and(|act| act.kind == ActKind::Call && act.lands >= now)
            && victim.called != Some(now)
        {
            events.push(Event::CallCutShort { actor });
            world.player.tally.calls_cut_short += u32::from(by == Some(ActorId::PLAYER));
        }
    }
    if world[actor].health == 0 {
        die(world, actor, by, events);
    }
}

fn die(world: &mut World, actor: ActorId, by: Option<ActorId>, events: &mut Vec<Event>) {
    (world[actor].died, world[actor].act) = (Some(world.now), None);
    world[actor].intent = Default::default();
    events.push(Event::Died { actor, by });
    if actor == ActorId::PLAYER {
        world.outcome = Some(Outcome::Dead);
    } else if by == Some(ActorId::PLAYER) {
        let points =
            if world.is_hostile(actor) { world.species(actor).body.health.unsigned_abs() } else { 0 };
        world.player.tally.kills += 1;
        world.player.tally.score = world.player.tally.score.saturating_add(points);
    }
    theft::drop_loot(world, actor);
    let opens = |id: ActorId| world.placing(id)?.opens.clone();
    let is_last =
        |tag: &Name| world.ids().all(|id| world[id].died.is_some() || opens(id).as_ref() != Some(tag));
    if let Some(tag) = opens(actor).filter(is_last) {
        movers::unseal(world, &tag, events);
        events.push(Event::Message("A sealed door has opened.".to_owned()));
    }
}

pub fn puff(world: &mut World, effect: &Name, at: Vec3, glare: f32, events: &mut Vec<Event>) {
    world.puffs.push(Puff { effect: effect.clone(), at, when: world.now, glare });
    events.push(Event::Impact { at, effect: effect.clone() });
}

/// Damages the breakable thing in `cell`, if there is one.
pub fn hurt_thing(world: &mut World, cell: Cell, damage: i32, by: Option<ActorId>) {
    for thing in world.things.iter_mut().filter(|thing| thing.cell == cell && !thing.gone) {
        thing.health = thing.health.map(|health| health.saturating_sub(damage));
        if thing.health.is_some_and(|health| health <= 0) {
            thing.doomed.get_or_insert((world.now + CHAIN_DELAY, by));
        }
    }
}

pub fn burst_doomed_things(world: &mut World, events: &mut Vec<Event>) {
    for index in 0..world.things.len() {
        let thing = &mut world.things[index];
        let Some((_, by)) = thing.doomed.take_if(|(when, _)| *when <= world.now) else { continue };
        thing.gone = true;
        let (cell, kind, rules) = (thing.cell, thing.kind, world.stage.rules.clone());
        let height = world.grid[cell].prop.take().map_or(0.2, |prop| prop.height / 2.0);
        if let Some(burst) = &rules.things[kind].blast {
            blast(world, cell.middle().extend(world.grid[cell].floor + height), burst, by, events);
        }
    }
}

pub fn blast(world: &mut World, at: Vec3, blast: &Blast, by: Option<ActorId>, events: &mut Vec<Event>) {
    let from = at.truncate();
    let damage_at = |world: &World, point: Vec3, radius: f32| {
        let share = 1.0 - (point.distance(at) - radius).max(0.0) / blast.radius;
        let damage = (blast.damage as f32 * share) as i32;
        (damage > 0 && world.grid.is_clear(at, point)).then_some(damage)
    };
    puff(world, &blast.effect, at, blast.radius * 2.0, events);
    noise::racket(world, from, blast.loudness, by);
    let caught: Vec<ActorId> = world.crowd.around(from, blast.radius + 0.5).collect();
    for id in caught {
        let chest = world[id].chest();
        if let Some(damage) = damage_at(world, chest, world[id].radius) {
            hurt(world, id, Wound { by, from, at: chest, damage }, events);
        }
    }
    for cell in Cell::around(from, blast.radius) {
        let tile = world.grid[cell];
        let damage =
            |prop: Prop| damage_at(world, cell.middle().extend(tile.floor + prop.height / 2.0), prop.radius);
        if let Some(damage) = tile.prop.and_then(damage) {
            hurt_thing(world, cell, damage, by);
        }
    }
}
