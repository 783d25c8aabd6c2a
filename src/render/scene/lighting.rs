//! The light of one frame: what was baked, and everything that flickers, flashes or flies.

use fnv::FnvHashMap;
use glam::Vec2;

use super::camera::{Camera, seconds_since};
use super::dimming::Light;
use crate::content::{Cell, Lamp, Ticks};
use crate::space::{Footprint, Glow, Lightmap, Patch, Ray, Reading, STEADIED, TileKind};
use crate::world::{Torch, Viewer, World};

/// Lights further off are too dim to miss.
const SEEN_WITHIN: f32 = 28.0;
const MOST_LIGHTS: usize = 24;
const MUZZLE_FLASH_SECONDS: f32 = 0.14;
const GLARE_SECONDS: f32 = 0.6;
/// With flashes off, a shot gives a weaker light that lasts until the next, and then fades.
const SOFTENED: f32 = 0.3;
const SOFT_LIGHT_HOLDS: f32 = 1.0;

#[derive(Default)]
pub struct Lighting {
    /// What `map` is a copy of, but for the patches that the last frame lit.
    baked: Lightmap,
    map: Lightmap,
    patches: Vec<Patch>,
    /// Each with the fixture that it comes from, if it keeps its place.
    glows: Vec<(Option<Fixture>, Glow)>,
    footprints: FnvHashMap<Fixture, Footprint>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Fixture {
    Lamp(Cell),
    Pad(Cell),
}

#[derive(Clone, Copy)]
pub struct FrameLight<'a> {
    pub white: &'a Lightmap,
    pub red: Option<&'a Lightmap>,
    /// Red light swells and sinks.
    red_share: f32,
}

impl FrameLight<'_> {
    /// From a reading of each of its maps.
    #[inline(always)]
    pub fn of(self, white: Reading, red: Reading) -> Light {
        Light { white: white.light(), red: red.light() * self.red_share }
    }

    #[inline(always)]
    pub fn at(self, spot: Vec2) -> Light {
        Light { white: self.white.at(spot), red: self.red.map_or(0.0, |red| red.at(spot) * self.red_share) }
    }
}

impl Lighting {
    pub fn gather<'a>(&'a mut self, viewer: Viewer<'a>, camera: &Camera) -> FrameLight<'a> {
        let world = viewer.world;
        self.glows.clear();
        self.glows.extend(fixtures(world, camera));
        let passing = muzzle_flashes(world, camera).chain(torches_of_teammates(viewer));
        self.glows
            .extend(passing.chain(missiles(world)).chain(blasts(world, camera)).map(|glow| (None, glow)));
        self.glows.retain(|(_, glow)| may_show(glow, camera));
        let remoteness = |glow: &Glow| glow.at.distance_squared(camera.eye);
        self.glows.sort_by(|(_, a), (_, b)| remoteness(a).total_cmp(&remoteness(b)));

        self.go_back_to(world.light().steady());
        for &(fixture, glow) in self.glows.iter().take(MOST_LIGHTS) {
            self.patches.push(self.map.patch_of(glow));
            let Some(fixture) = fixture else {
                self.map.add(&world.grid, glow);
                continue;
            };
            let trace = || self.map.footprint(&world.stage.grid, Glow { strength: 1.0, ..glow });
            let footprint = self.footprints.entry(fixture).or_insert_with(trace);
            self.map.add_footprint(footprint, glow.strength);
        }
        let red_share = if camera.flashes { 1.0 + 0.25 * (camera.time * 2.2).sin() } else { 1.0 };
        FrameLight { white: &self.map, red: world.light().red(), red_share }
    }

    fn go_back_to(&mut self, baked: &Lightmap) {
        if self.baked.is_shared_with(baked) {
            self.patches.iter().for_each(|&patch| self.map.copy_patch(baked, patch));
        } else {
            self.baked = baked.clone();
            self.map = baked.clone();
        }
        self.patches.clear();
    }
}

fn may_show(glow: &Glow, camera: &Camera) -> bool {
    let offset = (glow.at - camera.eye).truncate();
    glow.strength > 0.0
        && offset.length_squared() < SEEN_WITHIN * SEEN_WITHIN
        && camera.may_see(offset, glow.reach)
}

fn fixtures(world: &World, camera: &Camera) -> impl Iterator<Item = (Option<Fixture>, Glow)> {
    let light = world.light();
    let lamps = light.wavering.iter().map(|&(cell, lamp, glow)| (Fixture::Lamp(cell), lamp, glow));
    let open_pads = light.pads().iter().filter(|&&(cell, _)| world.grid[cell].kind != TileKind::Floor);
    let pads = open_pads.map(|&(cell, glow)| (Fixture::Pad(cell), Lamp::Pulse, glow));
    lamps.chain(pads).map(|(fixture, lamp, glow)| {
        let share = if camera.flashes { waver(lamp, glow, camera.time) } else { STEADIED };
        (Some(fixture), Glow { strength: glow.strength * share, ..glow })
    })
}

fn muzzle_flashes(world: &World, camera: &Camera) -> impl Iterator<Item = Glow> {
    world.viewers().filter_map(|shooter| {
        let left = flash_left(camera, shooter.player.fired?, MUZZLE_FLASH_SECONDS);
        Some(Glow { at: shooter.body.eye(), reach: 7.0, strength: shooter.weapon().flash * 1.3 * left })
    })
}

/// A pool where each points, and a little on whoever holds it, whom creatures see plainly.
fn torches_of_teammates(viewer: Viewer) -> impl Iterator<Item = Glow> {
    let others =
        viewer.world.viewers().filter(move |other| other.id != viewer.id && other.player.torch_is_on);
    others.flat_map(|Viewer { world, body, player, .. }| {
        let ray =
            Ray { from: body.eye(), to: body.eye() + body.facing.ahead().extend(player.look) * Torch::REACH };
        let along = world.grid.trace(ray).map_or(1.0, |hit| hit.along);
        let pool = Glow { at: ray.at(along * 0.8), reach: 2.0 + along * 2.0, strength: 1.0 - along * 0.5 };
        [pool, Glow { at: body.eye(), reach: 1.8, strength: 0.5 }]
    })
}

fn missiles(world: &World) -> impl Iterator<Item = Glow> {
    world.missiles.iter().map(|missile| Glow {
        at: missile.position,
        reach: 2.8,
        strength: world.stage.rules.missiles[missile.kind].light,
    })
}

fn blasts(world: &World, camera: &Camera) -> impl Iterator<Item = Glow> {
    world.puffs.iter().filter(|puff| puff.glare > 0.0).map(|puff| Glow {
        at: puff.at,
        reach: puff.glare.min(10.0),
        strength: 1.6 * flash_left(camera, puff.when, GLARE_SECONDS),
    })
}

/// From 1 as a flash begins, down through 0 when it has lasted `seconds`.
fn flash_left(camera: &Camera, began: Ticks, seconds: f32) -> f32 {
    let age = seconds_since(Some(began), camera.time);
    if camera.flashes {
        1.0 - age / seconds
    } else {
        SOFTENED * (1.0 - (age - SOFT_LIGHT_HOLDS) * 2.0).min(1.0)
    }
}

/// How much of its strength a lamp has at a moment.
fn waver(lamp: Lamp, glow: Glow, time: f32) -> f32 {
    match lamp {
        Lamp::Flicker => {
            // Each keeps its own rhythm.
            let phase = time + glow.at.x * 1.7 + glow.at.y * 0.9;
            let wave = (phase * 2.3).sin() + (phase * 17.0).sin() * 0.6 + (phase * 5.1).sin() * 0.5;
            if wave > 0.8 { 0.15 } else { 1.0 }
        }
        Lamp::Pulse => 0.6 + 0.4 * (time * 2.6).sin(),
        _ => 1.0,
    }
}
