//! What one cell of a level is, once the map and its grids have been laid together.

use super::catalog::Id;
use super::name::{Name, options};
use super::plane::Cell;
use super::style::Style;

options!(
    #[derive(strum::EnumIter)]
    Key { Red, Blue, Yellow }
);
options!(DoorKind { Plain, Secret });
options!(Lamp { None, Steady, Flicker, Pulse });

#[derive(Clone, Debug, PartialEq)]
pub enum Feature {
    Floor,
    Wall,
    /// A wall that, when used, works every door and lift with its tag.
    Switch(Name),
    Window,
    Door {
        kind: DoorKind,
        lock: Option<Key>,
    },
    Lift {
        top: f32,
    },
    Teleporter(Cell),
    Exit,
}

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
    pub fn is_wall(&self) -> bool {
        matches!(self.feature, Feature::Wall | Feature::Switch(_))
    }

    pub fn is_door(&self) -> bool {
        matches!(self.feature, Feature::Door { .. })
    }
}
