//! The light of one frame: what was baked, and everything that flickers, flashes or flies.

use super::camera::{Camera, seconds_since};
use crate::content::{Lamp, Ticks};
use crate::space::{Glow, Lightmap, TileKind};
use crate::world::World;

/// Lights further off are too dim to miss.
const SEEN_WITHIN: f32 = 28.0;
const MOST_LIGHTS: usize = 24;
const MUZZLE_FLASH_SECONDS: f32 = 0.11;
const GLARE_SECONDS: f32 = 0.45;
/// The share of its strength that a wavering lamp has when flashes are off.
const STEADIED: f32 = 0.7;

#[derive(Default)]
pub struct Lighting {
    map: Lightmap,
    glows: Vec<Glow>,
}

impl Lighting {
    pub fn gather(&mut self, world: &World, camera: &Camera) -> &Lightmap {
        self.glows.clear();
        self.glows.extend(lamps(world, camera));
        self.glows.extend(muzzle_flashes(world, camera));
        self.glows.extend(missiles(world));
        self.glows.extend(blasts(world, camera));
        self.glows.retain(|glow| may_show(glow, camera));
        let remoteness = |glow: &Glow| glow.at.distance_squared(camera.eye);
        self.glows.sort_by(|a, b| remoteness(a).total_cmp(&remoteness(b)));

        self.map.reset(&world.light().steady);
        for &glow in self.glows.iter().take(MOST_LIGHTS) {
            self.map.add(&world.grid, glow);
        }
        &self.map
    }
}

fn may_show(glow: &Glow, camera: &Camera) -> bool {
    let offset = (glow.at - camera.eye).truncate();
    glow.strength > 0.0
        && offset.length_squared() < SEEN_WITHIN * SEEN_WITHIN
        && camera.may_see(offset, glow.reach)
}

fn lamps(world: &World, camera: &Camera) -> impl Iterator<Item = Glow> {
    let light = world.light();
    let open_pads = light.pads.iter().filter(|&&(cell, _)| world.grid[cell].kind != TileKind::Floor);
    let pulsing = open_pads.map(|&(_, glow)| (Lamp::Pulse, glow));
    light.wavering.iter().copied().chain(pulsing).map(|(lamp, glow)| {
        let share = if camera.flashes { waver(lamp, glow, camera.time) } else { STEADIED };
        Glow { strength: glow.strength * share, ..glow }
    })
}

fn muzzle_flashes(world: &World, camera: &Camera) -> impl Iterator<Item = Glow> {
    world.viewers().filter_map(|shooter| {
        let left = flash_left(camera, shooter.player.fired?, MUZZLE_FLASH_SECONDS);
        Some(Glow { at: shooter.body.eye(), reach: 7.0, strength: shooter.weapon().flash * 1.3 * left })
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
    if camera.flashes { 1.0 - seconds_since(Some(began), camera.time) / seconds } else { 0.0 }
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
