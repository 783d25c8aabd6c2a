//! The weapon in the player's hands.

use std::f32::consts::PI;

use glam::Vec2;

use super::Scene;
use super::sprites::Projected;
use crate::content::{Media, Ticks};
use crate::world::STEP_LENGTH;

/// The focal length of a frame of 256 lines, at which a weapon's sheet is drawn pixel for pixel.
const NATIVE_FOCAL: f32 = 224.0;
const RAISES_IN_SECONDS: f32 = 0.28;
const LOWERED_BY: f32 = 110.0;

pub(super) fn in_hand<'a>(scene: &Scene<'a>) -> Option<Projected<'a>> {
    let (world, camera) = (scene.world, &scene.camera);
    let viewer = scene.viewer;
    let (player, body) = (viewer.player, viewer.body);
    let sheet = scene
        .assets
        .sheet(Media::Weapon, viewer.weapon().sheet(world.stage.rules.weapons.name(player.in_hand)))?;
    let since = |then: Option<Ticks>| then.map_or(f32::MAX, |then| (camera.time - then.seconds()).max(0.0));
    let firing = sheet.pose(&["fire"]);
    let sprite = match since(player.fired) / firing.seconds {
        progress if progress < 1.0 => sheet.sprite(firing, progress, 0.0),
        _ => sheet.sprite(sheet.pose(&[]), 0.0, 0.0),
    };
    let stride = body.stride - body.speed() * Ticks::DT * (1.0 - camera.blend);
    let (swing, sway) = (stride * PI / STEP_LENGTH, (body.speed() / 4.0).min(1.0) * camera.bob);
    let rising = (1.0 - since(player.raised) / RAISES_IN_SECONDS).max(0.0);
    let dropped = body.died.map_or(0.0, |_| (since(body.died) * 3.0).min(2.0));
    let offset = Vec2::new(swing.sin() * 7.0, swing.cos().abs() * 5.0) * sway
        + Vec2::Y * (rising * rising + dropped) * LOWERED_BY;
    let zoom = camera.usual_focal / NATIVE_FOCAL;
    let anchor = Vec2::new(camera.width as f32 / 2.0, camera.height as f32) + offset * zoom;
    let shade = camera.dimming(1.0).shade(scene.light.at(camera.eye.truncate()) * 0.6 + 0.25);
    Projected::new(camera, sprite, anchor, zoom, shade, |_| 0..camera.height)
}
