//! Who can stand where, and step from what to what.

use serde::{Deserialize, Serialize};

use super::tile::{Door, Tile, TileKind};
use crate::content::{CRAWLING_HEIGHT, Key, Slant, Species};

/// The highest step that a walker climbs, with a little over for rounding.
pub const STEP_HEIGHT: f32 = 0.3001;
pub const GRAVITY: f32 = 9.0;
/// The share of its speed that a body has in water.
pub const WADING_SPEED: f32 = 0.7;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct KeyRing(u8);

impl KeyRing {
    pub const ALL: Self = Self(u8::MAX);

    pub fn has(self, key: Key) -> bool {
        self.0 & Self::bit(key) != 0
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn with(self, key: Key) -> Self {
        Self(self.0 | Self::bit(key))
    }

    fn bit(key: Key) -> u8 {
        1 << key as u8
    }
}

/// What decides where someone can go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Walker {
    pub radius: f32,
    pub height: f32,
    pub opens_doors: bool,
    pub crawls: bool,
    pub keys: KeyRing,
    pub knows_secrets: bool,
    pub leaves_by_exits: bool,
    /// The speed of its run, if it would leap a gap.
    pub leaps_at: Option<f32>,
    /// It does not count on a door that someone else has opened, which will have shut by the time it is there.
    pub plans_far_ahead: bool,
}

impl Walker {
    pub fn of(species: &Species) -> Self {
        Self {
            radius: species.body.radius,
            height: species.body.height,
            opens_doors: species.body.opens_doors,
            crawls: species.body.crawls,
            keys: KeyRing::default(),
            knows_secrets: false,
            leaves_by_exits: false,
            leaps_at: None,
            plans_far_ahead: false,
        }
    }

    /// How far it drops while nothing is under it for `distance`, at a share of its run.
    pub fn fall_across(&self, distance: f32, pace: f32) -> f32 {
        let seconds = distance.max(0.0) / (self.leaps_at.unwrap_or_default() * pace).max(0.01);
        GRAVITY * seconds * seconds / 2.0
    }

    pub fn can_open(&self, door: &Door) -> bool {
        self.opens_doors
            && !door.sealed
            && (!door.hidden || self.knows_secrets)
            && door.lock.is_none_or(|key| self.keys.has(key))
    }

    /// Whether it could stand on `tile`, after opening any door there.
    pub fn fits(&self, tile: &Tile) -> bool {
        let roof = match tile.kind {
            TileKind::Wall | TileKind::Screen(_) => return false,
            TileKind::Duct => return self.crawls,
            TileKind::Door(door) if self.can_open(&door) => tile.ceiling,
            TileKind::Door(door) if self.plans_far_ahead && !door.is_open_for_good => return false,
            TileKind::Door(door) if !self.plans_far_ahead && (door.sealed || !door.is_opening) => tile.roof(),
            _ => tile.ceiling,
        };
        roof - tile.lowest_floor() >= self.height
    }

    /// Whether it is too wide to get past a slant.
    pub(super) fn is_pinched_by(&self, slant: Slant) -> bool {
        slant.is_pinched && self.radius * 2.0 >= Slant::NARROWEST
    }

    /// Whether it can get from one tile to the next, waiting for a lift if it must.
    #[inline]
    pub(in crate::space) fn can_step(&self, from: &Tile, to: &Tile) -> bool {
        if matches!((from.kind, to.kind), (TileKind::Floor, TileKind::Floor)) {
            return to.floor <= from.floor + STEP_HEIGHT
                && from.ceiling.min(to.ceiling) - from.floor.max(to.floor) >= self.height;
        }
        let landing = to.lowest_floor();
        let is_crawling = self.crawls && (from.is_duct() || to.is_duct());
        let height = if is_crawling { self.height.min(CRAWLING_HEIGHT) } else { self.height };
        self.fits(to)
            && landing <= from.highest_floor() + STEP_HEIGHT
            && from.ceiling.min(to.ceiling) - from.lowest_floor().max(landing) >= height
    }
}
