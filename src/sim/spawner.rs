//! Creatures that appear in play: those that respawn out of sight, and an arena's.

use glam::Vec3;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{combat, theft};
use crate::content::{Bearing, Cell, Id, MOST_CREATURES, Name, Placed, Species, Summoner, Ticks};
use crate::world::{ActorId, Event, World};

const PLAYER: ActorId = ActorId::PLAYER;
const LOOKS_IN_EVERY: Ticks = Ticks::of(0.5);
const RESPAWNS_NO_NEARER_THAN: f32 = 3.0;
const SUMMONS_NO_NEARER_THAN: f32 = 6.0;
const PLACES_TRIED: usize = 12;

pub fn advance(world: &mut World, events: &mut Vec<Event>) {
    let level = world.stage.level.clone();
    if let Some(summoner) = level.kind.summoner().filter(|_| world.outcome.is_none()) {
        summon(world, summoner, events);
    }
    if world.now.0.is_multiple_of(LOOKS_IN_EVERY.0) {
        for (index, &(species, cap)) in level.caps.iter().enumerate() {
            respawn(world, index, species, cap, events);
        }
        theft::bring_back(world, events);
        for thing in &mut world.things {
            thing.gone &= thing.returns.take_if(|when| *when <= world.now).is_none();
        }
    }
}

fn is_full(world: &World) -> bool {
    world.actors.len() > MOST_CREATURES && world.living().count() > MOST_CREATURES
}

fn has_room(world: &World, cell: Cell, species: Id<Species>) -> bool {
    let tile = &world.grid[cell];
    tile.roof() - tile.floor >= world.stage.rules.species[species].body.height
        && tile.prop.is_none()
        && world.crowd.in_cell(cell).next().is_none()
}

/// Anywhere ahead of the player's shoulders counts as in view, so that the widest window shows nothing appear.
pub fn can_appear_unseen(world: &World, cell: Cell, species: Id<Species>) -> bool {
    let (player, tile) = (&world[PLAYER], &world.grid[cell]);
    let side = (cell.middle() - player.spot()).normalize_or_zero().perp() * 0.45;
    let body = &world.stage.rules.species[species].body;
    let top =
        (tile.floor + body.flies.map_or(0.0, |heights| heights.low) + body.height).min(tile.ceiling - 0.01);
    let is_open = |edge: f32| {
        [tile.floor + 0.1, top]
            .iter()
            .any(|&z| world.grid.is_clear(player.eye(), (cell.middle() + side * edge).extend(z)))
    };
    let is_seen = player.turn_to(cell.middle()).abs() < 90_f32.to_radians()
        && [-1.0, 0.0, 1.0].into_iter().any(is_open);
    !is_seen && player.distance_to(cell.middle()) >= RESPAWNS_NO_NEARER_THAN && has_room(world, cell, species)
}

fn respawn(world: &mut World, index: usize, species: Id<Species>, cap: usize, events: &mut Vec<Event>) {
    let stage = world.stage.clone();
    let next = world.now + stage.rules.species[species].respawns_every.unwrap_or_default();
    let is_short = world.living().filter(|(_, actor)| actor.species == species).count() < cap;
    if !is_short || world.spawner.respawns[index] == Ticks(0) {
        world.spawner.respawns[index] = next;
    }
    if !is_short || world.now < world.spawner.respawns[index] || is_full(world) {
        return;
    }
    let is_kin = |placed: &&Placed| placed.species == species && placed.omission.spares(&stage.profile.id);
    let nests: Vec<&Placed> = stage.level.creatures.iter().filter(is_kin).collect();
    let Some(&&Placed { cell, facing, .. }) = nests.choose(&mut world.dice) else { return };
    if can_appear_unseen(world, cell, species) {
        world.spawner.respawns[index] = next;
        events.push(Event::Spawned { actor: world.place(&Placed::plain(cell, species, facing)) });
    }
}

fn summon(world: &mut World, summoner: &Summoner, events: &mut Vec<Event>) {
    if world.now < world.spawner.next_summoning || is_full(world) {
        return;
    }
    let wait = Ticks::of(summoner.interval.seconds() * world.dice.random_range(0.5..1.5));
    if std::mem::replace(&mut world.spawner.next_summoning, world.now + wait) == Ticks(0) {
        return;
    }
    let roll = world.dice.random_range(0..=summoner.roll);
    let species = summoner.tier(roll, world.spawner.summoned).choose(&mut world.dice).copied();
    let Some((species, cell)) = species.and_then(|species| Some((species, site(world, species)?))) else {
        return;
    };
    let facing = Bearing::along(world[PLAYER].spot() - cell.middle());
    let actor = world.place(&Placed { asleep: Some(false), ..Placed::plain(cell, species, facing) });
    world[actor].mind.quarry = Some(PLAYER);
    world.spawner.summoned += 1;
    combat::puff(world, &Name::known("teleport"), world[actor].feet + Vec3::Z * 0.45, 3.0, events);
    events.push(Event::Spawned { actor });
}

/// A free place well away from the player or, in a small arena, the furthest that it can find.
fn site(world: &mut World, species: Id<Species>) -> Option<Cell> {
    let sites = world.stage.sites.clone();
    let tried: Vec<Cell> =
        (0..PLACES_TRIED).filter_map(|_| sites.summoning.choose(&mut world.dice).copied()).collect();
    let distance = |cell: &Cell| world[PLAYER].distance_to(cell.middle()).min(SUMMONS_NO_NEARER_THAN);
    tried
        .into_iter()
        .filter(|&cell| has_room(world, cell, species))
        .max_by(|a, b| distance(a).total_cmp(&distance(b)))
}
