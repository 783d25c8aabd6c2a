//! Where creatures come and go.

use crate::content::{Cell, Level, Terrain};
use crate::space::{Grid, KeyRing, SURVEYOR, Walker};

#[derive(Debug)]
pub struct Sites {
    pub vents: Vec<Cell>,
    /// The cells marked for monsters to arrive in or, in an arena with none, all of its safe floor.
    pub summoning: Vec<Cell>,
}

impl Sites {
    pub fn new(level: &Level, grid: &Grid) -> Self {
        let marked = |is_marked: fn(&Terrain) -> bool| -> Vec<Cell> {
            level.terrain.cells_where(|here| is_marked(here)).collect()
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
