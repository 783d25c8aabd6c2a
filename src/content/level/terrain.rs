//! What one cell of a level is, once the map and its grids have been laid together.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use super::layers::Entries;
use crate::content::basics::{Cell, Name, Plane};
use crate::content::rules::{Entry, Feature, Id, Lamp, Rules, Style};

const DEFAULT_CEILING: f32 = 1.5;
const DOOR_HEIGHT: f32 = 1.25;
const WATER_DEPTH: f32 = 0.1;
const WINDOW_SILL: f32 = 0.45;
const WINDOW_LINTEL: f32 = 1.15;

#[derive(Clone, Debug)]
pub struct Terrain {
    pub feature: Feature,
    pub floor: f32,
    pub ceiling: f32,
    pub style: Id<Style>,
    /// Replaces the style's light, and keeps its lamps away.
    pub light: Option<f32>,
    /// Without one, the style decides where lamps go.
    pub lamp: Option<Lamp>,
    pub wall_texture: Option<Name>,
    pub floor_texture: Option<Name>,
    pub ceiling_texture: Option<Name>,
    pub sky: bool,
    pub water: bool,
    pub vent: bool,
    pub summon: bool,
    /// Health lost in a second of standing here.
    pub damage: i32,
    /// A door or lift with a tag does nothing until its switch is thrown.
    pub tag: Option<Name>,
    /// Shown the first time that the player steps here or throws this switch.
    pub message: Option<String>,
}

impl Terrain {
    /// `ground` is the height of the floor if the entry gives none.
    fn new(entry: &Entry, style: Id<Style>, ground: f32) -> Self {
        let feature = entry.features().into_iter().next().unwrap_or(Feature::Floor);
        let water = entry.water == Some(true);
        let usual_floor = match feature {
            Feature::Window => ground + WINDOW_SILL,
            Feature::Door { .. } => ground,
            _ if water => ground - WATER_DEPTH,
            _ => ground,
        };
        let floor = entry.floor.unwrap_or(usual_floor);
        let usual_ceiling = match feature {
            Feature::Window => ground + WINDOW_LINTEL,
            Feature::Door { .. } => floor + DOOR_HEIGHT,
            _ => DEFAULT_CEILING,
        };
        Self {
            feature,
            floor,
            ceiling: entry.ceiling.unwrap_or(usual_ceiling),
            style,
            light: entry.light,
            lamp: entry.lamp,
            wall_texture: entry.wall_texture.clone(),
            floor_texture: entry.floor_texture.clone(),
            ceiling_texture: entry.ceiling_texture.clone(),
            sky: entry.sky == Some(true),
            water,
            vent: entry.vent == Some(true),
            summon: entry.summon == Some(true),
            damage: entry.damage.unwrap_or(0),
            tag: entry.tag.clone(),
            message: entry.message.clone(),
        }
    }

    pub fn is_wall(&self) -> bool {
        matches!(self.feature, Feature::Wall | Feature::Switch(_))
    }

    pub fn is_switch(&self) -> bool {
        matches!(self.feature, Feature::Switch(_))
    }

    pub fn is_door(&self) -> bool {
        matches!(self.feature, Feature::Door { .. })
    }

    /// Whether it is a door or a window.
    pub fn is_opening(&self) -> bool {
        self.is_door() || self.feature == Feature::Window
    }
}

/// The terrain of every cell. Cells with the same entry share one.
pub fn build(entries: &Entries, rules: &Rules, level_style: Id<Style>) -> Plane<Arc<Terrain>> {
    let make = |entry: &Entry, usual_style: Id<Style>, ground: f32| {
        let own_style = entry.style.as_ref().and_then(|name| rules.styles.find(name));
        Arc::new(Terrain::new(entry, own_style.unwrap_or(usual_style), ground))
    };
    let outside = make(&Entry { wall: Some(true), ..Entry::default() }, level_style, 0.0);
    let mut shared: HashMap<*const Entry, Arc<Terrain>> = HashMap::new();
    let plain = entries.map(outside.clone(), |_, entry| match entry {
        Some(entry) => {
            shared.entry(Rc::as_ptr(entry)).or_insert_with(|| make(entry, level_style, 0.0)).clone()
        }
        None => outside.clone(),
    });
    // Doors and windows take their floor and style from the rooms beside them.
    plain.map(outside, |cell, terrain| {
        if terrain.is_opening()
            && let Some(entry) = &entries[cell]
            && let Some(room) = highest_room_beside(&plain, cell)
        {
            make(entry, room.style, room.floor)
        } else {
            terrain.clone()
        }
    })
}

fn highest_room_beside(terrain: &Plane<Arc<Terrain>>, cell: Cell) -> Option<&Terrain> {
    let sides = cell.sides().map(|side| &*terrain[side]);
    let rooms = sides.into_iter().filter(|side| !side.is_wall() && !side.is_opening());
    rooms.max_by(|a, b| a.floor.total_cmp(&b.floor))
}
