//! The light of one frame: what was baked, and everything that flickers, flashes or flies.

use super::camera::Camera;
use crate::content::Lamp;
use crate::space::{Glow, Lightmap};
use crate::world::Viewer;

/// Lights further off are too dim to miss.
const SEEN_WITHIN: f32 = 28.0;
const MOST_LIGHTS: usize = 24;
const MUZZLE_FLASH_SECONDS: f32 = 0.11;
const GLARE_SECONDS: f32 = 0.45;

pub fn gather(viewer: Viewer, camera: &Camera, light: &mut Lightmap) {
    let world = viewer.world;
    let dying = |since: f32, lasts: f32| {
        if camera.flashes { 1.0 - (camera.time - since).max(0.0) / lasts } else { 0.0 }
    };
    let lamps = world.stage.light().wavering.iter().map(|&(lamp, glow)| Glow {
        strength: glow.strength * if camera.flashes { waver(lamp, glow, camera.time) } else { 0.7 },
        ..glow
    });
    let muzzle = world.viewers().filter_map(|shooter| {
        Some(Glow {
            at: shooter.body.eye(),
            reach: 7.0,
            strength: shooter.weapon().flash
                * 1.3
                * dying(shooter.player.fired?.seconds(), MUZZLE_FLASH_SECONDS),
        })
    });
    let missiles = (world.missiles.iter()).map(|missile| Glow {
        at: missile.position,
        reach: 2.8,
        strength: world.stage.rules.missiles[missile.kind].light,
    });
    let puffs = (world.puffs.iter().filter(|puff| puff.glare > 0.0)).map(|puff| Glow {
        at: puff.at,
        reach: puff.glare.min(10.0),
        strength: 1.6 * dying(puff.when.seconds(), GLARE_SECONDS),
    });
    let mut glows: Vec<Glow> = (lamps.chain(muzzle).chain(missiles).chain(puffs))
        .filter(|glow| {
            let offset = (glow.at - camera.eye).truncate();
            glow.strength > 0.0
                && offset.length_squared() < SEEN_WITHIN * SEEN_WITHIN
                && camera.may_see(offset, glow.reach)
        })
        .collect();
    glows.sort_by(|a, b| a.at.distance_squared(camera.eye).total_cmp(&b.at.distance_squared(camera.eye)));
    light.reset(&world.stage.light().steady);
    for &glow in glows.iter().take(MOST_LIGHTS) {
        light.add(&world.grid, glow);
    }
}

/// How much of its strength a lamp has at a moment. Each keeps its own rhythm.
fn waver(lamp: Lamp, glow: Glow, time: f32) -> f32 {
    let own = time + glow.at.x * 1.7 + glow.at.y * 0.9;
    match lamp {
        Lamp::Flicker if (own * 2.3).sin() + (own * 17.0).sin() * 0.6 + (own * 5.1).sin() * 0.5 > 0.8 => 0.15,
        Lamp::Pulse => 0.6 + 0.4 * (time * 2.6).sin(),
        _ => 1.0,
    }
}
