//! Hurting a body: armour, staggering and death.

use glam::{Vec2, Vec3};

use crate::content::{AttackKind, Name, Ticks};
use crate::sim::{puffs, recording};
use crate::world::{Act, ActKind, ActorId, Blow, Event, Intent, Outcome, PlayerId, Thing, World};

const FLINCH: Ticks = Ticks::of(0.25);
/// The share of each hit that armour takes, while it lasts.
const ARMOUR_TAKES: f32 = 0.6;
/// Cells a second, for each point of damage.
const KNOCKBACK: f32 = 0.05;
const HARDEST_KNOCKBACK: f32 = 4.0;

#[derive(Clone, Copy)]
pub struct Wound {
    pub by: Option<ActorId>,
    pub from: Vec2,
    /// Where it lands.
    pub at: Vec3,
    pub damage: i32,
}

pub fn hurt(world: &mut World, actor: ActorId, wound: Wound, events: &mut Vec<Event>) {
    if !world[actor].is_alive() {
        return;
    }
    match world[actor].player {
        Some(player) => hurt_player(world, player, wound, events),
        None => hurt_creature(world, actor, wound, events),
    }
    if world[actor].health == 0 {
        die(world, actor, wound.by, events);
    }
}

fn hurt_player(world: &mut World, id: PlayerId, wound: Wound, events: &mut Vec<Event>) {
    let is_by_a_teammate = player_behind(world, wound.by).is_some_and(|other| other != id);
    if world.outcome.is_some() || is_by_a_teammate {
        return;
    }
    let player = &mut world[id];
    let absorbed = ((wound.damage as f32 * ARMOUR_TAKES) as i32).min(player.armour);
    let damage = wound.damage - absorbed;
    player.armour -= absorbed;
    player.tally.damage_taken = player.tally.damage_taken.saturating_add(damage as u32);
    let actor = player.actor;
    note_blow(world, actor, Wound { damage, ..wound }, events);
    if let Some(by) = wound.by {
        recording::note_blow(world, id, by);
    }
    if !world.options.god {
        world[actor].health = (world[actor].health - damage).max(0);
    }
}

fn hurt_creature(world: &mut World, actor: ActorId, wound: Wound, events: &mut Vec<Event>) {
    if world[actor].is_beyond_harm() {
        return puffs::add(world, &Name::known("fizzle"), wound.at, 0.0, events);
    }
    if let Some(blood) = world.species(actor).body.blood.clone() {
        puffs::add(world, &blood, wound.at, 0.0, events);
    }
    note_blow(world, actor, wound, events);
    let staggers = wound.damage >= world.species(actor).body.stagger && !is_in_mid_lunge(world, actor);
    let victim = &mut world[actor];
    victim.health = (victim.health - wound.damage).max(0);
    if staggers {
        let away = (victim.spot() - wound.from).normalize_or_zero();
        let speed = (wound.damage as f32 * KNOCKBACK).min(HARDEST_KNOCKBACK);
        victim.velocity = (away * speed).extend(victim.velocity.z);
    }
    if staggers || victim.health == 0 {
        interrupt(world, actor, events);
    }
}

/// Once it has left the ground, only death stops it.
fn is_in_mid_lunge(world: &World, id: ActorId) -> bool {
    let Some(Act { kind: ActKind::Attack { index, left: 1.., .. }, lands, .. }) = world[id].act else {
        return false;
    };
    lands <= world.now && world.species(id).attacks[index].kind == AttackKind::Lunge
}

fn note_blow(world: &mut World, actor: ActorId, wound: Wound, events: &mut Vec<Event>) {
    let Wound { by, from, damage, .. } = wound;
    events.push(Event::Hurt { actor, by, damage, from });
    let victim = &world[actor];
    let is_by_an_enemy = |by: Option<ActorId>| by.is_some_and(|by| world.faction(by) != world.faction(actor));
    let has_yet_to_notice_one =
        victim.blow.is_some_and(|last| last.when >= victim.mind.thought && is_by_an_enemy(last.by));
    // A harmful floor or an ally's blast must not hide an enemy's blow from its next thought.
    if victim.is_player() || is_by_an_enemy(by) || !has_yet_to_notice_one {
        world[actor].blow = Some(Blow { by, from, when: world.now });
    }
}

/// Makes it flinch, whatever it was doing.
fn interrupt(world: &mut World, actor: ActorId, events: &mut Vec<Event>) {
    let now = world.now;
    let victim = &mut world[actor];
    let was_drawing_breath = victim.act.is_some_and(|act| act.kind == ActKind::Call && act.lands >= now);
    victim.act = Some(Act { kind: ActKind::Flinch, began: now, lands: now, ends: now + FLINCH });
    if was_drawing_breath && victim.called != Some(now) {
        events.push(Event::CallCutShort { actor });
        world.record.calls_cut_short += 1;
    }
}

fn player_behind(world: &World, by: Option<ActorId>) -> Option<PlayerId> {
    world[by?].player
}

fn die(world: &mut World, actor: ActorId, by: Option<ActorId>, events: &mut Vec<Event>) {
    world[actor].died = Some(world.now);
    world[actor].act = None;
    world[actor].intent = Intent::default();
    events.push(Event::Died { actor, by });
    if world[actor].is_player() {
        if world.living_players().next().is_none() {
            world.outcome = Some(Outcome::Dead);
        }
        return;
    }
    if let Some(killer) = player_behind(world, by) {
        count_kill(world, killer, actor);
    }
    drop_loot(world, actor);
}

fn count_kill(world: &mut World, killer: PlayerId, victim: ActorId) {
    let points = if world.is_hostile(victim) { world.species(victim).body.health.unsigned_abs() } else { 0 };
    let tally = &mut world[killer].tally;
    tally.kills += 1;
    tally.score = tally.score.saturating_add(points);
}

fn drop_loot(world: &mut World, thief: ActorId) {
    let Some(record) = world[thief].thievery.take() else { return };
    let rules = &world.stage.rules;
    if let Some(bag) = rules.game.loot.as_ref().and_then(|name| rules.things.find(name)) {
        world
            .things
            .push(Thing { loot: Some(record.loot), ..Thing::new(world.cell_under(thief), bag, rules) });
    }
}
