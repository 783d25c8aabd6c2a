//! A level that is fit to play: its terrain, and what stands on it.

mod checks;
mod file;
mod glyphs;
mod kind;
mod layers;
mod load;
mod placed;
mod shaping;
mod slant;
mod terrain;

use std::fmt::Display;
use std::sync::Arc;

use crate::content::basics::{Bearing, Cell, Name, Plane};
use crate::content::files::{Code, Finding, Source};
use crate::content::rules::{Id, Species};
use file::GraphEdits;
use glyphs::Glyphs;
use kind::LevelKind;
use placed::PlacedThing;

pub use file::LevelFile;
pub use placed::Placed;
pub use slant::Slant;
pub use terrain::Terrain;

pub const MOST_CREATURES: usize = 10_000;

#[derive(Debug)]
pub struct Level {
    pub name: String,
    pub music: Option<Name>,
    pub terrain: Plane<Arc<Terrain>>,
    pub start: Cell,
    pub facing: Bearing,
    /// In reading order.
    pub creatures: Vec<Placed>,
    pub things: Vec<PlacedThing>,
    pub story: Option<String>,
    pub kind: LevelKind,
    /// The most that may be alive of each species that respawns, in the order first placed.
    pub caps: Vec<(Id<Species>, usize)>,
    pub graph_edits: GraphEdits,
    allowed_warnings: Vec<Name>,
    /// The control points that the author added.
    pub points: Vec<Cell>,
    pub source: Source,
    map: Glyphs,
}

impl Level {
    /// A finding that points at a cell of the map.
    pub fn finding(&self, code: Code, cell: Cell, message: impl Display) -> Finding {
        self.source.finding(code, self.map.span(cell), message)
    }

    /// Whether the author has asked not to be warned of this.
    pub fn allows(&self, code: Code) -> bool {
        self.allowed_warnings.iter().any(|name| name.as_str() == <&str>::from(code))
    }

    /// Every species that can appear.
    pub fn cast(&self) -> impl Iterator<Item = Id<Species>> {
        let summoned = self.kind.summoner().into_iter().flat_map(|summoner| summoner.tiers.concat());
        self.creatures.iter().map(|placed| placed.species).chain(summoned)
    }

    /// Whether it is a whole square of a room, in the middle of which a body could be put.
    pub fn is_floor(&self, cell: Cell) -> bool {
        let terrain = &self.terrain[cell];
        terrain.is_open() && terrain.slant.is_none()
    }
}
