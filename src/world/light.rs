//! The light as play has left it, and how far off a body can be seen in it.

use std::sync::Arc;

use glam::Vec2;

use super::ids::ActorId;
use super::state::World;
use super::viewer::Viewer;
use crate::content::{Cell, Ticks};
use crate::space::{BakedLight, Bulb, natural_light};

/// In this much light, a body is seen from as far as anything can be.
const PLAIN_TO_SEE: f32 = 0.4;
/// With no light at all.
const SEEN_IN_THE_DARK_WITHIN: f32 = 2.0;
/// Long enough for everyone's next thought, and too short for one who hears the shot to turn and see it.
const FLASH_REVEALS_FOR: Ticks = Ticks::of(0.08);
const FLASHES_RUN_TOGETHER_WITHIN: Ticks = Ticks::of(0.14);
/// How far a person makes out a figure in good light, and by the flash of a shot.
const PEOPLE_SEE_WITHIN: f32 = 16.0;
const FLASH_SHOWS_WITHIN: f32 = 5.0;

/// What a torch shows clearly. The picture's beam fades out a little beyond this.
pub struct Torch;

impl Torch {
    pub const REACH: f32 = 10.0;
    pub const HALF_CONE: f32 = 20_f32.to_radians();
}

/// How well a body can be seen, from 0 in the dark to 1 when it is fully lit.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Visibility(pub f32);

impl Visibility {
    pub const FULL: Self = Self(1.0);

    /// How far off it is seen, by eyes that reach `sight` in good light.
    pub fn seen_within(self, sight: f32) -> f32 {
        let lost_in_the_dark = (sight - SEEN_IN_THE_DARK_WITHIN).max(0.0);
        sight - lost_in_the_dark * (1.0 - self.0)
    }
}

impl World {
    /// It is baked when it is first asked for.
    pub fn light(&self) -> &BakedLight {
        self.relit.get_or_init(|| self.bake_changes()).as_ref().unwrap_or(self.stage.light())
    }

    fn bake_changes(&self) -> Option<BakedLight> {
        let stage = &self.stage;
        let mut light = match self.plot.relighting(&stage.level) {
            Some(relighting) => stage.relit(relighting),
            None if self.broken_lamps.is_empty() => return None,
            None => stage.light().clone(),
        };
        for &bulb in &self.broken_lamps {
            light.put_out(&stage.grid, bulb);
        }
        Some(light)
    }

    /// For when an event has changed it.
    pub fn forget_the_light(&mut self) {
        self.relit = Arc::default();
    }

    /// Whether the level has this lamp, on or off, whole or broken.
    pub fn has_lamp(&self, bulb: Bulb) -> bool {
        match bulb {
            Bulb::Ceiling(cell) => self.stage.light().lamps[cell].is_some(),
            Bulb::Standing(cell) => {
                let things = &self.stage.level.things;
                let found = things.binary_search_by_key(&cell, |thing| thing.cell);
                found.is_ok_and(|index| self.stage.rules.things[things[index].kind].lamp)
            }
        }
    }

    pub fn has_whole_lamp(&self, bulb: Bulb) -> bool {
        self.has_lamp(bulb) && !self.broken_lamps.contains(&bulb)
    }

    pub fn put_out(&mut self, bulb: Bulb) {
        self.broken_lamps.insert(bulb);
        match Arc::make_mut(&mut self.relit).get_mut() {
            Some(Some(light)) => light.put_out(&self.stage.grid, bulb),
            _ => self.forget_the_light(),
        }
    }

    pub fn visibility_at(&self, spot: Vec2) -> Visibility {
        let stage = &self.stage;
        // So a level that is bright all over need never be baked to be played.
        if self.plot.fired.is_empty()
            && natural_light(&stage.level, &stage.rules, Cell::at(spot)) >= PLAIN_TO_SEE
        {
            return Visibility::FULL;
        }
        Visibility((self.light().on_a_body_at(spot) / PLAIN_TO_SEE).min(1.0))
    }

    pub fn visibility(&self, id: ActorId) -> Visibility {
        let holder = self[id].player.map(|player| self.viewer(player));
        if holder.is_some_and(|holder| holder.player.torch_is_on || holder.is_in_a_muzzle_flash()) {
            return Visibility::FULL;
        }
        self.visibility_at(self[id].spot())
    }
}

impl Viewer<'_> {
    fn is_in_a_muzzle_flash(self) -> bool {
        let cooldown = self.weapon().cooldown;
        let lasts = if cooldown <= FLASHES_RUN_TOGETHER_WITHIN {
            FLASHES_RUN_TOGETHER_WITHIN
        } else {
            FLASH_REVEALS_FOR
        };
        let has_just_fired = self.player.fired.is_some_and(|fired| self.world.now - fired <= lasts);
        has_just_fired && self.weapon().flash > 0.0
    }

    /// Whether there is light enough for this player to make out a figure at `spot`, if nothing is in the way.
    pub fn has_light_for(self, spot: Vec2) -> bool {
        let distance = self.body.distance_to(spot);
        let is_in_the_beam = || distance <= Torch::REACH && self.body.turn_to(spot).abs() <= Torch::HALF_CONE;
        let visibility = self.world.visibility_at(spot);
        visibility == Visibility::FULL
            || distance <= visibility.seen_within(PEOPLE_SEE_WITHIN)
            || (self.player.torch_is_on && is_in_the_beam())
            || (self.is_in_a_muzzle_flash() && distance <= FLASH_SHOWS_WITHIN)
    }

    /// Whether `id` is in this player's view, and not lost in the dark.
    pub fn makes_out(self, id: ActorId) -> bool {
        self.sees(id) && self.has_light_for(self.world[id].spot())
    }
}
