//! Putting billboards on the screen, far to near, clipped by whatever stands before them.

use glam::{Vec2, Vec3};

use super::billboards::{self, Billboard};
use super::list::{Placement, SpriteList};
use crate::render::scene::cast::Strip;
use crate::render::scene::context::Scene;
use crate::render::scene::dimming::Light;
use crate::render::scene::heights::Heights;
use crate::render::scene::tiling::STRIP_WIDTH;

/// Anything nearer is drawn at the size that it has here, so nothing flashes huge or vanishes.
const NEAREST: f32 = 0.12;
/// A sprite is clipped as if this much nearer, since the body that it shows has depth.
const CLIPPED_NEARER_BY: f32 = 0.22;
/// Creatures and things are lit a little above their surroundings, to stand out from them.
const EXTRA_LIGHT: f32 = 0.16;
/// In less light than this they get less of it, so that the dark hides them.
const ALL_OF_IT_FROM: f32 = 0.4;
/// Enough of the torch comes back from the room to show a body within this distance, even outside the beam.
const TORCH_GLOW_REACH: f32 = 2.5;
const TORCH_GLOW: f32 = 0.42;

/// The dark patch on the floor under something.
pub struct Shadow {
    pub at: Vec3,
    pub radius: f32,
    pub depth: f32,
}

/// Gives the shadows of those that show.
pub fn add_billboards<'a>(scene: &Scene<'a>, strips: &[Strip], sprites: &mut SpriteList<'a>) -> Vec<Shadow> {
    let grid = &scene.world.grid;
    let mut shadows = Vec::new();
    for billboard in billboards::in_view(scene) {
        let placement = project(scene, &billboard);
        let depth = placement.depth - CLIPPED_NEARER_BY;
        let scale = scene.camera.scale(depth);
        let shows =
            sprites.add(&scene.camera, placement, |x| strips[x / STRIP_WIDTH].openings.open_rows(x, scale));
        if shows && let Some(radius) = billboard.shadow {
            let spot = billboard.anchor.truncate();
            let floor = Heights::of(&grid[grid.cell_at(spot)], scene.camera.blend).floor;
            // That of something in the air shrinks.
            let radius = radius / (1.0 + (billboard.anchor.z - floor).max(0.0) * 0.5);
            shadows.push(Shadow { at: spot.extend(floor), radius, depth });
        }
    }
    sprites.sort_far_to_near();
    shadows
}

fn project<'a>(scene: &Scene, billboard: &Billboard<'a>) -> Placement<'a> {
    let camera = &scene.camera;
    let offset = billboard.anchor - camera.eye;
    let depth = offset.truncate().dot(camera.ahead);
    let aside = camera.ahead.perp_dot(offset.truncate());
    let x = camera.column(aside, camera.scale(depth.max(NEAREST)));
    // One that is beside the player keeps its own size, so that it slides out of the view.
    let held_off = billboard.held_off_at * depth / offset.truncate().length().max(NEAREST);
    let scale = camera.scale(depth.max(held_off).max(NEAREST));
    let light = light_on(scene, billboard.anchor.truncate(), depth);
    Placement {
        sprite: billboard.sprite,
        anchor: Vec2::new(x, camera.horizon - offset.z * scale),
        depth,
        zoom: scale.min(camera.scale(billboard.largest_at)) / billboard.pixels_per_cell,
        shade: camera.dimming(depth).shade(light),
        pool: scene.beam.on(depth, 1.0),
    }
}

fn light_on(scene: &Scene, spot: Vec2, depth: f32) -> Light {
    let around = scene.light.at(spot);
    let light = around.scaled(0.9 + EXTRA_LIGHT / (around.white + around.red).max(ALL_OF_IT_FROM));
    if !scene.viewer.player.torch_is_on {
        return light;
    }
    Light { white: light.white.max(TORCH_GLOW * (1.0 - depth / TORCH_GLOW_REACH)), ..light }
}
