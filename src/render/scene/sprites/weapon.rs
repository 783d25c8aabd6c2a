//! The weapon in the player's hands.

use std::f32::consts::PI;

use glam::Vec2;

use super::list::{Placement, SpriteList};
use crate::assets::{Sheet, Sprite};
use crate::content::{Media, Ticks};
use crate::render::frame::Size;
use crate::render::scene::camera::{Camera, FOCAL_LENGTH, seconds_since, sway};
use crate::render::scene::context::Scene;
use crate::world::{Actor, Player, STEP_LENGTH, Viewer};

/// At this focal length, a weapon's sheet is drawn pixel for pixel.
const NATIVE_FOCAL: f32 = Size::CLASSIC.height as f32 * FOCAL_LENGTH;
/// In pixels of its sheet.
const LOWERED_BY: f32 = 110.0;

pub fn add_weapon<'a>(scene: &Scene<'a>, sprites: &mut SpriteList<'a>) {
    let Scene { viewer, camera, .. } = scene;
    let name = viewer.weapon().sheet(scene.world.stage.rules.weapons.name(viewer.player.in_hand));
    let Some(sheet) = scene.assets.sheet(Media::Weapon, name) else { return };
    let offset = swing(viewer.body, camera) + Vec2::Y * lowering(*viewer, camera.time) * LOWERED_BY;
    let zoom = camera.usual_focal / NATIVE_FOCAL;
    let light = scene.light.at(camera.eye.truncate()) * 0.6 + 0.25;
    let placement = Placement {
        sprite: current_sprite(sheet, seconds_since(viewer.player.fired, camera.time)),
        anchor: Vec2::new(camera.width as f32 / 2.0, camera.height as f32) + offset * zoom,
        depth: 0.0,
        zoom,
        shade: camera.dimming(1.0).shade(light),
    };
    sprites.add(camera, placement, |_| 0..camera.height);
}

fn current_sprite(sheet: &Sheet, since_fired: f32) -> &Sprite {
    let firing = sheet.pose(&["fire"]);
    let progress = since_fired / firing.seconds;
    if progress < 1.0 { sheet.sprite(firing, progress, 0.0) } else { sheet.sprite(sheet.pose(&[]), 0.0, 0.0) }
}

/// How far the player's stride has moved it, in pixels of its sheet.
fn swing(body: &Actor, camera: &Camera) -> Vec2 {
    let stride = body.stride - body.speed() * Ticks::DT * (1.0 - camera.blend);
    let angle = stride * PI / STEP_LENGTH;
    Vec2::new(angle.sin() * 7.0, angle.cos().abs() * 5.0) * (sway(body) * camera.bob)
}

/// 0 when it is ready, and 1 as it starts to rise. The dead let it fall further.
fn lowering(viewer: Viewer, time: f32) -> f32 {
    let to_rise = (1.0 - seconds_since(viewer.player.raised, time) / Player::RAISES_IN.seconds()).max(0.0);
    let died = viewer.body.died;
    let dropped = if died.is_some() { (seconds_since(died, time) * 3.0).min(2.0) } else { 0.0 };
    to_rise * to_rise + dropped
}
