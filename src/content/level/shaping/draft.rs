//! Every cell as it would be with no neighbours.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use crate::content::basics::{Cell, Plane};
use crate::content::level::areas::Areas;
use crate::content::level::layers::Entries;
use crate::content::level::terrain::Terrain;
use crate::content::rules::{Entry, Feature, Id, Rules, Style};

pub struct Draft<'a> {
    pub entries: &'a Entries,
    pub cells: Plane<Arc<Terrain>>,
    areas: &'a Areas,
    rules: &'a Rules,
    level_style: Id<Style>,
}

impl<'a> Draft<'a> {
    pub fn new(entries: &'a Entries, areas: &'a Areas, rules: &'a Rules, level_style: Id<Style>) -> Self {
        let make = |entry: &Entry| Arc::new(make(entry, areas, rules, level_style, 0.0));
        let outside = make(&Entry { wall: Some(true), ..Entry::default() });
        let mut shared: HashMap<*const Entry, Arc<Terrain>> = HashMap::new();
        let cells = entries.map(outside.clone(), |_, entry| match entry {
            Some(entry) => shared.entry(Rc::as_ptr(entry)).or_insert_with(|| make(entry)).clone(),
            None => outside.clone(),
        });
        Self { entries, cells, areas, rules, level_style }
    }

    /// With the floor and style of `room`, as a door or window has.
    pub fn make_beside(&self, entry: &Entry, room: &Terrain) -> Terrain {
        make(entry, self.areas, self.rules, room.style, room.floor)
    }

    /// With all the ground of `neighbour` that it does not set itself or, with none, that of `.`.
    pub fn make_on(&self, entry: &Entry, neighbour: Option<Cell>) -> Terrain {
        let ground = match neighbour {
            Some(cell) => self.entries[cell].as_deref(),
            None => entry.beneath.as_deref(),
        };
        let entry = entry.over(&ground.map(Entry::ground).unwrap_or_default());
        make(&entry, self.areas, self.rules, self.level_style, 0.0)
    }

    pub fn is_slanted(&self, cell: Cell) -> bool {
        self.entries[cell].as_ref().is_some_and(|entry| entry.is_slanted())
    }

    /// Whether it is a whole square of a room.
    pub fn is_room(&self, cell: Cell) -> bool {
        self.cells[cell].is_open() && !self.is_slanted(cell)
    }

    /// As `is_room`, with no lift, teleporter or exit in it.
    pub fn is_plain(&self, cell: Cell) -> bool {
        self.is_room(cell) && self.cells[cell].feature == Feature::Floor
    }

    pub fn highest_room_beside(&self, cell: Cell) -> Option<Cell> {
        let rooms = cell.sides().into_iter().filter(|&side| self.is_room(side));
        rooms.max_by(|&a, &b| self.cells[a].floor.total_cmp(&self.cells[b].floor))
    }
}

fn make(entry: &Entry, areas: &Areas, rules: &Rules, usual_style: Id<Style>, ground: f32) -> Terrain {
    let own_style = entry.style.as_ref().and_then(|name| rules.styles.find(name));
    let mut terrain = Terrain::new(entry, own_style.unwrap_or(usual_style), ground);
    if let (Feature::Teleporter(landing), Some(place)) = (&mut terrain.feature, &entry.teleport) {
        *landing = areas.cell_or_outside(place);
    }
    // The signal of a thing that can be neither taken nor broken is that of its floor.
    let thing = entry.thing.as_ref().and_then(|name| rules.things.find(name)).map(|id| &rules.things[id]);
    if thing.is_some_and(|thing| thing.gives.is_none() && thing.health.is_none()) {
        terrain.signal = terrain.thing_signal.take().or(terrain.signal);
    }
    terrain
}
