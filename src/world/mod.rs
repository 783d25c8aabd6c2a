//! The state of a game in progress. The rules that change it are in `sim` and `ai`.

mod actor;
mod command;
mod crowd;
mod event;
mod kit;
mod mind;
mod mover;
mod objects;
mod player;
mod restore;
mod setup;
mod stage;

use std::collections::BTreeSet;
use std::ops::{Index, IndexMut};
use std::sync::Arc;

use rand::rngs::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

pub use actor::{Act, ActKind, Actor, ActorId, Blow, STEP_LENGTH};
pub use command::{Action, Command, Intent};
pub use crowd::{Crowd, Neighbours};
pub use event::{Cue, Event, Mechanism};
pub use kit::Kit;
pub use mind::{Contact, Evidence, Mind, Mode, Parting, Post, Prowling, Reason, Resolve, Trip};
pub use mover::{Mover, Phase};
pub use objects::{Loot, Missile, Noise, NoiseKind, Puff, Thing};
pub use player::{MOST_ARMOUR, Player, STEEPEST_LOOK};
pub use restore::State;
pub use setup::Options;
pub use stage::{Faction, Stage};

use crate::content::{Cell, Goal, Placed, Species, Ticks};
use crate::space::Grid;

/// The generator for everything random in play. It gives the same numbers on every platform.
pub type Dice = Xoshiro256PlusPlus;

pub const GRAVITY: f32 = 9.0;
/// How far to either side the player counts as seeing, whatever the window shows.
pub const HALF_CONE: f32 = 50_f32.to_radians();

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Exit,
    Dead,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Spawner {
    pub summoned: u32,
    pub next_summoning: Ticks,
    /// For each of the level's caps, when the next one is due.
    pub respawns: Vec<Ticks>,
}

/// What is skipped when it is written out can be worked out again from the rest.
#[derive(Clone, Debug, Serialize)]
pub struct World {
    #[serde(skip)]
    pub stage: Arc<Stage>,
    #[serde(skip)]
    pub grid: Grid,
    #[serde(skip)]
    pub crowd: Crowd,
    pub options: Options,
    pub now: Ticks,
    pub dice: Dice,
    pub player: Player,
    /// The dead stay, as bodies, so that an id is never reused.
    pub actors: Vec<Actor>,
    pub things: Vec<Thing>,
    pub movers: Vec<Mover>,
    pub missiles: Vec<Missile>,
    pub noises: Vec<Noise>,
    pub puffs: Vec<Puff>,
    pub thrown_switches: BTreeSet<Cell>,
    pub spawner: Spawner,
    pub outcome: Option<Outcome>,
}

impl World {
    pub fn species(&self, id: ActorId) -> &Species {
        &self.stage.rules.species[self[id].species]
    }

    pub fn faction(&self, id: ActorId) -> Faction {
        self.stage.resolved(self[id].species).faction
    }

    /// How the level placed it.
    pub fn placing(&self, id: ActorId) -> Option<&Placed> {
        self.stage.level.creatures.get(self[id].placed?)
    }

    /// What it says when used.
    pub fn lines(&self, id: ActorId) -> &[String] {
        let own = self.placing(id).map(|placed| &*placed.says).filter(|lines| !lines.is_empty());
        own.unwrap_or(&self.species(id).says)
    }

    pub fn ids(&self) -> impl Iterator<Item = ActorId> + use<> {
        (0..self.actors.len() as u32).map(ActorId)
    }

    pub fn living(&self) -> impl Iterator<Item = (ActorId, &Actor)> {
        self.ids().zip(&self.actors).filter(|(_, actor)| actor.is_alive())
    }

    /// Whether `id` is in the player's view.
    pub fn is_in_view(&self, id: ActorId) -> bool {
        let (player, other) = (&self[ActorId::PLAYER], &self[id]);
        player.turn_to(other.spot()).abs() <= HALF_CONE && player.has_sight_of(other, &self.grid)
    }

    /// Whether `id` is of a kind that attacks the player, or has been given cause to.
    pub fn is_hostile(&self, id: ActorId) -> bool {
        let people = self.faction(ActorId::PLAYER);
        let hunts_people = self.stage.resolved(self[id].species).hunts.contains(&people);
        (hunts_people && self.species(id).temper.goal == Goal::Attack)
            || self[id].mind.quarry == Some(ActorId::PLAYER)
            || self[id].mind.grudge == Some(ActorId::PLAYER)
    }

    /// A fingerprint of the whole state.
    pub fn hash(&self) -> u64 {
        let mut hasher = fnv::FnvHasher::default();
        let state = serde_json::to_vec(self).expect("every map in the world has text for keys");
        std::hash::Hasher::write(&mut hasher, &state);
        std::hash::Hasher::finish(&hasher)
    }
}

impl Index<ActorId> for World {
    type Output = Actor;

    fn index(&self, id: ActorId) -> &Actor {
        &self.actors[id.index()]
    }
}

impl IndexMut<ActorId> for World {
    fn index_mut(&mut self, id: ActorId) -> &mut Actor {
        &mut self.actors[id.index()]
    }
}
