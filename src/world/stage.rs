//! The part of a game that never changes while it is played.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::resolved_species::{ResolvedSpecies, resolve_species};
use super::sites::Sites;
use crate::content::{Cell, Faults, Game, Id, Level, LevelIndex, Profile, Rules, Species};
use crate::space::{BakedLight, Graph, Grid, KeyRing, Relighting, Rooms};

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

impl Stage {
    pub fn new(rules: Arc<Rules>, level: Arc<Level>, profile: Profile) -> Arc<Self> {
        let (grid, movers) = Grid::new(&level, &rules);
        let has_a_lock =
            movers.iter().any(|cells| grid[cells[0]].door().is_some_and(|door| door.lock.is_some()));
        Arc::new(Self {
            graph: Arc::new(Graph::new(&level, &grid)),
            rooms: Arc::new(Rooms::new(&level)),
            sites: Arc::new(Sites::new(&level, &grid)),
            is_vast: grid.tiles().cells_where(|tile| !tile.is_wall()).count() >= VAST_FROM,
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
        let light = self.light().relit(&relighting);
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
