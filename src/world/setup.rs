//! Making a world from a stage.

use std::collections::BTreeSet;
use std::sync::Arc;

use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use super::{
    Actor, ActorId, Crowd, Dice, Mind, Mode, Mover, Player, Post, Reason, Spawner, Stage, Thing, World,
};
use crate::content::{Bearing, Cell, Finding, Placed, Roam, Ticks};
use crate::space::{self, KeyRing, Walker};

/// How a game is started.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Options {
    pub seed: u64,
    pub at: Option<Cell>,
    pub facing: Option<Bearing>,
    /// Hits are counted but take no health.
    pub god: bool,
    /// Nothing sees or hears the player.
    pub unseen: bool,
    /// Every creature starts out knowing that there is an intruder.
    pub alerted: bool,
}

impl World {
    pub fn new(stage: Arc<Stage>, options: Options) -> Self {
        let (level, rules) = (&stage.level, &stage.rules);
        let things = level.things.iter().filter(|thing| thing.omission.spares(&stage.profile.id));
        let mut world = Self {
            stage: stage.clone(),
            grid: stage.grid.clone(),
            crowd: Crowd::new(&stage.grid),
            options,
            now: Ticks(0),
            dice: Dice::seed_from_u64(options.seed),
            player: Player::new(rules),
            actors: Vec::new(),
            things: things.map(|thing| Thing::new(thing.cell, thing.kind, rules)).collect(),
            spawner: Spawner { respawns: vec![Ticks(0); level.caps.len()], ..Spawner::default() },
            movers: stage.movers.iter().map(|cells| Mover::new(&stage.grid[cells[0]])).collect(),
            missiles: Vec::new(),
            noises: Vec::new(),
            puffs: Vec::new(),
            thrown_switches: BTreeSet::new(),
            outcome: None,
        };
        let person =
            rules.species.find(&rules.game.player.species).expect("checked when the rules were loaded");
        world.place(&Placed::plain(
            options.at.unwrap_or(level.start),
            person,
            options.facing.unwrap_or(level.facing),
        ));
        for (index, placed) in level.creatures.iter().enumerate() {
            if placed.omission.spares(&stage.profile.id) {
                let id = world.place(placed);
                world[id].placed = Some(index);
            }
        }
        world.crowd.recount(&world.actors, &stage, world.now);
        world
    }

    /// Adds a body to the world. The first is the player.
    pub fn place(&mut self, placed: &Placed) -> ActorId {
        let id = ActorId(self.actors.len() as u32);
        let species = &self.stage.rules.species[placed.species];
        let dial = if id == ActorId::PLAYER { 1.0 } else { self.stage.profile.difficulty.dials.health };
        let mut mind = Mind::new(Dice::seed_from_u64(self.dice.random()), placed.cell.middle());
        mind.alerted = self.options.alerted;
        mind.roam = placed.roam.filter(|&roam| roam != Roam::Stay).unwrap_or(species.destination.roam);
        mind.patrol = placed.patrol.clone();
        if placed.roam.unwrap_or(mind.roam) == Roam::Stay && placed.patrol.is_empty() {
            mind.post = Some(Post { spot: placed.cell.middle(), facing: placed.facing });
        }
        if placed.asleep.unwrap_or(species.temper.asleep) {
            (mind.mode, mind.reason) = (Mode::Sleep, Reason::Asleep);
        }
        let tile = &self.grid[placed.cell];
        let aloft = species
            .body
            .flies
            .map_or(0.0, |heights| heights.low.min(tile.ceiling - tile.floor - species.body.height));
        let feet = placed.cell.middle().extend(tile.floor + aloft.max(0.0));
        let health = ((species.body.health as f32 * dial).round() as i32).max(1);
        let wound = (health as f32 * species.body.wounded * mind.dice.random::<f32>()) as i32;
        self.actors.push(Actor {
            health: (health - wound).max(1),
            ..Actor::new(placed.species, species, feet, placed.facing, health, mind)
        });
        id
    }

    /// What would disappoint a player of this level, under the difficulty named `profile`.
    pub fn survey(&self, profile: &str) -> Vec<Finding> {
        let stage = &self.stage;
        let player = Walker { keys: KeyRing::default(), ..self.player_walker() };
        space::survey(&stage.level, &stage.rules, &stage.grid, &stage.graph, player, profile)
    }

    /// Changes the difficulty in mid-game. Creatures keep the share of health that they had.
    pub fn restage(&mut self, stage: Arc<Stage>) {
        for actor in self.actors.iter_mut().skip(1).filter(|actor| actor.is_alive()) {
            let full =
                stage.rules.species[actor.species].body.health as f32 * stage.profile.difficulty.dials.health;
            actor.health = ((full * actor.health_share()).round() as i32).max(1);
            actor.full_health = (full.round() as i32).max(1);
        }
        self.stage = stage;
    }
}
