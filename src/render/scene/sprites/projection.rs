//! Putting billboards on the screen, far to near, clipped by whatever stands before them.

use glam::Vec2;

use super::billboards::{self, Billboard};
use super::list::{Placement, SpriteList};
use crate::render::scene::cast::Strip;
use crate::render::scene::context::Scene;
use crate::render::scene::tiling::STRIP_WIDTH;

/// Anything nearer is drawn at the size that it has here, so nothing flashes huge or vanishes.
const NEAREST: f32 = 0.12;
/// A sprite is clipped as if this much nearer, since the body that it shows has depth.
const CLIPPED_NEARER_BY: f32 = 0.22;
/// Creatures and things are lit a little above their surroundings, to stand out from them.
const EXTRA_LIGHT: f32 = 0.16;

pub fn add_billboards<'a>(scene: &Scene<'a>, strips: &[Strip], sprites: &mut SpriteList<'a>) {
    for billboard in billboards::in_view(scene) {
        let placement = project(scene, &billboard);
        let depth = placement.depth - CLIPPED_NEARER_BY;
        sprites.add(&scene.camera, placement, |x| strips[x / STRIP_WIDTH].open_rows(x % STRIP_WIDTH, depth));
    }
    sprites.sort_far_to_near();
}

fn project<'a>(scene: &Scene, billboard: &Billboard<'a>) -> Placement<'a> {
    let camera = &scene.camera;
    let offset = billboard.anchor - camera.eye;
    let depth = offset.truncate().dot(camera.ahead);
    let aside = camera.ahead.perp_dot(offset.truncate());
    let scale = camera.scale(depth.max(NEAREST));
    let light = scene.light.at(billboard.anchor.truncate()) * 0.9 + EXTRA_LIGHT;
    Placement {
        sprite: billboard.sprite,
        anchor: Vec2::new(camera.width as f32 / 2.0 + aside * scale, camera.horizon - offset.z * scale),
        depth,
        zoom: scale.min(camera.scale(billboard.largest_at)) / billboard.pixels_per_cell,
        shade: camera.dimming(depth).shade(light),
    }
}
