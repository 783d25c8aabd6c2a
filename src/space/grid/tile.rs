//! One cell as physics sees it.

use serde::{Deserialize, Serialize};

use crate::content::{Cell, Feature, Key, Material, Screen, Slant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    X,
    Y,
}

/// A door or lift, which may cover several cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoverId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tile {
    pub kind: TileKind,
    pub floor: f32,
    pub ceiling: f32,
    /// How far its door or lift rose in the last tick.
    pub rise: f32,
    pub prop: Option<Prop>,
    /// With one, the rest of this tile is true only of the cell's own half.
    pub slant: Option<Slant>,
    pub hurts: bool,
    pub is_water: bool,
    /// It is slippery, or has a current.
    pub is_unsteady: bool,
    pub sky: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TileKind {
    Floor,
    Wall,
    Door(Door),
    Lift(Lift),
    Teleporter(Cell),
    Exit,
    /// Like a door, it keeps bodies out of the whole of its cell. Broken glass is floor.
    Screen(Screen),
    Duct,
}

impl TileKind {
    /// An exit or a teleporter is plain floor for as long as it is sealed.
    pub fn of_a_pad(feature: &Feature, is_open: bool) -> Self {
        match *feature {
            Feature::Exit if is_open => Self::Exit,
            Feature::Teleporter(to) if is_open => Self::Teleporter(to),
            _ => Self::Floor,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Door {
    pub mover: MoverId,
    /// The axis that one crosses its thin panel along. A secret door fills its cell instead.
    pub panel: Option<Axis>,
    /// The height of its lower edge.
    pub edge: f32,
    pub lock: Option<Key>,
    /// Waiting for a signal.
    pub sealed: bool,
    /// Sealed and on its way down, so that nobody can duck back under it.
    pub is_slamming: bool,
    /// On its way up, so that even one who cannot open it may set off for it.
    pub is_opening: bool,
    /// It has been opened, and only an event could shut it.
    pub is_open_for_good: bool,
    /// A secret that has not been found.
    pub hidden: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lift {
    pub mover: MoverId,
    pub bottom: f32,
    pub top: f32,
    pub sealed: bool,
}

/// A solid thing standing in the middle of its cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prop {
    pub radius: f32,
    pub height: f32,
    pub breaks: bool,
}

impl Tile {
    pub(super) const WALL: Self = Self {
        kind: TileKind::Wall,
        floor: 0.0,
        ceiling: 0.0,
        rise: 0.0,
        prop: None,
        slant: None,
        hurts: false,
        is_water: false,
        is_unsteady: false,
        sky: false,
    };

    pub fn is_wall(&self) -> bool {
        matches!(self.kind, TileKind::Wall)
    }

    /// Whether it is plain floor that does no harm.
    #[inline]
    pub fn is_safe_floor(&self) -> bool {
        self.kind == TileKind::Floor && !self.hurts
    }

    pub fn door(&self) -> Option<&Door> {
        match &self.kind {
            TileKind::Door(door) => Some(door),
            _ => None,
        }
    }

    /// Where it sends to, if it is a teleporter.
    pub fn landing(&self) -> Option<Cell> {
        match self.kind {
            TileKind::Teleporter(landing) => Some(landing),
            _ => None,
        }
    }

    pub fn sends_on(&self) -> bool {
        matches!(self.kind, TileKind::Teleporter(_))
    }

    pub fn is_duct(&self) -> bool {
        matches!(self.kind, TileKind::Duct)
    }

    /// What its screen is made of, if it has one.
    pub fn material(&self) -> Option<Material> {
        match self.kind {
            TileKind::Screen(screen) => Some(screen.material),
            _ => None,
        }
    }

    /// Whether there is something in it that shots would clear away.
    pub fn is_breakable(&self) -> bool {
        self.material() == Some(Material::Glass) || self.prop.is_some_and(|prop| prop.breaks)
    }

    /// From floor to ceiling, with any door open.
    pub fn headroom(&self) -> f32 {
        self.ceiling - self.floor
    }

    /// What a body's head would meet.
    pub fn roof(&self) -> f32 {
        match self.kind {
            TileKind::Door(door) if door.is_slamming => self.floor,
            TileKind::Door(door) => door.edge,
            TileKind::Screen(_) => self.floor,
            _ => self.ceiling,
        }
    }

    /// What a ray would meet anywhere in the cell: a thin door is met only at its panel.
    pub fn lid(&self) -> f32 {
        match self.door() {
            Some(door) if door.panel.is_none() => door.edge,
            _ => self.ceiling,
        }
    }

    /// If it is a door or a lift.
    pub fn set_sealed(&mut self, is_sealed: bool) {
        if let TileKind::Door(Door { sealed, .. }) | TileKind::Lift(Lift { sealed, .. }) = &mut self.kind {
            *sealed = is_sealed;
        }
    }

    /// Whether a door or a lift is as much of a way as it was `before`, however far it has moved since.
    pub fn serves_as(&self, before: &Self) -> bool {
        let terms = |door: &Door| (door.lock, door.sealed, door.hidden, door.is_open_for_good);
        self.door().map(terms) == before.door().map(terms)
            && self.lowest_floor() == before.lowest_floor()
            && self.highest_floor() == before.highest_floor()
    }

    /// The lowest that its floor can be brought to.
    pub fn lowest_floor(&self) -> f32 {
        match self.kind {
            TileKind::Lift(lift) if !lift.sealed => lift.bottom,
            _ => self.floor,
        }
    }

    /// The highest that its floor can be brought to.
    pub fn highest_floor(&self) -> f32 {
        match self.kind {
            TileKind::Lift(lift) if !lift.sealed => lift.top,
            _ => self.floor,
        }
    }
}
