//! The whole of a game in progress.

use std::collections::BTreeSet;
use std::hash::Hasher;
use std::ops::{Index, IndexMut};
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use super::actor::Actor;
use super::crowd::Crowd;
use super::dice::Dice;
use super::ids::{ActorId, Faction, PlayerId};
use super::mover::Mover;
use super::objects::{Missile, Noise, Puff, Thing};
use super::options::Options;
use super::player::Player;
use super::plot::Plot;
use super::record::Record;
use super::stage::Stage;
use crate::content::{AttackKind, Cell, Dials, Goal, Name, Placed, Species, Tactics, Ticks};
use crate::space::{Atlas, BakedLight, Bulb, Grid, KeyRing, Shape, TileKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// A player has reached the exit, or an event has won the game. Either ends the level for all.
    Exit,
    /// Every player has fallen.
    Dead,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Spawner {
    pub summoned: u32,
    pub next_summoning: Ticks,
    /// For each of the level's caps, when the next one is due.
    pub respawns: Vec<Ticks>,
}

/// What is skipped when it is written out can be worked out again from the rest. A change to anything
/// else in it, at any depth, needs a migration in `store/save`.
#[derive(Clone, Debug, Serialize)]
pub struct World {
    #[serde(skip)]
    pub stage: Arc<Stage>,
    #[serde(skip)]
    pub grid: Grid,
    #[serde(skip)]
    pub crowd: Crowd,
    /// The light as events and shots have left it, if they have changed it.
    #[serde(skip)]
    pub(super) relit: Arc<OnceLock<Option<BakedLight>>>,
    #[serde(skip)]
    pub(super) atlases: Arc<Vec<Atlas>>,
    pub options: Options,
    pub now: Ticks,
    pub dice: Dice,
    pub players: Vec<Player>,
    /// The players share them.
    pub keys: KeyRing,
    /// The dead stay, as bodies, so that an id is never reused.
    pub actors: Vec<Actor>,
    pub things: Vec<Thing>,
    pub movers: Vec<Mover>,
    pub missiles: Vec<Missile>,
    pub noises: Vec<Noise>,
    pub puffs: Vec<Puff>,
    pub thrown_switches: BTreeSet<Cell>,
    pub broken_glass: BTreeSet<Cell>,
    pub broken_lamps: BTreeSet<Bulb>,
    pub plot: Plot,
    pub spawner: Spawner,
    pub record: Record,
    pub outcome: Option<Outcome>,
}

impl World {
    pub fn species(&self, id: ActorId) -> &Species {
        &self.stage.rules.species[self[id].species]
    }

    pub fn shape(&self, id: ActorId) -> Shape {
        self[id].shape(self.species(id))
    }

    /// The cell whose ground it is on.
    pub fn cell_under(&self, id: ActorId) -> Cell {
        self.grid.cell_at(self[id].spot())
    }

    pub fn faction(&self, id: ActorId) -> Faction {
        self.stage.resolved(self[id].species).faction
    }

    /// How the level placed it.
    pub fn placing(&self, id: ActorId) -> Option<&Placed> {
        self.stage.level.creatures.get(self[id].placed?)
    }

    /// What the level gave it, over what its species and the difficulty come to.
    pub fn tactics(&self, id: ActorId) -> Tactics {
        let usual = self.stage.resolved(self[id].species).tactics;
        let placing = self.placing(id).filter(|_| self.stage.has_own_tactics);
        let own = placing.and_then(|placed| placed.tactics.as_ref());
        own.map_or(usual, |own| own.changing(usual))
    }

    /// The difficulty's, turned up for each player after the first.
    pub fn dials(&self) -> Dials {
        let dials = self.stage.profile.difficulty.dials;
        let party = self.stage.rules.game.party;
        Dials {
            health: dials.health * self.for_the_party(party.health),
            damage: dials.damage * self.for_the_party(party.damage),
            ..dials
        }
    }

    /// How many times as many creatures are spawned as would be for one player.
    pub fn crowding(&self) -> f32 {
        self.for_the_party(self.stage.rules.game.party.numbers)
    }

    /// It goes by the options, since creatures are placed before the last player is.
    fn for_the_party(&self, each_adds: f32) -> f32 {
        let absent = self.players.iter().filter(|player| player.is_absent).count();
        let further = self.options.players.get().saturating_sub(absent + 1);
        1.0 + each_adds * further as f32
    }

    /// In cells of open floor.
    pub fn scream_range(&self, id: ActorId) -> f32 {
        Noise::SCREAM_CARRIES * self.species(id).body.lungs * self.tactics(id).loudness
    }

    /// What it says when used.
    pub fn lines(&self, id: ActorId) -> &[String] {
        let own = self.placing(id).map(|placed| &*placed.says).filter(|lines| !lines.is_empty());
        own.unwrap_or(&self.species(id).says)
    }

    pub fn ids(&self) -> impl Iterator<Item = ActorId> + use<> {
        (0..self.actors.len() as u32).map(ActorId)
    }

    pub fn player_ids(&self) -> impl Iterator<Item = PlayerId> + use<> {
        (0..self.players.len() as u8).map(PlayerId)
    }

    pub fn living(&self) -> impl Iterator<Item = (ActorId, &Actor)> {
        self.ids().zip(&self.actors).filter(|(_, actor)| actor.is_alive())
    }

    /// The living who are not players.
    pub fn creatures(&self) -> impl Iterator<Item = (ActorId, &Actor)> {
        self.living().filter(|(_, actor)| !actor.is_player())
    }

    /// Whether `id` is a creature of a kind that attacks players, or has been given cause to.
    pub fn is_hostile(&self, id: ActorId) -> bool {
        let beliefs = &self[id].mind.beliefs;
        let hunts = &self.stage.resolved(self[id].species).hunts;
        let hunts_players = self.players.iter().any(|player| hunts.contains(&self.faction(player.actor)));
        let is_player = |enemy: Option<ActorId>| enemy.is_some_and(|enemy| self[enemy].is_player());
        // Once roused by anyone, it goes for whichever of its prey is nearest.
        let has_turned_on_one = hunts_players && beliefs.grudge.is_some() && is_player(beliefs.seen);
        let has_cause = is_player(beliefs.quarry) || is_player(beliefs.grudge) || has_turned_on_one;
        let attacks_unprovoked = hunts_players && self.species(id).temper.goal == Goal::Attack;
        !self[id].is_player() && (attacks_unprovoked || has_cause)
    }

    /// Whether it is going well above a walking pace, so that being jostled is not running.
    pub fn is_running(&self, id: ActorId) -> bool {
        self[id].speed() > self.species(id).gait.walk * 1.15
    }

    /// From the start of its crouch.
    pub fn is_lunging(&self, id: ActorId) -> bool {
        self[id].attacking().is_some_and(|index| self.species(id).attacks[index].kind == AttackKind::Lunge)
    }

    /// Whether nothing can see or hear `id`.
    pub fn is_unseen(&self, id: ActorId) -> bool {
        self.options.unseen && self[id].is_player()
    }

    /// Opens or seals the exits and teleporters with this tag.
    pub fn set_pads(&mut self, tag: &Name, is_open: bool) {
        let level = self.stage.level.clone();
        for &cell in level.wiring.cells_tagged(tag).iter().filter(|&&cell| level.terrain[cell].is_a_pad()) {
            self.grid[cell].kind = TileKind::of_a_pad(&level.terrain[cell].feature, is_open);
            self.revise_the_atlases(cell);
        }
    }

    /// Whether it is a door, lift, exit or teleporter that will do nothing until it is opened.
    pub fn is_sealed(&self, cell: Cell) -> bool {
        match self.grid[cell].kind {
            TileKind::Door(door) => door.sealed,
            TileKind::Lift(lift) => lift.sealed,
            TileKind::Floor => self.stage.level.terrain[cell].is_a_pad(),
            _ => false,
        }
    }

    /// The signal that `thing` sends when it is taken or broken.
    pub fn signal_of(&self, thing: &Thing) -> Option<&Name> {
        self.stage.level.terrain[thing.cell].thing_signal.as_ref().filter(|_| thing.loot.is_none())
    }

    /// Brings the crowd up to date with where everyone is.
    pub fn recount(&mut self) {
        self.crowd.recount(&self.actors, &self.stage, self.now);
    }

    /// A fingerprint of the whole state.
    pub fn hash(&self) -> u64 {
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(&serde_json::to_vec(self).expect("every map in the world has text for keys"));
        hasher.finish()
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

impl Index<PlayerId> for World {
    type Output = Player;

    fn index(&self, id: PlayerId) -> &Player {
        &self.players[id.index()]
    }
}

impl IndexMut<PlayerId> for World {
    fn index_mut(&mut self, id: PlayerId) -> &mut Player {
        &mut self.players[id.index()]
    }
}
