//! Putting a creature into a level that is being played.

use std::collections::BTreeSet;
use std::f32::consts::FRAC_PI_2;

use glam::Vec2;
use rand::RngExt;

use crate::content::{Bearing, Cell, Id, MOST_CREATURES, Placed, Species};
use crate::sim::puffs;
use crate::world::{Actor, ActorId, Contact, Event, Evidence, Mode, Reason, Task, Wandering, World};

/// One that appears nearer than this is noticed, even from behind.
const FELT_WITHIN: f32 = 3.0;

/// Those who come in one tick, whom the crowd does not yet count.
pub struct Arrivals {
    taken: BTreeSet<Cell>,
    /// How many more may be alive.
    room: usize,
}

impl Arrivals {
    pub fn new(world: &World) -> Self {
        Self { taken: BTreeSet::new(), room: MOST_CREATURES.saturating_sub(world.creatures().count()) }
    }

    pub fn is_full(&self) -> bool {
        self.room == 0
    }

    pub fn has_taken(&self, cell: Cell) -> bool {
        self.taken.contains(&cell)
    }

    /// `None` if there is no room for it there. One that a player could see appear comes with a flash.
    pub fn admit(
        &mut self,
        world: &mut World,
        species: Id<Species>,
        cell: Cell,
        events: &mut Vec<Event>,
    ) -> Option<ActorId> {
        let body = &world.stage.rules.species[species].body;
        let is_floor = world.stage.level.terrain[cell].has_room_for(body.height, body.crawls);
        if self.is_full() || !is_floor || !has_room(world, cell, species) || !self.taken.insert(cell) {
            return None;
        }
        self.room -= 1;
        let facing = Bearing::from_degrees(world.dice.random_range(0.0..360.0));
        let actor =
            world.add_creature(&Placed { asleep: Some(false), ..Placed::plain(cell, species, facing) });
        if would_be_noticed(world, cell, species) {
            puffs::teleport(world, world[actor].feet, events);
        }
        events.push(Event::Spawned { actor });
        Some(actor)
    }
}

/// Wakes it, and tells it that there is an intruder. `lead` is a place to look, if it has none of its own.
pub fn alert(world: &mut World, actor: ActorId, lead: Option<Vec2>, events: &mut Vec<Event>) {
    let when = world.now;
    let mind = &mut world[actor].mind;
    mind.beliefs.alerted = true;
    let told = lead.map(|spot| Contact { spot, when, evidence: Evidence::Racket });
    mind.beliefs.contact = mind.beliefs.contact.or(told);
    if mind.mode() == Mode::Sleep {
        mind.task = Task::Roam(Wandering::default());
        mind.reason = Reason::Alerted;
        events.push(Event::Mode { actor, mode: mind.mode(), reason: mind.reason });
    }
}

pub fn has_room(world: &World, cell: Cell, species: Id<Species>) -> bool {
    let tile = &world.grid[cell];
    let body = &world.stage.rules.species[species].body;
    let fits = if tile.is_duct() { body.crawls } else { tile.roof() - tile.floor >= body.height };
    fits && tile.prop.is_none() && world.crowd.in_cell(cell).next().is_none()
}

pub fn would_be_noticed(world: &World, cell: Cell, species: Id<Species>) -> bool {
    world.viewers().any(|viewer| would_notice(world, viewer.body, cell, species))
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
    is_in_view || player.distance_to(spot) < FELT_WITHIN
}
