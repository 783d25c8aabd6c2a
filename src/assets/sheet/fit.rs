//! How large a picture is drawn and where it stands, when no layout says.

use std::ops::RangeInclusive;

use glam::Vec2;

use super::sprite::Sprite;
use crate::content::{Media, Name, Rules, Species, ThingKind};

/// A picture that is of a sensible size at this many pixels to a cell is taken to have been drawn for it.
const PIXELS_PER_CELL: f32 = 64.0;
/// A weapon with this many is drawn pixel for pixel, in a frame of 256 lines.
pub const WEAPON_PIXELS_PER_CELL: f32 = 224.0;
/// That frame, less the status bar.
const VIEW: Vec2 = Vec2::new(320.0, 224.0);

/// What a sheet is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Fit {
    Creature { body: Vec2 },
    Thing { bulk: Bulk, hangs: bool, is_a_lamp: bool },
    Weapon,
    Effect,
    Missile,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Bulk {
    Solid(Vec2),
    Pickup,
    Ornament,
}

impl Fit {
    pub fn of_a_creature(species: &Species) -> Self {
        Self::Creature { body: Vec2::new(species.body.radius * 2.0, species.height_drawn_for()) }
    }

    pub fn of_an_effect(name: &Name, rules: &Rules) -> Self {
        let is_a_missile =
            rules.missiles.iter().any(|(id, missile)| missile.sheet(rules.missiles.name(id)) == name);
        if is_a_missile { Self::Missile } else { Self::Effect }
    }

    pub fn of_a_thing(thing: &ThingKind) -> Self {
        let bulk = match thing.solid {
            Some(solid) => Bulk::Solid(Vec2::new(solid.radius * 2.0, solid.height / thing.enlargement())),
            None if thing.gives.is_some() => Bulk::Pickup,
            None => Bulk::Ornament,
        };
        Self::Thing { bulk, hangs: thing.hangs, is_a_lamp: thing.lamp }
    }

    pub fn media(self) -> Media {
        match self {
            Self::Creature { .. } => Media::Creature,
            Self::Thing { .. } => Media::Thing,
            Self::Weapon => Media::Weapon,
            Self::Effect | Self::Missile => Media::Effect,
        }
    }

    /// The pixels to a cell that `drawn` pixels were evidently drawn for, if any.
    pub(super) fn scale_as_drawn(self, drawn: Vec2) -> Option<f32> {
        let longest_is_in = |pixels: RangeInclusive<f32>| pixels.contains(&drawn.max_element());
        let is_sensible = match self {
            Self::Creature { .. } | Self::Thing { bulk: Bulk::Solid(_), .. } => {
                (0.75..=1.34).contains(&(self.scale_to_fit(drawn) / PIXELS_PER_CELL))
            }
            Self::Thing { bulk: Bulk::Pickup, .. } => longest_is_in(12.0..=48.0),
            Self::Thing { bulk: Bulk::Ornament, .. } => longest_is_in(12.0..=96.0),
            Self::Effect => longest_is_in(4.0..=64.0),
            Self::Missile => longest_is_in(4.0..=32.0),
            Self::Weapon => {
                let is_sensible = longest_is_in(48.0..=VIEW.x) && drawn.y <= VIEW.y * 0.75;
                return is_sensible.then_some(WEAPON_PIXELS_PER_CELL);
            }
        };
        is_sensible.then_some(PIXELS_PER_CELL)
    }

    /// The pixels to a cell at which `drawn` pixels just fill the room that it has.
    pub(super) fn scale_to_fit(self, drawn: Vec2) -> f32 {
        let room = match self {
            // Limbs and branches reach beyond a body.
            Self::Creature { body } | Self::Thing { bulk: Bulk::Solid(body), .. } => {
                Vec2::new((body.x * 3.0).max(body.y), body.y)
            }
            Self::Thing { bulk: Bulk::Pickup, .. } => Vec2::new(0.5, 0.36),
            Self::Thing { bulk: Bulk::Ornament, .. } => Vec2::splat(0.8),
            Self::Effect => Vec2::splat(0.6),
            Self::Missile => Vec2::splat(0.3),
            Self::Weapon => Vec2::new(150.0, 96.0) / WEAPON_PIXELS_PER_CELL,
        };
        (drawn.max(Vec2::ONE) / room).max_element()
    }

    /// Whether a weapon would be enlarged until it was too big for the view. Its scale was once ignored, so may be anything.
    pub(super) fn overflows_the_view(self, drawn: Vec2, pixels_per_cell: f32) -> bool {
        let zoom = WEAPON_PIXELS_PER_CELL / pixels_per_cell;
        matches!(self, Self::Weapon) && zoom > 1.0 && (drawn * zoom).cmpgt(VIEW).any()
    }

    /// Whether the bottom of a picture is where its author would expect it to stand.
    pub(super) fn stands(self) -> bool {
        !matches!(self, Self::Thing { hangs: true, .. } | Self::Effect | Self::Missile)
    }

    /// The point of `sprite` that belongs at its place in the world, in its sheet's pixels from its present foot.
    pub(super) fn foot_of(self, sprite: &Sprite) -> Vec2 {
        let share = match self {
            Self::Thing { hangs: true, .. } => Vec2::new(0.5, 0.0),
            Self::Effect | Self::Missile => Vec2::splat(0.5),
            _ => Vec2::new(0.5, 1.0),
        };
        let foot = sprite.corner() + sprite.size() * share;
        // An author may have put a weapon to one side on purpose, but it must stay in view.
        let aside = if let Self::Weapon = self {
            foot.x.clamp(-sprite.size().x / 2.0, sprite.size().x / 2.0)
        } else {
            0.0
        };
        foot - Vec2::X * aside
    }
}
