//! A level that is fit to play: its terrain, and what stands on it.

mod areas;
mod checks;
mod events;
mod file;
mod glyphs;
mod kind;
mod layers;
mod load;
mod placed;
mod shaping;
mod slant;
mod terrain;
mod wiring;

use std::fmt::Display;
use std::sync::Arc;

use crate::content::basics::{Bearing, Cell, Name, Plane};
use crate::content::files::{Code, Finding, Mentions, Source};
use crate::content::rules::{Id, Lamp, Species};
use areas::Areas;
use file::GraphEdits;
use glyphs::Glyphs;
use kind::LevelKind;
use placed::PlacedThing;
use wiring::Wiring;

pub use areas::Area;
pub use events::{Deed, EventId, LevelEvent, Relight, Wave};
pub use file::LevelFile;
pub use glyphs::LONGEST_SIDE;
pub use placed::Placed;
pub use slant::Slant;
pub use terrain::Terrain;
pub use wiring::{START, Sender};

pub const MOST_CREATURES: usize = 10_000;

#[derive(Debug)]
pub struct Level {
    pub name: String,
    pub music: Option<Name>,
    /// In place of every style's.
    pub light: Option<f32>,
    pub lamp_spacing: Option<i32>,
    pub terrain: Plane<Arc<Terrain>>,
    pub start: Cell,
    pub facing: Bearing,
    /// In reading order.
    pub creatures: Vec<Placed>,
    /// In reading order.
    pub things: Vec<PlacedThing>,
    /// Every species that can appear.
    pub cast: Vec<Id<Species>>,
    pub areas: Areas,
    pub events: Vec<LevelEvent>,
    pub wiring: Wiring,
    pub story: Option<String>,
    pub kind: LevelKind,
    /// The most that may be alive of each species that respawns, in the order first placed.
    pub caps: Vec<(Id<Species>, usize)>,
    pub graph_edits: GraphEdits<Cell>,
    allowed_warnings: Vec<Name>,
    /// Those that can be told from the file alone.
    pub warnings: Vec<Finding>,
    pub mentions: Mentions,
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

    /// A finding that points at the `on` of an event.
    pub fn finding_at_event(&self, code: Code, event: EventId, message: impl Display) -> Finding {
        self.source.keys().finding(code, &["events", &event.0.to_string(), "on"], message)
    }

    pub fn event(&self, id: EventId) -> &LevelEvent {
        &self.events[id.index()]
    }

    pub fn event_ids(&self) -> impl Iterator<Item = EventId> + use<> {
        (0..self.events.len() as u16).map(EventId)
    }

    pub fn may_have_red_light(&self) -> bool {
        let mut deeds = self.events.iter().flat_map(|event| &event.deeds);
        deeds.any(|deed| matches!(deed, Deed::Light { change: Some(Relight::Red), .. }))
            || self.terrain.cells_where(|here| here.lamp == Some(Lamp::Red)).next().is_some()
    }

    pub fn is_floor(&self, cell: Cell) -> bool {
        self.terrain[cell].is_whole_floor()
    }
}
