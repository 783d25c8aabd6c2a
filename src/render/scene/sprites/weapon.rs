//! The weapon in the player's hands.

use std::f32::consts::{PI, TAU};

use glam::Vec2;

use super::list::{Placement, SpriteList};
use crate::assets::{Sheet, Sprite, WEAPON_PIXELS_PER_CELL};
use crate::content::Media;
use crate::render::frame::Size;
use crate::render::scene::beam::Pool;
use crate::render::scene::camera::{Camera, FOCAL_LENGTH, seconds_since, sway};
use crate::render::scene::context::Scene;
use crate::render::scene::dimming::Light;
use crate::world::{Actor, Player, STEP_LENGTH, Viewer};

/// At this focal length, a built-in weapon's sheet is drawn pixel for pixel.
const NATIVE_FOCAL: f32 = Size::CLASSIC.height as f32 * FOCAL_LENGTH;
/// In pixels at that focal length.
const LOWERED_BY: f32 = 110.0;
/// The poses for a shot and for its flash. Shots go through as many of these takes as a sheet has.
const TAKES: [(&str, &str); 4] =
    [("fire", "flash"), ("fire_2", "flash_2"), ("fire_3", "flash_3"), ("fire_4", "flash_4")];
/// Shown in place of `idle`. It lasts one breath.
const BREATHE: &str = "breathe";

pub fn add_weapon<'a>(scene: &Scene<'a>, sprites: &mut SpriteList<'a>) {
    let Scene { viewer, camera, .. } = scene;
    let name = scene.world.stage.rules.weapons.name(viewer.player.in_hand);
    let Some(sheet) = scene.assets.sheet(Media::Weapon, name) else { return };
    // Each of these moves it only down and sideways, so the arms never lift from the edge of the view.
    let lowered = Vec2::Y * lowering(*viewer, camera.time) * LOWERED_BY;
    let offset = swing(viewer.body, camera) + breath(sheet, camera) + lowered;
    let (fire, flash) = take(sheet, *viewer);
    let since_fired = seconds_since(viewer.player.fired, camera.time);
    let zoom = camera.usual_focal / NATIVE_FOCAL;
    let light = light_on_the_hands(scene);
    let placement = Placement {
        sprite: playing(sheet, fire, since_fired).unwrap_or_else(|| at_rest(sheet, camera.time)),
        anchor: Vec2::new(camera.width as f32 / 2.0, camera.height as f32) + offset * zoom,
        depth: 0.0,
        zoom: zoom * (WEAPON_PIXELS_PER_CELL / sheet.pixels_per_cell),
        shade: camera.dimming(1.0).shade(light),
        pool: Pool::default(),
    };
    sprites.add(camera, placement, |_| 0..camera.height);
    if camera.flashes
        && sheet.has_pose(flash)
        && let Some(sprite) = playing(sheet, flash, since_fired)
    {
        sprites.add(camera, Placement { sprite, ..placement }, |_| 0..camera.height);
    }
}

/// That of the latest shot. While the trigger is held, each shot has the next.
fn take(sheet: &Sheet, viewer: Viewer) -> (&'static str, &'static str) {
    let takes = 1 + TAKES[1..].iter().take_while(|(fire, _)| sheet.has_pose(fire)).count();
    let shot = viewer.player.fired.map_or(0, |fired| fired.0 / viewer.weapon().cooldown.0.max(1));
    TAKES[shot as usize % takes]
}

/// The frame that a pose has reached, unless it is over.
fn playing<'a>(sheet: &'a Sheet, pose: &str, seconds: f32) -> Option<&'a Sprite> {
    let pose = sheet.pose(&[pose]);
    let progress = seconds / pose.seconds;
    (progress < 1.0).then(|| sheet.sprite(pose, progress, 0.0))
}

fn at_rest(sheet: &Sheet, time: f32) -> &Sprite {
    sheet.sprite(sheet.pose(&[BREATHE]), through_a_breath(sheet, time), 0.0)
}

/// From 0 to 1. A sheet that does not breathe stays at 0.
fn through_a_breath(sheet: &Sheet, time: f32) -> f32 {
    if sheet.has_pose(BREATHE) { (time / sheet.pose(&[BREATHE]).seconds).rem_euclid(1.0) } else { 0.0 }
}

/// How far breathing has moved it, in pixels at that focal length.
fn breath(sheet: &Sheet, camera: &Camera) -> Vec2 {
    let angle = through_a_breath(sheet, camera.time) * TAU;
    Vec2::new(angle.sin() * 0.7, (1.0 - angle.cos()) * 1.4) * camera.bob
}

/// How far the player's stride has moved it, in pixels at that focal length.
fn swing(body: &Actor, camera: &Camera) -> Vec2 {
    let angle = camera.stride(body) * PI / STEP_LENGTH;
    Vec2::new(angle.sin() * 7.0, angle.cos().abs() * 5.0) * (sway(body) * camera.bob)
}

/// 0 when it is ready, and 1 as it starts to rise. The dead let it fall further.
fn lowering(viewer: Viewer, time: f32) -> f32 {
    let to_rise = (1.0 - seconds_since(viewer.player.raised, time) / Player::RAISES_IN.seconds()).max(0.0);
    let died = viewer.body.died;
    let dropped = if died.is_some() { (seconds_since(died, time) * 3.0).min(2.0) } else { 0.0 };
    to_rise * to_rise + dropped
}

/// That of the room, and a little that comes back from the torch.
fn light_on_the_hands(scene: &Scene) -> Light {
    let around = scene.light.at(scene.camera.eye.truncate());
    let light = around.scaled(0.6 + 0.2 / (around.white + around.red).max(0.3));
    let from_the_torch =
        if scene.viewer.player.torch_is_on { 0.3 * (1.0 - light.white).max(0.0) } else { 0.0 };
    Light { white: light.white + from_the_torch + 0.05, ..light }
}
