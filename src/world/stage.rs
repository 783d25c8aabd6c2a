//! The part of a game that never changes while it is played.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::ids::Faction;
use crate::content::{
    Cell, Faults, Game, Id, Level, LevelIndex, Name, Profile, Rules, Species, Tactics, Terrain,
};
use crate::space::{BakedLight, Graph, Grid, KeyRing, Relighting, Rooms, SURVEYOR, Walker};

/// The faction that the game is about.
const BROOD: &str = "brood";
const RELIGHTINGS_KEPT: usize = 2;
/// In cells that are not wall. The largest of the built-in levels has about 2,500.
const VAST_FROM: usize = 4096;

#[derive(Debug)]
pub struct Stage {
    pub rules: Arc<Rules>,
    pub level: Arc<Level>,
    pub graph: Arc<Graph>,
    pub rooms: Arc<Rooms>,
    pub sites: Arc<Sites>,
    pub profile: Profile,
    /// The grid as play begins.
    pub grid: Grid,
    /// The cells of each door and lift.
    pub movers: Vec<Vec<Cell>>,
    /// Whether a search of the whole of it takes too long for a tick.
    pub is_vast: bool,
    /// All of them if it has a lock, and else none.
    pub keys_of_use: KeyRing,
    /// Whether the level gives any creature tactics of its own.
    pub has_own_tactics: bool,
    light: Arc<OnceLock<BakedLight>>,
    /// The last few, since a rollback plays the same change of light many times.
    relit: Arc<Mutex<VecDeque<(Relighting, BakedLight)>>>,
    player_species: Id<Species>,
    /// For each species.
    resolved: Vec<ResolvedSpecies>,
}

/// What a species' file and the difficulty come to between them.
#[derive(Debug)]
pub struct ResolvedSpecies {
    pub tactics: Tactics,
    pub faction: Faction,
    /// Whether its blows count toward pack attacks.
    pub is_brood: bool,
    pub hunts: Vec<Faction>,
    pub fears: Vec<Faction>,
}

/// Where creatures come and go.
#[derive(Debug)]
pub struct Sites {
    pub vents: Vec<Cell>,
    /// The cells marked for monsters to arrive in or, in an arena with none, all of its safe floor.
    pub summoning: Vec<Cell>,
}

impl Sites {
    fn new(level: &Level, grid: &Grid) -> Self {
        let marked = |is_marked: fn(&Terrain) -> bool| -> Vec<Cell> {
            level.terrain.cells().filter(|&cell| is_marked(&level.terrain[cell])).collect()
        };
        let mut summoning =
            marked(|terrain| terrain.summon && (terrain.is_whole_floor() || terrain.is_duct()));
        if summoning.is_empty() && level.kind.summoner().is_some() {
            let walker = Walker { keys: KeyRing::default(), knows_secrets: false, crawls: false, ..SURVEYOR };
            let is_safe = |&cell: &Cell| grid[cell].is_safe_floor() && level.is_floor(cell);
            summoning = grid.flood(level.start, &walker).map(|(cell, _)| cell).filter(is_safe).collect();
        }
        Self { vents: marked(|terrain| terrain.vent && terrain.is_whole_floor()), summoning }
    }
}

impl Stage {
    pub fn new(rules: Arc<Rules>, level: Arc<Level>, profile: Profile) -> Arc<Self> {
        let (grid, movers) = Grid::new(&level, &rules);
        let has_a_lock =
            movers.iter().any(|cells| grid[cells[0]].door().is_some_and(|door| door.lock.is_some()));
        Arc::new(Self {
            graph: Arc::new(Graph::new(&level, &grid)),
            rooms: Arc::new(Rooms::new(&level)),
            sites: Arc::new(Sites::new(&level, &grid)),
            is_vast: grid.tiles().cells().filter(|&cell| !grid[cell].is_wall()).count() >= VAST_FROM,
            keys_of_use: if has_a_lock { KeyRing::ALL } else { KeyRing::default() },
            has_own_tactics: level.creatures.iter().any(|placed| placed.tactics.is_some()),
            light: Arc::default(),
            relit: Arc::default(),
            player_species: (rules.species.find(&rules.game.player.species))
                .expect("checked when the rules were loaded"),
            resolved: resolve_species(&rules, &profile),
            rules,
            level,
            profile,
            grid,
            movers,
        })
    }

    pub fn load(game: &Game, level: LevelIndex, profile: Profile) -> Result<Arc<Self>, Faults> {
        Ok(Self::new(game.rules.clone(), Arc::new(game.level(level)?), profile))
    }

    /// The same level under another difficulty.
    pub fn under(&self, profile: Profile) -> Arc<Self> {
        Arc::new(Self {
            resolved: resolve_species(&self.rules, &profile),
            rules: self.rules.clone(),
            level: self.level.clone(),
            graph: self.graph.clone(),
            rooms: self.rooms.clone(),
            sites: self.sites.clone(),
            grid: self.grid.clone(),
            movers: self.movers.clone(),
            is_vast: self.is_vast,
            keys_of_use: self.keys_of_use,
            has_own_tactics: self.has_own_tactics,
            light: self.light.clone(),
            relit: self.relit.clone(),
            player_species: self.player_species,
            profile,
        })
    }

    /// It is baked when it is first asked for, so that a run that never reads it does not pay for it.
    pub fn light(&self) -> &BakedLight {
        self.light.get_or_init(|| BakedLight::new(&self.level, &self.rules, &self.grid, &self.graph))
    }

    pub fn relit(&self, relighting: Relighting) -> BakedLight {
        let kept = || self.relit.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, light)) = kept().iter().find(|(known, _)| *known == relighting) {
            return light.clone();
        }
        let light = self.light().relit(&self.level, &self.rules, &self.grid, &relighting);
        let mut kept = kept();
        kept.push_front((relighting, light.clone()));
        kept.truncate(RELIGHTINGS_KEPT);
        light
    }

    pub fn player_species(&self) -> Id<Species> {
        self.player_species
    }

    pub fn resolved(&self, species: Id<Species>) -> &ResolvedSpecies {
        &self.resolved[species.index()]
    }
}

fn resolve_species(rules: &Rules, profile: &Profile) -> Vec<ResolvedSpecies> {
    let mut names: Vec<&Name> = rules.species.iter().map(|(_, species)| &species.faction).collect();
    names.sort();
    names.dedup();
    let faction = |name: &Name| Faction(names.partition_point(|known| *known < name) as u16);
    (rules.species.iter())
        .map(|(_, species)| ResolvedSpecies {
            tactics: species.tactics.over(&profile.difficulty.tactics),
            faction: faction(&species.faction),
            is_brood: species.faction.as_str() == BROOD,
            hunts: species.senses.hunts.iter().map(faction).collect(),
            fears: species.senses.fears.iter().map(faction).collect(),
        })
        .collect()
}
