//! Hurting a body: armour, staggering and death.

use glam::{Vec2, Vec3};

use crate::content::{AttackKind, Knack, Name, Ticks};
use crate::sim::{puffs, recording};
use crate::world::{Act, ActKind, ActorId, Blow, Event, Intent, Outcome, PlayerId, Thing, World};

const FLINCH: Ticks = Ticks::of(0.25);
/// The share of each hit that armour takes, while it lasts.
const ARMOUR_TAKES: f32 = 0.6;
/// Cells a second, for each point of damage.
const KNOCKBACK: f32 = 0.05;
const HARDEST_KNOCKBACK: f32 = 4.0;
/// One blow bursts a body if it is this hard, and this many times its full health.
const BURSTS_FROM: i32 = 60;
const BURSTS_AT_TIMES: f32 = 1.2;

#[derive(Clone, Copy)]
pub struct Wound {
    pub by: Option<ActorId>,
    pub from: Vec2,
    /// Where it lands.
    pub at: Vec3,
    pub damage: i32,
    pub knack: Knack,
}

impl Wound {
    pub fn plain(by: Option<ActorId>, from: Vec2, at: Vec3, damage: i32) -> Self {
        Self { by, from, at, damage, knack: Knack::default() }
    }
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

/// It is no blow, so neither armour nor `--god` is any help.
pub fn kill_every_player(world: &mut World, events: &mut Vec<Event>) {
    let doomed: Vec<ActorId> = world.living_players().map(|viewer| viewer.actor).collect();
    for actor in doomed {
        world[actor].health = 0;
        die(world, actor, None, events);
    }
}

fn hurt_player(world: &mut World, id: PlayerId, wound: Wound, events: &mut Vec<Event>) {
    let is_by_a_teammate = player_behind(world, wound.by).is_some_and(|other| other != id);
    if world.outcome.is_some() || (is_by_a_teammate && !world.options.friendly_fire) {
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
    let species = world.species(actor);
    let is_taken_down = wound.knack.takedown && species.is_ordinary() && world[actor].mind.is_unaware();
    let is_unstoppable = is_in_mid_lunge(world, actor) && wound.knack.shove == 0.0;
    let staggers = wound.damage >= species.body.stagger && !is_unstoppable;
    let bursts = wound.damage >= BURSTS_FROM.max((world[actor].full_health as f32 * BURSTS_AT_TIMES) as i32);
    if let Some(blood) = species.body.blood.clone() {
        let heading = (wound.at.truncate() - wound.from).normalize_or_zero().extend(0.0);
        puffs::add_for_a_shot(world, &blood, wound.at, heading, events);
    }
    let mut wound = wound;
    if is_taken_down && let Some(by) = wound.by {
        events.push(Event::TakenDown { actor, by });
        wound.damage = wound.damage.max(world[actor].health);
    } else if bursts && world.species(actor).body.blood.is_some() {
        events.push(Event::Burst { actor, from: wound.from });
    }
    note_blow(world, actor, wound, events);
    let victim = &mut world[actor];
    victim.health = (victim.health - wound.damage).max(0);
    if staggers {
        let away = (victim.spot() - wound.from).normalize_or_zero();
        let speed = (wound.damage as f32 * KNOCKBACK).min(HARDEST_KNOCKBACK).max(wound.knack.shove);
        victim.velocity = (away * speed).extend(victim.velocity.z);
    }
    if staggers || victim.health == 0 {
        interrupt(world, actor, events);
    }
}

/// Once it has left the ground, only death or a shove stops it.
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
        put_out_the_torch(world, actor);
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

/// Or it would go on lighting the way for the rest, from the height of an eye.
fn put_out_the_torch(world: &mut World, fallen: ActorId) {
    if let Some(id) = world[fallen].player
        && world.living_players().next().is_some()
    {
        world[id].torch_is_on = false;
    }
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
