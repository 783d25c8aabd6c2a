//! Things that break, and blasts.

use glam::Vec3;

use super::wounds::{self, Wound};
use super::{glass, lamps};
use crate::content::{Area, Blast, Cell, Ticks};
use crate::sim::{noise, puffs, signals};
use crate::space::Bulb;
use crate::world::{ActorId, Event, Thing, World};

/// So that a row of barrels goes up one after another.
const CHAIN_DELAY: Ticks = Ticks::of(0.15);
/// The rest wait for the next, so that a whole field of barrels takes longer and holds up no tick.
const MOST_BURSTS_IN_A_TICK: u32 = 32;
const BREAKS_A_LAMP: i32 = 15;

/// Damages the breakable thing in `cell`, if there is one.
pub fn hurt_thing(world: &mut World, cell: Cell, damage: i32, by: Option<ActorId>) {
    for index in Thing::among(&world.things, cell, cell) {
        let thing = &mut world.things[index];
        let Some(health) = thing.health.as_mut().filter(|_| thing.cell == cell && !thing.gone) else {
            continue;
        };
        *health = health.saturating_sub(damage).max(0);
        if *health == 0 && thing.doomed.is_none() {
            thing.doomed = Some((world.now + CHAIN_DELAY, by));
        }
    }
}

/// Whatever shots could break.
pub fn break_all_in(world: &mut World, area: &Area, events: &mut Vec<Event>) {
    for cell in area.cells() {
        if world.grid[cell].is_breakable() && !glass::break_glass(world, cell, None, events) {
            hurt_thing(world, cell, i32::MAX, None);
        }
    }
}

pub fn burst_doomed_things(world: &mut World, events: &mut Vec<Event>) {
    let mut bursts_left = MOST_BURSTS_IN_A_TICK;
    for index in 0..world.things.len() {
        if let Some((when, by)) = world.things[index].doomed
            && when <= world.now
            && bursts_left > 0
        {
            bursts_left -= 1;
            burst_thing(world, index, by, events);
        }
    }
}

fn burst_thing(world: &mut World, index: usize, by: Option<ActorId>, events: &mut Vec<Event>) {
    let rules = world.stage.rules.clone();
    let thing = &mut world.things[index];
    thing.doomed = None;
    thing.gone = true;
    let Thing { cell, kind, .. } = *thing;
    let tile = &mut world.grid[cell];
    let middle = cell.middle().extend(tile.floor + tile.prop.map_or(0.2, |prop| prop.height / 2.0));
    tile.prop = None;
    world.revise_the_atlases(cell);
    if let Some(burst) = &rules.things[kind].blast {
        blast(world, middle, burst, by, events);
    }
    signals::send_for_thing(world, index, events);
}

pub fn blast(world: &mut World, at: Vec3, blast: &Blast, by: Option<ActorId>, events: &mut Vec<Event>) {
    let from = at.truncate();
    let damage_at = |world: &World, point: Vec3, radius: f32| {
        let share = 1.0 - (point.distance(at) - radius).max(0.0) / blast.radius;
        let damage = (blast.damage as f32 * share) as i32;
        (damage > 0 && world.grid.can_be_shot_through(at, point)).then_some(damage)
    };
    puffs::add(world, &blast.effect, at, blast.radius * 2.0, events);
    noise::racket(world, from, blast.loudness, by);
    let caught: Vec<ActorId> = world.crowd.around(from, blast.radius + 0.5).collect();
    for id in caught {
        let chest = world[id].chest();
        if let Some(damage) = damage_at(world, chest, world[id].radius) {
            wounds::hurt(world, id, Wound::plain(by, from, chest, damage), events);
        }
    }
    for cell in Cell::around(from, blast.radius) {
        let tile = &world.grid[cell];
        let level_with_it = cell.middle().extend(at.z.min(tile.ceiling - 0.05).max(tile.floor + 0.05));
        if tile.material().is_some() && damage_at(world, level_with_it, 0.5).is_some() {
            glass::break_glass(world, cell, by, events);
        }
        for bulb in [Bulb::Ceiling(cell), Bulb::Standing(cell)] {
            let damage = || damage_at(world, lamps::place_of(world, bulb), 0.0);
            if world.has_whole_lamp(bulb) && damage().is_some_and(|damage| damage >= BREAKS_A_LAMP) {
                lamps::break_lamp(world, bulb, by, events);
            }
        }
        let Some(prop) = world.grid[cell].prop else { continue };
        let middle = cell.middle().extend(world.grid[cell].floor + prop.height / 2.0);
        if let Some(damage) = damage_at(world, middle, prop.radius) {
            hurt_thing(world, cell, damage, by);
        }
    }
}
