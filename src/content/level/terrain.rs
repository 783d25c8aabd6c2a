//! What one cell of a level is, once the map and its grids have been laid together.

use super::slant::Slant;
use crate::content::basics::{Bearing, Name};
use crate::content::rules::{Entry, Feature, Id, Lamp, Style};

const DEFAULT_CEILING: f32 = 1.5;
const DOOR_HEIGHT: f32 = 1.25;
const WATER_DEPTH: f32 = 0.1;
const WINDOW_SILL: f32 = 0.45;
const WINDOW_LINTEL: f32 = 1.15;

#[derive(Clone, Debug)]
pub struct Terrain {
    pub feature: Feature,
    /// Only plain floor has one.
    pub slant: Option<Slant>,
    /// Whether it is a gap in a wall, with jambs: a door or a window.
    pub is_framed: bool,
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
    pub is_slippery: bool,
    /// The way that it carries whoever stands on it.
    pub current: Option<Bearing>,
    pub vent: bool,
    pub summon: bool,
    /// Health lost in a second of standing here.
    pub damage: i32,
    /// What opens and closes its door, lift, exit or teleporter.
    pub tag: Option<Name>,
    /// Whether that does nothing until it is opened.
    pub is_sealed: bool,
    /// Sent when it is stepped on, thrown or broken.
    pub signal: Option<Name>,
    /// Sent when the thing that the level puts here is taken or broken.
    pub thing_signal: Option<Name>,
    /// Shown the first time that the player steps here or throws this switch.
    pub message: Option<String>,
}

impl Terrain {
    /// `ground` is the height of the floor if the entry gives none.
    pub(super) fn new(entry: &Entry, style: Id<Style>, ground: f32) -> Self {
        let feature = entry.feature();
        let tag = entry.tag.clone().filter(|_| feature.takes_a_tag());
        let can_signal = entry.is_slanted() || feature.is_trodden_or_thrown() || feature.is_breakable();
        let is_door = matches!(feature, Feature::Door { .. });
        let is_window = entry.window == Some(true) && matches!(feature, Feature::Window | Feature::Screen(_));
        let water = entry.water == Some(true);
        let usual_floor = if is_window {
            ground + WINDOW_SILL
        } else if water && !is_door {
            ground - WATER_DEPTH
        } else {
            ground
        };
        let floor = entry.floor.unwrap_or(usual_floor);
        let usual_ceiling = if is_window {
            ground + WINDOW_LINTEL
        } else if is_door {
            floor + DOOR_HEIGHT
        } else {
            DEFAULT_CEILING
        };
        Self {
            feature,
            slant: None,
            is_framed: is_door || is_window,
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
            is_slippery: entry.slippery == Some(true),
            current: entry.current.map(Bearing::from_degrees),
            vent: entry.vent == Some(true),
            summon: entry.summon == Some(true),
            damage: entry.damage.unwrap_or(0),
            is_sealed: tag.is_some() && entry.sealed != Some(false),
            tag,
            signal: entry.ground_signal.clone().filter(|_| can_signal),
            thing_signal: entry.thing_signal.clone(),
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

    pub fn is_screen(&self) -> bool {
        matches!(self.feature, Feature::Screen(_))
    }

    /// An exit or a teleporter.
    pub fn is_a_pad(&self) -> bool {
        matches!(self.feature, Feature::Exit | Feature::Teleporter(_))
    }

    pub fn is_duct(&self) -> bool {
        self.feature == Feature::Duct
    }

    /// Whether it is part of a room, and not a wall or something set in one.
    pub fn is_open(&self) -> bool {
        !(self.is_wall() || self.is_framed || self.is_screen() || self.is_duct())
    }

    /// Whether it is a whole square of a room, in the middle of which a body could be put.
    pub fn is_whole_floor(&self) -> bool {
        self.is_open() && self.slant.is_none()
    }

    pub fn has_room_for(&self, height: f32, crawls: bool) -> bool {
        if self.is_duct() { crawls } else { self.is_whole_floor() && self.ceiling - self.floor >= height }
    }

    /// Whether nothing would show where the two meet.
    pub(super) fn has_the_ground_of(&self, other: &Self) -> bool {
        (self.floor, self.ceiling, self.style) == (other.floor, other.ceiling, other.style)
            && (self.water, self.damage, self.sky) == (other.water, other.damage, other.sky)
            && (self.is_slippery, self.current) == (other.is_slippery, other.current)
            && self.floor_texture == other.floor_texture
    }
}
