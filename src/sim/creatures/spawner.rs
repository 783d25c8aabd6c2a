//! Creatures that appear in play: an arena's, and those that come back while nobody is looking.

use std::f32::consts::FRAC_PI_2;

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::content::{Bearing, Cell, Id, MOST_CREATURES, Placed, Species, Summoner, Ticks};
use crate::sim::puffs;
use crate::world::{Actor, Event, World};

const LOOKS_IN_EVERY: Ticks = Ticks::of(0.5);
const RESPAWNS_NO_NEARER_THAN: f32 = 3.0;
const SUMMONS_NO_NEARER_THAN: f32 = 6.0;
const PLACES_TRIED: usize = 12;

pub fn spawn(world: &mut World, events: &mut Vec<Event>) {
    let level = world.stage.level.clone();
    if let Some(summoner) = level.kind.summoner()
        && world.outcome.is_none()
    {
        summon(world, summoner, events);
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

fn has_room(world: &World, cell: Cell, species: Id<Species>) -> bool {
    let tile = &world.grid[cell];
    let body = &world.stage.rules.species[species].body;
    let fits = if tile.is_duct() { body.crawls } else { tile.roof() - tile.floor >= body.height };
    fits && tile.prop.is_none() && world.crowd.in_cell(cell).next().is_none()
}

fn can_appear_unseen(world: &World, cell: Cell, species: Id<Species>) -> bool {
    let is_noticed = world.viewers().any(|viewer| would_notice(world, viewer.body, cell, species));
    !is_noticed && has_room(world, cell, species)
}

/// Anywhere ahead of a player's shoulders counts as in view, so that the widest window shows nothing appear.
fn would_notice(world: &World, player: &Actor, cell: Cell, species: Id<Species>) -> bool {
    let tile = &world.grid[cell];
    let spot = cell.middle();
    let side = (spot - player.spot()).normalize_or_zero().perp() * 0.45;
    let body = &world.stage.rules.species[species].body;
    let top = tile.floor + body.flies.map_or(0.0, |heights| heights.low) + body.height;
    let heights = [tile.floor + 0.1, top.min(tile.ceiling - 0.01)];
    let is_open = |edge: f32| {
        heights.iter().any(|&z| world.grid.is_clear(player.eye(), (spot + side * edge).extend(z)))
    };
    let is_in_view = player.turn_to(spot).abs() < FRAC_PI_2 && [-1.0, 0.0, 1.0].into_iter().any(is_open);
    is_in_view || player.distance_to(spot) < RESPAWNS_NO_NEARER_THAN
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
    let wait = Ticks::of(summoner.interval.seconds() * world.dice.random_range(0.5..1.5));
    world.spawner.next_summoning = world.now + wait;
    if has_only_begun {
        return;
    }
    let roll = world.dice.random_range(0..=summoner.roll);
    let Some(&species) = summoner.tier(roll, world.spawner.summoned).choose(&mut world.dice) else { return };
    let Some(cell) = site(world, species) else { return };
    let Some(quarry) = world.nearest_player(cell.middle()).map(|viewer| viewer.actor) else { return };
    let facing = Bearing::along(world[quarry].spot() - cell.middle());
    let actor = world.add_creature(&Placed { asleep: Some(false), ..Placed::plain(cell, species, facing) });
    world[actor].mind.beliefs.quarry = Some(quarry);
    world.spawner.summoned += 1;
    puffs::teleport(world, world[actor].feet, events);
    events.push(Event::Spawned { actor });
}

/// A free place well away from the players or, in a small arena, the furthest that it can find.
fn site(world: &mut World, species: Id<Species>) -> Option<Cell> {
    let sites = &world.stage.sites.summoning;
    let tried: Vec<Cell> = (0..PLACES_TRIED).filter_map(|_| sites.choose(&mut world.dice).copied()).collect();
    let clearance = |cell: &Cell| {
        let distances = world.living_players().map(|viewer| viewer.body.distance_to(cell.middle()));
        distances.fold(SUMMONS_NO_NEARER_THAN, f32::min)
    };
    let free = tried.into_iter().filter(|&cell| has_room(world, cell, species));
    free.max_by(|a, b| clearance(a).total_cmp(&clearance(b)))
}
