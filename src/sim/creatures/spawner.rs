//! Creatures that appear in play: an arena's, and those that come back while nobody is looking.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::arrivals::{self, Arrivals, has_room, would_be_noticed};
use crate::content::{Bearing, Cell, Id, MOST_CREATURES, Placed, Species, Summoner, Ticks};
use crate::sim::puffs;
use crate::world::{ActorId, Event, World};

const LOOKS_IN_EVERY: Ticks = Ticks::of(0.5);
const SUMMONS_NO_NEARER_THAN: f32 = 6.0;
const PLACES_TRIED: usize = 12;

#[derive(Clone, Copy, PartialEq)]
enum Entrance {
    Open,
    /// Where it is not seen, if there is such a place.
    Stealthy,
}

pub fn spawn(world: &mut World, events: &mut Vec<Event>) {
    let level = world.stage.level.clone();
    if let Some(summoner) = level.kind.summoner()
        && world.outcome.is_none()
    {
        summon(world, summoner, events);
        loose_the_hunters(world, summoner, events);
    }
    if world.now.0.is_multiple_of(LOOKS_IN_EVERY.0) {
        for (index, &(species, cap)) in level.caps.iter().enumerate() {
            respawn(world, index, species, cap, events);
        }
        bring_back_thieves(world, events);
    }
}

fn is_full(world: &World) -> bool {
    world.actors.len() > MOST_CREATURES && world.creatures().count() >= MOST_CREATURES
}

fn can_appear_unseen(world: &World, cell: Cell, species: Id<Species>) -> bool {
    !would_be_noticed(world, cell, species) && has_room(world, cell, species)
}

fn respawn(world: &mut World, index: usize, species: Id<Species>, cap: usize, events: &mut Vec<Event>) {
    let stage = world.stage.clone();
    let next = world.now + stage.rules.species[species].respawns_every.unwrap_or_default();
    let is_short = world.creatures().filter(|(_, actor)| actor.species == species).count() < cap;
    if !is_short || world.spawner.respawns[index] == Ticks(0) {
        world.spawner.respawns[index] = next;
    }
    if !is_short || world.now < world.spawner.respawns[index] || is_full(world) {
        return;
    }
    let is_kin = |placed: &&Placed| placed.species == species && placed.omission.spares(&stage.profile.id);
    let nests: Vec<&Placed> = stage.level.creatures.iter().filter(is_kin).collect();
    let Some(nest) = nests.choose(&mut world.dice) else { return };
    if can_appear_unseen(world, nest.cell, species) {
        world.spawner.respawns[index] = next;
        let actor = world.add_creature(&Placed::plain(nest.cell, species, nest.facing));
        events.push(Event::Spawned { actor });
    }
}

/// Each comes back by the way that it left.
fn bring_back_thieves(world: &mut World, events: &mut Vec<Event>) {
    for id in world.ids() {
        let away_until = world[id].thievery.as_ref().and_then(|record| record.away_until);
        if away_until.is_some_and(|until| until <= world.now)
            && can_appear_unseen(world, world[id].cell(), world[id].species)
            && let Some(record) = &mut world[id].thievery
        {
            record.away_until = None;
            events.push(Event::Spawned { actor: id });
        }
    }
}

fn summon(world: &mut World, summoner: &Summoner, events: &mut Vec<Event>) {
    if world.now < world.spawner.next_summoning || is_full(world) {
        return;
    }
    let has_only_begun = world.spawner.next_summoning == Ticks(0);
    let wait = Ticks::of(summoner.interval.seconds() * world.dice.random_range(0.5..1.5) / world.crowding());
    world.spawner.next_summoning = world.now + wait;
    if has_only_begun {
        return;
    }
    let roll = world.dice.random_range(0..=summoner.roll);
    let Some(&species) = summoner.tier(roll, world.spawner.summoned).choose(&mut world.dice) else { return };
    if summoner.relentless {
        set_on_a_player(world, species, events);
    } else if set_to_hunt(world, species, &mut Arrivals::new(world), events).is_some() {
        world.spawner.summoned += 1;
    }
}

/// They do not count toward the harder rolls.
fn loose_the_hunters(world: &mut World, summoner: &Summoner, events: &mut Vec<Event>) {
    if world.now == Ticks(0) || !world.now.0.is_multiple_of(summoner.hunters_every.0) {
        return;
    }
    let mut arrivals = Arrivals::new(world);
    for &species in &summoner.hunters {
        set_to_hunt(world, species, &mut arrivals, events);
    }
}

/// It knows only that there is an intruder.
fn set_to_hunt(
    world: &mut World,
    species: Id<Species>,
    arrivals: &mut Arrivals,
    events: &mut Vec<Event>,
) -> Option<ActorId> {
    let is_free = |cell: Cell| !arrivals.has_taken(cell);
    let cell = site(world, species, Entrance::Stealthy, is_free)?;
    let actor = arrivals.admit(world, species, cell, events)?;
    arrivals::alert(world, actor, None, events);
    Some(actor)
}

fn set_on_a_player(world: &mut World, species: Id<Species>, events: &mut Vec<Event>) {
    let Some(cell) = site(world, species, Entrance::Open, |_| true) else { return };
    let Some(quarry) = world.nearest_player(cell.middle()).map(|viewer| viewer.actor) else { return };
    let facing = Bearing::along(world[quarry].spot() - cell.middle());
    let actor = world.add_creature(&Placed { asleep: Some(false), ..Placed::plain(cell, species, facing) });
    world[actor].mind.beliefs.quarry = Some(quarry);
    world.spawner.summoned += 1;
    puffs::teleport(world, world[actor].feet, events);
    events.push(Event::Spawned { actor });
}

/// A free place well away from the players or, in a small arena, the furthest that it can find.
fn site(
    world: &mut World,
    species: Id<Species>,
    entrance: Entrance,
    is_free: impl Fn(Cell) -> bool,
) -> Option<Cell> {
    let sites = &world.stage.sites.summoning;
    let tried: Vec<Cell> = (0..PLACES_TRIED).filter_map(|_| sites.choose(&mut world.dice).copied()).collect();
    let clearance = |cell: &Cell| {
        let distances = world.living_players().map(|viewer| viewer.body.distance_to(cell.middle()));
        distances.fold(SUMMONS_NO_NEARER_THAN, f32::min)
    };
    let free = tried.into_iter().filter(|&cell| is_free(cell) && has_room(world, cell, species));
    let is_stealthy = |cell: Cell| entrance == Entrance::Stealthy && !would_be_noticed(world, cell, species);
    free.max_by(|a, b| is_stealthy(*a).cmp(&is_stealthy(*b)).then(clearance(a).total_cmp(&clearance(b))))
}
