//! Making a world from a stage, and putting bodies in it.

use std::collections::BTreeSet;
use std::sync::Arc;

use glam::Vec3;
use rand::{RngExt, SeedableRng};

use super::actor::Actor;
use super::crowd::Crowd;
use super::dice::Dice;
use super::ids::{ActorId, PlayerId};
use super::mind::{Mind, Reason, Routine, Task};
use super::mover::Mover;
use super::objects::Thing;
use super::options::Options;
use super::player::Player;
use super::plot::Plot;
use super::record::Record;
use super::stage::Stage;
use super::state::{Spawner, World};
use super::ways::blank_atlases;
use crate::content::{Bearing, Cell, Placed, Species, Ticks};
use crate::space::{KeyRing, Walker};

/// Further players start no further than this from the first.
const PARTY_SPREAD: f32 = 3.0;

impl World {
    /// The first player is actor 0, the level's creatures come next, and then any further players.
    pub fn new(stage: Arc<Stage>, options: Options) -> Self {
        let mut world = Self::empty(&stage, options);
        let start = options.at.unwrap_or(stage.level.start);
        let facing = options.facing.unwrap_or(stage.level.facing);
        world.add_player(start, facing);
        for (index, placed) in stage.level.creatures.iter().enumerate() {
            if placed.omission.spares(&stage.profile.id) {
                let id = world.add_creature(placed);
                world[id].placed = Some(index);
            }
        }
        for _ in 1..options.players.get() {
            world.add_player(world.free_cell_near(start), facing);
        }
        world.recount();
        world.prepare_the_atlases();
        world
    }

    fn empty(stage: &Arc<Stage>, options: Options) -> Self {
        let things = stage.level.things.iter().filter(|thing| thing.omission.spares(&stage.profile.id));
        Self {
            stage: stage.clone(),
            grid: stage.grid.clone(),
            crowd: Crowd::new(&stage.grid),
            relit: Arc::default(),
            atlases: blank_atlases(stage),
            options,
            now: Ticks(0),
            dice: Dice::seed_from_u64(options.seed),
            players: Vec::new(),
            keys: KeyRing::default(),
            actors: Vec::new(),
            things: things.map(|thing| Thing::new(thing.cell, thing.kind, &stage.rules)).collect(),
            spawner: Spawner { respawns: vec![Ticks(0); stage.level.caps.len()], ..Spawner::default() },
            movers: stage.movers.iter().map(|cells| Mover::new(&stage.grid[cells[0]])).collect(),
            missiles: Vec::new(),
            noises: Vec::new(),
            puffs: Vec::new(),
            thrown_switches: BTreeSet::new(),
            broken_glass: BTreeSet::new(),
            broken_lamps: BTreeSet::new(),
            plot: Plot::default(),
            record: Record::default(),
            outcome: None,
        }
    }

    pub(super) fn add_player(&mut self, cell: Cell, facing: Bearing) {
        let actor = self.add_actor(&Placed::plain(cell, self.stage.player_species(), facing), 1.0);
        self[actor].player = Some(PlayerId(self.players.len() as u8));
        self.players.push(Player::new(actor, &self.stage.rules));
    }

    pub fn add_creature(&mut self, placed: &Placed) -> ActorId {
        self.add_actor(placed, self.dials().health)
    }

    fn add_actor(&mut self, placed: &Placed, health_dial: f32) -> ActorId {
        let species = &self.stage.rules.species[placed.species];
        let mut mind = Mind::new(Dice::seed_from_u64(self.dice.random()), Routine::new(placed, species));
        mind.beliefs.alerted = self.options.alerted;
        if placed.asleep.unwrap_or(species.temper.asleep) {
            mind.task = Task::Sleep;
            mind.reason = Reason::Asleep;
        }
        let full_health = whole_health(species.body.health as f32 * health_dial);
        let wound = (full_health as f32 * species.body.wounded * mind.dice.random::<f32>()) as i32;
        let feet = self.resting_place(placed.cell, species);
        let mut actor = Actor::new(placed.species, species, feet, placed.facing, full_health, mind);
        actor.height = species.body.height_in(self.grid[placed.cell].is_duct());
        actor.health = (full_health - wound).max(1);
        self.actors.push(actor);
        ActorId(self.actors.len() as u32 - 1)
    }

    /// On the floor or, for a flier, at its lowest height.
    fn resting_place(&self, cell: Cell, species: &Species) -> Vec3 {
        let tile = &self.grid[cell];
        let headroom = tile.ceiling - tile.floor - species.body.height;
        let aloft = species.body.flies.map_or(0.0, |heights| heights.low.min(headroom));
        cell.middle().extend(tile.floor + aloft.max(0.0))
    }

    /// The nearest safe floor, a straight walk away, that nobody is on. Players can share a cell if there is none.
    fn free_cell_near(&self, start: Cell) -> Cell {
        let walker = Walker::of(&self.stage.rules.species[self.stage.player_species()]);
        let is_free = |&cell: &Cell| {
            self.grid[cell].is_safe_floor()
                && self.stage.level.is_floor(cell)
                && self.grid.is_straight_run(start.middle(), cell.middle(), &walker)
                && self.actors.iter().all(|actor| actor.cell() != cell)
        };
        let nearby = self.grid.flood(start, &walker).take_while(|&(_, distance)| distance <= PARTY_SPREAD);
        nearby.map(|(cell, _)| cell).find(is_free).unwrap_or(start)
    }

    /// Changes the difficulty in mid-game.
    pub fn restage(&mut self, stage: Arc<Stage>) {
        self.stage = stage;
        self.rescale_creatures();
    }

    /// For when the dials have changed. Each keeps the share of health that it had.
    pub fn rescale_creatures(&mut self) {
        let dial = self.dials().health;
        for actor in self.actors.iter_mut().filter(|actor| actor.is_alive() && !actor.is_player()) {
            let full = self.stage.rules.species[actor.species].body.health as f32 * dial;
            actor.health = whole_health(full * actor.health_share());
            actor.full_health = whole_health(full);
        }
    }
}

fn whole_health(health: f32) -> i32 {
    (health.round() as i32).max(1)
}
